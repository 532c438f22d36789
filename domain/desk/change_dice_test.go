package desk_test

import (
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

// die is the first die of a fight's last recording whose title has some words in it.
func (g *game) die(id entity.ID, words string) ask.Answer {
	g.t.Helper()
	dice := g.LastRecording(id).Tape.Dice()
	i := slices.IndexFunc(dice, func(a ask.Answer) bool { return strings.Contains(a.Title(), words) })
	if i < 0 {
		g.t.Fatalf("no die for %q among %v", words, dice)
	}
	return dice[i]
}

func (g *game) change(id entity.ID, words, face string) {
	g.t.Helper()
	must.Succeed(g.t, g.ChangeFightDice(id, ask.Replies{g.die(id, words).Key: face}, "it was cocked"))
}

func (g *game) headlines(id entity.ID) (texts []string) {
	for _, e := range must.Have(g.FightLog(id)) {
		texts = append(texts, e.Text)
	}
	return texts
}

func TestAChangedDieReplaysAMeleesActionAndKeepsTheRest(t *testing.T) {
	g := newGame(t)
	id := g.brawl()
	g.throw(g.StartMeleeRound, id, "initiative=6 1")
	g.strike(id, "Ann: attack=7", "Ann: damage=8", "General: unarmed=20", "General: damage=2", "initiative=6 1")
	played, told := g.snapshot(), g.headlines(id)
	g.reopen()

	g.refusesSaying("Ann: attack with the long sword", func() error {
		return g.ChangeFightDice(id, ask.Replies{g.die(id, "attack").Key: "21"}, "")
	})
	g.refusesSaying("no such die", func() error { return g.ChangeFightDice(id, ask.Replies{"luck": "1"}, "") })
	g.change(id, "Ann: attack", "6")
	must.Equal(t, "hit points", [2]int{g.melee(id).Fighter(g.ann).HP, g.melee(id).Fighter(g.general).HP}, [2]int{38, 40})
	must.Equal(t, "the log", g.second().headlines(id)[2:], []string{
		"The GM changes the dice.", "Ann misses General.", "General hits Ann for 2.", "Round 2: the initiative goes to Ann.",
	})
	log := must.Have(g.FightLog(id))
	must.Equal(t, "the note", *log[2], combat.LogEntry{
		ID: log[2].ID, Fight: id, Round: 1, Text: "The GM changes the dice.", Note: "it was cocked", Overruled: true,
		Lines: []string{"Ann: attack with the long sword, 1d20: 7 becomes 6 (thrown)."},
	})

	must.Equal(t, "the step", g.undoesTo(played), "Change the dice")
	must.Equal(t, "the log after undo", g.headlines(id), told)
}

func TestAChangedDieCanReopenAFightUntilItIsApplied(t *testing.T) {
	g := newGame(t)
	g.edit(g.general, func(c *roster.Character) { c.HP = 5 })
	id := g.brawl()
	g.throw(g.StartMeleeRound, id, "initiative=6 1")
	g.strike(id, "attack=7", "damage=8")
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	g.change(id, "damage", "4")
	must.Equal(t, "who must now roll", g.melee(id).Pending.Open[0].Who, "General")
	g.change(id, "damage", "5")
	must.Equal(t, "the phase", g.Campaign().FightSummary(id).Phase, combat.Over)
	must.Succeed(t, g.ApplyFight(id))
	must.Equal(t, "what is left to change", g.second().melee(id).Replay, combat.Replay[melee.Snapshot]{})
}

func TestADuelsRoundIsReplayedWithTheSamePlots(t *testing.T) {
	g := newDuelGame(t)
	must.Succeed(t, g.SetDiceMode(ask.MusterRolls))
	must.Succeed(t, g.BeginFight(g.affair))
	g.scripted(func() error { return g.PlayDuelRound(g.affair, nil) }, "reading=20 20", "initiative=1 9")
	plots := func() [2]duel.Plot { return [2]duel.Plot{*g.duel().Fighter(0).Last, *g.duel().Fighter(1).Last} }
	before := plots()
	g.reopen()
	g.change(g.affair, "Ann: initiative", "10")
	must.Equal(t, "the plots", plots(), before)
	must.Equal(t, "the round", g.duel().State.Round, 2)
	must.Equal(t, "the General's die", g.die(g.affair, "General: initiative").Pips, 9)
	must.Equal(t, "reveals in the log", strings.Count(strings.Join(g.headlines(g.affair), ""), "are revealed"), 1)

	must.Succeed(t, g.SetPlot(g.affair, 0, annsPlot))
	must.Equal(t, "dice to change after the next act", len(g.LastRecording(g.affair).Tape.Dice()), 0)
}

func TestOneDieOfADuelIsThrownAndMusterRollsTheRest(t *testing.T) {
	g := newDuelGame(t)
	must.Succeed(t, g.SetDiceMode(ask.MusterRolls))
	must.Succeed(t, g.BeginFight(g.affair))
	must.Succeed(t, g.SetRoundThrownAtTable(g.affair, true))
	g.plot()
	must.Succeed(t, g.AnswerFight(g.affair, g.answers(g.duel().Pending.Open, "reading=20", "reading=20")))
	must.Succeed(t, g.AnswerFightAndRollRest(g.affair, g.answers(g.duel().Pending.Open, "Ann: initiative=3")))
	must.Hold(t, "Ann's die was thrown", g.die(g.affair, "Ann: initiative").Thrown)
	must.Hold(t, "the General's was not", !g.die(g.affair, "General: initiative").Thrown)
	must.Equal(t, "the next round's dice are thrown", g.duel().State.Thrown, false)
}

func TestAMistypedDieIsMendedWhileTheNextOneWaits(t *testing.T) {
	g := newGame(t)
	id, _ := g.ambush()
	g.throw(g.BeginFight, id, "initiative=9 2")
	first := func() int { return g.Campaign().Skirmishes.Get(id).State.Turn }
	must.Equal(t, "whose turn", first(), 1)
	must.Succeed(t, g.GiveSkirmishOrder(id, skirmish.Order{Party: 1, Deed: skirmish.Attack, Flags: []skirmish.Flag{skirmish.Thrown}}))
	open := g.Campaign().Skirmishes.Get(id).Pending.Open
	must.Succeed(t, g.AnswerFight(id, g.answers(open, "attack=9")))
	g.change(id, open[0].Title(), "2")
	must.Equal(t, "what still waits", g.Campaign().Skirmishes.Get(id).Pending.Open, open[1:])
	must.Succeed(t, g.AnswerFightAndRollRest(id, g.answers(open[1:], "defense=9")))
	must.Equal(t, "the attack", g.die(id, open[0].Title()).Pips, 2)
	must.Equal(t, "whose turn next", first(), 2)
}
