package school_test

import (
	"fmt"
	"testing"

	"muster/domain/calendar"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

func TestTheFeeIsPaidAtTheStartAndTheSlotSpentAMonthLater(t *testing.T) {
	p := member(t)
	p.do(on(school.Begin, force))
	p.wantGold(800)
	p.wait(29)
	p.want(force, school.Training)
	p.wantSlots(8)
	p.wait(1, "learning=12")
	p.want(force, school.Mastered)
	p.wantSlots(7)
	must.Contain(t, p.story(), "Rolled 12 on d20, needing 12 or under (12 INT): 60%.")
}

func TestTheCheckIsINTOrUnderAndATwentyAlwaysFails(t *testing.T) {
	for _, c := range []struct {
		score, face int
		want        school.State
	}{
		{12, 13, school.Locked}, {3, 3, school.Mastered}, {20, 19, school.Mastered}, {20, 20, school.Locked}, {25, 20, school.Locked},
	} {
		p := member(t)
		p.Sheet.Int = c.score
		p.do(on(school.Begin, force))
		p.wait(30, reply("learning", c.face))
		must.Equal(t, fmt.Sprintf("%d against INT %d", c.face, c.score), p.Study(force).State, c.want)
	}
}

func TestFailureKeepsTheSlotAndLocksThatPassUntilTheNextLevel(t *testing.T) {
	p := member(t)
	p.do(on(school.Begin, force))
	p.levelUp()
	p.wait(30, "learning=13")
	p.wantSlots(8)
	for _, act := range []school.Act{school.Begin, school.StealPass, school.StrikeOut} {
		p.barred(on(act, force), "may try again at level 6")
	}
	must.Equal(t, "bars to another pass", p.Refusals(p.subject(slice)), nil)
	p.levelUp()
	p.want(force, "")
	p.do(on(school.Begin, force))
	p.wantGold(600)
	must.Equal(t, "days done", p.Course().DaysDone(p.Today), 0)
}

func TestAMonthRunsToTheSameDayOfTheNextOrToItsEnd(t *testing.T) {
	for start, days := range map[string]int{"1 Long 1": 40, "20 Long 1": 40, "35 Long 1": 25, "7 Short 1": 20, "5 Feast 1": 41} {
		p := member(t)
		p.Calendar = must.Have(calendar.New(calendar.Text{Months: "Long 40, Short 20, Odd 31, Feast 5", Today: start}, 0))
		p.do(on(school.Begin, force))
		p.wait(days - 1)
		p.wait(1, "learning=1")
		must.Hold(t, "mastered from "+start, p.Knows(force))
	}
}

func TestAPauseKeepsTheDaysAndMakesWayForAnotherCourse(t *testing.T) {
	p := member(t)
	p.do(on(school.Begin, force))
	p.wait(10)
	p.barred(on(school.Begin, "Iron Shirt"), "one course at a time")
	p.do(on(school.Pause, ""))
	p.wait(100)
	must.Equal(t, "waiting", p.waiting(), []string{"Paused"})
	must.Equal(t, "days done", p.Study(force).DaysDone(p.Today), 10)
	p.do(on(school.Begin, "Iron Shirt"))
	p.barred(on(school.Resume, force), "one course at a time")
	p.wait(30, "learning=1")
	p.do(on(school.Begin, force))
	p.wantGold(800)
	p.wait(19)
	p.wait(1, "learning=1")
	p.want(force, school.Mastered)
}

func TestOverrulingOneCourseAtATimePausesTheOther(t *testing.T) {
	p := member(t)
	p.do(on(school.Begin, force))
	p.wait(10)
	p.do(overruled(on(school.Begin, slice)))
	p.wait(5)
	p.do(overruled(on(school.Resume, force)))
	p.wantStanding(force, "Training until 6 Thaw 1")
	p.wantStanding(slice, "Paused with 25 days to go")
}

func TestCapturePausesACourse(t *testing.T) {
	p := member(t)
	p.do(on(school.Begin, force))
	p.Sheet.Status = roster.Captive
	p.UpdateStudies()
	p.wait(60)
	p.refused(on(school.Resume, force), school.ErrOutOfPlay)
	p.Sheet.Status = roster.Active
	p.do(on(school.Resume, force))
	must.Equal(t, "the last day", p.Course().Due, 90)
}

func TestAlreadyKnowsThisWaivesAllButTheLadderAndTheSlot(t *testing.T) {
	p := classed(t, "thief", 1)
	p.knows(sting, "Touch of Death")
	p.wantGold(1000)
	p.wantSlots(3)
	must.Equal(t, "angered", p.Angered, nil)
}
