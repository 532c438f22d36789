package phrase_test

import (
	"fmt"
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
)

func figuresOf(c *roster.Character) string {
	return fmt.Sprintf("HD %s; AC %d; %d/%d hp; damage %v; XP %d+%d;",
		c.HitDice, c.AC(set.Characters).Total(), c.HP, c.MaxHP, c.Arms.Natural, c.Arms.AsFoe.XPBase, c.Arms.AsFoe.XPPerHP)
}

func TestAFigureIsTypedAsABookPrintsIt(t *testing.T) {
	for _, c := range []struct {
		typed, want string
		isDoubted   bool
	}{
		{"HD 4 + 1", "HD 4+1;", false}, {"3+1** HD", "HD 3+1;", false}, {"HD 1–1", "HD 1-1;", false}, {"½ HD", "HD 1/2;", false},
		{"HD 8+1d4", "HD 8+2;", false}, {"HD 3d8+3", "HD 3+3;", false}, {"HD 3-8", "HD 3;", true}, {"HD <1-1", "HD 0;", false},
		{"HD 7* (31hp)", "31/31 hp", false},
		{"2 HD, AC 7 [12]", "AC 7;", false}, {"2 HD, AC 4/7", "AC 4;", false}, {"2 HD, AC −1", "AC -1;", false}, {"2 HD, AC 15", "AC 5;", true},
		{"2 HD, hp 5 (normally 12)", "5/12 hp", false}, {"2 HD, 5 of 12 hp", "5/12 hp", false}, {"2 HD, hp 12 (16)", "12/16 hp", true},
		{"2 HD, claw 1d4, bite 1d8", "[1d4 1d8]", false}, {"2 HD, 2 claws (1d3) and bite (1)", "[1d3 1d3 1]", false},
		{"2 HD, dmg 1-3/1-3/2-8", "[1d3 1d3 2d4]", false}, {"2 HD, damage 4d8+2d10", "[4d8+2d10]", false},
		{"2 HD, 1D6 – 1 damage", "[1d6-1]", false}, {"2 HD, damage 1 (x3)", "[1 1 1]", false}, {"2 HD, damage nil", "[0]", false},
		{"2 HD, XP 65+2/hp", "XP 65+2;", false},
	} {
		t.Run(c.typed, func(t *testing.T) {
			foes := read("1 brute, " + c.typed)
			made, err := foes.Foes(throwing(""), nil)
			must.Succeed(t, err)
			must.Contain(t, figuresOf(&made[0].Sheet), c.want)
			must.Equal(t, "the foe is doubted", len(foes.Remarks()) > 1, c.isDoubted)

			character := readCharacters("Grum, " + c.typed)
			must.Succeed(t, character.Check())
			must.Contain(t, figuresOf(&character.All[0].Sheet), c.want)
			must.Equal(t, "the character is doubted", character.Remarks() != nil, c.isDoubted)
		})
	}
}

func TestScoresAndLevelsAreTypedAsABookPrintsThem(t *testing.T) {
	c := readSheet(t, "Tam, twelfth level fighter, Str 18 (51), Int low (5-7), THAC0 9 [+10]")
	must.Equal(t, "the figures", fmt.Sprint(c.Level, " ", c.Strength(), " ", c.Int, " ", *c.TypedTHAC0), "12 18/51 6 9")
	must.Equal(t, "an old ordinal", readSheet(t, "Pim, 3d-level thief").Level, 3)
	must.Equal(t, "a clumsy man's AC is not ascending", readSheet(t, "Pim, DEX 3, AC 13").AC(set.Characters).Total(), 13)
}

func TestACountIsAnyDice(t *testing.T) {
	for typed, want := range map[string]string{
		"4d8+2d10": "4d8+2d10", "2 + 1d6": "1d6+2", "4d6kh3": "4d6kh3", "d%": "1d100", "2D6 – 1": "2d6-1", "1d6+1+1d4": "1d6+1d4+1",
	} {
		groups := read(typed + " HD 2 orcs").Groups
		must.Succeed(t, groups[0].Err)
		must.Equal(t, typed, fmt.Sprint(len(groups), " of ", groups[0].Count), "1 of "+want)
	}
}
