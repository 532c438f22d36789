package desk_test

import (
	"fmt"
	"sync"
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/desk"
	"muster/domain/must"
	"muster/domain/roster"
)

func (g *game) setGold(gold int) error {
	return g.EditCharacter(g.ann, "the purse", infallible(func(c *roster.Character) { c.Gold = gold }))
}

func TestUndoBringsBackTheSameDice(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.BeginBattle(g.ford))
	must.Succeed(t, g.PlayTurn(g.ford))
	first := g.snapshot().Logs[0][1].Rolls
	must.Have(g.Undo())
	g.reopen()
	must.Succeed(t, g.PlayTurn(g.ford))
	must.Equal(t, "the dice", g.snapshot().Logs[0][1].Rolls, first)
}

func TestStepsAreNamedAndANewActionDropsThoseUndone(t *testing.T) {
	g := newGame(t)
	g.refuses(desk.ErrNothingToDo, func() error { return errorOf(g.Undo()) })
	must.Succeed(t, g.setGold(5))
	bo := g.add("Bo", roster.NPC)
	must.Have(g.Undo())
	g.reopen()
	must.Equal(t, "steps", [2]string{g.History().Undo, g.History().Redo}, [2]string{"Change the purse of Ann", "Add Bo"})
	must.Hold(t, "the undone id is not given out again", g.add("Cy", roster.NPC) > bo)
	g.refuses(desk.ErrNothingToDo, func() error { return errorOf(g.Redo()) })
}

func TestAnEditThatChangesNothingAddsNoStepAndKeepsRedo(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.BeginBattle(g.ford))
	must.Succeed(t, g.setGold(5))
	must.Have(g.Undo())
	before := g.History()
	must.Succeed(t, g.setGold(0))
	must.Succeed(t, g.Heal(g.ann))
	must.Succeed(t, g.Replenish(g.reds))
	must.Succeed(t, g.SetSwitch("walls", "ONCE"))
	must.Succeed(t, g.SetDiceMode(ask.MusterRolls))
	must.Succeed(t, g.RenameBattle(g.ford, " Ford "))
	must.Succeed(t, g.TakeStance(g.ford, g.ann, battle.Normal))
	must.Succeed(t, g.EditArmy(g.reds, "the casters", func(a *army.Army) error { return a.SetCasters("") }))
	must.Equal(t, "history", g.History(), before)
}

func TestActionsTogetherAreOneStepOrNone(t *testing.T) {
	g := newGame(t)
	before := g.snapshot()
	begin := func() error {
		must.Succeed(t, g.setGold(5))
		return g.BeginBattle(g.ford)
	}
	g.refusesSaying("walls must be", func() error {
		return g.Together(func() error {
			must.Succeed(t, begin())
			return g.SetSwitch("walls", "high")
		})
	})
	must.Succeed(t, g.Together(begin))
	g.undoesTo(before)
}

func TestTwoDesksOnOneFileLoseNoWork(t *testing.T) {
	window := newGame(t)
	script := window.second()
	must.Succeed(t, script.setGold(5))
	must.Succeed(t, window.Retire(window.ann))
	must.Hold(t, "the script sees a change", must.Have(script.Sync()))
	must.Equal(t, "her gold", script.character(script.ann).Gold, 5)
	must.Equal(t, "her status", script.character(script.ann).Status, roster.Retired)

	must.Succeed(t, script.setGold(6))
	must.Fail(t, errorOf(window.Undo()), desk.ErrStale)
	must.Equal(t, "the window's campaign", window.snapshot(), script.snapshot())
	must.Equal(t, "the step undone on a second try", must.Have(window.Undo()), "Change the purse of Ann")
}

func TestOfTwoProgramsThatActAtOnceNeitherIsRefusedOrOverwritten(t *testing.T) {
	window := newGame(t)
	const each = 25
	failures := make(chan error, 2*each)
	var both sync.WaitGroup
	for _, g := range []*game{window.second(), window.second()} {
		both.Go(func() {
			for range each {
				failures <- g.EditCharacter(g.ann, "the purse", infallible(func(c *roster.Character) { c.Gold++ }))
			}
		})
	}
	both.Wait()
	for range 2 * each {
		must.Succeed(t, <-failures)
	}
	must.Equal(t, "the purse", window.second().Campaign().Characters.Get(window.ann).Gold, 2*each)
}

func TestAnActionThatPanicsChangesNothingAndLeavesTheFileUnlocked(t *testing.T) {
	g := newGame(t)
	g.refusesSaying("oops", func() (err error) {
		defer func() { err = fmt.Errorf("%v", recover()) }()
		return g.Scripted(&ask.Script{}, func() error {
			must.Succeed(t, g.setGold(5))
			panic("oops")
		})
	})
	must.Succeed(t, g.second().setGold(6))
	must.Succeed(t, g.setGold(7))
}
