package desk_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/saga"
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

func (g *game) advanceToNext() error { return g.AdvanceToNext(calendar.Pace{}) }

// TestNinetyDaysAtOnceEqualNinetySingleDays has courses, dues, wounds of both games and events fall at random.
func TestNinetyDaysAtOnceEqualNinetySingleDays(t *testing.T) {
	for seed := range uint64(6) {
		g := newTerm(t)
		random := rand.New(rand.NewPCG(seed, 0))
		must.Succeed(t, g.Together(func() error {
			g.troubleAtRandom(random)
			return g.Seed(seed)
		}))
		pace := calendar.Pace{Hard: seed == 4, Away: seed%2 == 1}
		before := g.snapshot()
		must.Succeed(t, g.AdvanceBy(0, 90, pace))
		atOnce := withoutEntryIDs(g.second().snapshot())
		must.Hold(t, "much happened", len(atOnce.Chronicle) > len(before.Chronicle)+5)
		g.undoesTo(before)
		must.Succeed(t, g.Together(func() error {
			for range 90 {
				must.Succeed(t, g.AdvanceBy(0, 1, pace))
			}
			return nil
		}))
		must.Equal(t, fmt.Sprint("day by day, with seed ", seed), withoutEntryIDs(g.snapshot()), atOnce)
	}
}

// troubleAtRandom gives time something of every kind to do.
func (g *game) troubleAtRandom(random *rand.Rand) {
	must.Succeed(g.t, g.SetSwitch("healing", []string{"osric", "osric", "2e"}[random.IntN(3)]))
	g.edit(g.general, func(c *roster.Character) { c.Gold = random.IntN(1200) })
	for _, id := range []entity.ID{g.reds, g.blues} {
		must.Succeed(g.t, g.SetPaymaster(id, g.general))
		must.Succeed(g.t, g.March(id, "Eel Ford", g.Campaign().Settings.Today+calendar.Day(20+random.IntN(60))))
	}
	for i := range 6 {
		id := g.add(fmt.Sprint("Pupil ", i), roster.PC)
		must.Succeed(g.t, g.Learn(school.Request{Act: school.Join, Character: id, School: "Rhildric"}))
		must.Succeed(g.t, g.Learn(school.Request{Act: school.Begin, Character: id, Subject: "Bo Staff"}))
		must.Succeed(g.t, g.EditSagaSheet(id, "", func(*saga.Sheet) error { return nil }))
		g.hurt(id, saga.Wound{Level: saga.Light + saga.Level(random.IntN(4))})
		g.edit(id, func(c *roster.Character) {
			c.Con = 3 + random.IntN(16)
			c.HP = random.IntN(40)
			c.Arms.Subdual = random.IntN(30)
			c.MaxDP = random.IntN(5)
		})
		g.woundTroops([]entity.ID{g.redFoot, g.blueFoot}[i%2], random.IntN(30))
		first := g.Campaign().Settings.Today + calendar.Day(1+random.IntN(60))
		must.Have(g.AddEvent(calendar.Event{Text: fmt.Sprint("Feast ", i), First: first, Every: i, Unit: calendar.Units()[i%3]}))
		must.Succeed(g.t, g.AdvanceTime(0, 1+random.IntN(3)))
	}
}

// withoutEntryIDs blanks the ids in the chronicle, which are never given out twice, even after an undo.
func withoutEntryIDs(s snapshot) snapshot {
	for i, e := range s.Chronicle {
		blank := *e
		blank.ID = 0
		s.Chronicle[i] = &blank
	}
	return s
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

const unmetDues = "Dues of 100 gp to Rhildric, more than the purse holds"

func TestTheAgendaIsInDateOrderAndLeadsTheCalendar(t *testing.T) {
	g := newTerm(t)
	var agenda []string
	for _, due := range g.Agenda() {
		agenda = append(agenda, due.Who+": "+due.Text)
	}
	must.Equal(t, "the agenda", agenda, []string{
		"Ann: 200 gp in debt", "Ann: Show of Force in 20 days", "General: Iron Shirt in 30 days",
		"Ann: " + unmetDues, "General: " + unmetDues,
	})
	for _, day := range []int{30, 40, 360, 420} {
		must.Succeed(t, g.advanceToNext())
		must.Equal(t, "today", int(g.Campaign().Settings.Today), day)
	}
	must.Succeed(t, g.Retire(g.ann))
	must.Succeed(t, g.Retire(g.general))
	g.refuses(desk.ErrNothingToDo, g.advanceToNext)
}

func TestDistantDuesShareALineUntilTheyAreNear(t *testing.T) {
	g := newSchool(t)
	must.Equal(t, "a year ahead", g.agendaLines(), []string{"360 Ann and General: Yearly dues, the first on this day"})
	must.Succeed(t, g.AdvanceTime(11, 0))
	must.Equal(t, "a month ahead", g.agendaLines(), []string{
		"360 Ann: " + unmetDues, "360 General: " + unmetDues,
	})
}

func TestDaysAwayPutOffOnlyThePartysCourses(t *testing.T) {
	g := newTerm(t)
	must.Succeed(t, g.AdvanceToNext(calendar.Pace{Away: true}))
	must.Equal(t, "today, when the General's course ends", int(g.Campaign().Settings.Today), 40)
	must.Equal(t, "the end of Ann's", int(g.Pupil(g.ann).Course().Due), 60)
}
