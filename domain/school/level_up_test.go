package school_test

import (
	"slices"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

func TestALevelAddsTheHitDieAndConstitutionUntilTheLastDie(t *testing.T) {
	for _, c := range []struct {
		class            string
		level, con, gain int
		dice             []string
	}{
		{"fighter", 4, 17, 10 + 3, []string{"hit die=10"}},
		{"cleric", 4, 17, 8 + 2, []string{"hit die=8"}},
		{"thief", 4, 3, 1, []string{"hit die=1"}},
		{"fighter", 8, 10, 6, []string{"hit die=6"}},
		{"fighter", 9, 17, 3, nil},
	} {
		p := classed(t, c.class, c.level)
		p.Sheet.Con = c.con
		p.Sheet.HP = 20
		p.do(on(school.LevelUp, ""), c.dice...)
		must.Equal(t, c.class+"'s level", p.Sheet.Level, c.level+1)
		must.Equal(t, c.class+"'s hp", [2]int{p.Sheet.HP, p.Sheet.MaxHP}, [2]int{20 + c.gain, 30 + c.gain})
	}
}

func TestALevelBringsWhatWasForetoldWithTheHitDieFirst(t *testing.T) {
	p := member(t)
	p.Sheet.Level = 1
	p.knows(handshake, shirt)
	p.Sheet.Level, p.Sheet.XP = 5, 35_000
	p.do(on(school.Begin, force))
	p.wait(30, "learning=20")
	p.do(on(school.StealPass, sting), "understanding=1")
	p.do(on(school.StealPass, "Silk and Steel"), "understanding=1")
	must.Equal(t, "waiting", p.waiting(), []string{"Level up"})
	gains := []string{
		"2 more proficiency slots.", "THAC0 goes from 16 to 15.", "Chamber 2 of kung-fu opens.",
		"Corsair's Handshake may be taught, with the school's leave.",
	}
	must.Equal(t, "the next level", p.AtNextLevel(), slices.Concat([]string{"Roll 1d10 for hit points."}, gains, []string{
		"Show of Force may be tried again.",
		"Roll to master the stolen Swift Sting: d20, needing 8 or under (12 INT - 4 stolen = 8): 40%.",
		"Roll to master the stolen Silk and Steel: d20, needing 8 or under (12 INT - 4 stolen = 8): 40%.",
	}))

	p.do(on(school.LevelUp, ""), "hit die=7", "mastering Swift Sting=9", "mastering Silk and Steel=8")
	must.Equal(t, "full hit points", p.Sheet.MaxHP, 37)
	p.want(force, "")
	p.want(sting, school.Practising)
	p.want("Silk and Steel", school.Mastered)
	must.Contain(t, p.story(), gains...)
	must.Equal(t, "waiting", p.waiting(), nil)
}

func TestNoTeachingIsPromisedForAnotherSchoolsPass(t *testing.T) {
	p := member(t, sting)
	p.Sheet.Level = 8
	must.Lack(t, strings.Join(p.AtNextLevel(), "\n"), "taught")
}

func TestAWaitingPassTakesANewSlotBeforeAFreshlyStolenOne(t *testing.T) {
	p := classed(t, "magic-user", 7)
	must.Succeed(t, p.SetFreeSlots(0))
	p.do(on(school.StealPass, force), "understanding=1")
	p.do(on(school.StealPass, sting), "understanding=1")
	p.levelUp("mastering=20 1")
	p.levelUp("mastering=1")
	p.want(sting, school.Mastered)
	p.want(force, school.AwaitingSlot)
	p.wantSlots(0)
}

func TestMonstersAndTheHighestLevelHaveNoNextLevel(t *testing.T) {
	p := classed(t, "fighter", roster.MaxLevel)
	p.refused(on(school.LevelUp, ""), school.ErrNoNextLevel)
	p.Sheet.Kind = roster.Monster
	p.refused(on(school.LevelUp, ""), school.ErrNoNextLevel)
	must.Equal(t, "the next level", p.AtNextLevel(), nil)
}

func TestTheNextLevelForetellsBetterBlows(t *testing.T) {
	fighter := classed(t, "fighter", 6)
	fighter.Sheet.Arms = roster.Arms{Specialty: "long sword", Specialised: 1, Skills: []string{"unarmed combat"}}
	must.Equal(t, "a fighter's", fighter.AtNextLevel()[3:], []string{
		"Attacks a round go from 1 to 3/2.",
		"Specialisation in the long sword gives +1 to hit, +2 damage and 3/2 a round.",
		"Unarmed blows do 1d6.",
	})
	must.Hold(t, "a monk's blows improve", slices.Contains(classed(t, "kung-fu-monk", 6).AtNextLevel(), "Unarmed blows do 1d10."))
}

func TestALevelSaysWhatSpellsItBrings(t *testing.T) {
	must.Contain(t, strings.Join(classed(t, "magic-user", 4).AtNextLevel(), " "), "Magic-user spells a day rise to 4/2/1.")
	must.Lack(t, strings.Join(classed(t, "paladin", 4).AtNextLevel(), " "), "spells")
}
