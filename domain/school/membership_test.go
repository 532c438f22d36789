package school_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

func join(name string) school.Request { return school.Request{Act: school.Join, School: name} }

func TestAnyOneRequirementOfASchoolAdmits(t *testing.T) {
	skilled := func(skills ...string) func(*pupil) { return func(p *pupil) { p.Sheet.Arms.Skills = skills } }
	for _, c := range []struct {
		school, lacks string
		qualify       func(*pupil)
	}{
		{"Draysean", "two-weapon style or Sword Cities fencing", skilled("two-weapon style")},
		{"Draysean", "Ann lacks", func(p *pupil) { p.knows("Sword Cities fencing") }},
		{"Carbold", "STR 13", func(p *pupil) { p.Sheet.Str = 13 }},
		{"Mendacan", "tumbling or DEX 13", func(p *pupil) { p.Sheet.Dex = 13 }},
		{"Mendacan", "Ann lacks", skilled("tumbling")},
	} {
		p := newPupil(t)
		p.Sheet.Str, p.Sheet.Dex = 12, 12
		p.barred(join(c.school), c.lacks)
		c.qualify(p)
		p.do(join(c.school))
		must.Equal(t, "the school", p.School, c.school)
	}
}

func TestAFailedEntryTestCostsNothingAndMayBeTriedAgain(t *testing.T) {
	p := newPupil(t)
	r := join("rhildric")
	r.Test = "int"
	p.do(r, "entry test=13")
	must.Equal(t, "the school", p.School, "")
	p.wantGold(1000)
	p.do(r, "entry test=12")
	must.Equal(t, "the school", p.School, "Rhildric")
	must.Contain(t, p.story(), "fails the entry test", "passes the entry test")
}

func TestOneSchoolIsForLife(t *testing.T) {
	p := member(t)
	p.Sheet.Str = 18
	p.barred(join("Carbold"), "belongs to Rhildric for life")
	p.barred(on(school.Begin, "Adeli's Salute"), "can only be stolen")
	p.refused(join("Rhildric"), school.ErrAlreadyDone)
	newPupil(t).barred(on(school.Begin, force), "join Rhildric first")
}

func TestTheDeadNeitherJoinNorLearn(t *testing.T) {
	p := newPupil(t)
	p.Sheet.Status = roster.Dead
	for _, r := range []school.Request{
		join("Rhildric"), on(school.Begin, "Iron Shirt"), on(school.Begin, "Dwarven style"), on(school.LevelUp, ""),
	} {
		p.refused(r, school.ErrOutOfPlay)
	}
}

func TestDuesFallOnJoiningAndOnEachAnniversary(t *testing.T) {
	p := newPupil(t)
	p.do(join("Rhildric"))
	p.wait(359)
	p.wantGold(900)
	p.wait(1)
	p.wantGold(800)

	veteran := member(t)
	veteran.wantGold(1000)
	veteran.wait(360)
	veteran.wantGold(900)
}

func TestCaptivesPayDuesButYearsRetiredAreFree(t *testing.T) {
	p := member(t)
	p.Sheet.Status = roster.Captive
	p.wait(360)
	p.Sheet.Status = roster.Retired
	p.wait(1080)
	p.wantGold(900)
	p.Sheet.Status = roster.Active
	must.Contain(t, p.MembershipText(), "dues of 100 gp on 1 Frost 5")
	p.wait(360)
	p.wantGold(800)
}

func TestTheFeeGoesByTierAndTermsAndAShortPurseBecomesADebt(t *testing.T) {
	p := member(t, handshake, reverence)
	for name, fee := range map[string]int{force: 200, display: 400, sundown: 600, sentence: 800, "Iron Shirt": 0} {
		must.Equal(t, name, p.Fee(p.subject(name)), fee)
	}
	p.ChangedTerms = map[string]school.Terms{"Rhildric": {Fee: 650}}
	p.do(on(school.Begin, display))
	p.wantGold(-300)
	must.Contain(t, p.story(), "pays 1,300 gp to learn Royal Display, and is now 300 gp in debt")
}

