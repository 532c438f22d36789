package melee_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func enlist(t *testing.T, set *rules.Set, c *roster.Character) *melee.Combatant {
	t.Helper()
	must.Succeed(t, c.Normalise(set))
	return new(melee.NewCombatant(d20.Candidate{Sheet: c}, set))
}

// lines writes each attack as its bonus to hit, bonus to damage and attacks a round.
func lines(t *testing.T, set *rules.Set, c *roster.Character) string {
	t.Helper()
	var all []string
	for _, line := range enlist(t, set, c).AttackLines(set.OSRICFight()) {
		all = append(all, fmt.Sprintf("%d %d %s", line.ToHit.Total(), line.Damage.Total(), line.PerRound))
	}
	return strings.Join(all, "; ")
}

func specialist(class string, level int, weapon string, slots int) *roster.Character {
	c := newSheet(class, level, weapon)
	c.Arms.Specialty, c.Arms.Specialised = weapon, slots
	return c
}

func TestPummellingByLevel(t *testing.T) {
	set := standard()
	fighters := strings.Fields("1d3 1d3 1d3 1d4 1d4 1d4 1d6 1d6 1d6 1d8 1d8 1d8 1d10 1d10 1d10 1d12 2d6 2d6")
	monks := strings.Fields("1d4 1d4 1d4 1d6 1d6 1d6 1d10 1d10 1d10 2d6 2d6 2d6 2d8 2d8 2d8 3d6 3d8 3d8")
	for i := range fighters {
		blow := func(class string, skills ...string) string {
			c := newSheet(class, i+1, "")
			c.Arms.Skills = skills
			return enlist(t, set, c).Unarmed.String()
		}
		const skill = "unarmed combat"
		got := []string{blow("fighter", skill), blow("ranger", skill), blow("kung-fu-monk"), blow("fighter"), blow("thief", skill)}
		must.Equal(t, fmt.Sprint("level ", i+1), got, []string{fighters[i], fighters[i], monks[i], "1d2", "1d2"})
	}
}

func TestWrestlingDiceGoByClassLevelAndWeapon(t *testing.T) {
	set := standard()
	wrestling := func(c *roster.Character) string {
		d, _ := enlist(t, set, c).WrestlingDice(set.OSRICFight())
		return d.String()
	}
	for want, classes := range map[string]string{
		"7d8": "kung-fu-monk", "7d6": "fighter paladin ranger barbarian cavalier",
		"7d4": "cleric druid thief assassin troubadour witch", "3d3": "magic-user illusionist",
	} {
		for class := range strings.FieldsSeq(classes) {
			must.Equal(t, class, wrestling(newSheet(class, 7, "")), want)
		}
	}
	for level, want := range map[int]string{1: "1d3", 3: "1d3", 4: "2d3", 6: "2d3"} {
		must.Equal(t, "a magic-user", wrestling(newSheet("magic-user", level, "")), want)
	}
	for weapon, want := range map[string][2]string{"nunchaku": {"4d6", "4d8"}, "bolas": {"4d8", "4d8"}, "net": {"4d10", "4d10"}} {
		must.Equal(t, weapon, wrestling(newSheet("magic-user", 4, weapon)), want[0])
		must.Equal(t, weapon, wrestling(newSheet("kung-fu-monk", 4, weapon)), want[1])
	}
	beast := newSheet("fighter", 1, "")
	beast.Kind, beast.HitDice = roster.Monster, dice.HitDice{Dice: 4, Plus: 1}
	must.Equal(t, "a monster", wrestling(beast), "4d6")
	beast.Arms.Natures = []rules.Nature{rules.ManyArmed}
	must.Equal(t, "a many-armed monster", wrestling(beast), "4d10")
}

