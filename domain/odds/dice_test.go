package odds_test

import (
	"math"
	"testing"

	"muster/domain/dice"
	"muster/domain/odds"
)

func TestTheChanceOfBeatingAFigure(t *testing.T) {
	for figure, ways := range map[int]float64{1: 36, 7: 15, 11: 1, 12: 0} {
		if got := odds.Over(dice.Expr{Count: 2, Sides: 6}, figure); math.Abs(got-ways/36) > 1e-12 {
			t.Errorf("2d6 over %d: got %v, want %v in 36", figure, got, ways)
		}
	}
}
