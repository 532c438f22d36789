package report_test

import (
	"fmt"
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
)

// war is a battle of 200 Reds against 230 Blues, with the campaign that holds it and its log.
type war struct {
	t        *testing.T
	campaign campaign.Campaign
	*battle.Battle
	inputs  battle.PlanInputs
	log     []*battle.Entry
	replies ask.Replies
}

func newWar(t *testing.T) *war {
	w := &war{t: t, campaign: *campaignOf(), Battle: new(battle.New("Ford"))}
	w.ID = 99
	w.Plan.Scale = 1
	w.inputs.Rules = must.Have(rules.Standard())
	w.inputs.Forces = [2]army.Force{
		{Army: &army.Army{Name: "Reds"}, Units: []*army.Unit{new(army.NewUnit("Pikes", 200))}},
		{Army: &army.Army{Name: "Blues"}, Units: []*army.Unit{new(army.NewUnit("Ogres", 230))}},
	}
	return w
}

// enter puts a new character of level 4 in the battle.
func (w *war) enter(name string, kind roster.Kind, side battle.Side) *roster.Character {
	c := roster.New(name, kind)
	c.ID = entity.ID(len(w.Plan.Entrants) + 1)
	c.Level = 4
	c.HP, c.MaxHP = 40, 40
	w.campaign.Characters.Put(&c)
	w.Plan.Enter(battle.Entrant{Character: c.ID, Side: side})
	return &c
}

// do checks an action, and plays what it calls for with the faces given. Any other die is rolled.
func (w *war) do(err error, faces ...string) {
	w.t.Helper()
	must.Succeed(w.t, err)
	script := asktest.Script(w.t, faces...)
	must.Succeed(w.t, w.Proceed(ask.Source{Dice: new(dice.Seeded(1)), Script: script, Replies: w.replies}))
	must.Succeed(w.t, script.Spent())
	w.replies = nil
	for _, e := range w.TakeEntries() {
		w.log = append(w.log, &e)
	}
	w.campaign.Battles.Put(w.Battle)
}

func (w *war) begin() {
	w.inputs.Characters = w.campaign.Characters
	w.do(w.Begin(w.inputs, "1 Frost 1"), "preparation=1")
}

// win ends the battle with the Reds as victors.
func (w *war) win(faces ...string) {
	w.do(w.OverruleOutcome(battle.AttackerWins, "a secret bribe"))
	w.do(w.Conclude(), faces...)
}

func (w *war) BattleLog(entity.ID) ([]*battle.Entry, error) { return w.log, nil }

func (*war) FightLog(entity.ID) ([]*combat.LogEntry, error) { return nil, nil }

func (w *war) scene(enemy report.Disclosure) report.Scene {
	return must.Have(report.PlayersScene(&w.campaign, w, w.ID, enemy))
}

// paper is the players' copy.
func (w *war) paper() string {
	return docText(must.Have(report.Battle(w.Battle, w.log, report.PlayersCopy(&w.campaign))))
}

// shown is all that the players are shown by default, in their window and on paper.
func (w *war) shown() string { return fmt.Sprintln(w.scene(report.InWords)) + w.paper() }

func TestThePlayersSideIsWhereMostKnownPCsAreAndInDoubtNeither(t *testing.T) {
	const red, blue = battle.Attacker, battle.Defender
	for name, test := range map[string]struct {
		known, hidden []battle.Side
		named         *battle.Side
		reds, blues   bool
	}{
		"no PC":                         {},
		"only hidden PCs":               {hidden: []battle.Side{blue}},
		"as many on each side":          {known: []battle.Side{red, blue}},
		"hidden PCs outnumber the rest": {known: []battle.Side{red}, hidden: []battle.Side{blue, blue}},
		"a hidden PC with the enemy":    {known: []battle.Side{blue}, hidden: []battle.Side{red}, blues: true},
		"most on one side":              {known: []battle.Side{red, red, blue}, reds: true},
		"named with no PC":              {named: new(blue), blues: true},
		"named against the PCs":         {known: []battle.Side{blue}, named: new(red), reds: true},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWar(t)
			for i, side := range test.known {
				w.enter(fmt.Sprint("Known ", i), roster.PC, side)
			}
			for i, side := range test.hidden {
				w.enter(fmt.Sprint("Spy ", i), roster.PC, side).Hidden = true
			}
			w.Plan.PlayersSide = test.named
			w.begin()
			w.do(w.NextTurn(), "roll=60 20")
			wantIn(t, w.shown(), test.reds, "Pikes", "180 AP", "[200 180]")
			wantIn(t, w.shown(), test.blues, "Ogres", "190 AP", "[230 190]")
			must.Contain(t, w.shown(), "Turn 1: Reds had the upper hand.")
			must.Lack(t, w.shown(), "Spy", "unseen")
		})
	}
}