func TestSpecialisationAtEveryLevel(t *testing.T) {
	set := standard()
	for i, row := range [][2]string{
		{"1 0 1"}, {"1 1 1"}, {"1 1 5/4"}, {"1 1 5/4", "1 2 3/2"}, {"1 2 5/4", "1 3 3/2"}, {"1 2 5/4", "2 3 3/2"},
		{"1 2 3/2", "2 3 3/2"}, {"1 2 3/2", "2 3 2"},
		{"2 3 3/2", "3 3 2"}, {"2 3 3/2", "3 3 2"}, {"3 3 2", "3 4 2"}, {"3 3 2", "3 4 5/2"}, {"3 3 2", "3 5 5/2"},
		{"3 3 2", "3 5 5/2"},
		{"3 3 5/2", "3 6 3"}, {"3 3 5/2", "3 6 3"},
	} {
		for slots, want := range row {
			if want != "" {
				got := lines(t, set, specialist("fighter", i+1, "long sword", slots+1))
				must.Equal(t, fmt.Sprintf("level %d with %d more", i+1, slots+1), got, want)
			}
		}
	}
	must.Equal(t, "a long bow keeps its own rate", lines(t, set, specialist("fighter", 1, "long bow", 1)), "1 0 2")
	must.Equal(t, "a heavy crossbow takes the specialist's", lines(t, set, specialist("fighter", 1, "heavy crossbow", 1)), "5 0 1")
	free := func(slots int) int {
		return specialist("fighter", 4, "long sword", slots).Slots(set.Characters).Total()
	}
	must.Equal(t, "the cost in slots", [2]int{free(0) - free(1), free(0) - free(2)}, [2]int{1, 2})
}

func TestWhoMaySpecialiseAndWhen(t *testing.T) {
	set := standard()
	for _, c := range []struct {
		classes, also string
		from          [2]int
	}{
		{"fighter ranger paladin barbarian cavalier amazon anti-paladin berserker inquisitor", "", [2]int{1, 4}},
		{"fighter ranger paladin barbarian cavalier", "cleric", [2]int{4, 7}},
		{"thief assassin", "", [2]int{5, 9}},
	} {
		for class := range strings.FieldsSeq(c.classes) {
			for i, from := range c.from {
				sheet := specialist(class, from, "long sword", i+1)
				if c.also != "" {
					sheet.SetOtherClasses([]roster.OtherClass{{Class: c.also, Level: 4}})
				}
				must.Succeed(t, sheet.CheckArms(nil, set))
				sheet.Level--
				must.Tell(t, sheet.CheckArms(nil, set), fmt.Sprintf("only from level %d", from))
			}
		}
	}
	for class := range strings.FieldsSeq("cleric druid magic-user illusionist kung-fu-monk troubadour witch psionicist") {
		must.Tell(t, specialist(class, 12, "club", 1).CheckArms(nil, set), "only warriors, thieves and assassins")
	}
	for weapon, rule := range map[string]string{
		"long bow": "missile weapon", "sling": "missile weapon", "halberd": "pole arm", "pole arm": "pole arm",
		"two-handed axe": "two-handed axe", "two-handed sword": "two-handed sword",
	} {
		must.Succeed(t, specialist("fighter", 9, weapon, 1).CheckArms(nil, set))
		must.Tell(t, specialist("fighter", 9, weapon, 2).CheckArms(nil, set), rule)
	}
	drained := specialist("fighter", 3, "long sword", 2)
	must.Equal(t, "a barred specialty in a fight", lines(t, set, drained), "0 0 1")
	must.Equal(t, "its warnings", len(melee.SheetWarnings(drained, set)), 1)
	drained.Arms.WaiverReason = "A gift of the gods."
	must.Equal(t, "one that the GM allows", lines(t, set, drained), "1 2 3/2")
}

func withDagger(c *roster.Character, dex int) *roster.Character {
	c.Dex = dex
	c.Arms.OffHand = "dagger"
	c.Arms.Proficient = append(c.Arms.Proficient, "dagger")
	return c
}

