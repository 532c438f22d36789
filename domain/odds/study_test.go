package odds_test

import (
	"slices"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/calendar"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/odds"
	"muster/domain/roster"
	"muster/domain/school"
)

const (
	handshake = "Corsair's Handshake"
	reverence = "Paladin's Reverence"
	display   = "Royal Display"
	sentence  = "Rhildric's Sentence"
)

// pupil is a fighter of level 4 with a rapier, who makes an INT check 3 times in 5.
func pupil(t *testing.T, slots int, requests ...school.Request) *school.Pupil {
	t.Helper()
	c := roster.New("Ann", roster.PC)
	c.ID = 1
	c.Level = 4
	c.Int, c.Wis = 12, 12
	c.HP, c.MaxHP = 30, 30
	c.Arms = roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}}
	p := school.NewPupil(school.World{Rules: ruleSet(), Calendar: calendar.Standard()}, &c, nil, nil)
	for _, r := range requests {
		must.Succeed(t, p.Do(r, nil, ask.Resume(nil, ask.Source{Script: asktest.Script(t, "understanding=1")})))
	}
	must.Succeed(t, p.SetFreeSlots(slots))
	return p
}

var (
	novice = school.Request{Act: school.Join, School: "Rhildric", Rank: school.Novice}
	knows  = school.Request{Act: school.RecordKnown, Subject: handshake}
)

func pathTo(p *school.Pupil, name string) (school.Path, error) {
	return p.PathTo(must.Have(school.FindSubject(p.Rules, name)))
}

func plan(t *testing.T, p *school.Pupil, name string, steps ...string) odds.StudyPlan {
	t.Helper()
	sheet, studies := *p.Sheet, slices.Clone(p.Studies)
	path := must.Have(pathTo(p, name))
	must.Hold(t, "planning leaves the pupil alone", p.Sheet.Level == sheet.Level && slices.Equal(p.Studies, studies))
	if steps != nil && !slices.EqualFunc(path.Steps, steps, func(s school.Step, what string) bool { return s.What == what }) {
		t.Errorf("the steps are %+v, want %q", path.Steps, steps)
	}
	return odds.PlanStudy(path)
}

func wantEffort(t *testing.T, what string, got, want odds.Effort) {
	t.Helper()
	near(t, what+" months", got.Months, want.Months, 1e-9)
	near(t, what+" gold", got.Gold, want.Gold, 1e-6)
	near(t, what+" levels", got.Levels, want.Levels, 1e-9)
}

func TestTheWayToADeathMoveFromNothing(t *testing.T) {
	got := plan(t, pupil(t, 9), sentence, "Join Rhildric", "Study "+handshake, "Study "+reverence, "Study "+display,
		"Study Knight's Accolade", "Study Malandran Sundown", "Study Honorbound's Courtesy", "Study "+sentence)
	// Seven courses, whose fees come to 3,200 gp, each take 5/3 tries.
	wantEffort(t, "least", got.Least, odds.Effort{Months: 7, Gold: 3300})
	wantEffort(t, "expected", got.Expected, odds.Effort{Months: 7 * 5.0 / 3, Gold: 100 + 3200*5.0/3, Levels: 7 * 2.0 / 3})
	near(t, "slots", float64(got.Slots), 7, 0)
	near(t, "the chance of no failure", got.ChanceOfLeast, 0.0279936, 1e-12)
	near(t, "the chance of needing no level", got.ByLevel[0], 0.0279936, 1e-12)
}

func TestOnlyAVeteransPlanCountsOnAFreePass(t *testing.T) {
	veteran := pupil(t, 2, school.Request{Act: school.Join, School: "Rhildric", Veteran: true})
	wantEffort(t, "a veteran", plan(t, veteran, handshake, "Start out knowing "+handshake).Least, odds.Effort{})
	newcomer := pupil(t, 2, school.Request{Act: school.Join, School: "Rhildric"})
	wantEffort(t, "a newcomer", plan(t, newcomer, handshake, "Study "+handshake).Least, odds.Effort{Months: 1, Gold: 200})
}

func TestACourseUnderWayCountsOnlyWhatIsLeft(t *testing.T) {
	p := pupil(t, 2, novice, school.Request{Act: school.Begin, Subject: reverence})
	p.Today += 15
	got := plan(t, p, reverence, "Finish "+reverence)
	wantEffort(t, "least", got.Least, odds.Effort{Months: 0.5})
	wantEffort(t, "expected", got.Expected, odds.Effort{Months: 0.5 + 2.0/3, Gold: 200 * 2.0 / 3, Levels: 2.0 / 3})
	needs := plan(t, p, handshake, "Study "+handshake).Needs
	must.Equal(t, "needs, with another course running", len(needs), 1)
	must.Contain(t, needs[0], "paused or waited out")
}

func TestAStolenPassWaitsOnLevelsWithARisingChance(t *testing.T) {
	const sting = "Swift Sting"
	// The checks are 8, 9, 10, 11 and then 12 or under.
	levels := 1 + 0.6*(1+0.55*(1+0.5*(1+0.45/0.6)))
	unseen := plan(t, pupil(t, 2, novice), sting, "Steal "+sting)
	wantEffort(t, "unseen", unseen.Expected, odds.Effort{Levels: levels})
	wantEffort(t, "least", unseen.Least, odds.Effort{Levels: 1})
	must.Equal(t, "needs", len(unseen.Needs), 1)
	must.Contain(t, unseen.Needs[0], "must see Swift Sting used")
	seen := plan(t, pupil(t, 2, school.Request{Act: school.StealPass, Subject: sting}), sting, "Practise the stolen "+sting)
	wantEffort(t, "seen", seen.Expected, odds.Effort{Levels: levels})
}

func TestATechniqueWaitsForItsChamber(t *testing.T) {
	p := pupil(t, 0)
	k := p.Rules.KungFu
	for _, technique := range k.Techniques {
		level, ever := k.FighterChambers.FirstReaching(technique.Chamber)
		if !ever {
			_, err := pathTo(p, technique.Name)
			must.Tell(t, err, "only to a kung-fu monk")
			continue
		}
		got := plan(t, p, technique.Name, "Study "+technique.Name)
		want := odds.Effort{Months: float64(technique.Chamber * k.MonthsAChamber), Levels: float64(max(level-4, 0))}
		wantEffort(t, technique.Name, got.Least, want)
		near(t, "slots", float64(got.Slots), 0, 0)
	}
}

func TestAPlanAgreesWithPupilsWhoFollowIt(t *testing.T) {
	const pupils = 600
	start := pupil(t, 1, novice, knows)
	want := plan(t, start, display, "Study "+reverence, "Study "+display)
	must.Hold(t, "the second pass waits for a slot", want.Least.Levels != 0)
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
				got.Months++
				got.Gold += float64(p.Course().Fee)
				p.Today = p.Course().Due
				must.Succeed(t, p.ResolveToday(transcript()))
			}
		}
	}
	near(t, "months", got.Months/pupils, want.Expected.Months, 0.2)
	near(t, "gold", got.Gold/pupils, want.Expected.Gold, 70)
	near(t, "levels", got.Levels/pupils, want.Expected.Levels, 0.2)
}
