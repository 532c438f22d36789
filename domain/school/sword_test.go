package school_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/school"
)

func TestAPassIsLearnedOnAOneHandedSwordThatThePupilKnows(t *testing.T) {
	p := member(t)
	p.Sheet.Arms.Proficient = []string{"sabre", "rapier", "awl pike", "claymore"}
	with := func(act school.Act, weapon string) school.Request {
		return school.Request{Act: act, Subject: force, Weapon: weapon}
	}
	p.barred(with(school.Begin, "awl pike"), "an awl pike is not one")
	p.barred(with(school.Begin, "claymore"), "a claymore is not one")
	p.barred(with(school.Begin, "cutlass"), "not proficient with the cutlass")
	p.refused(with(school.RecordKnown, "claymore"), school.ErrNotApplicable)
	p.do(with(school.Begin, "Sabre"))
	p.knows(force, slice)
	must.Equal(t, "the swords", [2]string{p.Study(force).Weapon, p.Study(slice).Weapon}, [2]string{"sabre", "rapier"})

	p.Sheet.Arms.Weapon, p.Sheet.Arms.Proficient = "", nil
	p.barred(on(school.Begin, handshake), "no one-handed sword")
	p.Sheet.Arms.Weapon = "cutlass"
	p.barred(on(school.Begin, handshake), "not proficient with the cutlass")
	p.knows(handshake)
	must.Equal(t, "the sword merely wielded", p.Study(handshake).Weapon, "cutlass")
}

func TestTheMarginGoesByTierAndSword(t *testing.T) {
	p := newPupil(t)
	for name, want := range map[string][2]string{force: {"5", "6"}, display: {"6", "7"}, sundown: {"7", "8"}, sentence: {"8", "9"}} {
		s := p.subject(name)
		must.Equal(t, name, p.MarginText(s, &school.Study{Weapon: "rapier"}), want[0])
		must.Equal(t, name, p.MarginText(s, &school.Study{Weapon: "sabre"}), want[1])
	}
}

func TestOneMoreSlotOpensOnePassToAnySword(t *testing.T) {
	p := member(t, force, slice)
	p.refused(on(school.UseAnySword, handshake), school.ErrNotApplicable)
	p.do(on(school.UseAnySword, force))
	p.wantSlots(5)
	p.wantStanding(force, "Mastered on any sword")
	p.wantStanding(slice, "Mastered on the rapier")
	p.refused(on(school.UseAnySword, force), school.ErrAlreadyDone)
	must.Succeed(t, p.SetFreeSlots(0))
	p.barred(on(school.UseAnySword, slice), "no free proficiency slot")
	p.do(on(school.StrikeOut, force))
	p.wantSlots(2)
}