func TestBothTablesOfTwoWeapons(t *testing.T) {
	set := standard()
	for penalties, scores := range map[[2]int][]int{
		{-3, -5}: {6, 7}, {-2, -4}: {8, 14}, {-1, -3}: {15, 16}, {0, -2}: {17}, {0, -1}: {18, 19},
	} {
		for _, dex := range scores {
			got := lines(t, set, withDagger(newSheet("fighter", 1, "long sword"), dex))
			must.Equal(t, fmt.Sprint("DEX ", dex), got, fmt.Sprintf("%d 0 1; %d 0 1/2", penalties[0], penalties[1]))
		}
	}
	// The off hand gains nothing, though it holds the same weapon.
	for c, want := range map[[2]int]string{
		{2, 1}: "1 1 1; -2 0 1/2", {3, 1}: "1 1 1; -2 0 1/2", {7, 1}: "1 2 1; -2 0 1", {11, 1}: "3 3 3/2; -2 0 1",
		{15, 1}: "3 3 2; -2 0 1", {15, 2}: "3 6 5/2; -2 0 1",
	} {
		sheet := withDagger(specialist("fighter", c[0], "dagger", c[1]), 17)
		must.Equal(t, fmt.Sprint("level and slots ", c), lines(t, set, sheet), want)
	}
	must.Tell(t, withDagger(newSheet("fighter", 1, "long sword"), 5).CheckArms(nil, set), "two weapons needs Dexterity 6")
	c := newSheet("fighter", 1, "long sword")
	for _, name := range []string{
		"hand axe", "dagger", "stiletto", "knife", "short sword", "light flail", "light mace", "light pick", "light warhammer",
	} {
		c.Arms.OffHand = name
		must.Succeed(t, c.Normalise(set))
		must.Succeed(t, c.CheckOffHand(set))
	}
	for _, c.Arms.OffHand = range []string{"long sword", "footman's mace", "battle axe"} {
		must.Tell(t, c.CheckArms(nil, set), "the off-hand one must be")
	}
}

func TestAttacksARoundAndHowFractionsFall(t *testing.T) {
	set := standard()
	for class, steps := range map[string][2]int{"fighter": {7, 13}, "paladin": {8, 15}, "ranger": {8, 15}} {
		for level, want := range map[int]string{steps[0] - 1: "1", steps[0]: "3/2", steps[1] - 1: "3/2", steps[1]: "2"} {
			must.Equal(t, fmt.Sprint(class, level), lines(t, set, newSheet(class, level, "club")), "0 0 "+want)
		}
	}
	for text, want := range map[string][4]int{"1/2": {0, 1, 0, 1}, "5/4": {1, 1, 1, 2}, "3/2": {1, 2, 1, 2}, "5/2": {2, 3, 2, 3}} {
		var r rules.AttackRate
		must.Succeed(t, r.UnmarshalText([]byte(text)))
		must.Equal(t, text, [4]int{r.In(1), r.In(2), r.In(3), r.In(4)}, want)
	}
	must.Tell(t, new(rules.AttackRate).UnmarshalText([]byte("4/3")), "no number of attacks")
}

func TestStrengthDexterityAndProficiency(t *testing.T) {
	set := standard()
	for score, want := range map[string]string{
		"3": "-3 -1", "4": "-2 -1", "5": "-2 -1", "6": "-1 0", "7": "-1 0", "8": "0 0", "15": "0 0", "16": "0 1", "17": "1 1",
		"18": "1 2", "18/01": "1 3",
		"18/50": "1 3", "18/51": "2 3", "18/75": "2 3", "18/76": "2 4", "18/90": "2 4", "18/91": "2 5", "18/99": "2 5",
		"18/00": "3 6", "19": "3 6",
	} {
		c := newSheet("fighter", 1, "club")
		must.Succeed(t, c.SetStrength(score))
		must.Equal(t, "STR "+score, lines(t, set, c), want+" 1")
	}
	for dex, want := range map[int]int{3: -3, 4: -2, 5: -1, 6: 0, 15: 0, 16: 1, 17: 2, 18: 3, 19: 3} {
		c := newSheet("fighter", 1, "long bow")
		c.Str, c.Dex = 18, dex
		must.Equal(t, fmt.Sprint("a bow at DEX ", dex), lines(t, set, c), fmt.Sprintf("%d 0 2", want))
	}
	for class, want := range map[string]int{
		"assassin": -3, "cleric": -3, "druid": -4, "fighter": -2, "illusionist": -5, "magic-user": -5, "paladin": -2, "ranger": -2,
		"thief": -3,
	} {
		c := newSheet(class, 1, "club")
		c.Arms.Proficient = nil
		must.Equal(t, class, lines(t, set, c), fmt.Sprintf("%d 0 1", want))
	}
}

