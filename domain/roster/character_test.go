package roster_test

import (
	"strings"
	"testing"

	"muster/domain/roster"
)

func TestExceptionalStrength(t *testing.T) {
	for text, percent := range map[string]int{"18": 0, "18/01": 1, "18/76": 76, "18/00": 100} {
		var a roster.Abilities
		if err := a.SetStrength(text); err != nil || a.Str != 18 || a.StrPercent != percent || a.Strength() != text {
			t.Errorf("%s reads as %+v (%v) and is written %s", text, a, err, a.Strength())
		}
	}
	for _, text := range []string{"", "strong", "18/", "18/0", "18/101"} {
		if new(roster.Abilities).SetStrength(text) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestASheetOutOfBoundsNamesTheFigure(t *testing.T) {
	r := tables(t)
	for want, spoil := range map[string]func(*roster.Character){
		"needs a name":              func(c *roster.Character) { c.Name = " " },
		`did you mean "fighter"`:    func(c *roster.Character) { c.Class = "figter" },
		"no armour called":          func(c *roster.Character) { c.Armour = "cardboard" },
		"level must be":             func(c *roster.Character) { c.Level = -1 },
		"only a Strength of 18":     func(c *roster.Character) { c.Str, c.StrPercent = 17, 50 },
		"Charisma must be":          func(c *roster.Character) { c.Cha = 26 },
		"hit points must be from -": func(c *roster.Character) { c.HP = c.MaxHP + 1 },
		"the defence pool must be":  func(c *roster.Character) { c.DP = 1 },
		"AC must be":                func(c *roster.Character) { c.TypedAC = new(21) },
		"XP must be":                func(c *roster.Character) { c.XP = -1 },
		"the status must be":        func(c *roster.Character) { c.Status = "asleep" },
	} {
		c := classed("Kung Fu Monk", 3)
		c.Complete(r)
		spoil(c)
		if err := c.Settle(ruleSet(t)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestChangingFullHitPointsNeitherWoundsNorHeals(t *testing.T) {
	for _, c := range []struct{ hp, full, want int }{{10, 15, 15}, {4, 15, 4}, {9, 6, 6}} {
		sheet := roster.Character{HP: c.hp, MaxHP: 10}
		if sheet.SetMaxHP(c.full); sheet.HP != c.want {
			t.Errorf("%d of 10 became %d of %d, want %d", c.hp, sheet.HP, c.full, c.want)
		}
	}
}
