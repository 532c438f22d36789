package sample_test

import (
	"path/filepath"
	"testing"

	"muster/domain/must"
	"muster/domain/school"
	"muster/persistence/campaignfile"
)

func TestTheSampleHasSomeoneInEveryStateOfLearning(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	book, err := campaignfile.Create(filepath.Join(t.TempDir(), "sample.muster"), campaignfile.Start{Sample: true})
	must.Succeed(t, err)
	states := map[school.State]bool{}
	for _, p := range book.Party() {
		for _, s := range p.Studies {
			states[s.State] = true
		}
	}
	for _, state := range []school.State{school.Training, school.Locked, school.Practising, school.AwaitingSlot, school.Mastered, school.Lapsed, school.Retraining} {
		if !states[state] {
			t.Errorf("nobody in the party is %s", state)
		}
	}
	if err := book.Close(); err != nil {
		t.Error(err)
	}
}
