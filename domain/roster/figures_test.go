package roster_test

import (
	"fmt"
	"testing"

	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

var (
	standard = must.Have(rules.Standard())
	tables   = standard.Characters
)

func classed(class string, level int) *roster.Character {
	c := roster.New("Ann", roster.PC)
	c.Class, c.Level = class, level
	return &c
}

func monster(hd string) *roster.Character {
	c := roster.New("Beast", roster.Monster)
	c.HitDice = must.Have(dice.ParseHitDice(hd))
	return &c
}

func saves(c *roster.Character) (all [rules.SaveCount]int) {
	for kind := range all {
		all[kind] = c.Save(tables, kind).Total()
	}
	return all
}

func TestTHAC0ByClassAndLevel(t *testing.T) {
	for _, c := range []struct {
		classes []string
		levels  int
		bands   []int
	}{
		{[]string{"fighter", "paladin", "ranger", "barbarian", "cavalier", "amazon", "anti-paladin", "berserker", "inquisitor"},
			1, []int{20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1}},
		{[]string{"cleric", "kung-fu-monk"}, 3, []int{20, 18, 16, 14, 12, 10, 9}},
		{[]string{"druid"}, 3, []int{20, 18, 16, 14, 12}},
		{[]string{"thief", "troubadour", "psionicist"}, 4, []int{21, 19, 16, 14, 12, 10}},
		{[]string{"assassin"}, 4, []int{21, 19, 16, 14}},
		{[]string{"magic-user", "illusionist", "witch"}, 5, []int{21, 19, 17, 15, 13}},
	} {
		for _, class := range c.classes {
			for level := 1; level <= 30; level++ {
				want := c.bands[min((level-1)/c.levels, len(c.bands)-1)]
				must.Equal(t, fmt.Sprint(class, level), classed(class, level).THAC0(tables).Total(), want)
			}
		}
	}
}

func TestSavesByClassAndLevel(t *testing.T) {
	type row = [rules.SaveCount]int
	priest := []row{
		{10, 13, 14, 16, 15}, {9, 12, 13, 15, 14}, {7, 10, 11, 13, 12}, {6, 9, 10, 12, 11},
		{5, 8, 9, 11, 10}, {4, 7, 8, 10, 9}, {2, 5, 6, 8, 7},
	}
	rogue := []row{
		{13, 12, 14, 16, 15}, {12, 11, 12, 15, 13}, {11, 10, 10, 14, 11}, {10, 9, 8, 13, 9}, {9, 8, 6, 12, 7}, {8, 7, 4, 11, 5},
	}
	for _, c := range []struct {
		classes []string
		levels  int
		bands   []row
	}{
		{[]string{"fighter", "ranger", "cavalier"}, 2, []row{
			{14, 15, 16, 17, 17}, {13, 14, 15, 16, 16}, {11, 12, 13, 13, 14}, {10, 11, 12, 12, 13}, {8, 9, 10, 9, 11},
			{7, 8, 9, 8, 10}, {5, 6, 7, 5, 8}, {4, 5, 6, 4, 7}, {3, 4, 5, 4, 6}, {2, 3, 4, 3, 5},
		}},
		{[]string{"paladin"}, 2, []row{
			{12, 13, 14, 15, 15}, {11, 12, 13, 14, 14}, {9, 10, 11, 11, 12}, {8, 9, 10, 10, 11}, {6, 7, 8, 7, 9},
			{5, 6, 7, 6, 8}, {3, 4, 5, 3, 6}, {2, 3, 4, 2, 5}, {2, 2, 3, 2, 4}, {2, 2, 2, 2, 3},
		}},
		{[]string{"cleric", "kung-fu-monk"}, 3, priest},
		{[]string{"druid"}, 3, priest[:5]},
		{[]string{"thief", "troubadour"}, 4, rogue},
		{[]string{"assassin"}, 4, rogue[:4]},
		{[]string{"magic-user", "illusionist", "witch"}, 5, []row{
			{14, 13, 11, 15, 12}, {13, 11, 9, 13, 10}, {11, 9, 7, 11, 8}, {10, 7, 5, 9, 6}, {8, 5, 3, 7, 4},
		}},
	} {
		for _, class := range c.classes {
			for level := 1; level <= 30; level++ {
				want := c.bands[min((level-1)/c.levels, len(c.bands)-1)]
				must.Equal(t, fmt.Sprint(class, level), saves(classed(class, level)), want)
			}
		}
	}
}

func TestLevelZeroIsAnOrdinaryManWhateverTheClass(t *testing.T) {
	c := classed("cleric", 0)
	must.Equal(t, "THAC0", c.THAC0(tables).Total(), 21)
	must.Equal(t, "saves", saves(c), [...]int{16, 17, 18, 20, 19})
}

func TestAMonsterFightsAndSavesAsAFighter(t *testing.T) {
	for hd, level := range map[string]int{
		"0": 0, "1/2": 0, "1-2": 0, "1-1": 1, "1": 2, "1+1": 3, "2": 3, "2+1": 4, "3": 4, "6+6": 8, "19+1": 21, "40": 21,
	} {
		must.Equal(t, "THAC0 of HD "+hd, monster(hd).THAC0(tables).Total(), max(21-level, 1))
		must.Equal(t, "saves of HD "+hd, saves(monster(hd)), saves(classed("fighter", level)))
	}
}

func TestACFromArmourShieldAndDexterity(t *testing.T) {
	c := classed("fighter", 1)
	c.MaxHP = 1
	for suit, want := range map[string]int{
		"": 10, "leather": 8, "padded": 8, "studded": 7, "ring": 7, "scale": 6, "lamellar": 6,
		"chain": 5, "elfin": 5, "banded": 4, "splint": 4, "plate": 3, "field plate": 2,
	} {
		c.Armour = suit
		must.Succeed(t, c.Normalise(standard))
		must.Equal(t, suit, c.AC(tables).Total(), want)
	}
	c.Armour, c.Shield = "Chain mail", true
	for dex, want := range map[int]int{3: 8, 4: 7, 5: 6, 6: 5, 7: 4, 14: 4, 15: 3, 16: 2, 17: 1, 18: 0, 19: 0} {
		c.Dex = dex
		must.Equal(t, fmt.Sprint("chain, shield and DEX ", dex), c.AC(tables).Total(), want)
	}
}

func TestATypedFigureBeatsADerivedOneEvenIfZero(t *testing.T) {
	c := classed("fighter", 1)
	c.Dex = 18
	c.TypedAC, c.TypedTHAC0 = new(0), new(0)
	c.TypedSaves[3] = new(5)
	must.Equal(t, "AC", c.AC(tables).Total(), 0)
	must.Equal(t, "THAC0", c.THAC0(tables).Total(), 0)
	must.Equal(t, "saves", saves(c), [...]int{14, 15, 16, 5, 17})
}

func TestANewSheetGetsAverageHitPointsAndTheXPOfItsLevel(t *testing.T) {
	for _, c := range []struct {
		sheet       *roster.Character
		con, hp, xp int
	}{
		{classed("fighter", 4), 10, 22, 7750},
		{classed("fighter", 4), 18, 22 + 16, 7750},
		{classed("cleric", 4), 18, 18 + 8, 6000},
		{classed("fighter", 12), 10, 50 + 9, 1_000_000},
		{classed("ranger", 1), 10, 9, 0},
		{classed("magic-user", 1), 3, 1, 0},
		{classed("thief", 13), 10, 35 + 6, 660_000},
		{monster("4+1"), 18, 19, 0},
		{monster("1/2"), 10, 3, 0},
	} {
		c.sheet.Con = c.con
		c.sheet.SetLeastXP(tables)
		c.sheet.FillHitPoints(tables)
		must.Equal(t, c.sheet.ClassAndLevel(tables), [3]int{c.sheet.HP, c.sheet.MaxHP, c.sheet.XP}, [3]int{c.hp, c.hp, c.xp})
	}
}

func TestALevelIsDueAtItsXPUnlessTheClassStops(t *testing.T) {
	for _, c := range []struct {
		class     string
		level, xp int
		due       bool
	}{
		{"fighter", 1, 1899, false}, {"fighter", 1, 1900, true},
		{"druid", 14, 9_000_000, false}, {"assassin", 15, 9_000_000, false},
	} {
		sheet := classed(c.class, c.level)
		sheet.XP = c.xp
		must.Equal(t, fmt.Sprint(c), sheet.LevelDue(tables), c.due)
	}
}
