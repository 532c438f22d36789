package report_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/school"
)

const (
	annID entity.ID = iota + 1
	rookID
	watchedFight entity.ID = 99
)

// watched is a campaign with one duel or melee, between Ann, a PC, and Rook, an NPC who knows Swift Sting.
type watched struct {
	*testing.T
	campaign.Campaign
	rules *rules.Set
	dice  dice.Generator
	fight combat.Fight
	log   fightLog
}

func newWatched(t *testing.T, editRook func(*roster.Character)) *watched {
	w := &watched{T: t, rules: must.Have(rules.Standard()), dice: dice.Seeded(1)}
	w.Settings = campaign.NewSettings(1)
	w.add("Ann", roster.PC)
	editRook(w.add("Rook", roster.NPC))
	return w
}

func asHeIs(*roster.Character) {}

func hide(c *roster.Character) { c.Hidden = true }

func (w *watched) add(name string, kind roster.Kind) *roster.Character {
	c := roster.New(name, kind)
	c.ID = entity.ID(len(w.Characters.All()) + 1)
	c.HP, c.MaxHP = 40, 40
	c.TypedTHAC0 = new(15)
	c.Arms.Weapon, c.Arms.Proficient = "rapier", []string{"rapier"}
	w.Characters.Put(&c)
	return &c
}

// do follows an act by playing on with some dice. With none, Muster rolls.
func (w *watched) do(err error, faces ...string) {
	w.Helper()
	must.Succeed(w, err)
	script := asktest.Script(w.T, faces...)
	must.Succeed(w, w.fight.Proceed(ask.Source{Dice: &w.dice, Script: script}))
	must.Succeed(w, script.Spent())
	for _, e := range w.fight.TakeEntries() {
		w.log = append(w.log, &e)
	}
	w.PutFight(w.fight)
}

func (w *watched) beginDuel() *duel.Duel {
	d := duel.New(watchedFight, "Affair")
	d.Setup.NoKnockdowns = true
	d.Setup.Sides = [2]duel.Entrant{{Character: annID}, {Character: rookID}}
	w.fight = d
	sting := []d20.KnownPass{{Name: "Swift Sting", Swords: []string{"rapier"}}}
	w.do(d.Begin([2]d20.Candidate{{Sheet: w.Characters.Get(annID)}, {Sheet: w.Characters.Get(rookID), Passes: sting}}, w.rules, ""))
	return d
}

// playSting has Ann hit for 3, and Rook answer with Swift Sting for 4.
func (w *watched) playSting() *duel.Duel {
	d := w.beginDuel()
	w.do(d.PlayRound(map[duel.Side]duel.Plot{0: {Position: "Press", Guess: "Duck"}, 1: {Position: "Duck", Guess: "Press"}}),
		"reading=20 20", "initiative=1 9", "Ann: attack=15", "damage=3", "Rook: attack=17", "damage=4")
	return d
}

// beginMelee sets Ann against everyone else.
func (w *watched) beginMelee() *melee.Melee {
	m := melee.New(watchedFight, "Brawl")
	w.fight = m
	for _, c := range w.Characters.All() {
		entrant := melee.ProposeEntrant(d20.Candidate{Sheet: c}, melee.Side(min(c.ID-annID, 1)), w.rules)
		m.Setup.Entrants = append(m.Setup.Entrants, entrant)
	}
	w.do(m.Begin(func(id entity.ID) d20.Candidate { return d20.Candidate{Sheet: w.Characters.Get(id)} }, w.rules, ""))
	return m
}

func (w *watched) paper() string {
	reader := report.PlayersCopy(&w.Campaign)
	if d, is := w.fight.(*duel.Duel); is {
		return docText(must.Have(report.Duel(d, w.log, reader)))
	}
	return docText(must.Have(report.Melee(w.fight.(*melee.Melee), w.log, reader)))
}

func (w *watched) window(enemy report.Disclosure) string {
	return fmt.Sprint(w.scene(enemy))
}

