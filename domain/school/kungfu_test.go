package school_test

import (
	"fmt"
	"testing"

	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

const monk, shirt, tiger = "kung-fu-monk", "Iron Shirt", "Tiger Style"

func TestTheHighestChamberAtEveryLevel(t *testing.T) {
	fighter := [22]int{0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 10}
	for class, chambers := range map[string][22]int{
		monk:      {0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 13, 13, 13},
		"fighter": fighter, "ranger": fighter, "barbarian": fighter, "cleric": {},
	} {
		for level, want := range chambers {
			p := classed(t, class, level)
			highest := 0
			for _, technique := range p.Rules.KungFu.Techniques {
				if p.Refusals(school.Subject{Kind: school.Technique, Name: technique.Name, Tier: technique.Chamber}) == nil {
					highest = max(highest, technique.Chamber)
				}
			}
			must.Equal(t, fmt.Sprint(class, level), highest, want)
		}
	}
}

func TestAClosedChamberSaysWhatWouldOpenIt(t *testing.T) {
	classed(t, "fighter", 3).barred(on(school.Begin, shirt), "chamber 1 opens to a fighter at level 4")
	classed(t, "fighter", 30).barred(on(school.Begin, "Weapon Breaker"), "only to a kung-fu monk")
	classed(t, "assassin", 9).barred(on(school.Begin, shirt), "Ann is an assassin")
	troll := newPupil(t)
	troll.Sheet.Kind = roster.Monster
	troll.barred(on(school.Begin, shirt), "Ann is a monster")
}

func TestATechniqueTakesAMonthAChamberAndThenFiveTimesWISUpToNinety(t *testing.T) {
	for wis, chance := range map[int]int{3: 15, 12: 60, 18: 90, 19: 90, 25: 90} {
		for face, want := range map[int]school.State{chance: school.Mastered, chance + 1: school.Locked} {
			p := classed(t, monk, 6)
			p.Sheet.Wis = wis
			p.do(school.Request{Act: school.Begin, Subject: "Snake Style", Source: school.FromManual})
			p.wait(89)
			p.wait(1, reply("learning", face))
			must.Equal(t, fmt.Sprintf("%d against WIS %d", face, wis), p.Study("Snake Style").State, want)
			p.wantGold(1000)
		}
	}
}

func TestAFailedTechniqueStartsOverAtTheNextLevel(t *testing.T) {
	p := classed(t, monk, 4)
	p.do(on(school.Begin, tiger))
	p.wait(60, "learning=100")
	p.barred(on(school.Begin, tiger), "may try again at level 5")
	p.levelUp()
	p.do(school.Request{Act: school.Begin, Subject: tiger, Source: school.FromObservation, TeacherName: "the abbot"})
	must.Contain(t, p.story(), "by watching the abbot, until 1 Blossom 1")
}

func TestAMonkStartsWithOneTechniqueOfTheFirstChamber(t *testing.T) {
	newPupil(t).barred(on(school.StartWith, shirt), "only a kung-fu monk")
	p := classed(t, monk, 4)
	p.refused(on(school.StartWith, ""), entity.ErrNoName)
	p.barred(on(school.StartWith, tiger), "first chamber")
	p.do(on(school.Begin, tiger))
	must.Equal(t, "waiting, although a course has begun", p.waiting(), []string{"First technique"})
	p.do(on(school.StartWith, shirt))
	p.want(shirt, school.Mastered)
	p.barred(on(school.StartWith, "Bo Staff"), "no technique yet")

	veteran := classed(t, monk, 4)
	veteran.knows(tiger)
	must.Equal(t, "waiting for a veteran", veteran.waiting(), nil)
}

func TestPracticeIsTenMinutesAChamberWithAWarningOverEightHours(t *testing.T) {
	p := classed(t, monk, 20)
	p.knows("Translocation", "Lingering Death", "Touch of Death", "Quivering Palm")
	must.Equal(t, "minutes", p.PracticeMinutes().Total(), 480)
	must.Equal(t, "waiting", p.waiting(), nil)
	p.knows(shirt)
	must.Equal(t, "waiting", p.waiting(), []string{"Overworked"})
	p.do(on(school.Lapse, "Quivering Palm"))
	must.Equal(t, "minutes after a lapse", p.PracticeMinutes().Total(), 390)
}

func TestRetrainingTakesAMonthAChamberAndNoRollWhateverTheLevel(t *testing.T) {
	p := newPupil(t)
	p.knows(tiger)
	p.do(on(school.Lapse, tiger))
	p.refused(on(school.Lapse, tiger), school.ErrNotApplicable)
	p.do(on(school.Begin, tiger))
	p.wait(40)
	p.do(on(school.StrikeOut, tiger))
	p.want(tiger, school.Lapsed)
	p.do(on(school.Begin, tiger))
	p.wait(59)
	p.want(tiger, school.Retraining)
	p.wait(1)
	p.want(tiger, school.Mastered)
}
