package report_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"muster/domain/army"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/randomplay"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/domain/sample"
	"muster/domain/school"
	"muster/persistence"
)

var (
	seeds = flag.Int("seeds", 2, "how many games of random play are searched for secrets")
	moves = flag.Int("moves", 384, "how many moves each such game has")
)

// The marks of secrets. Every name of a hidden character has hiddenMark, and every note of the GM's has noteMark.
const (
	hiddenMark = "Zqx"
	noteMark   = "Jxq"
	// markedHP plus an NPC's id is their full hit points, and markedPurse about what they own.
	markedHP    = 7000
	markedPurse = 865_500_000
)

// secretGame is the sample campaign, played at random by a GM who marks every secret.
type secretGame struct {
	*desk.Desk
	*rand.Rand
	t *testing.T
	// namesMade counts the hidden names made up so far.
	namesMade int
	// plotsChanged counts the unrevealed plots that have been swapped for others.
	plotsChanged int
	// firstWords are the telling words of the hidden names that no undo can take back.
	firstWords []string
	// seenPasses has every pass that a PC has ever had a study of.
	seenPasses map[string]bool
}

// playWithSecrets plays each seed's game, and stops now and then to let a test look at it.
func playWithSecrets(t *testing.T, look func(g *secretGame)) {
	const movesBetweenLooks = 96
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			g := newSecretGame(t, seed)
			for n := 0; n < *moves; n++ {
				// Random play tries much that is refused.
				_ = randomplay.Move(g.Desk, seed, n)
				must.Succeed(t, g.Together(g.markSecrets))
				if n%6 == 0 {
					_ = g.meddle()
				}
				if (n+1)%movesBetweenLooks == 0 {
					look(g)
				}
			}
		})
	}
}

func newSecretGame(t *testing.T, seed uint64) *secretGame {
	path := filepath.Join(t.TempDir(), "secrets.muster")
	store := must.Have(persistence.Create(path, campaign.NewSettings(seed)))
	t.Cleanup(func() { must.Succeed(t, store.Close()) })
	g := &secretGame{t: t, Rand: rand.New(rand.NewPCG(seed, 0)), seenPasses: map[string]bool{}}
	g.Desk = must.Have(desk.Open(store, must.Have(rules.Standard())))
	must.Succeed(t, g.Initialise(func() error {
		must.Succeed(t, sample.Build(g.Desk))
		for i, a := range g.Campaign().Armies.All() {
			must.Have(g.AddUnit(a.ID, army.NewUnit("Levy", 10_000*(i+1))))
		}
		for _, s := range g.Rules().Fencing.Schools {
			master := g.addSwordsman("Master of "+s.Name, roster.NPC)
			join := school.Request{Act: school.Join, Character: master, School: s.Name, Rank: school.Master, Overrule: new(noteMark)}
			must.Succeed(t, g.Learn(join))
		}
		for _, kind := range []roster.Kind{roster.PC, roster.PC, roster.NPC, roster.NPC, roster.NPC} {
			name := g.newHiddenName()
			g.addSwordsman(name, kind)
			g.firstWords = append(g.firstWords, strings.TrimPrefix(name, "Lord "))
		}
		g.fightOnAndOffThePlot()
		g.fightLikeFoes()
		return g.markSecrets()
	}))
	return g
}

// fightOnAndOffThePlot leaves two fights that have changed their kind, so that every game has them, whatever random play does.
// In each a PC duels an NPC who makes a pass at almost every blow, and two more foes join, one of them hidden.
// The second then goes back to the plot.
func (g *secretGame) fightOnAndOffThePlot() {
	for i, name := range []string{"Tavern", "Quay"} {
		pc, fencer := g.addSwordsman("Hero of the "+name, roster.PC), g.addSwordsman("Bravo of the "+name, roster.NPC)
		joiners := []entity.ID{g.addSwordsman("Guard of the "+name, roster.NPC), g.addSwordsman(g.newHiddenName(), roster.NPC)}
		sting := school.Request{Act: school.RecordKnown, Character: fencer, Subject: "Swift Sting", Overrule: new(noteMark)}
		must.Succeed(g.t, g.Learn(sting))
		// Nobody can fall in these few rounds.
		for _, who := range append(joiners, pc, fencer) {
			must.Succeed(g.t, g.EditCharacter(who, "the figures", edit(func(c *roster.Character) {
				c.HP, c.MaxHP = 200, 200
				c.TypedTHAC0 = new(5)
			})))
		}
		id := must.Have(g.AddFight(combat.SouthSeas, name))
		must.Succeed(g.t, g.ChooseDuelist(id, 0, pc))
		must.Succeed(g.t, g.ChooseDuelist(id, 1, fencer))
		must.Succeed(g.t, g.EditDuelSetup(id, func(s *duel.Setup) {
			s.Sides[0].Temperament = s.Sides[1].Temperament
			s.Terms = d20.ToDeath
		}))
		must.Succeed(g.t, g.BeginFight(id))
		must.Succeed(g.t, g.PlayDuelRound(id, nil))
		must.Succeed(g.t, g.EnterMelee(id, 1, joiners...))
		must.Succeed(g.t, g.PlayOutRound(id))
		if i == 0 {
			continue
		}
		for _, who := range joiners {
			must.Succeed(g.t, g.QuitFight(id, who, d20.Fled))
		}
		must.Succeed(g.t, g.TakeToPlot(id))
		must.Succeed(g.t, g.PlayDuelRound(id, nil))
	}
}

