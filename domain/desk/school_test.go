package desk_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

const force, sting = "Show of Force", "Swift Sting"

// newSchool gives Ann and the General a rapier each, and makes them members of Rhildric with their dues paid.
func newSchool(t *testing.T) *table {
	t.Helper()
	g := newTable(t)
	g.must(g.Initialize(func() (err error) {
		for _, id := range []entity.ID{g.ann, g.general} {
			err = errors.Join(err,
				g.EditCharacter(id, "arms", func(c *roster.Character) error { c.Arms.Proficient = []string{"rapier"}; return nil }),
				g.Learn(school.Request{Act: school.Join, Character: id, School: "Rhildric", Veteran: true}))
		}
		return err
	}))
	return g
}

func (g *table) scripted(faces string, action func() error) {
	g.t.Helper()
	g.must(g.Scripted(&ask.Script{Faces: strings.Fields(faces)}, action))
}

func (g *table) learn(who entity.ID, act school.Act, subject, faces string) {
	g.t.Helper()
	g.scripted(faces, func() error { return g.Learn(school.Request{Act: act, Character: who, Subject: subject}) })
}

func (g *table) annals(who entity.ID) []*chronicle.Entry {
	g.t.Helper()
	entries, err := g.Chronicle(who)
	g.must(err)
	return entries
}

// records is a snapshot with the chronicle.
type records struct {
	snapshot
	Chronicle []*chronicle.Entry
}

func (g *table) records() records { return records{g.snapshot(), g.annals(0)} }

func (g *table) wantState(who entity.ID, subject string, want school.State) {
	g.t.Helper()
	var got school.State
	if s := g.Pupil(who).Study(subject); s != nil {
		got = s.State
	}
	must.Equal(g.t, subject, got, want)
}

// answerLearning checks whose dice are waited for, and what for, and throws them.
func (g *table) answerLearning(titles []string, faces ...string) {
	g.t.Helper()
	var open []string
	replies := ask.Replies{}
	for i, q := range g.Campaign().Settings.Pending.Open {
		if open = append(open, q.Title()); i < len(faces) {
			replies[q.Key] = faces[i]
		}
	}
	must.Equal(g.t, "open questions", open, titles)
	g.must(g.AnswerLearning(replies))
}

func TestBadLessonsNameTheirRuleAndChangeNothing(t *testing.T) {
	g := newSchool(t)
	g.learn(g.ann, school.Grant, force, "")
	g.must(g.EditCharacter(g.ann, "the level", func(c *roster.Character) error { c.Level, c.Str = 3, 13; return nil }))
	request := func(r school.Request) func() error { r.Character = g.ann; return func() error { return g.Learn(r) } }
	before := g.records()
	for cause, action := range map[string]func() error{
		"nobody joins a second school":            request(school.Request{Act: school.Join, School: "Carbold"}),
		"a Difficult Pass needs 2 Basic Passes":   request(school.Request{Act: school.Begin, Subject: "Royal Display"}),
		"chamber 1 opens to a fighter at level 4": request(school.Request{Act: school.Begin, Subject: "Iron Shirt"}),
		"no longer on the roster":                 request(school.Request{Act: school.Begin, Subject: "Iron Shirt", Teacher: 999}),
		"undo to go back":                         request(school.Request{Act: school.Advance, Until: -1}),
		"time only goes forward":                  func() error { return g.Advance(1, -5) },
		"at least a day":                          func() error { return g.Advance(0, 0) },
		"days must be from 0 to 36,000":           func() error { return g.Advance(0, 36_001) },
		"dues must be":                            func() error { return g.SetTerms("Rhildric", school.Terms{Dues: -1}) },
		"no school called":                        func() error { return g.SetTerms("Eton", school.Terms{}) },
		"the free slots must be":                  func() error { return g.SetFreeSlots(g.ann, -1) },
		"no question is waiting":                  func() error { return g.AnswerLearning(nil) },
	} {
		g.refuses(cause, action)
	}
	must.Equal(t, "the records", g.second().records(), before)
}

func TestTermsStandingAndOverrulesSurviveARestart(t *testing.T) {
	g := newSchool(t)
	g.must(g.SetTerms("rhildric", school.Terms{Dues: 7, Fee: 30, Sign: "A wink"}))
	g.must(g.SetStanding(g.ann, true, true, []string{"Carbold"}))
	g.must(g.Learn(school.Request{Act: school.Begin, Character: g.ann, Subject: force, Teacher: g.general, Overrule: new("he bluffs")}))
	before := g.records()
	g.reopen()
	must.Equal(t, "after a restart", g.records(), before)
	must.Equal(t, "Ann", g.Pupil(g.ann).Membership(), "Full member of Rhildric; dues of 7 gp on 1 Frost 2; has leave to teach; in disgrace; has angered Carbold")
	must.Equal(t, "purses", [2]int{g.Pupil(g.ann).Sheet.Gold, g.Pupil(g.general).Sheet.Gold}, [2]int{-30, 30})
	must.Equal(t, "another school's fee", g.Pupil(g.ann).Terms("Carbold").Fee, 200)
}

