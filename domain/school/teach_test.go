package school_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

func TestAMemberTeachesFiveLevelsOnWithLeaveAndEarnsTheFee(t *testing.T) {
	p := member(t)
	bo := p.meets(member(t, force))
	p.barred(on(school.Begin, slice), "Bo has not mastered")
	bo.Sheet.Level = 8
	bo.SetStanding(true, false, nil)
	p.barred(on(school.Begin, force), "Bo may teach Show of Force from level 9")
	bo.Sheet.Level = 9
	bo.SetStanding(false, false, nil)
	p.barred(on(school.Begin, force), "needs the leave of Rhildric")
	bo.SetStanding(true, false, nil)
	p.do(school.Request{Act: school.Begin, Subject: force, Fee: new(50)})
	p.wantGold(950)
	bo.wantGold(1050)
	must.Equal(t, "the teacher", p.Study(force).Teacher, "Bo")
}

func TestLeaveCoversOnlyTheSchoolsOwnPasses(t *testing.T) {
	p := newPupil(t)
	p.School = "Draysean"
	bo := p.meets(member(t, sting))
	bo.Sheet.Level = 20
	bo.MayTeach = true
	bo.Rank = school.Master
	p.barred(on(school.Begin, sting), "needs the leave of Draysean")
}

func TestALivingInstructorTeachesAtOnce(t *testing.T) {
	p := member(t)
	bo := p.meets(member(t))
	bo.do(school.Request{Act: school.Promote, Rank: school.Instructor})
	bo.Sheet.Status = roster.Dead
	p.barred(on(school.Begin, force), "Bo is dead")
	bo.Sheet.Status = roster.Active
	p.do(on(school.Begin, force))
}
