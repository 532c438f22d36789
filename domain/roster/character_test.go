package roster_test

import (
	"fmt"
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
)

func TestExceptionalStrength(t *testing.T) {
	for text, percent := range map[string]int{"18": 0, "18/01": 1, "18/76": 76, "18/00": 100} {
		var a roster.Abilities
		must.Succeed(t, a.SetStrength(text))
		must.Equal(t, text, a, roster.Abilities{Str: 18, StrPercent: percent})
		must.Equal(t, "as written", a.Strength(), text)
	}
	for _, text := range []string{"", "strong", "18/", "18/0", "18/101"} {
		must.Hold(t, text+" is refused", new(roster.Abilities).SetStrength(text) != nil)
	}
}

func TestASheetOutOfBoundsNamesTheFigure(t *testing.T) {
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
		c.FillHitPoints(tables)
		spoil(c)
		must.Tell(t, c.Normalise(standard), want)
	}
}

func TestChangingFullHitPointsNeitherWoundsNorHeals(t *testing.T) {
	for _, c := range []struct{ hp, full, want int }{{10, 15, 15}, {4, 15, 4}, {9, 6, 6}} {
		sheet := roster.Character{HP: c.hp, MaxHP: 10}
		sheet.SetMaxHP(c.full)
		must.Equal(t, fmt.Sprint(c), sheet.HP, c.want)
	}
}

func TestTypingPointsAboveTheFullFigureRaisesIt(t *testing.T) {
	c := classed("fighter", 1)
	for _, step := range [][2]int{{8, 8}, {3, 8}, {12, 12}} {
		c.SetHP(step[0])
		c.SetDP(step[0] + 1)
		must.Equal(t, "hit points", [2]int{c.HP, c.MaxHP}, step)
		must.Equal(t, "the defence pool, less 1", [2]int{c.DP - 1, c.MaxDP - 1}, step)
	}
}

func TestASearchMatchesWhenEveryWordIsOnTheSheet(t *testing.T) {
	c := classed("paladin", 6)
	c.Notes, c.Gear = "Owes the Baron.", []string{"Warden's seal"}
	for search, want := range map[string]bool{
		" ": true, "ANN pal": true, "baron warden’s": true, "pc active 6": true, "ann thief": false, "npc": false,
	} {
		must.Equal(t, search, c.Matches(tables, search), want)
	}
}
