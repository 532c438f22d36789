package school_test

import (
	"slices"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

func TestHitPointsGained(t *testing.T) {
	for _, c := range []struct {
		class            string
		level, con, gain int
		faces            []int
	}{
		{"fighter", 4, 17, 10 + 3, []int{10}}, {"cleric", 4, 17, 8 + 2, []int{8}}, {"thief", 4, 3, 1, []int{1}},
		{"fighter", 8, 10, 6, []int{6}}, {"fighter", 9, 17, 3, nil},
	} {
		p := classed(t, c.class, c.level)
		p.Sheet.Con, p.Sheet.HP = c.con, 20
		p.do(on(school.LevelUp, ""), c.faces...)
		must.Equal(t, c.class+": level, hp and full hp", [3]int{p.Sheet.Level, p.Sheet.HP, p.Sheet.MaxHP}, [3]int{c.level + 1, 20 + c.gain, 30 + c.gain})
	}
}

func TestALevelBringsWhatWasForetoldWithTheHitDieFirst(t *testing.T) {
	p := member(t)
	p.Sheet.Level = 1
	p.knows(handshake)
	p.Sheet.Level, p.Sheet.XP = 5, 35_000
	p.do(on(school.Begin, force))
	p.wait(30, 20)
	p.do(on(school.Witness, sting), 1)
	p.do(on(school.Witness, "Silk and Steel"), 1)
	must.Equal(t, "waiting", p.waiting(), []string{"Level up"})
	gains := []string{"2 more proficiency slots.", "THAC0 goes from 16 to 15.", "Chamber 2 of kung-fu opens.", "Corsair's Handshake may be taught, with the school's leave."}
	must.Equal(t, "the next level", p.AtNextLevel(), slices.Concat([]string{"Roll 1d10 for hit points."}, gains, []string{
		"Show of Force may be tried again.",
		"Roll to master the stolen Swift Sting: d20, 8 or under (12 INT - 4 stolen = 8): 40%.",
		"Roll to master the stolen Silk and Steel: d20, 8 or under (12 INT - 4 stolen = 8): 40%.",
	}))

	p.do(on(school.LevelUp, ""), 7, 9, 8)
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
	if next := strings.Join(p.AtNextLevel(), "\n"); strings.Contains(next, "taught") {
		t.Error(next)
	}
}

func TestAWaitingPassTakesANewSlotBeforeAFreshlyStolenOne(t *testing.T) {
	p := classed(t, "magic-user", 7)
	must.Succeed(t, p.SetFreeSlots(0))
	p.do(on(school.Witness, force), 1)
	p.do(on(school.Witness, sting), 1)
	p.levelUp(20, 1)
	p.levelUp(1)
	p.want(sting, school.Mastered)
	p.want(force, school.AwaitingSlot)
	p.wantSlots(0)
}

func TestMonstersAndTheHighestLevelHaveNoNextLevel(t *testing.T) {
	p := classed(t, "fighter", roster.MaxLevel)
	p.refused(on(school.LevelUp, ""), "the highest")
	p.Sheet.Kind = roster.Monster
	p.refused(on(school.LevelUp, ""), "Hit Dice")
	must.Equal(t, "the next level", p.AtNextLevel(), nil)
}

func TestTheNextLevelForetellsBetterBlows(t *testing.T) {
	fighter := classed(t, "fighter", 6)
	fighter.Sheet.Arms = roster.Arms{Specialty: "long sword", Specialised: 1, Skills: []string{"unarmed combat"}}
	must.Equal(t, "a fighter's", fighter.AtNextLevel()[3:], []string{
		"Attacks a round go from 1 to 3/2.", "Specialisation in the long sword gives +1 to hit, +2 damage and 3/2 a round.", "Unarmed blows do 1d6.",
	})
	must.Equal(t, "a monk's", slices.Contains(classed(t, "kung-fu-monk", 6).AtNextLevel(), "Unarmed blows do 1d10."), true)
}
