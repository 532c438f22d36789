package desk_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/school"
)

func TestADuplicateHasTheSchoolAndStudiesAsItsOwn(t *testing.T) {
	g := newSchool(t)
	must.Succeed(t, g.setGold(70))
	g.learn(g.ann, school.RecordKnown, force)
	before, slots := g.snapshot(), g.Pupil(g.ann).FreeSlots()
	twin := must.Have(g.DuplicateCharacter(g.ann))
	g.reopen()
	g.wantState(twin, force, school.Mastered)
	g.wantState(g.ann, force, school.Mastered)
	must.Equal(t, "the school", g.Pupil(twin).School, "Rhildric")
	must.Equal(t, "free slots", g.Pupil(twin).FreeSlots(), slots)
	ledger := must.Have(g.Ledger(twin))
	must.Hold(t, "the ledger has just the opening purse", len(ledger) == 1 && ledger[0].Gold == 70 && ledger[0].Who == "Ann 2")
	must.Equal(t, "the step", g.undoesTo(before), "Duplicate Ann")
}
