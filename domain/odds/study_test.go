package odds_test

import (
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/odds"
	"muster/domain/roster"
	"muster/domain/school"
)

const handshake, reverence, display, sentence = "Corsair's Handshake", "Paladin's Reverence", "Royal Display", "Rhildric's Sentence"

// pupil is a fighter of level 4 with a rapier, who makes an INT check 3 times in 5.
func pupil(t *testing.T, slots int, requests ...school.Request) *school.Pupil {
	t.Helper()
	c := roster.New("Ann", roster.PC)
	c.ID, c.Level, c.Int, c.Wis, c.HP, c.MaxHP = 1, 4, 12, 12, 30, 30
	c.Arms = roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}}
	p := school.NewPupil(school.World{Rules: ruleSet(t), Calendar: calendar.Standard()}, &c, nil, nil)
	for _, r := range requests {
		must.Succeed(t, p.Do(r, nil, ask.Resume(nil, ask.Source{Script: &ask.Script{Faces: []string{"1"}}})))
	}
	must.Succeed(t, p.SetFreeSlots(slots))
	return p
}

var (
	novice = school.Request{Act: school.Join, School: "Rhildric", Rank: school.Novice}
	knows  = school.Request{Act: school.Grant, Subject: handshake}
)

func pathTo(t *testing.T, p *school.Pupil, name string) (school.Path, error) {
	t.Helper()
	s, err := school.FindSubject(p.Rules, name)
	must.Succeed(t, err)
	return p.PathTo(s)
}

func plan(t *testing.T, p *school.Pupil, name string, steps ...string) odds.StudyPlan {
	t.Helper()
	sheet, studies := *p.Sheet, slices.Clone(p.Studies)
	path, err := pathTo(t, p, name)
	must.Succeed(t, err)
	if p.Sheet.Level != sheet.Level || !slices.Equal(p.Studies, studies) {
		t.Fatal("planning changed the pupil")
	}
	if steps != nil && !slices.EqualFunc(path.Steps, steps, func(s school.Step, what string) bool { return s.What == what }) {
		t.Errorf("the steps are %+v, want %q", path.Steps, steps)
	}
	return odds.Study(path)
}

func wantEffort(t *testing.T, what string, got, want odds.Effort) {
	t.Helper()
	near(t, what+" months", got.Months, want.Months, 1e-9)
	near(t, what+" gold", got.Gold, want.Gold, 1e-6)
	near(t, what+" levels", got.Levels, want.Levels, 1e-9)
}

func TestTheWayToADeathMoveFromNothing(t *testing.T) {
	got := plan(t, pupil(t, 9), sentence, "Join Rhildric", "Start out knowing "+handshake, "Study "+reverence, "Study "+display,
		"Study Knight's Accolade", "Study Malandran Sundown", "Study Honorbound's Courtesy", "Study "+sentence)
	// Six courses, whose fees come to 3,000 gp, each take 5/3 tries.
	wantEffort(t, "least", got.Least, odds.Effort{Months: 6, Gold: 3100})
	wantEffort(t, "expected", got.Expected, odds.Effort{Months: 10, Gold: 5100, Levels: 4})
	near(t, "slots", float64(got.Slots), 7, 0)
	near(t, "the chance of no failure", got.Smooth, 0.046656, 1e-12)
	near(t, "the chance of needing no level", got.ByLevel[0], 0.046656, 1e-12)
}

func TestACourseUnderWayCountsOnlyWhatIsLeft(t *testing.T) {
	p := pupil(t, 2, novice, school.Request{Act: school.Begin, Subject: reverence})
	p.Today += 15
	got := plan(t, p, reverence, "Finish "+reverence)
	wantEffort(t, "least", got.Least, odds.Effort{Months: 0.5})
	wantEffort(t, "expected", got.Expected, odds.Effort{Months: 0.5 + 2.0/3, Gold: 200 * 2.0 / 3, Levels: 2.0 / 3})
	if needs := plan(t, p, handshake, "Study "+handshake).Needs; len(needs) != 1 || !strings.Contains(needs[0], "paused or waited out") {
		t.Errorf("with another course running: %q", needs)
	}
}

func TestAStolenPassWaitsOnLevelsWithARisingChance(t *testing.T) {
	const sting = "Swift Sting"
	// The checks are 8, 9, 10, 11 and then 12 or under.
	levels := 1 + 0.6*(1+0.55*(1+0.5*(1+0.45/0.6)))
	unseen := plan(t, pupil(t, 2, novice), sting, "Steal "+sting)
	wantEffort(t, "unseen", unseen.Expected, odds.Effort{Levels: levels})
	wantEffort(t, "least", unseen.Least, odds.Effort{Levels: 1})
	if len(unseen.Needs) != 1 || !strings.Contains(unseen.Needs[0], "must see Swift Sting used") {
		t.Errorf("it needs %q", unseen.Needs)
	}
	seen := plan(t, pupil(t, 2, school.Request{Act: school.Witness, Subject: sting}), sting, "Practise the stolen "+sting)
	wantEffort(t, "seen", seen.Expected, odds.Effort{Levels: levels})
}

func TestATechniqueWaitsForItsChamber(t *testing.T) {
	p := pupil(t, 0)
	k := p.Rules.KungFu
	for _, technique := range k.Techniques {
		level, ever := k.FighterChambers.Reaches(technique.Chamber)
		if !ever {
			if _, err := pathTo(t, p, technique.Name); err == nil || !strings.Contains(err.Error(), "only to a kung-fu monk") {
				t.Errorf("%s: %v", technique.Name, err)
			}
			continue
		}
		got := plan(t, p, technique.Name, "Study "+technique.Name)
		wantEffort(t, technique.Name, got.Least, odds.Effort{Months: float64(technique.Chamber * k.MonthsAChamber), Levels: float64(max(level-4, 0))})
		near(t, "slots", float64(got.Slots), 0, 0)
	}
}

func TestAPlanAgreesWithPupilsWhoFollowIt(t *testing.T) {
	const pupils = 600
	start := pupil(t, 1, novice, knows)
	want := plan(t, start, display, "Study "+reverence, "Study "+display)
	if want.Least.Levels == 0 {
		t.Fatal("the second pass should wait for a slot")
	}
	var got odds.Effort
	g := dice.Seeded(1)
	transcript := func() *ask.Transcript { return ask.Resume(nil, ask.Source{Dice: &g}) }
	for range pupils {
		p := school.NewPupil(start.World, start.Sheet, &start.Student, []*school.Study{&start.Studies[0]})
		for _, name := range []string{reverence, display} {
			for !p.Knows(name) {
				if p.Do(school.Request{Act: school.Begin, Subject: name}, nil, transcript()) != nil {
					must.Succeed(t, p.Do(school.Request{Act: school.LevelUp}, nil, transcript()))
					got.Levels++
					continue
				}
				got.Months, got.Gold, p.Today = got.Months+1, got.Gold+float64(p.Course().Fee), p.Course().Due
				must.Succeed(t, p.LiveToday(transcript()))
			}
		}
	}
	near(t, "months", got.Months/pupils, want.Expected.Months, 0.2)
	near(t, "gold", got.Gold/pupils, want.Expected.Gold, 70)
	near(t, "levels", got.Levels/pupils, want.Expected.Levels, 0.2)
}