func TestOSRICsWeapons(t *testing.T) {
	set := standard()
	for weapon, want := range map[string]string{
		"battle axe": "1d8 1d8", "hand axe": "1d6 1d4", "club": "1d4 1d3", "dagger": "1d4 1d3", "heavy flail": "1d6+1 2d4",
		"light flail": "1d4+1 1d4+1", "halberd": "1d10 2d6", "heavy warhammer": "1d6+1 1d6", "light warhammer": "1d4+1 1d4",
		"javelin": "1d6 1d4", "lance": "2d4+1 3d6", "medium lance": "2d4 2d6", "heavy mace": "1d6+1 1d6", "light mace": "1d4+1 1d4+1",
		"morning star": "2d4 1d6+1", "heavy pick": "1d6+1 2d4", "light pick": "1d4+1 1d4", "pole arm": "1d6+1 1d10",
		"spear": "1d6 1d8", "staff": "1d6 1d6", "bastard sword": "2d4 2d8", "claymore": "2d4 2d8", "broad sword": "2d4 1d6+1",
		"long sword": "1d8 1d12", "scimitar": "1d8 1d8", "short sword": "1d6 1d8", "two-handed sword": "1d10 3d6",
		"trident": "1d6+1 3d4", "long bow": "1d6 1d6", "heavy crossbow": "1d6+1 1d6+1", "light crossbow": "1d4+1 1d4+1",
		"dart": "1d3 1d2", "sling": "1d4+1 1d6+1",
	} {
		line := enlist(t, set, newSheet("fighter", 1, weapon)).AttackLines(set.OSRICFight())[0]
		must.Equal(t, weapon, line.Dice.String()+" "+line.Large.String(), want)
	}
	for weapon, want := range map[string]string{
		"hand axe": "1 10", "long bow": "2 70", "short bow": "2 50", "club": "1 10", "composite long bow": "2 60",
		"composite short bow": "2 50", "heavy crossbow": "1/2 60",
		"light crossbow": "1 60", "dagger": "2 10", "dart": "3 15", "warhammer": "1 10", "javelin": "1 20", "sling": "1 35",
		"spear": "1 15",
	} {
		h := set.OSRIC.WeaponStats(weapon)
		must.Equal(t, weapon, fmt.Sprint(h.Shots, h.Range), want)
	}
}

func TestAnItemSavesByItsMaterialAndWhatBefallsIt(t *testing.T) {
	r := standard().OSRIC
	for material, want := range map[string][]int{
		"bone": {16, 10, 3, 9, 17, 11, 6, 8}, "ceramic": {18, 12, 2, 3, 5, 4, 11, 2}, "cloth": {6, 3, 13, 16, 20, 12, 2, 18},
		"crystal": {19, 14, 3, 6, 10, 6, 13, 15},
		"glass":   {20, 15, 4, 7, 11, 5, 14, 17}, "leather": {4, 2, 4, 6, 13, 10, 1, 13}, "liquid": {0, 0, 13, 14, 15, 15, 0, 18},
		"hard metal": {6, 2, 1, 2, 6, 7, 2, 11},
		"soft metal": {14, 9, 5, 13, 18, 13, 4, 16}, "paper": {11, 6, 18, 21, 25, 16, 0, 20}, "stone": {17, 7, 2, 3, 7, 3, 4, 14},
		"thick wood": {10, 3, 5, 7, 11, 8, 1, 12}, "thin wood": {13, 6, 9, 11, 15, 9, 2, 10},
	} {
		for i, peril := range []string{
			"crushing", "normal blow", "normal fire", "magic fire", "fireball", "acid", "fall", "lightning",
		} {
			must.Equal(t, material+" against "+peril, must.Have(r.ItemSave(material, peril)), want[i])
		}
	}
}

func TestTheMatrixRepeatsTwentySixTimes(t *testing.T) {
	// A level-1 thief's row, from AC 3 down to AC -7.
	for i, want := range []int{18, 19, 20, 20, 20, 20, 20, 20, 21, 22, 23} {
		m := newMelee(t)
		m.sheet(ann).Class = "thief"
		m.sheet(ann).Level = 1
		m.sheet(bo).TypedAC = new(3 - i)
		m.round(annFirst)
		m.needs(attack, want)
		if want > 20 {
			m.do(ann, melee.Attack, "attack=20")
			m.logged("Ann misses Bo.")
		}
	}
	m := newMelee(t)
	m.sheet(ann).Level = 12
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=1, damage=4")
	m.hp(bo, 36)
}
