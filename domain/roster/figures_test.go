package roster_test

import (
	"testing"

	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func tables(t *testing.T) *rules.Characters { t.Helper(); return ruleSet(t).Characters }

func ruleSet(t *testing.T) *rules.Set {
	t.Helper()
	set, err := rules.Standard()
	must.Succeed(t, err)
	return set
}

func classed(class string, level int) *roster.Character {
	c := roster.New("Ann", roster.PC)
	c.Class, c.Level = class, level
	return &c
}

func monster(t *testing.T, hd string) *roster.Character {
	t.Helper()
	c := roster.New("Beast", roster.Monster)
	var err error
	if c.HitDice, err = dice.ParseHitDice(hd); err != nil {
		t.Fatal(err)
	}
	return &c
}

func saves(c *roster.Character, r *rules.Characters) (all [rules.SaveCount]int) {
	for kind := range all {
		all[kind] = c.Save(r, kind).Total()
	}
	return all
}

func TestTHAC0ByClassAndLevel(t *testing.T) {
	r := tables(t)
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
				if got := classed(class, level).THAC0(r); got.Total() != want {
					t.Errorf("%s %d: THAC0 %s, want %d", class, level, got, want)
				}
			}
		}
	}
}

func TestSavesByClassAndLevel(t *testing.T) {
	r := tables(t)
	type row = [rules.SaveCount]int
	priest := []row{{10, 13, 14, 16, 15}, {9, 12, 13, 15, 14}, {7, 10, 11, 13, 12}, {6, 9, 10, 12, 11}, {5, 8, 9, 11, 10}, {4, 7, 8, 10, 9}, {2, 5, 6, 8, 7}}
	rogue := []row{{13, 12, 14, 16, 15}, {12, 11, 12, 15, 13}, {11, 10, 10, 14, 11}, {10, 9, 8, 13, 9}, {9, 8, 6, 12, 7}, {8, 7, 4, 11, 5}}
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
		{[]string{"magic-user", "illusionist", "witch"}, 5, []row{{14, 13, 11, 15, 12}, {13, 11, 9, 13, 10}, {11, 9, 7, 11, 8}, {10, 7, 5, 9, 6}, {8, 5, 3, 7, 4}}},
	} {
		for _, class := range c.classes {
			for level := 1; level <= 30; level++ {
				if got, want := saves(classed(class, level), r), c.bands[min((level-1)/c.levels, len(c.bands)-1)]; got != want {
					t.Errorf("%s %d saves at %v, want %v", class, level, got, want)
				}
			}
		}
	}
}

func TestLevelZeroIsAnOrdinaryManWhateverTheClass(t *testing.T) {
	r, c := tables(t), classed("cleric", 0)
	if c.THAC0(r).Total() != 21 || saves(c, r) != [...]int{16, 17, 18, 20, 19} {
		t.Errorf("THAC0 %s, saves %v", c.THAC0(r), saves(c, r))
	}
}

func TestAMonsterFightsAndSavesAsAFighter(t *testing.T) {
	r := tables(t)
	for hd, level := range map[string]int{"0": 0, "1/2": 0, "1-2": 0, "1-1": 1, "1": 2, "1+1": 3, "2": 3, "2+1": 4, "3": 4, "6+6": 8, "19+1": 21, "40": 21} {
		m := monster(t, hd)
		if got, want := m.THAC0(r), max(21-level, 1); got.Total() != want || saves(m, r) != saves(classed("fighter", level), r) {
			t.Errorf("HD %s: THAC0 %s and saves %v, want those of level %d", hd, got, saves(m, r), level)
		}
	}
}

func TestACFromArmourShieldAndDexterity(t *testing.T) {
	r, c := tables(t), classed("fighter", 1)
	for suit, want := range map[string]int{
		"": 10, "leather": 8, "padded": 8, "studded": 7, "ring": 7, "scale": 6, "lamellar": 6,
		"chain": 5, "elfin": 5, "banded": 4, "splint": 4, "plate": 3, "field plate": 2,
	} {
		c.Armour, c.MaxHP = suit, 1
		if err := c.Settle(ruleSet(t)); err != nil || c.AC(r).Total() != want {
			t.Errorf("%q: AC %s (%v), want %d", suit, c.AC(r), err, want)
		}
	}
	c.Armour, c.Shield = "Chain mail", true
	for dex, want := range map[int]int{3: 8, 4: 7, 5: 6, 6: 5, 7: 4, 14: 4, 15: 3, 16: 2, 17: 1, 18: 0, 19: 0} {
		if c.Dex = dex; c.AC(r).Total() != want {
			t.Errorf("chain, shield and DEX %d: AC %s, want %d", dex, c.AC(r), want)
		}
	}
}

func TestATypedFigureBeatsADerivedOneEvenIfZero(t *testing.T) {
	r, c := tables(t), classed("fighter", 1)
	c.TypedAC, c.TypedTHAC0, c.TypedSaves[3], c.Dex = new(0), new(0), new(5), 18
	if c.AC(r).Total() != 0 || c.THAC0(r).Total() != 0 || saves(c, r) != [...]int{14, 15, 16, 5, 17} {
		t.Errorf("AC %s, THAC0 %s, saves %v", c.AC(r), c.THAC0(r), saves(c, r))
	}
}

func TestANewSheetGetsAverageHitPointsAndTheXPOfItsLevel(t *testing.T) {
	r := tables(t)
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
		{monster(t, "4+1"), 18, 19, 0},
		{monster(t, "1/2"), 10, 3, 0},
	} {
		c.sheet.Con = c.con
		c.sheet.SetLeastXP(r)
		if c.sheet.Complete(r); c.sheet.HP != c.hp || c.sheet.MaxHP != c.hp || c.sheet.XP != c.xp {
			t.Errorf("%s, CON %d: %d hp and %d XP, want %d and %d", c.sheet.Calling(r), c.con, c.sheet.HP, c.sheet.XP, c.hp, c.xp)
		}
	}
}

func TestALevelIsDueAtItsXPUnlessTheClassStops(t *testing.T) {
	r := tables(t)
	for _, c := range []struct {
		class     string
		level, xp int
		due       bool
	}{{"fighter", 1, 1899, false}, {"fighter", 1, 1900, true}, {"druid", 14, 9_000_000, false}, {"assassin", 15, 9_000_000, false}} {
		sheet := classed(c.class, c.level)
		if sheet.XP = c.xp; sheet.LevelDue(r) != c.due {
			t.Errorf("%s with %d XP: due is %t", sheet.Calling(r), c.xp, !c.due)
		}
	}
}