func TestThePlayersViewsOfABattleDoNotDependOnItsSecrets(t *testing.T) {
	shown := func(secret int) string {
		w := newWar(t)
		ann := w.enter("Ann", roster.PC, battle.Attacker)
		w.inputs.Forces[battle.Attacker].Leader = ann
		w.inputs.Forces[battle.Defender].Units[0].Present += secret
		warlord := w.enter(fmt.Sprint("Warlord ", secret), roster.NPC, battle.Defender)
		warlord.Hidden = true
		warlord.Level += secret
		warlord.Int += secret
		warlord.Cha += secret
		w.inputs.Forces[battle.Defender].Leader = warlord
		for i := range secret {
			w.enter(fmt.Sprint("Spy ", i), roster.NPC, battle.Attacker).Hidden = true
			w.Plan.Entrants[len(w.Plan.Entrants)-1].Support = true
		}
		w.Notes = fmt.Sprint("Note ", secret)
		w.begin()
		w.do(w.NextTurn(), "roll=60 20", "rally=3 20")
		w.do(w.Challenge(ann.ID, warlord.ID), "challenge=1")
		waiting := w.shown()
		w.do(w.ResolveFight(len(w.State.Fights), battle.FightReport{Result: battle.FoeCaptured, Damage: 3, FoeDamage: secret}))
		w.replies = ask.Replies{"defender/successor": "0"}
		w.do(nil)
		w.do(w.OverruleSide(battle.Defender, 200+secret, true, "poisoned wells"))
		w.win("honours=1", "treasure=5")
		return waiting + w.shown()
	}
	must.Equal(t, "what the players see", shown(5), shown(1))
	must.Contain(t, shown(1), "Ann challenges someone unseen, who accepts.",
		"Took someone unseen prisoner, taking 3 damage", "for command and single combat")
	must.Lack(t, shown(1), "enemy commander", "Not yet fought")
}

func TestThePlayersCannotTellAChangedDieFromOneThatFell(t *testing.T) {
	fought := func(roll string) *war {
		w := newWar(t)
		w.Plan.PlayersSide = new(battle.Attacker)
		w.begin()
		w.do(w.NextTurn(), "roll="+roll)
		return w
	}
	changed := fought("5 20")
	changed.replies = ask.Replies{"attacker/battle": "60"}
	changed.do(changed.Amend(changed.replies, "to spare them"))
	must.Equal(t, "what the players see", changed.shown(), fought("60 20").shown())
}

func TestThePlayersLearnWhatAnOverruleDidAndNotThatItWasOne(t *testing.T) {
	w := newWar(t)
	ann := w.enter("Ann", roster.PC, battle.Attacker)
	w.begin()
	w.do(w.NextTurn(), "roll=60 20", "result=7", "foes=3", "encounter=100")
	w.do(w.OverruleSide(battle.Attacker, 150, false, "treachery"))
	ruling := w.Hero(ann.ID).Ruling()
	ruling.HP = 12
	w.do(w.OverruleHero(ann.ID, ruling, "treachery"))
	must.Contain(t, w.shown(), "12/40 hp", "Felled 3 foes", "[200 150]")
	ruling.Condition = battle.Captured
	w.do(w.OverruleHero(ann.ID, ruling, "treachery"))
	must.Contain(t, w.shown(), "Was captured")
	w.win()
	w.do(w.OverruleXP(ann.ID, 100, "treachery"))
	must.Lack(t, w.shown(), "GM", "verrule", "ruling", "treachery", "bribe")
}

func TestTheScaleAndTheGMsModifiersStayOutOfThePlayersCopy(t *testing.T) {
	w := newWar(t)
	w.enter("Ann", roster.PC, battle.Attacker)
	w.Plan.Scale = 3
	w.Plan.Sides[battle.Attacker].Circumstances = []string{"ambush"}
	w.Plan.Sides[battle.Attacker].Modifiers = explain.Of("traitor", -2)
	w.begin()
	w.do(w.NextTurn(), "roll=30 20")
	must.Contain(t, w.paper(), "The Reds had surprise on their side.")
	must.Lack(t, w.paper(), "scale", "odds", "traitor")
}

func TestAHiddenLeadersRalliesAreNotTold(t *testing.T) {
	for _, hidden := range []bool{false, true} {
		w := newWar(t)
		w.enter("Ann", roster.PC, battle.Attacker)
		duke := w.enter("Duke", roster.NPC, battle.Attacker)
		duke.Hidden = hidden
		w.Plan.Entrants[1].Support = true
		w.inputs.Forces[battle.Attacker].Leader = duke
		w.begin()
		w.do(w.NextTurn(), "roll=60 20", "rally=3")
		wantIn(t, w.paper(), !hidden, "Duke", " rall")
		must.Lack(t, w.paper(), "nseen")
	}
}

func TestABattleTellsThePlayersOnlyPublicEventsOfKindsThatItKnows(t *testing.T) {
	w := newWar(t)
	ann := w.enter("Ann", roster.PC, battle.Attacker)
	w.begin()
	w.log = append(w.log, &battle.Entry{Kind: battle.EventEntry, Text: "Ann is betrayed.", Events: []event.Event{
		{Kind: "betrayed", Actor: ann.ID, What: "betrayed", Audience: event.Everyone},
		{Kind: battle.Deserted, Actor: ann.ID},
	}})
	must.Lack(t, w.shown(), "etrayed", "eserted")
}
