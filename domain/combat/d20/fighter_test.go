package d20_test

import (
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

// enlist makes a fighter of a first-level sheet with a rapier, after an edit.
func enlist(edit func(*roster.Character)) (*d20.Fighter, *rules.D20) {
	set := must.Have(rules.Standard())
	c := roster.New("Ann", roster.PC)
	c.Arms = roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}}
	edit(&c)
	return new(d20.NewADnDFighter(d20.Candidate{Sheet: &c}, set)), set.Duel.D20
}

func TestTHAC0AttacksAndNonProficiencyGoByClass(t *testing.T) {
	for _, c := range []struct {
		class, known        string
		level, thac0, toHit int
		attacks             string
	}{
		{"fighter", "rapier", 6, 15, 0, "1"}, {"fighter", "club", 7, 14, -2, "3/2"}, {"fighter", "sabre", 13, 8, -1, "2"},
		{"fighter", "rapier", 30, 1, 0, "2"},
		{"cleric", "club", 7, 16, -3, "1"}, {"thief", "sabre", 7, 17, -2, "1"}, {"magic-user", "club", 7, 18, -5, "1"},
		{"psionicist", "club", 1, 20, -4, "1"},
	} {
		f, _ := enlist(func(s *roster.Character) {
			s.Class, s.Level = c.class, c.level
			s.Arms.Proficient = []string{c.known}
		})
		must.Equal(t, c.class, []any{f.THAC0.Total(), f.Main.ToHit.Total(), f.AttackRateText()}, []any{c.thac0, c.toHit, c.attacks})
	}
}

func TestStrengthMagicAndSpecialisationAddUp(t *testing.T) {
	for _, c := range []struct{ str, percent, toHit, damage int }{
		{3, 0, -3, -1}, {17, 0, 1, 1}, {18, 0, 1, 2}, {18, 50, 1, 3}, {18, 76, 2, 4}, {18, 100, 3, 6}, {19, 0, 3, 7},
	} {
		f, _ := enlist(func(s *roster.Character) {
			s.Str, s.StrPercent = c.str, c.percent
			s.Arms.Plus = 1
			s.Arms.Specialty = "rapier"
		})
		got := []any{f.Main.ToHit.Total(), f.Main.Damage.Total(), f.Main.Speed, f.AttackRateText()}
		must.Equal(t, "to hit, damage, speed and attacks", got, []any{c.toHit + 2, c.damage + 3, 3, "3/2"})
	}
}

func TestHeatCostsOneAnHourUpToTheArmoursLimit(t *testing.T) {
	for _, c := range []struct {
		ac, hours          int
		partial, scorching bool
		want               int
	}{{6, 9, false, false, 0}, {3, 2, false, false, -2}, {3, 9, false, false, -3}, {3, 9, true, false, -1}, {3, 9, true, true, -3}} {
		f, core := enlist(func(s *roster.Character) {
			if c.partial {
				s.Arms.Skills = []string{"partial armour"}
			}
		})
		f.SetHeatPenalty(core, c.ac, c.hours, c.scorching)
		must.Equal(t, "Strength", f.AbilityScore(core, "str").Total(), 10+c.want)
	}
}

func TestAShieldNeedsAFreeHand(t *testing.T) {
	for hands, want := range map[[2]string]int{{"rapier", ""}: 9, {"rapier", "dagger"}: 10, {"claymore", ""}: 10} {
		f, core := enlist(func(c *roster.Character) {
			c.Shield = true
			c.Arms.Weapon, c.Arms.OffHand = hands[0], hands[1]
		})
		must.Equal(t, "AC", f.AC(core, d20.Exposure{}).Total(), want)
	}
}

func TestANaturalOneMissesAndATwentyHits(t *testing.T) {
	for face, thac0 := range map[int]int{1: -5, 20: 30} {
		f, _ := enlist(func(c *roster.Character) { c.TypedTHAC0 = &thac0 })
		must.Equal(t, "a hit", (&d20.Attack{By: f, Face: face}).Hits(), face == 20)
	}
}
