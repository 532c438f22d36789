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

// die is the first die of a fight's last take whose title has some words in it.
func (g *table) die(id entity.ID, words string) ask.Answer {
	g.t.Helper()
	dice := g.LastRecording(id).Tape.Dice()
	i := slices.IndexFunc(dice, func(a ask.Answer) bool { return strings.Contains(a.Title(), words) })
	if i < 0 {
		g.t.Fatalf("no die for %q among %v", words, dice)
	}
	return dice[i]
}

func (g *table) change(id entity.ID, words, face string) {
	g.t.Helper()
	g.must(g.AmendFight(id, ask.Replies{g.die(id, words).Key: face}, "it was cocked"))
}

func (g *table) headlines(id entity.ID) (texts []string) {
	g.t.Helper()
	log, err := g.FightLog(id)
	g.must(err)
	for _, e := range log {
		texts = append(texts, e.Text)
	}
	return texts
}

func TestAChangedDieReplaysAMeleesActionAndKeepsTheRest(t *testing.T) {
	g := newTable(t)
	id := g.brawl()
	g.scripted("6 1", func() error { return g.OpenRound(id) })
	// Ann hits for 8, the General for 2, and Ann wins the next initiative.
	g.scripted("7 8 20 2 6 1", func() error { return g.Order(id, strike) })
	played, told := g.records(), g.headlines(id)
	g.reopen()

	g.refuses("Ann: attack with the long sword", func() error { return g.AmendFight(id, ask.Replies{g.die(id, "attack").Key: "21"}, "") })
	g.refuses("no such die", func() error { return g.AmendFight(id, ask.Replies{"luck": "1"}, "") })
	g.change(id, "Ann: attack", "6")
	must.Equal(t, "hit points", [2]int{g.fray(id).Fighter(g.ann).HP, g.fray(id).Fighter(g.general).HP}, [2]int{38, 40})
	must.Equal(t, "the log", g.second().headlines(id)[2:], []string{
		"The GM changes the dice.", "Ann misses General.", "General hits Ann for 2.", "Round 2: the initiative goes to Ann.",
	})
	log, err := g.FightLog(id)
	g.must(err)
	must.Equal(t, "the note", *log[2], combat.LogEntry{
		ID: log[2].ID, Fight: id, Round: 1, Text: "The GM changes the dice.", Note: "it was cocked", Overruled: true,
		Lines: []string{"Ann: attack with the long sword, 1d20: 7 becomes 6 (thrown)."},
	})

	must.Equal(t, "the step", g.step(g.Undo()), "Change the dice")
	must.Equal(t, "after undo", g.records(), played)
	must.Equal(t, "the log after undo", g.headlines(id), told)
}

func TestAChangedDieCanReopenAFightUntilItIsApplied(t *testing.T) {
	g := newTable(t)
	g.edit(g.general, func(c *roster.Character) { c.HP = 5 })
	id := g.brawl()
	g.scripted("6 1", func() error { return g.OpenRound(id) })
	g.scripted("7 8", func() error { return g.Order(id, strike) })
	g.must(g.SetDiceMode(ask.AllThrown))
	g.change(id, "damage", "4")
	must.Equal(t, "who must now roll", g.fray(id).Pending.Open[0].Who, "General")
	g.change(id, "damage", "5")
	must.Equal(t, "the phase", g.Campaign().Fight(id).Phase, combat.Over)
	g.must(g.ApplyFight(id))
	must.Equal(t, "what is left to change", g.second().fray(id).Replay, combat.Replay[melee.Moment]{})
}

func TestADuelsRoundIsReplayedWithTheSamePlots(t *testing.T) {
	g := newPiste(t)
	g.must(g.SetDiceMode(ask.MusterRolls))
	g.must(g.BeginFight(g.affair))
	g.scripted("20 20 1 9", func() error { return g.PlayRound(g.affair, nil) })
	plots := func() [2]duel.Plot { return [2]duel.Plot{*g.duel().Fighter(0).Last, *g.duel().Fighter(1).Last} }
	before := plots()
	g.reopen()
	g.change(g.affair, "Ann: initiative", "10")
	must.Equal(t, "the plots", plots(), before)
	must.Equal(t, "the round", g.duel().State.Round, 2)
	must.Equal(t, "the General's die", g.die(g.affair, "General: initiative").Pips, 9)
	must.Equal(t, "reveals in the log", strings.Count(strings.Join(g.headlines(g.affair), ""), "are revealed"), 1)

	g.must(g.SetPlot(g.affair, 0, annsPlot))
	must.Equal(t, "dice to change after the next act", len(g.LastRecording(g.affair).Tape.Dice()), 0)
}

func TestOneDieOfADuelIsThrownAndMusterRollsTheRest(t *testing.T) {
	g := newPiste(t)
	g.must(g.SetDiceMode(ask.MusterRolls))
	g.must(g.BeginFight(g.affair))
	g.must(g.ThrowRound(g.affair, true))
	g.plot()
	g.must(g.AnswerFight(g.affair, answerWith(g.duel().Pending.Open, "20", "20")))
	g.must(g.AnswerFightAndRollRest(g.affair, answerWith(g.duel().Pending.Open, "3")))
	must.Equal(t, "thrown", [2]bool{g.die(g.affair, "Ann: initiative").Thrown, g.die(g.affair, "General: initiative").Thrown}, [2]bool{true, false})
	must.Equal(t, "the next round's dice are thrown", g.duel().State.Thrown, false)
}

func TestAMistypedDieIsMendedWhileTheNextOneWaits(t *testing.T) {
	g := newTable(t)
	id, _ := g.ambush()
	g.scripted("9 2", func() error { return g.BeginFight(id) })
	first := func() int { return g.Campaign().Skirmishes.Get(id).State.Turn }
	must.Equal(t, "whose turn", first(), 1)
	g.must(g.GiveOrder(id, skirmish.Order{Party: 1, Deed: skirmish.Attack, Flags: []skirmish.Flag{skirmish.Thrown}}))
	open := g.Campaign().Skirmishes.Get(id).Pending.Open
	g.must(g.AnswerFight(id, answerWith(open, "9")))
	g.change(id, open[0].Title(), "2")
	must.Equal(t, "what still waits", g.Campaign().Skirmishes.Get(id).Pending.Open, open[1:])
	g.must(g.AnswerFightAndRollRest(id, answerWith(open[1:], "9")))
	must.Equal(t, "the attack", g.die(id, open[0].Title()).Pips, 2)
	must.Equal(t, "whose turn next", first(), 2)
}