func TestAVeteranIsEnteredLowestTierFirstInOneStepOrNotAtAll(t *testing.T) {
	g := newSchool(t)
	grant := func(names ...string) error {
		var subjects []school.Subject
		for _, name := range names {
			s, err := school.FindSubject(g.Rules(), name)
			g.must(err)
			subjects = append(subjects, s)
		}
		return g.LearnEach(school.Request{Act: school.Grant, Character: g.ann}, subjects)
	}
	g.refuses("needs 2 Basic Passes", func() error { return grant("Royal Display", force) })
	g.must(grant("Royal Display", force, sting))
	g.wantState(g.ann, "Royal Display", school.Mastered)
	g.step(g.Undo())
	must.Equal(t, "studies after undo", g.Pupil(g.ann).Studies, nil)
}

func TestALevelUpAsksItsDiceTogetherAndUndoRestoresEverything(t *testing.T) {
	g := newSchool(t)
	g.learn(g.ann, school.Begin, force, "")
	g.scripted("20", g.AdvanceToNext)
	g.learn(g.ann, school.Witness, sting, "1")
	g.must(g.SetDiceMode(ask.PlayersThrow))
	before := g.records()
	g.must(g.Learn(school.Request{Act: school.LevelUp, Character: g.ann}))
	g.answerLearning([]string{"Ann: hit die", "Ann: mastering Swift Sting"}, "9")
	g.reopen()
	must.Equal(t, "the level meanwhile", g.Pupil(g.ann).Sheet.Level, 4)
	g.answerLearning([]string{"Ann: mastering Swift Sting"}, "6")
	must.Equal(t, "full hit points", g.Pupil(g.ann).Sheet.MaxHP, 49)
	g.wantState(g.ann, force, "")
	g.wantState(g.ann, sting, school.Mastered)
	after := g.records()
	must.Equal(t, "the step undone", g.step(g.Undo()), "Level up Ann")
	must.Equal(t, "after undo", g.records(), before)
	g.step(g.Redo())
	must.Equal(t, "after redo", g.second().records(), after)
}

func TestARequestThatIsBarredWhileItWaitsIsCalledOff(t *testing.T) {
	g := newSchool(t)
	g.must(g.SetDiceMode(ask.AllThrown))
	g.must(g.Learn(school.Request{Act: school.Begin, Character: g.ann, Tier: 1}))
	g.refuses("a d4 shows 1 to 4", func() error { return g.AnswerLearning(ask.Replies{fmt.Sprintf("pupil/%d/pick/1", g.ann): "5"}) })
	g.must(g.Retire(g.ann))
	g.must(g.FinishLearning(nil))
	entries := g.annals(g.ann)
	must.Equal(t, "the chronicle", entries[len(entries)-1].Text, "Called off (Start a study for Ann): Ann is retired, and cannot train.")
	g.must(g.Advance(0, 1))
}

func TestEditingTheSheetLiftsLocksAndFillsSlots(t *testing.T) {
	g := newSchool(t)
	g.learn(g.ann, school.Begin, force, "")
	g.learn(g.general, school.Begin, force, "")
	g.must(g.SetFreeSlots(g.general, 0))
	g.scripted("11 10", g.AdvanceToNext)
	g.wantState(g.ann, force, school.Locked)
	g.wantState(g.general, force, school.AwaitingSlot)
	g.must(g.EditCharacter(g.ann, "the level", func(c *roster.Character) error { c.Level++; return nil }))
	g.must(g.SetFreeSlots(g.general, 1))
	g.wantState(g.ann, force, "")
	g.wantState(g.general, force, school.Mastered)
}

func TestACopyHasNoLearningAndDeletingAPupilKeepsOnlyTheChronicle(t *testing.T) {
	g := newSchool(t)
	g.learn(g.ann, school.Begin, force, "")
	twin := g.Pupil(g.id(g.AddCopies(*g.Pupil(g.ann).Sheet, 1)))
	if twin.School != "" || twin.Studies != nil {
		t.Errorf("the copy is of %q, with %v", twin.School, twin.Studies)
	}
	before := g.records()
	g.must(g.RemoveCharacter(g.ann))
	g.reopen()
	must.Equal(t, "studies and students left", [2]int{len(g.Campaign().Studies.All()), len(g.Campaign().Students.All())}, [2]int{0, 1})
	must.Equal(t, "the chronicle", g.annals(0), before.Chronicle)
	g.step(g.Undo())
	must.Equal(t, "after undo", g.records(), before)
}
