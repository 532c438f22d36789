package school_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/school"
)

func TestEachSchoolHasTenPassesAndEachChamberItsTechniques(t *testing.T) {
	p := newPupil(t)
	tiers := map[string][4]int{}
	var chambers [13]int
	styles := 0
	for _, s := range school.Subjects(p.Rules) {
		must.Equal(t, s.Name, p.subject(s.Name), s)
		must.Hold(t, s.Name+" has an effect", s.Effect != "")
		switch s.Kind {
		case school.Pass:
			count := tiers[s.School]
			count[s.Tier-1]++
			tiers[s.School] = count
		case school.Technique:
			chambers[s.Tier-1]++
		case school.Style:
			styles++
		}
	}
	ten := [4]int{4, 3, 2, 1}
	must.Equal(t, "passes", tiers, map[string][4]int{"Draysean": ten, "Carbold": ten, "Mendacan": ten, "Rhildric": ten})
	must.Equal(t, "techniques", chambers, [13]int{5, 2, 5, 2, 1, 2, 1, 1, 1, 1, 2, 1, 2})
	must.Equal(t, "styles", styles, 8)
}

func TestASubjectIsFoundHoweverItIsTyped(t *testing.T) {
	p := newPupil(t)
	for typed, want := range map[string]string{
		"corsair’s HANDSHAKE": handshake, "iron shirt": "Iron Shirt", "sword isles dueling": "Sword Cities fencing",
	} {
		must.Equal(t, typed, p.subject(typed).Name, want)
	}
}
