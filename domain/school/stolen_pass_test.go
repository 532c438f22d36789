package school_test

import (
	"strings"
	"testing"

	"muster/domain/must"
	"muster/domain/school"
)

func thief(t *testing.T) *pupil {
	t.Helper()
	p := newPupil(t)
	p.do(on(school.StealPass, sting), "understanding=12")
	return p
}

func TestUnderstandingAPassAngersItsSchoolAndDisgracesItsUser(t *testing.T) {
	p := newPupil(t)
	bo := p.meets(member(t, force))
	p.do(on(school.StealPass, force), "understanding=13")
	p.want(force, "")
	must.Equal(t, "standing after a failure", [2]bool{len(p.Angered) > 0, bo.Disgraced}, [2]bool{})
	p.do(on(school.StealPass, force), "understanding=12")
	p.do(on(school.StealPass, slice), "understanding=1")
	p.want(force, school.Practising)
	p.wantSlots(8)
	must.Equal(t, "the thief", p.MembershipText(), "No school; has angered Rhildric")
	must.Contain(t, bo.MembershipText(), "in disgrace")
	p.SetStanding(false, false, nil)
	must.Contain(t, p.story(), "makes peace with Rhildric")
}

func TestAThiefNeedsTheWeaponSeenAndHasOneTryADuel(t *testing.T) {
	p := newPupil(t)
	p.barred(school.Request{Act: school.StealPass, Subject: sting, Weapon: "sabre"}, "not proficient with the sabre")
	r := school.Request{Act: school.StealPass, Subject: sting, Duel: 7, TeacherName: "A stranger"}
	p.do(r, "understanding=20")
	p.barred(r, "the one try")
	r.Duel++
	p.do(r, "understanding=1")
	must.Equal(t, "stolen from", p.Study(sting).Teacher, "A stranger")
	p.refused(on(school.StealPass, sting), school.ErrAlreadyDone)
}

func TestThePenaltyEasesByOneALevelUntilItIsGone(t *testing.T) {
	needs := []int{8, 9, 10, 11, 12, 12}
	for last, need := range needs {
		p := thief(t)
		for _, missed := range needs[:last] {
			p.levelUp(reply("mastering", missed+1))
			p.want(sting, school.Practising)
		}
		p.levelUp(reply("mastering", need))
		p.want(sting, school.Mastered)
		must.Equal(t, "the level of mastery", p.Study(sting).Level, 5+last)
	}
}

func TestTimeAloneBringsNoCheck(t *testing.T) {
	p := thief(t)
	p.wait(400)
	p.do(on(school.RollStolenPasses, ""))
	p.want(sting, school.Practising)
}

func TestLevelsTypedOnTheSheetEachAllowTheirCheck(t *testing.T) {
	p := thief(t)
	p.Sheet.Level = 6
	must.Equal(t, "waiting", p.waiting(), []string{"Stolen pass"})
	p.do(on(school.RollStolenPasses, ""), "mastering=9 10")
	must.Equal(t, "waiting", p.waiting(), nil)
	p.Sheet.Level = 7
	p.levelUp("mastering=11 11")
	p.want(sting, school.Mastered)
}

func TestASuccessWithNoSlotWaitsForOneAndRollsNoMore(t *testing.T) {
	p := thief(t)
	must.Succeed(t, p.SetFreeSlots(0))
	p.levelUp("mastering=8")
	p.want(sting, school.AwaitingSlot)
	must.Contain(t, strings.Join(p.AtNextLevel(), "\n"), "Swift Sting gets its slot")
	p.levelUp()
	p.want(sting, school.Mastered)
	p.wantSlots(1)
}
