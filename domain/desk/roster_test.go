package desk_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/school"
)

func TestADuplicateHasTheSchoolAndStudiesAsItsOwn(t *testing.T) {
	g := newSchool(t)
	g.must(g.setGold(70))
	g.learn(g.ann, school.Grant, force, "")
	before, slots := g.records(), g.Pupil(g.ann).FreeSlots()
	twin := g.id(g.Duplicate(g.ann))
	g.reopen()
	g.wantState(twin, force, school.Mastered)
	g.wantState(g.ann, force, school.Mastered)
	must.Equal(t, "the school", g.Pupil(twin).School, "Rhildric")
	must.Equal(t, "free slots", g.Pupil(twin).FreeSlots(), slots)
	ledger, err := g.Ledger(twin)
	g.must(err)
	if len(ledger) != 1 || ledger[0].Gold != 70 || ledger[0].Who != "Ann 2" {
		t.Errorf("the ledger is %v, want the opening purse of Ann 2", ledger)
	}
	must.Equal(t, "the step undone", g.step(g.Undo()), "Duplicate Ann")
	must.Equal(t, "after undo", g.records(), before)
}