// fightLikeFoes leaves a melee a round old, against numbered guards. They differ in level, and one of them is hidden.
func (g *secretGame) fightLikeFoes() {
	id := must.Have(g.AddFight(combat.OSRIC, "Guard room"))
	pc := g.addSwordsman("Hero of the Guard room", roster.PC)
	must.Succeed(g.t, g.EditCharacter(pc, "the figures", edit(func(c *roster.Character) { c.HP, c.MaxHP = 200, 200 })))
	must.Succeed(g.t, g.EnterMelee(id, 0, pc))
	for i := range 5 {
		guard := g.addSwordsman(fmt.Sprint("Sentry ", i+1), roster.NPC)
		must.Succeed(g.t, g.EditCharacter(guard, "the figures", edit(func(c *roster.Character) {
			c.Level = 1 + i%2
			c.Hidden = i == 2
		})))
		must.Succeed(g.t, g.EnterMelee(id, 1, guard))
	}
	must.Succeed(g.t, g.markSecrets())
	must.Succeed(g.t, g.BeginFight(id))
	must.Succeed(g.t, g.PlayOutRound(id))
}

func (g *secretGame) addSwordsman(name string, kind roster.Kind) entity.ID {
	c := roster.New(name, kind)
	c.Level = 9
	c.Arms = roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}}
	c.Hidden = strings.Contains(name, hiddenMark)
	return must.Have(g.AddCharacter(c))
}

func (g *secretGame) newHiddenName() string {
	g.namesMade++
	return fmt.Sprintf("Lord %s%c%c", hiddenMark, 'a'+g.namesMade/26, 'a'+g.namesMade%26)
}

