package desk_test

import (
	"fmt"
	"testing"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/desk"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

// newTerm stands at day 10, with the year cut to 60 days. Ann's course ends on day 30,
// the General's on day 40, and dues fall on day 360.
func newTerm(t *testing.T) *game {
	t.Helper()
	g := newSchool(t)
	must.Succeed(t, g.SetCalendar(calendar.Text{Months: "Dry 30, Wet 30", Today: "1 Dry 1"}))
	g.learn(g.ann, school.Begin, force)
	must.Succeed(t, g.AdvanceTime(0, 10))
	g.learn(g.general, school.Begin, "Iron Shirt")
	return g
}

func TestNinetyDaysAtOnceEqualNinetySingleDays(t *testing.T) {
	play := func(steps int) snapshot {
		g := newTerm(t)
		// Bo's course ends with the General's, and his dues fall on day 70.
		bo := g.add("Bo", roster.PC)
		must.Succeed(t, g.Learn(school.Request{Act: school.Join, Character: bo, School: "Rhildric"}))
		g.learn(bo, school.Begin, "Bo Staff")
		for range steps {
			must.Succeed(t, g.AdvanceTime(0, 90/steps))
		}
		must.Equal(t, "Bo's purse and course", fmt.Sprint(g.Pupil(bo).Sheet.Gold, g.Pupil(bo).Course()), "-200 <nil>")
		return g.second().snapshot()
	}
	must.Equal(t, "day by day", play(90), play(1))
}

func TestDiceFallByDateAndTheChronicleHasTheirDays(t *testing.T) {
	g := newSchool(t)
	g.learn(g.general, school.Begin, force)
	must.Succeed(t, g.AdvanceTime(0, 10))
	g.learn(g.ann, school.Begin, force)
	before, seen := g.snapshot(), len(g.entries(0))
	g.scripted(func() error { return g.AdvanceTime(2, 1) }, "General: learning=11", "Ann: learning=10")
	var told []string
	for _, e := range g.entries(0)[seen:] {
		told = append(told, fmt.Sprint(e.Day, " ", e.Text))
	}
	must.Equal(t, "the chronicle", told, []string{
		"30 General fails to learn Show of Force, and may try again at level 5.",
		"40 Ann completes the study of Show of Force.",
		"40 Ann masters Show of Force.",
	})
	must.Equal(t, "the step", g.undoesTo(before), "Advance to 12 Seedtime 1")
	must.Equal(t, "the file after undo", g.second().snapshot(), before)
}

func TestTimeStopsAtEachThrownRollAcrossRestartsAndIsOneUndoStep(t *testing.T) {
	g := newTerm(t)
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	before := g.snapshot()
	must.Succeed(t, g.AdvanceTime(3, 0))
	g.refuses(desk.ErrRollWaiting, func() error { return g.AdvanceTime(0, 1) })
	g.refuses(desk.ErrRollWaiting, func() error { return g.RemoveCharacter(g.general) })
	for _, stop := range []struct{ date, question, face string }{
		{"1 Wet 1", "Ann: learning Show of Force", "10"},
		{"11 Wet 1", "General: learning Iron Shirt", "51"},
	} {
		g.reopen()
		must.Equal(t, "the date", g.Campaign().Date(), stop.date)
		must.Equal(t, "what waits", g.PendingLearning(), "Advance to 11 Wet 2")
		g.wantAsked(stop.question)
		g.answerLearning(stop.question + "=" + stop.face)
	}
	must.Equal(t, "the date and what waits", g.Campaign().Date()+g.PendingLearning(), "11 Wet 2")
	g.wantState(g.ann, force, school.Mastered)
	g.wantState(g.general, "Iron Shirt", school.Locked)
	after := g.snapshot()
	g.undoesTo(before)
	g.reopen()
	g.redoesTo(after)
}

func TestMusterRollsTheRestOfAnAdvance(t *testing.T) {
	g := newTerm(t)
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	must.Succeed(t, g.AdvanceTime(0, 50))
	must.Succeed(t, g.AnswerLearningAndRollRest(nil))
	must.Equal(t, "the date and what waits", g.Campaign().Date()+g.PendingLearning(), "1 Dry 2")
	must.Equal(t, "the General's course", g.Pupil(g.general).Course(), nil)
}

func TestTheAgendaIsInDateOrderAndLeadsTheCalendar(t *testing.T) {
	g := newTerm(t)
	var agenda []string
	for _, due := range g.Agenda() {
		agenda = append(agenda, due.Who+": "+due.Text)
	}
	must.Equal(t, "the agenda", agenda, []string{
		"Ann: 200 gp in debt", "Ann: Show of Force in 20 days", "General: Iron Shirt in 30 days",
		"Ann: Dues of 100 gp to Rhildric", "General: Dues of 100 gp to Rhildric",
	})
	for _, day := range []int{30, 40, 360, 420} {
		must.Succeed(t, g.AdvanceToNext())
		must.Equal(t, "today", int(g.Campaign().Settings.Today), day)
	}
	must.Succeed(t, g.Retire(g.ann))
	must.Succeed(t, g.Retire(g.general))
	g.refuses(desk.ErrNothingToDo, g.AdvanceToNext)
}