// views is the players' copy, and their window when it shows nothing of the enemy's wounds.
func (w *watched) views() string { return w.paper() + "\n" + w.window(report.Withheld) }

func TestAFoesPassIsNamedOnlyOnceAPCHasUnderstoodIt(t *testing.T) {
	w := newWatched(t, asHeIs)
	w.playSting()
	for _, view := range []string{w.paper(), w.window(report.InFigures)} {
		must.Contain(t, view, "Rook makes a secret pass for 4. Ann: cut sword arm.")
		must.Lack(t, view, "Swift Sting")
	}
	w.Studies.Put(&school.Study{ID: 50, Character: annID, Kind: school.Pass, Name: "Swift Sting", State: school.Practising})
	must.Contain(t, w.paper(), "Rook makes Swift Sting for 4.", "Rook made Swift Sting with the rapier.")
	must.Contain(t, w.window(report.InWords), "Rook makes Swift Sting for 4.")
}

func TestAnOldLineNamesItsPassOnlyToPlayersWhoKnowItAndNeverSomeoneHidden(t *testing.T) {
	w := newWatched(t, hide)
	w.beginDuel()
	old := event.Event{Kind: event.Untyped, What: "Swift Sting", Text: "Rook makes a secret pass for 4."}
	w.log = append(w.log, &combat.LogEntry{Round: 1, Events: []event.Event{old.Public()}})
	must.Contain(t, w.paper(), "Someone unseen makes a secret pass for 4.")
	w.Studies.Put(&school.Study{ID: 50, Character: annID, Kind: school.Pass, Name: "Swift Sting", State: school.Mastered})
	must.Contain(t, w.paper(), "Someone unseen makes Swift Sting for 4.")
}

// strengthen changes only what the players may not know. The scripted dice hit and miss as before.
func strengthen(c *roster.Character) {
	c.HP, c.MaxHP = 55, 58
	c.TypedTHAC0, c.TypedAC = new(13), new(9)
	c.Level, c.Int, c.Cha = 4, 17, 5
}

func TestADuelLooksTheSameWhateverTheFoesFigures(t *testing.T) {
	views := func(editRook func(*roster.Character)) string {
		w := newWatched(t, editRook)
		d := w.playSting()
		w.do(d.Cure(1, 100))
		return w.views()
	}
	must.Contain(t, views(asHeIs), "Ann hits Rook for 3.", "Rook is healed.",
		"Ann: Press, no defence; normal attack at Duck (+2 to hit).")
	must.Equal(t, "the views", views(strengthen), views(asHeIs))
}

func TestAMeleeLooksTheSameWhateverTheFoesFigures(t *testing.T) {
	views := func(editRook func(*roster.Character)) string {
		w := newWatched(t, editRook)
		m := w.beginMelee()
		w.do(m.PlayOutRound(), "initiative=6 1", "Ann: attack=15", "damage=3", "Rook: attack=17", "damage=4")
		for _, who := range []entity.ID{annID, rookID} {
			w.do(m.ApplyHazard(melee.Hazard{Kind: melee.Healing, Who: who, Dice: dice.D(8)}), "healing=8")
		}
		return w.views()
	}
	must.Contain(t, views(asHeIs), "Ann hits Rook for 3.", "Rook hits Ann for 4.", "Ann is healed of 4.", "Rook is healed.")
	must.Equal(t, "the views", views(strengthen), views(asHeIs))
}

func TestNothingReachesThePlayersButPublicEventsOfAKnownKind(t *testing.T) {
	for seed := range uint64(10) {
		w := newWatched(t, asHeIs)
		w.dice = dice.Seeded(seed)
		if seed%2 == 0 {
			w.do(w.beginDuel().PlayOut())
		} else {
			w.do(w.beginMelee().PlayOut())
		}
		before := w.views()
		must.Lack(t, before, "$", "<", "  .", "..")
		for _, e := range w.log {
			e.Text, e.Note, e.Lines = "Secret", "Secret", []string{"Secret"}
			unknown := event.Event{Kind: "yet-to-be-worded", Actor: annID, What: "Secret", Text: "Secret"}
			e.Events = append(e.Events, unknown.Public(), event.Event{Kind: d20.PickedUp, Actor: annID, What: "Secret"})
		}
		must.Equal(t, "the views", w.views(), before)
	}
}