// markSecrets marks whatever random play has added or unmarked, and notes the passes that the players have met.
func (g *secretGame) markSecrets() error {
	c := g.Campaign()
	for _, study := range c.Studies.All() {
		if c.Characters.Get(study.Character).Kind == roster.PC {
			g.seenPasses[study.Name] = true
		}
	}
	for _, who := range c.Characters.All() {
		marked := who.Clone()
		marked.Hidden = who.Hidden || strings.HasPrefix(who.Name, "Lord "+hiddenMark)
		if who.Kind != roster.PC {
			marked.MaxHP = markedHP + int(who.ID)
			// Few hit points keep the fights short.
			marked.HP = min(who.HP, 30)
		}
		if marked.Hidden == who.Hidden && marked.MaxHP == who.MaxHP && marked.HP == who.HP {
			continue
		}
		if who.Kind != roster.PC {
			marked.Gold = markedPurse
		}
		marked.Notes = noteMark
		err := g.EditCharacter(who.ID, "the marks", func(c *roster.Character) error {
			*c = *marked
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func anyOf[T any](g *secretGame, things []T) (thing T) {
	if len(things) > 0 {
		thing = things[g.IntN(len(things))]
	}
	return thing
}

func anyID[T entity.Entity](g *secretGame, things []*T) entity.ID {
	if thing := anyOf(g, things); thing != nil {
		return (*thing).Key()
	}
	return 0
}

// mention is one of the ways in which a GM might write of someone who is hidden, or was until deleted.
func (g *secretGame) mention() string {
	var words []string
	for _, name := range g.Campaign().Names() {
		if rest, marked := strings.CutPrefix(name, "Lord "+hiddenMark); marked {
			words = append(words, hiddenMark+rest[:2])
		}
	}
	// A name that the campaign has wrongly forgotten must still be typed, so those of the set-up always count.
	word := anyOf(g, append(words, g.firstWords...))
	return anyOf(g, []string{"Lord " + word, strings.ToUpper(word), "lord " + strings.ToLower(word), word + "'s folly", word})
}

// meddle renames or deletes a hidden character, or types a secret where a GM might. It may be refused.
func (g *secretGame) meddle() error {
	c := g.Campaign()
	isMarked := func(who *roster.Character) bool { return strings.HasPrefix(who.Name, "Lord "+hiddenMark) }
	hidden := anyID(g, c.Characters.Where(isMarked))
	pc := anyID(g, c.Characters.Where((*roster.Character).IsVisiblePC))
	host := anyID(g, c.Armies.All())
	typed := g.mention()
	steal := school.Request{Act: school.StealPass, Character: pc, Subject: anyOf(g, g.Rules().Fencing.Passes).Name}
	steal.Overrule = new(noteMark)
	return anyOf(g, []func() error{
		func() error {
			return g.EditCharacter(hidden, "the name", edit(func(c *roster.Character) { c.Name = g.newHiddenName() }))
		},
		func() error {
			g.addSwordsman(g.newHiddenName(), anyOf(g, []roster.Kind{roster.PC, roster.NPC}))
			return g.RemoveCharacter(hidden)
		},
		func() error {
			return g.EditCharacter(pc, "the gear", edit(func(c *roster.Character) { c.Gear = []string{typed} }))
		},
		func() error {
			return g.EditArmy(host, "the army", edit(func(a *army.Army) { a.Name, a.Leader, a.Notes = typed, hidden, noteMark }))
		},
		func() error {
			return g.EditUnit(anyID(g, c.Units.All()), "the name", edit(func(u *army.Unit) { u.Name = typed }))
		},
		func() error {
			return g.EditGroup(anyID(g, c.Groups.All()), "the name", func(s *saga.Group) { s.Name = typed })
		},
		func() error { return g.RenameBattle(anyID(g, c.Battles.All()), "The field of "+typed) },
		func() error { return g.AddBattlePassage(anyID(g, c.Battles.All()), "", "They looked for "+typed+".") },
		func() error { return g.RenameFight(anyOf(g, c.Fights()).ID, "The ballad of "+typed) },
		func() error { return g.BeginGameNight(typed) },
		func() error { return g.AddPublicNote(0, "They speak of "+typed+".") },
		func() error { return g.AddGMNote(pc, noteMark) },
		func() error { return g.AdjustGold(pc, chronicle.Treasure, 5, "from "+typed) },
		func() error { return g.Learn(steal) },
	})()
}

func edit[T any](change func(*T)) func(*T) error {
	return func(thing *T) error {
		change(thing)
		return nil
	}
}

// view is one thing that the players can be shown, as JSON.
type view struct {
	name, text string
	// isSheet marks a character sheet or an army list, which has the figures of someone whom the GM has named.
	isSheet bool
	// showsEnemy marks a scene that the GM has set to show the enemy in figures.
	showsEnemy bool
}

func asJSON[T any](shown T) string { return string(must.Have(json.Marshal(shown))) }

// printouts is every printout in one copy.
func (g *secretGame) printouts(reader report.Copy) (views []view) {
	for _, doc := range must.Have(randomplay.Printouts(g.Desk, reader)) {
		isSheet := slices.ContainsFunc(doc.Blocks, func(b report.Block) bool {
			_, hasScores := b.(report.Scores)
			return hasScores
		})
		isSheet = isSheet && !strings.HasPrefix(doc.Subtitle, "War record") || strings.HasPrefix(doc.Subtitle, "Army list")
		views = append(views, view{name: doc.Name() + ", " + doc.Subtitle, text: asJSON(doc), isSheet: isSheet})
	}
	return views
}

// playersViews is every players' printout, and every scene at every disclosure.
func (g *secretGame) playersViews() []view {
	c := g.Campaign()
	views := g.printouts(report.PlayersCopy(c))
	for _, fight := range slices.Concat(c.BattleList(), c.Fights()) {
		for _, enemy := range report.Disclosures() {
			name := fmt.Sprintf("the scene of %s, with the enemy in %s", fight.Name, enemy)
			scene := must.Have(report.PlayersScene(c, g.Desk, fight.ID, enemy))
			views = append(views, view{name: name, text: asJSON(scene), showsEnemy: enemy == report.InFigures})
			if d := c.Duels.Get(fight.ID); d != nil && fight.Phase != combat.Planning {
				laptop := report.PlayersDuel(c, d, must.Have(g.FightLog(d.ID)), enemy)
				views = append(views, view{name: name + ", on the laptop", text: asJSON(laptop), showsEnemy: enemy == report.InFigures})
			}
		}
	}
	return views
}
