package roster_test

import "testing"

func TestTypingPointsAboveTheFullFigureRaisesIt(t *testing.T) {
	c := classed("fighter", 1)
	for _, step := range [][2]int{{8, 8}, {3, 8}, {12, 12}} {
		c.SetHP(step[0])
		c.SetDP(step[0] + 1)
		if [2]int{c.HP, c.MaxHP} != step || [2]int{c.DP - 1, c.MaxDP - 1} != step {
			t.Errorf("after typing %d: %d of %d hp and %d of %d dp", step[0], c.HP, c.MaxHP, c.DP, c.MaxDP)
		}
	}
}

func TestASearchMatchesWhenEveryWordIsOnTheSheet(t *testing.T) {
	c := classed("paladin", 6)
	c.Notes, c.Gear = "Owes the Baron.", []string{"Warden's seal"}
	for search, want := range map[string]bool{" ": true, "ANN pal": true, "baron warden’s": true, "pc active 6": true, "ann thief": false, "npc": false} {
		if got := c.Matches(tables(t), search); got != want {
			t.Errorf("%q: got %t", search, got)
		}
	}
}
