package sample_test

import (
	"errors"
	"path/filepath"
	"testing"

	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
)

func TestTheSampleHasAPartyBattlesToFightAndOneToPrint(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	book, err := campaignfile.Create(filepath.Join(t.TempDir(), "sample.muster"), campaignfile.Start{Sample: true, Seed: new(uint64(1))})
	must.Succeed(t, err)
	defer func() { must.Succeed(t, book.Close()) }()
	if step := book.History().Undo; step != "" {
		t.Errorf("a new campaign offers to undo %q", step)
	}
	c := book.Campaign()
	if party := c.Characters.Where(func(c *roster.Character) bool { return c.Kind == roster.PC && c.Unfit() == nil }); len(party) < 2 {
		t.Errorf("the party is %v", party)
	}
	phases := map[battle.Phase]int{}
	for _, b := range c.Battles.All() {
		phases[b.Phase]++
		if b.Phase == battle.Planning {
			must.Succeed(t, book.Together(func() error {
				return errors.Join(book.BeginBattle(b.ID), book.PlayDay(b.ID), book.Conclude(b.ID), book.ApplyAftermath(b.ID))
			}))
		}
		log, err := book.BattleLog(b.ID)
		must.Succeed(t, err)
		_, err = report.Battle(book.Campaign().Battles.Get(b.ID), log, report.Copy{})
		must.Succeed(t, err)
		if b.Phase == battle.Planning {
			_, err = book.Undo()
			must.Succeed(t, err)
		}
	}
	if phases[battle.Planning] < 2 || phases[battle.Closed] < 1 {
		t.Errorf("the battles are %v", phases)
	}
}