func TestNoOverruleReachesThePlayersEvenInADuelBetweenPCs(t *testing.T) {
	w := newWatched(t, func(c *roster.Character) { c.Kind = roster.PC })
	d := w.playSting()
	w.log = append(w.log, &combat.LogEntry{Round: 2, Text: "The GM changes the dice.", Overruled: true})
	w.do(d.GiveAdvantage(1, "A bribe"))
	w.do(d.Overrule(rookID, d20.Ruling{HP: 30, Add: "dizzy"}, ""))
	w.do(d.Part(""))
	must.Contain(t, w.views(), "Rook makes Swift Sting for 4.", "THAC0 15 against AC", "fought to a draw")
	must.Lack(t, w.views(), "GM", "bribe")

	w = newWatched(t, asHeIs)
	m := w.beginMelee()
	w.do(m.Overrule(rookID, d20.Ruling{HP: 30}, ""))
	w.do(m.Part(""))
	must.Lack(t, w.views(), "GM")
}

func TestAHiddenPCsDuelHasNoneOfTheirFigures(t *testing.T) {
	w := newWatched(t, func(c *roster.Character) {
		strengthen(c)
		c.Kind, c.Hidden = roster.PC, true
	})
	d := w.playSting()
	w.do(d.Quit(annID, d20.Yielded))
	views := w.paper() + w.window(report.InFigures)
	must.Contain(t, views, "Someone unseen makes a secret pass for 4.", "Someone unseen made Ann yield", "Won by someone unseen")
	must.Lack(t, views, "Rook", "THAC0 13", "/58", "Swift Sting", "needing")
}

func TestHiddenFightersAreNotCounted(t *testing.T) {
	views := func(editRook func(*roster.Character), hidden int) string {
		w := newWatched(t, editRook)
		for i := range hidden {
			hide(w.add(fmt.Sprint("Lurker ", i), roster.PC))
		}
		m := w.beginMelee()
		begun := w.paper() + w.window(report.InWords)
		w.do(m.ApplyHazard(melee.Hazard{Kind: melee.Damage, Who: rookID + 1, Dice: dice.D(4)}), "damage=2")
		w.do(m.Quit(annID, d20.Fled))
		return begun + w.paper() + w.window(report.InWords)
	}
	must.Contain(t, views(asHeIs, 8), "Still fighting: Ann against Rook,", "Rook put Ann to flight", "Won by Rook ", "Rook Unhurt")
	must.Lack(t, views(asHeIs, 8), "others", "unseen", "Lurker", "takes 2")
	must.Equal(t, "the views", views(asHeIs, 8), views(asHeIs, 1))
	must.Contain(t, views(hide, 8), "Ann against someone unseen.", "Someone unseen put Ann to flight")
	must.Equal(t, "the views with every foe hidden", views(hide, 8), views(hide, 1))
}

func TestTheFoeHearsWhatIsDeclaredButNotTheGMsModifier(t *testing.T) {
	w := newWatched(t, asHeIs)
	d := w.beginDuel()
	w.do(d.Declare(1, func(declared *duel.Declaration) { declared.Called, declared.Bonus = "head", 2 }))
	must.Contain(t, w.window(report.InWords), "Declares: a called shot to the head]")
	w.do(d.PlayRound(map[duel.Side]duel.Plot{0: {Position: "Press", Guess: "Duck"}, 1: {Position: "Duck", Guess: "Press"}}))
	rows := strings.Split(w.paper(), "\n")
	want := "Rook: Duck, no defence; normal attack at Press, having declared: a called shot to the head.|"
	isPlot := func(row string) bool { return strings.HasPrefix(row, want) }
	must.Hold(t, "the plot is on paper", slices.ContainsFunc(rows, isPlot))
}
