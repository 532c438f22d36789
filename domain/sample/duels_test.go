package sample_test

import (
	"errors"
	"path/filepath"
	"testing"

	"muster/domain/combat/duel"
	"muster/domain/must"
	"muster/persistence/campaignfile"
)

func TestTheSampleHasADuelFoughtAndOneWithPassesToFight(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	book, err := campaignfile.Create(filepath.Join(t.TempDir(), "sample.muster"), campaignfile.Start{Sample: true, Seed: new(uint64(1))})
	must.Succeed(t, err)
	defer func() {
		if err := book.Close(); err != nil {
			t.Error(err)
		}
	}()
	duels := book.Campaign().Duels.All()
	if len(duels) != 2 || duels[0].Stage != duel.Applied || duels[1].Stage != duel.Planning {
		t.Fatalf("the duels are %v", duels)
	}
	for _, c := range book.Candidates(&duels[1].Setup) {
		if len(c.Passes) == 0 {
			t.Errorf("%s knows no pass", c.Sheet.Name)
		}
	}
	if err := errors.Join(book.BeginFight(duels[1].ID), book.PlayOutFight(duels[1].ID)); err != nil {
		t.Error(err)
	}
}
