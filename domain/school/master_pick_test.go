package school_test

import (
	"fmt"
	"testing"

	"muster/domain/must"
	"muster/domain/rulebook"
	"muster/domain/school"
)

func pick(tier int) school.Request { return school.Request{Act: school.Begin, Tier: tier} }

func TestTheMastersDiePicksThePass(t *testing.T) {
	for name, tables := range map[string][3][]string{
		"Draysean": {
			{"Tai Two-Step", sting, "Slow Counter-Step", "Draysean Double-Dive"},
			{"Kiss of Steel", "Mirilannon Ironsnap", "Two-Handed Farewell"},
			{"Tai Block and Strike", "Legeidus Blurring Tower"},
		},
		"Carbold": {
			{"Adeli's Salute", "Carbold's Charge", "Baronial Masquerade", "Triramosian Trounce"},
			{"Iron Lunge", "Battle Royale", "Shattering Ram"},
			{"Scarlet Veil", "Sudden Squall"},
		},
		"Mendacan": {
			{"Haolath Deathwish", "Rapier's Harvest", "Skabrae Panache", "Silk and Steel"},
			{"Master Seal", "Swordsman's Gambit", "Vamondan Slip"},
			{"Ineredar's Rebuke", "Swashbuckler's Eyebrow"},
		},
		"Rhildric": {{handshake, reverence, slice, force}, {display, accolade, standoff}, {sundown, courtesy}},
	} {
		for i, table := range tables {
			sides := [3]int{4, 6, 4}[i]
			for face := 1; face <= sides; face++ {
				p := newPupil(t)
				p.School = name
				p.do(overruled(pick(i+1)), reply("teaches", face))
				must.Equal(t, fmt.Sprintf("%s tier %d, face %d", name, i+1, face), p.Course().Name, table[(face-1)*len(table)/sides])
			}
		}
	}
}

func TestTheMasterRollsAgainForAPassKnownOrLockedAndNotAtAllForTheLast(t *testing.T) {
	p := member(t, handshake)
	p.do(pick(1), "teaches=1 2")
	p.wait(30, "learning=20")
	p.want(reverence, school.Locked)
	p.do(pick(1), "teaches=2 1 2 4")
	p.wait(30, "learning=1")
	p.want(force, school.Mastered)
	p.do(pick(1))
	p.wait(30, "learning=1")
	p.want(slice, school.Mastered)
	p.refused(pick(1), school.ErrAlreadyDone)
}

func TestNoDieIsRolledForATierThatIsBarred(t *testing.T) {
	member(t, handshake).barred(pick(2), "needs 2 Basic Passes")
	newPupil(t).refused(pick(1), school.ErrNoSchool)
}

func TestNoDieIsRolledWhenOnlyPassesWithNoFaceAreLeft(t *testing.T) {
	const pass = "[[schools.passes]]\nname = '%s'\nschool = 'Rhildric'\ntier = 1\n"
	p := member(t, handshake, reverence)
	book, _, err := must.Have(rulebook.Standard(p.Rules)).WithHouseRules(fmt.Sprintf(pass+pass, "Stoop", "Wheel"))
	must.Succeed(t, err)
	p.Rules = book.Rules()
	p.knows(slice, force)
	p.do(overruled(pick(1)))
	must.Equal(t, "the pass taught", p.Course().Name, "Stoop")
}
