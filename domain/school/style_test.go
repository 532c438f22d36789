package school_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/school"
)

func TestOneStyleComesFromTheHomelandAndTheRestFromTutors(t *testing.T) {
	p := newPupil(t)
	p.do(on(school.Begin, "Dwarven style"))
	must.Equal(t, "the source", p.Study("Dwarven style").Source, school.FromHomeland)
	p.refused(on(school.Begin, "Dwarven style"), school.ErrAlreadyDone)
	p.barred(on(school.Begin, "Mintaran dueling"), "name a tutor")
	p.do(school.Request{Act: school.Begin, Subject: "Orion blade style", TeacherName: "Old Tom"})
	bo := p.meets(newPupil(t))
	p.barred(on(school.Begin, "Mintaran dueling"), "Bo has not mastered")
	bo.knows("Mintaran dueling")
	p.do(on(school.Begin, "Mintaran dueling"))
	must.Equal(t, "styles", len(p.StudiesIn(school.Style, school.Mastered)), 3)
	p.wantSlots(5)
	p.wantGold(1000)
}