func TestInstructorsKnowTwoTiersAndMastersAllAtNoCostInSlots(t *testing.T) {
	p := member(t, force)
	for _, c := range []struct {
		rank   school.Rank
		passes int
	}{{school.Novice, 1}, {school.Instructor, 7}, {school.Master, 10}, {school.Member, 10}} {
		p.do(school.Request{Act: school.Promote, Rank: c.rank})
		must.Equal(t, string(c.rank), len(p.StudiesIn(school.Pass, school.Mastered)), c.passes)
		p.wantSlots(7)
	}
	newPupil(t).refused(school.Request{Act: school.Promote, Rank: school.Master}, school.ErrNoSchool)
}

func TestOnlyAFullMemberStartsWithAPassAndOnlyOne(t *testing.T) {
	newPupil(t).barred(on(school.StartWith, force), "only a full member")
	p := member(t)
	p.Rank = school.Novice
	p.barred(on(school.StartWith, force), "only a full member")
	p.Rank = school.Member
	p.barred(on(school.StartWith, display), "needs 2 Basic Passes")
	p.barred(on(school.StartWith, sting), "can only be stolen")
	p.do(on(school.StartWith, ""), "teaches=3")
	p.want(slice, school.Mastered)
	p.wantSlots(7)
	p.wantGold(1000)
	p.barred(on(school.StartWith, force), "with no pass yet")
}

func TestMastersAndInstructorsPayNoDues(t *testing.T) {
	for _, rank := range []school.Rank{school.Instructor, school.Master} {
		p := newPupil(t)
		p.do(school.Request{Act: school.Join, School: "Rhildric", Rank: rank})
		p.wait(800)
		p.wantGold(1000)
		must.Lack(t, p.MembershipText(), "dues")
		p.do(school.Request{Act: school.Promote, Rank: school.Member})
		p.wait(1)
		p.wantGold(900)
	}
}

func TestAFirstPassIsProposedOnlyToOneWhoEntersPlayAsAFullMember(t *testing.T) {
	must.Hold(t, "a veteran has one", member(t).CanStartWith(school.Pass))

	newcomer := newPupil(t)
	newcomer.do(join("Rhildric"))
	must.Hold(t, "one who joins in play has none", !newcomer.CanStartWith(school.Pass))
	newcomer.wait(1)
	newcomer.barred(on(school.StartWith, force), "only on entering play")

	failed := member(t)
	failed.do(on(school.Begin, force))
	failed.wait(30, "learning=20")
	failed.levelUp()
	failed.want(force, "")
	must.Hold(t, "one who has failed a course has none", !failed.CanStartWith(school.Pass))
	failed.barred(on(school.StartWith, force), "only on entering play")
}

func TestAFreeSlotCanMeetAnEntryRequirement(t *testing.T) {
	for name, skill := range map[string]string{"Draysean": "two-weapon style", "Mendacan": "tumbling"} {
		p := newPupil(t)
		p.do(school.Request{Act: school.Join, School: name, SpendSlots: true})
		must.Equal(t, "the skills", p.Sheet.Arms.Skills, []string{skill})
		p.wantSlots(7)
	}
	nimble := newPupil(t)
	nimble.Sheet.Dex = 13
	nimble.do(school.Request{Act: school.Join, School: "Mendacan", SpendSlots: true})
	nimble.wantSlots(8)

	p := newPupil(t)
	p.barred(school.Request{Act: school.Join, School: "Carbold", SpendSlots: true}, "STR 13")
	must.Succeed(t, p.SetFreeSlots(0))
	p.barred(school.Request{Act: school.Join, School: "Mendacan", SpendSlots: true}, "tumbling")
}

func TestDuesThatThePurseCannotMeetAreWarnedOfAhead(t *testing.T) {
	p := member(t)
	must.Equal(t, "with 1,000 gp", p.Agenda()[0].Text, "Dues of 100 gp to Rhildric")
	p.Sheet.Gold = 99
	must.Equal(t, "with 99 gp", p.Agenda()[0].Text, "Dues of 100 gp to Rhildric, more than the purse holds")
}
