package desk_test

import (
	"fmt"
	"testing"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

const force, sting = "Show of Force", "Swift Sting"

// newSchool gives Ann and the General a rapier each, and makes them members of Rhildric with their dues paid.
func newSchool(t *testing.T) *game {
	t.Helper()
	g := newGame(t)
	must.Succeed(t, g.Initialise(func() error {
		for _, id := range []entity.ID{g.ann, g.general} {
			g.edit(id, func(c *roster.Character) { c.Arms.Proficient = []string{"rapier"} })
			must.Succeed(t, g.Learn(school.Request{Act: school.Join, Character: id, School: "Rhildric", Veteran: true}))
		}
		return nil
	}))
	return g
}

func (g *game) learn(who entity.ID, act school.Act, subject string, replies ...string) {
	g.t.Helper()
	g.scripted(func() error { return g.Learn(school.Request{Act: act, Character: who, Subject: subject}) }, replies...)
}

func (g *game) wantState(who entity.ID, subject string, want school.State) {
	g.t.Helper()
	var got school.State
	if s := g.Pupil(who).Study(subject); s != nil {
		got = s.State
	}
	must.Equal(g.t, subject, got, want)
}

func (g *game) answerLearning(replies ...string) {
	g.t.Helper()
	must.Succeed(g.t, g.AnswerLearning(g.answers(g.Campaign().Settings.Pending.Open, replies...)))
}

func (g *game) wantAsked(titles ...string) {
	g.t.Helper()
	var open []string
	for _, q := range g.Campaign().Settings.Pending.Open {
		open = append(open, q.Title())
	}
	must.Equal(g.t, "open questions", open, titles)
}

func TestBadLessonsNameTheirRuleAndChangeNothing(t *testing.T) {
	g := newSchool(t)
	g.learn(g.ann, school.RecordKnown, force)
	g.edit(g.ann, func(c *roster.Character) {
		c.Level = 3
		c.Str = 13
	})
	request := func(r school.Request) func() error {
		r.Character = g.ann
		return func() error { return g.Learn(r) }
	}
	before := g.snapshot()
	g.refusesSaying("nobody joins a second school", request(school.Request{Act: school.Join, School: "Carbold"}))
	g.refusesSaying("a Difficult Pass needs 2 Basic Passes", request(school.Request{Act: school.Begin, Subject: "Royal Display"}))
	g.refusesSaying("chamber 1 opens to a fighter at level 4", request(school.Request{Act: school.Begin, Subject: "Iron Shirt"}))
	g.refuses(roster.ErrNotOnRoster, request(school.Request{Act: school.Begin, Subject: "Iron Shirt", Teacher: 999}))
	g.refuses(desk.ErrBackwards, request(school.Request{Act: school.Advance, Until: -1}))
	g.refuses(desk.ErrBackwards, func() error { return g.AdvanceTime(1, -5) })
	g.refuses(desk.ErrBackwards, func() error { return g.AdvanceTime(0, 0) })
	g.refusesSaying("days must be from 0 to 36,000", func() error { return g.AdvanceTime(0, 36_001) })
	g.refuses(entity.ErrOutOfRange, func() error { return g.SetSchoolTerms("Rhildric", school.Terms{Dues: -1}) })
	g.refuses(entity.ErrUnknownName, func() error { return g.SetSchoolTerms("Eton", school.Terms{}) })
	g.refuses(entity.ErrOutOfRange, func() error { return g.SetFreeSlots(g.ann, -1) })
	g.refuses(desk.ErrNoQuestion, func() error { return g.AnswerLearning(nil) })
	must.Equal(t, "the records", g.second().snapshot(), before)
}

func TestTermsStandingAndOverrulesSurviveARestart(t *testing.T) {
	g := newSchool(t)
	must.Succeed(t, g.SetSchoolTerms("rhildric", school.Terms{Dues: 7, Fee: 30, Sign: "A wink"}))
	must.Succeed(t, g.SetSchoolStanding(g.ann, true, true, []string{"Carbold"}))
	must.Succeed(t, g.Learn(school.Request{
		Act: school.Begin, Character: g.ann, Subject: force, Teacher: g.general, Overrule: new("he bluffs"),
	}))
	before := g.snapshot()
	g.reopen()
	must.Equal(t, "after a restart", g.snapshot(), before)
	must.Equal(t, "Ann", g.Pupil(g.ann).MembershipText(),
		"Full member of Rhildric; dues of 7 gp on 1 Frost 2; has leave to teach; in disgrace; has angered Carbold")
	must.Equal(t, "purses", [2]int{g.Pupil(g.ann).Sheet.Gold, g.Pupil(g.general).Sheet.Gold}, [2]int{-30, 30})
	must.Equal(t, "another school's fee", g.Pupil(g.ann).Terms("Carbold").Fee, 200)
}

func TestAVeteranIsEnteredLowestTierFirstInOneStepOrNotAtAll(t *testing.T) {
	g := newSchool(t)
	grant := func(names ...string) error {
		var subjects []school.Subject
		for _, name := range names {
			subjects = append(subjects, must.Have(school.FindSubject(g.Rules(), name)))
		}
		return g.LearnEach(school.Request{Act: school.RecordKnown, Character: g.ann}, subjects)
	}
	g.refusesSaying("needs 2 Basic Passes", func() error { return grant("Royal Display", force) })
	must.Succeed(t, grant("Royal Display", force, sting))
	g.wantState(g.ann, "Royal Display", school.Mastered)
	must.Have(g.Undo())
	must.Equal(t, "studies after undo", g.Pupil(g.ann).Studies, nil)
}

func TestALevelUpAsksItsDiceTogetherAndUndoRestoresEverything(t *testing.T) {
	g := newSchool(t)
	g.learn(g.ann, school.Begin, force)
	g.scripted(g.advanceToNext, "learning=20")
	g.learn(g.ann, school.StealPass, sting, "understanding=1")
	must.Succeed(t, g.SetDiceMode(ask.PlayersThrow))
	before := g.snapshot()
	must.Succeed(t, g.Learn(school.Request{Act: school.LevelUp, Character: g.ann}))
	g.wantAsked("Ann: hit die", "Ann: mastering Swift Sting")
	g.answerLearning("hit die=9")
	g.reopen()
	must.Equal(t, "the level meanwhile", g.Pupil(g.ann).Sheet.Level, 4)
	g.wantAsked("Ann: mastering Swift Sting")
	g.answerLearning("mastering=6")
	must.Equal(t, "full hit points", g.Pupil(g.ann).Sheet.MaxHP, 49)
	g.wantState(g.ann, force, "")
	g.wantState(g.ann, sting, school.Mastered)
	after := g.snapshot()
	must.Equal(t, "the step", g.undoesTo(before), "Level up Ann")
	must.Have(g.Redo())
	must.Equal(t, "after redo", g.second().snapshot(), after)
}

func TestARequestThatIsBarredWhileItWaitsIsCalledOff(t *testing.T) {
	g := newSchool(t)
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	must.Succeed(t, g.Learn(school.Request{Act: school.Begin, Character: g.ann, Tier: 1}))
	tooHigh := ask.Replies{fmt.Sprintf("pupil/%d/pick/1", g.ann): "5"}
	g.refusesSaying("a d4 shows 1 to 4", func() error { return g.AnswerLearning(tooHigh) })
	must.Succeed(t, g.Retire(g.ann))
	must.Succeed(t, g.AnswerLearningAndRollRest(nil))
	entries := g.entries(g.ann)
	must.Equal(t, "the last entry", entries[len(entries)-1].Text,
		"Called off (Start a course for Ann): Ann is retired, and cannot train.")
	must.Succeed(t, g.AdvanceTime(0, 1))
}

func TestEditingTheSheetLiftsLocksAndFillsSlots(t *testing.T) {
	g := newSchool(t)
	g.learn(g.ann, school.Begin, force)
	g.learn(g.general, school.Begin, force)
	must.Succeed(t, g.SetFreeSlots(g.general, 0))
	g.scripted(g.advanceToNext, "Ann: learning=11", "General: learning=10")
	g.wantState(g.ann, force, school.Locked)
	g.wantState(g.general, force, school.AwaitingSlot)
	g.edit(g.ann, func(c *roster.Character) { c.Level++ })
	must.Succeed(t, g.SetFreeSlots(g.general, 1))
	g.wantState(g.ann, force, "")
	g.wantState(g.general, force, school.Mastered)
}

func TestACopyHasNoLearningAndDeletingAPupilKeepsOnlyTheChronicle(t *testing.T) {
	g := newSchool(t)
	g.learn(g.ann, school.Begin, force)
	twin := g.Pupil(must.Have(g.AddCopies(*g.Pupil(g.ann).Sheet, 1)))
	must.Hold(t, "the copy has no school and no studies", twin.School == "" && twin.Studies == nil)
	before := g.snapshot()
	must.Succeed(t, g.RemoveCharacter(g.ann))
	g.reopen()
	must.Equal(t, "studies left", len(g.Campaign().Studies.All()), 0)
	must.Equal(t, "students left", len(g.Campaign().Students.All()), 1)
	must.Equal(t, "the chronicle", g.entries(0), before.Chronicle)
	g.undoesTo(before)
}

func TestSeveralPupilsShareOnePanelOfDiceAndOneUndoStep(t *testing.T) {
	g := newSchool(t)
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	before := g.snapshot()
	roll := func(who entity.ID) school.Request { return school.Request{Act: school.Begin, Character: who, Tier: 1} }
	g.refuses(desk.ErrNotEligible, func() error { return g.Learn(roll(g.ann), roll(g.ann)) })
	g.refuses(roster.ErrNotOnRoster, func() error { return g.Learn(roll(g.ann), roll(999)) })
	must.Succeed(t, g.Learn(roll(g.ann), roll(g.general)))
	g.wantAsked("Ann: which Basic Pass the master teaches", "General: which Basic Pass the master teaches")
	g.answerLearning("Ann=4")
	g.reopen()
	g.refuses(desk.ErrRollWaiting, func() error { return g.RemoveCharacter(g.general) })
	g.answerLearning("General=1")
	g.wantState(g.ann, force, school.Training)
	g.wantState(g.general, "Corsair's Handshake", school.Training)
	entries := g.entries(g.general)
	must.Equal(t, "the dice in the General's entry", len(entries[len(entries)-2].Rolls), 1)
	must.Equal(t, "the step", g.undoesTo(before), "Start a course for 2 characters")
}

func TestATeacherIsRememberedPastAFailureWhileTheyCanTeach(t *testing.T) {
	g := newSchool(t)
	must.Succeed(t, g.Learn(school.Request{Act: school.Promote, Character: g.general, Rank: school.Instructor}))
	must.Succeed(t, g.Learn(school.Request{Act: school.Begin, Character: g.ann, Subject: force, Teacher: g.general}))
	g.scripted(g.advanceToNext, "learning=20")
	g.edit(g.ann, func(c *roster.Character) { c.Level++ })
	g.reopen()
	usual := func(subject string, tier int) entity.ID {
		return g.WithUsualTeacher(school.Request{Act: school.Begin, Character: g.ann, Subject: subject, Tier: tier}).Teacher
	}
	must.Equal(t, "for the same pass", usual(force, 0), g.general)
	must.Equal(t, "for the master's roll", usual("", 1), g.general)
	must.Equal(t, "for a tier that he lacks", usual("", 3), 0)
	must.Equal(t, "for kung-fu", usual("Iron Shirt", 0), 0)
	g.learn(g.general, school.GoAway, "")
	must.Equal(t, "while he is away", usual(force, 0), 0)
}

func TestSomethingLearnedEarlierTakesThatDayAndItsLevel(t *testing.T) {
	g := newSchool(t)
	must.Succeed(t, g.AdvanceTime(0, 20))
	must.Succeed(t, g.Learn(school.Request{Act: school.LevelUp, Character: g.ann, HP: new(1)}))
	record := func(day calendar.Day) error {
		return g.RecordKnown(school.Request{Character: g.ann, On: &day}, must.Have(school.FindSubject(g.Rules(), force)))
	}
	g.refusesSaying("22 Frost 1 is still to come", func() error { return record(21) })
	must.Succeed(t, record(5))
	g.reopen()
	must.Equal(t, "the level then", g.Pupil(g.ann).Study(force).Level, 4)
	entries := g.entries(g.ann)
	earlier := entries[len(entries)-2]
	must.Equal(t, "the entry before the level's", earlier.Text, "Ann masters Show of Force.")
	must.Equal(t, "its day", earlier.Day, 5)
}
