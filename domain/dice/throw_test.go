package dice

import (
	"testing"

	"muster/domain/must"
)

var threeD6 = Expr{Count: 3, Sides: 6, Plus: 2}

func TestAThrowIsReadAsItLies(t *testing.T) {
	for _, c := range []struct {
		dice Expr
		text string
		pips int
	}{
		{D(100), "08", 8}, {D(100), "00", 100}, {D(100), "100", 100}, {D(10), "0", 10}, {D(20), " 20 ", 20},
		{threeD6, "4 5 2", 11}, {threeD6, "4,5,2", 11}, {threeD6, "4+5+2", 11},
		{threeD6, "11", 11}, {threeD6, "3", 3}, {threeD6, "18", 18},
	} {
		must.Equal(t, c.text, must.Have(c.dice.ReadThrow(c.text)), c.pips)
	}
}

func TestAnImpossibleThrowIsRefused(t *testing.T) {
	for _, c := range []struct {
		dice       Expr
		text, want string
	}{
		{D(100), "101", "a d100 shows 1 to 100, not 101"}, {D(100), "0", "not 0"},
		{D(6), "0", "not 0"}, {D(6), "-1", "not -1"}, {D(6), "six", `not "six"`},
		{threeD6, "2", "between 3 and 18"}, {threeD6, "19", "between 3 and 18"},
		{threeD6, "4 5", "takes 3 faces"}, {threeD6, "4 5 7", "not 7"},
	} {
		_, err := c.dice.ReadThrow(c.text)
		must.Fail(t, err, ErrBadThrow)
		must.Tell(t, err, c.want)
	}
}
