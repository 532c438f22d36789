package d20_test

import (
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

// enlist makes a fighter of a first-level sheet with a rapier, after an edit.
func enlist(t *testing.T, edit func(*roster.Character)) (*d20.Fighter, *rules.Melee) {
	t.Helper()
	set, err := rules.Standard()
	must.Succeed(t, err)
	c := roster.New("Ann", roster.PC)
	c.Arms = roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}}
	edit(&c)
	return new(d20.Enlist(&c, set)), set.Duel.Melee
}

func TestTHAC0AttacksAndNonProficiencyGoByClass(t *testing.T) {
	for _, c := range []struct {
		class, known        string
		level, thac0, toHit int
		attacks             string
	}{
		{"fighter", "rapier", 6, 15, 0, "1"}, {"fighter", "club", 7, 14, -2, "3/2"}, {"fighter", "sabre", 13, 8, -1, "2"}, {"fighter", "rapier", 30, 1, 0, "2"},
		{"cleric", "club", 7, 16, -3, "1"}, {"thief", "sabre", 7, 17, -2, "1"}, {"magic-user", "club", 7, 18, -5, "1"}, {"psionicist", "club", 1, 20, -4, "1"},
	} {
		f, _ := enlist(t, func(s *roster.Character) { s.Class, s.Level, s.Arms.Proficient = c.class, c.level, []string{c.known} })
		if f.THAC0.Total() != c.thac0 || f.Main.ToHit.Total() != c.toHit || f.PerRound() != c.attacks {
			t.Errorf("%+v: got THAC0 %s, %s to hit and %s attacks", c, f.THAC0, f.Main.ToHit, f.PerRound())
		}
	}
}

func TestStrengthMagicAndSpecialisationAddUp(t *testing.T) {
	for strength, want := range map[[2]int][2]int{{3, 0}: {-3, -1}, {17, 0}: {1, 1}, {18, 0}: {1, 2}, {18, 50}: {1, 3}, {18, 76}: {2, 4}, {18, 100}: {3, 6}, {19, 0}: {3, 7}} {
		f, _ := enlist(t, func(c *roster.Character) {
			c.Str, c.StrPercent, c.Arms.Plus, c.Arms.Specialty = strength[0], strength[1], 1, "rapier"
		})
		if f.Main.ToHit.Total() != want[0]+2 || f.Main.Damage.Total() != want[1]+3 || f.Main.Speed != 3 || f.PerRound() != "3/2" {
			t.Errorf("STR %v: got %+v", strength, f.Main)
		}
	}
}

func TestHeatCostsOneAnHourUpToTheArmoursLimit(t *testing.T) {
	for _, c := range []struct {
		ac, hours          int
		partial, scorching bool
		want               int
	}{{6, 9, false, false, 0}, {3, 2, false, false, -2}, {3, 9, false, false, -3}, {3, 9, true, false, -1}, {3, 9, true, true, -3}} {
		f, m := enlist(t, func(s *roster.Character) {
			if c.partial {
				s.Arms.Skills = []string{"partial armour"}
			}
		})
		if f.SetHeatPenalty(m, c.ac, c.hours, c.scorching); f.AbilityScore(m, "str").Total() != 10+c.want {
			t.Errorf("%+v: got %s", c, f.AbilityScore(m, "str"))
		}
	}
}

func TestAShieldNeedsAFreeHand(t *testing.T) {
	for hands, want := range map[[2]string]int{{"rapier", ""}: 9, {"rapier", "dagger"}: 10, {"claymore", ""}: 10} {
		f, m := enlist(t, func(c *roster.Character) { c.Shield, c.Arms.Weapon, c.Arms.OffHand = true, hands[0], hands[1] })
		if ac := f.AC(m, d20.Exposure{}); ac.Total() != want {
			t.Errorf("%v: got AC %s, want %d", hands, ac, want)
		}
	}
}

func TestANaturalOneMissesAndATwentyHits(t *testing.T) {
	for face, thac0 := range map[int]int{1: -5, 20: 30} {
		f, _ := enlist(t, func(c *roster.Character) { c.TypedTHAC0 = &thac0 })
		if roll := (d20.Attack{By: f, Face: face}); roll.Hits() != (face == 20) {
			t.Errorf("got %s", roll)
		}
	}
}
