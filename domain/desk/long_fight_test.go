package desk_test

import (
	"database/sql"
	"slices"
	"strconv"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/skirmish"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

// crowd begins a melee of some six-armed monsters a side, whom Muster runs.
func (g *game) crowd(aSide int) (id entity.ID) {
	g.t.Helper()
	must.Succeed(g.t, g.Together(func() error {
		id = must.Have(g.AddFight(combat.OSRIC, "Riot"))
		for range aSide {
			must.Succeed(g.t, g.EnterMelee(id, 0, must.Have(g.AddCopies(sixArmed("Red"), 1))))
			must.Succeed(g.t, g.EnterMelee(id, 1, must.Have(g.AddCopies(sixArmed("Blue"), 1))))
		}
		return g.BeginFight(id)
	}))
	return id
}

func sixArmed(name string) roster.Character {
	c := sheet(name, roster.Monster)
	c.Arms.Natural = slices.Repeat([]dice.Expr{dice.D(2)}, 6)
	return c
}

// throwTwos answers each of a melee's open questions with a 2, which hits nobody.
func (g *game) throwTwos(id entity.ID) {
	g.t.Helper()
	replies := ask.Replies{}
	for _, q := range g.melee(id).Pending.Open {
		replies[q.Key] = "2"
	}
	must.Succeed(g.t, g.AnswerFight(id, replies))
}

func (g *game) lastDie(id entity.ID) ask.Answer {
	g.t.Helper()
	rolls := g.LastRecording(id).Tape.Dice()
	must.Hold(g.t, "there is a die to change", len(rolls) > 0)
	return rolls[len(rolls)-1]
}

func TestTheLastThrownDieCanBeChangedHoweverManyCameBefore(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	id := g.crowd(30)
	must.Succeed(t, g.StartMeleeRound(id))
	must.Succeed(t, g.Together(func() error {
		for g.melee(id).Waiting() {
			g.throwTwos(id)
			must.Equal(t, "the last die", g.lastDie(id).Pips, 2)
		}
		return nil
	}))
	g.reopen()
	before, told := g.melee(id), g.headlines(id)
	must.Succeed(t, g.ChangeFightDice(id, ask.Replies{g.lastDie(id).Key: "3"}, ""))
	must.Equal(t, "the last die", g.lastDie(id).Pips, 3)
	must.Equal(t, "the melee, in which a 3 misses too", g.melee(id).State, before.State)
	must.Equal(t, "the log", withoutChanges(g.headlines(id)), told)
}

func withoutChanges(headlines []string) []string {
	return slices.DeleteFunc(headlines, func(text string) bool { return text == "The GM changes the dice." })
}

// playOutAtLength plays a fight out by the first seed that takes over 600 rolls, and counts them.
func (g *game) playOutAtLength(id entity.ID) (rolls int) {
	g.t.Helper()
	for seed := range uint64(50) {
		must.Succeed(g.t, g.Seed(seed))
		must.Succeed(g.t, g.PlayOutFight(id))
		rolls = 0
		for _, entry := range must.Have(g.FightLog(id)) {
			rolls += len(entry.Rolls)
		}
		if rolls > 600 {
			return rolls
		}
		must.Have(g.Undo())
	}
	g.t.Fatal("no seed makes the fight long enough")
	return 0
}

func TestTheLastDiceOfALongFightThatWasPlayedOutCanBeChanged(t *testing.T) {
	fights := map[string]func(*testing.T) (*game, entity.ID){
		"melee": func(t *testing.T) (*game, entity.ID) {
			g := newGame(t)
			return g, g.crowd(8)
		},
		"duel": func(t *testing.T) (*game, entity.ID) {
			g := newDuelGame(t)
			for _, who := range []entity.ID{g.ann, g.general} {
				g.edit(who, func(c *roster.Character) { c.HP, c.MaxHP = 1000, 1000 })
			}
			must.Succeed(t, g.EditDuelSetup(g.affair, func(s *duel.Setup) { s.Terms = d20.ToDeath }))
			must.Succeed(t, g.SetDiceMode(ask.MusterRolls))
			must.Succeed(t, g.BeginFight(g.affair))
			return g.game, g.affair
		},
		"skirmish": func(t *testing.T) (*game, entity.ID) {
			g := newGame(t)
			id := must.Have(g.AddFight(combat.Saga, "Affray"))
			must.Succeed(t, g.Together(func() error {
				for i := range 40 {
					knight := must.Have(g.AddCopies(sheet("Knight", roster.NPC), 1))
					must.Succeed(t, g.StockSagaSheet(knight, "knight"))
					must.Succeed(t, g.EnterSkirmish(id, skirmish.Entrant{ID: knight, Side: skirmish.Side(i % 2)}))
				}
				return g.BeginFight(id)
			}))
			return g, id
		},
	}
	for name, begin := range fights {
		t.Run(name, func(t *testing.T) {
			g, id := begin(t)
			rolls := g.playOutAtLength(id)
			must.Hold(t, "more was rolled than is kept", len(g.LastRecording(id).Tape.Dice()) < rolls)
			g.reopen()
			played, told := g.snapshot(), g.headlines(id)
			last := g.lastDie(id)
			must.Succeed(t, g.ChangeFightDice(id, ask.Replies{last.Key: strconv.Itoa(last.Pips)}, ""))
			must.Equal(t, "the log, with the same face again", withoutChanges(g.headlines(id)), told)
			g.undoesTo(played)
		})
	}
}

func TestDiceRecordedWithNoMarkAreRefusedAndTheNextCanBeChanged(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	id := g.crowd(1)
	must.Succeed(t, g.StartMeleeRound(id))
	g.throwTwos(id)
	unmarked := g.lastDie(id)
	// This is how the first release left a fight after 300 answers.
	db := must.Have(sql.Open("sqlite", g.path))
	must.Have(db.Exec(`UPDATE melees SET replay = json_remove(replay, '$.before')`))
	must.Succeed(t, db.Close())
	g.reopen()

	must.Equal(t, "the dice on offer", len(g.LastRecording(id).Tape.Dice()), 0)
	must.Fail(t, g.ChangeFightDice(id, ask.Replies{unmarked.Key: "3"}, ""), ask.ErrNoSuchDie)
	g.throwTwos(id)
	must.Succeed(t, g.ChangeFightDice(id, ask.Replies{g.lastDie(id).Key: "3"}, ""))
	must.Equal(t, "the last die", g.lastDie(id).Pips, 3)
}
