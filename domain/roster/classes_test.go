package roster_test

import (
	"testing"

	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func twoClasses(first string, firstLevel int, second string, secondLevel int) *roster.Character {
	c := classed(first, firstLevel)
	c.SetOtherClasses([]roster.OtherClass{{Class: second, Level: secondLevel}})
	c.FillHitPoints(tables)
	return c
}

// inBothOrders runs a test on a sheet of two classes, whichever is typed first.
func inBothOrders(one string, oneLevel int, other string, otherLevel int, test func(*roster.Character)) {
	test(twoClasses(one, oneLevel, other, otherLevel))
	test(twoClasses(other, otherLevel, one, oneLevel))
}

func classXP(c *roster.Character) (xp []int) {
	for _, class := range c.Classes(tables) {
		xp = append(xp, class.XP)
	}
	return xp
}

func TestEachFigureIsTheBestOfTheClasses(t *testing.T) {
	inBothOrders("fighter", 7, "magic-user", 6, func(c *roster.Character) {
		must.Equal(t, "THAC0, a fighter's", c.THAC0(tables).Total(), 14)
		must.Equal(t, "THAC0 in the South Seas", c.SouthSeasTHAC0(standard).Total(), 14)
		// The fighter has 10, 11, 12, 12, 13, and the magic-user 13, 11, 9, 13, 10.
		must.Equal(t, "saves", saves(c), [...]int{10, 11, 9, 12, 10})
		must.Equal(t, "attacks", c.AttackRate(standard).String(), "3/2")
		must.Equal(t, "the penalty with a strange weapon", c.NonProficiency(standard), -2)
		must.Equal(t, "hit points, 39 and 15 halved", c.MaxHP, 27)
	})
}

func TestAnyClassMayQualifyForASpecialisation(t *testing.T) {
	check := func(c *roster.Character) error {
		c.Arms.Specialise("long sword", 1)
		return c.CheckSpecialty(standard)
	}
	inBothOrders("magic-user", 9, "fighter", 4, func(c *roster.Character) {
		must.Succeed(t, check(c))
		must.Equal(t, "the level that it works at", c.SpecialistLevel(standard), 4)
	})
	inBothOrders("fighter", 3, "thief", 5, func(c *roster.Character) { must.Succeed(t, check(c)) })
	inBothOrders("magic-user", 9, "fighter", 3, func(c *roster.Character) { must.Fail(t, check(c), roster.ErrBarred) })
}

func TestEachClassHasItsOwnXPAndLevel(t *testing.T) {
	c := twoClasses("fighter", 1, "thief", 1)
	c.AdjustXP(must.Have(entity.ReadAdjustment("+1249")))
	must.Hold(t, "no level is due at 1,249 each", !c.LevelDue(tables))
	c.AdjustXP(must.Have(entity.ReadAdjustment("+1")))
	must.Hold(t, "one is due at 1,250 each", c.LevelDue(tables))
	must.Equal(t, "which", c.NextLevelName(tables), "level 2 as a thief")
	c.GainLevel(tables)
	must.Equal(t, "the classes", c.ClassAndLevel(tables), "Fighter 1/thief 2")

	must.Succeed(t, c.AdjustClassXP(0, must.Have(entity.ReadAdjustment("1900"))))
	must.Equal(t, "the XP of each", classXP(c), []int{1900, 1250})
	must.Equal(t, "the next", c.NextLevelName(tables), "level 2 as a fighter")
	must.Fail(t, c.AdjustClassXP(2, entity.Adjustment{}), entity.ErrOutOfRange)
}

func TestAClassCannotBeHadTwice(t *testing.T) {
	must.Fail(t, twoClasses("thief", 1, "Thief", 2).Normalise(standard), roster.ErrClassTwice)
}

func TestAPaladinSavesTwoBetterThanAFighterInBothGames(t *testing.T) {
	for kind := range rules.SaveCount {
		fighter, paladin := classed("fighter", 5), classed("paladin", 5)
		must.Equal(t, "in OSRIC", paladin.Save(tables, kind).Total(), fighter.Save(tables, kind).Total()-2)
		must.Equal(t, "in the South Seas", paladin.SouthSeasSave(standard, kind).Total(), fighter.SouthSeasSave(standard, kind).Total()-2)
	}
}
