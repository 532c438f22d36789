package desk_test

import (
	"errors"
	"fmt"
	"sync"
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/roster"
)

func (g *table) setGold(gold int) error {
	return g.EditCharacter(g.ann, "the purse", func(c *roster.Character) error { c.Gold = gold; return nil })
}

func TestUndoBringsBackTheSameDice(t *testing.T) {
	g := newTable(t)
	g.must(g.BeginBattle(g.ford))
	g.must(g.PlayTurn(g.ford))
	first := g.snapshot().Logs[0][1].Rolls
	g.step(g.Undo())
	g.reopen()
	g.must(g.PlayTurn(g.ford))
	must.Equal(t, "the dice", g.snapshot().Logs[0][1].Rolls, first)
}

func TestStepsAreNamedAndANewActionDropsThoseUndone(t *testing.T) {
	g := newTable(t)
	g.refuses("nothing to undo", func() error { _, err := g.Undo(); return err })
	g.must(g.setGold(5))
	bo := g.id(g.AddCharacter(sheet("Bo", roster.NPC)))
	g.step(g.Undo())
	g.reopen()
	must.Equal(t, "steps", [2]string{g.History().Undo, g.History().Redo}, [2]string{"Change the purse of Ann", "Add Bo"})
	if cy := g.id(g.AddCharacter(sheet("Cy", roster.NPC))); cy <= bo {
		t.Errorf("Cy has id %d, although Bo had %d", cy, bo)
	}
	g.refuses("nothing to redo", func() error { _, err := g.Redo(); return err })
}

func TestAnEditThatChangesNothingAddsNoStepAndKeepsRedo(t *testing.T) {
	g := newTable(t)
	g.must(g.BeginBattle(g.ford))
	g.must(g.setGold(5))
	g.step(g.Undo())
	before := g.History()
	g.must(errors.Join(
		g.setGold(0), g.Heal(g.ann), g.Replenish(g.reds), g.SetSwitch("walls", "ONCE"), g.SetDiceMode(ask.MusterRolls),
		g.RenameBattle(g.ford, " Ford "), g.TakeStance(g.ford, g.ann, battle.Normal),
		g.EditArmy(g.reds, "the casters", func(a *army.Army) error { return a.SetCasters("") }),
	))
	must.Equal(t, "history", g.History(), before)
}

func TestActionsTogetherAreOneStepOrNone(t *testing.T) {
	g := newTable(t)
	before := g.snapshot()
	g.refuses("walls must be", func() error {
		return g.Together(func() error { return errors.Join(g.setGold(5), g.BeginBattle(g.ford), g.SetSwitch("walls", "high")) })
	})
	g.must(g.Together(func() error { return errors.Join(g.setGold(5), g.BeginBattle(g.ford)) }))
	g.step(g.Undo())
	must.Equal(t, "after undo", g.snapshot(), before)
}

func TestTwoDesksOnOneFileLoseNoWork(t *testing.T) {
	window := newTable(t)
	script := window.second()
	script.must(script.setGold(5))
	window.must(window.Retire(window.ann))
	changed, err := script.Sync()
	script.must(err)
	ann := script.Campaign().Characters.Get(script.ann)
	if !changed || ann.Gold != 5 || ann.Status != roster.Retired {
		t.Errorf("changed is %t, and Ann is %s with %d gp", changed, ann.Status, ann.Gold)
	}

	script.must(script.setGold(6))
	if _, err := window.Undo(); err == nil {
		t.Error("the window undid a step that it had not seen")
	}
	must.Equal(t, "the window's campaign", window.snapshot(), script.snapshot())
	must.Equal(t, "the step undone on a second try", window.step(window.Undo()), "Change the purse of Ann")
}

func TestOfTwoProgramsThatActAtOnceNeitherIsRefusedOrOverwritten(t *testing.T) {
	window := newTable(t)
	const each = 25
	failures := make(chan error, 2*each)
	var both sync.WaitGroup
	for _, g := range []*table{window.second(), window.second()} {
		both.Go(func() {
			for range each {
				failures <- g.EditCharacter(g.ann, "the purse", func(c *roster.Character) error { c.Gold++; return nil })
			}
		})
	}
	both.Wait()
	for range 2 * each {
		window.must(<-failures)
	}
	must.Equal(t, "the purse", window.second().Campaign().Characters.Get(window.ann).Gold, 2*each)
}

func TestAnActionThatPanicsChangesNothingAndLeavesTheFileUnlocked(t *testing.T) {
	g := newTable(t)
	g.refuses("oops", func() (err error) {
		defer func() { err = fmt.Errorf("%v", recover()) }()
		return g.Scripted(&ask.Script{}, func() error { g.must(g.setGold(5)); panic("oops") })
	})
	g.must(g.second().setGold(6))
	g.must(g.setGold(7))
}
