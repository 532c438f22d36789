package battle_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
)

// battleResults is the table as printed: rows 1 to 10 under Retreating, Losing, Deadlocked, Winning and Leader.
var battleResults = [10][5]string{
	{"WND 3", "WND 3", "WND 2", "WND 1", "WND 2"},
	{"FOE 1d3", "WND 2", "WND 1", "FOE 1", "WND 3"},
	{"ENC 50", "WND 1", "", "FOE 1d3 ENC 25", "FOE 1d3 WND 1"},
	{"FOE 1d6", "", "", "HON 25", ""},
	{"ENC 25", "FOE 1", "FOE 1", "FOE 1d6 ENC 25", "HON 25"},
	{"WND 2", "FOE 1d3 WND 1", "FOE 1 WND 1", "FOE 1d6 WND 1", ""},
	{"FOE 1d6+2 WND 1", "FOE 1d6 ENC 35", "FOE 1d3 ENC 25", "FOE 1d6 ENC 50", "HON 50"},
	{"FOE 1", "FOE 1d6 WND 2", "FOE 1d6 ENC 50", "FOE 1d6+2 ENC 75", "FOE 1d3 WND 1"},
	{"WND 1 CAP 50", "FOE 1d6+2 WND 3", "FOE 1d6 WND 2", "FOE 1d8 WND 1", "FOE 1d8 ENC 75"},
	{"FOE 1d8 WND 2 CAP 100", "FOE 1d6+2 WND 1 CAP 25", "FOE 1d6 WND 1 ENC 75", "FOE 1d8 ENC 100 HON 50", "ENC 100"},
}

type fortune struct {
	Foes, Damage, Fights, Honours int
	Captured                      bool
}

// throwsFor gives the faces that play a cell, and what they should bring. Every
// die shows its best face, and every chance is just made or just missed.
func throwsFor(t *testing.T, cell string, made bool) (faces []int, foeDice dice.Expr, want fortune) {
	for words := strings.Fields(cell); len(words) > 0; words = words[2:] {
		n, _ := strconv.Atoi(words[1])
		switch words[0] {
		case "FOE":
			d, err := dice.Parse(words[1])
			must.Succeed(t, err)
			if want.Foes = d.Sides + d.Plus; d.Count > 0 {
				faces, foeDice = append(faces, d.Sides), d
			}
			continue
		case "WND":
			faces, want.Damage = append(faces, []int{6, 6, 6}[:n]...), 6*n
			continue
		}
		switch {
		case n < 100 && made:
			faces = append(faces, n)
		case n < 100:
			faces = append(faces, n+1)
			continue
		}
		switch words[0] {
		case "ENC":
			want.Fights = 1
		case "HON":
			want.Honours = 1
		case "CAP":
			want.Captured = true
		}
	}
	if want.Fights > 0 {
		faces = append(faces, 1)
	}
	return faces, foeDice, want
}

// inColumn begins a battle in which the returned d100s put a Red in the column.
func inColumn(t *testing.T, column string, switches ...string) (*field, *roster.Character, []int) {
	f := newField(t, switches...)
	ann := f.fighter("Ann", reds)
	if column == "Leader" {
		f.muster.Forces[reds].Leader = ann
	}
	f.begin()
	if column == "Retreating" {
		f.order(reds, battle.Retreat)
	}
	return f, ann, map[string][]int{"Retreating": {60, 50}, "Losing": {40, 50}, "Deadlocked": {50, 50}, "Winning": {60, 50}, "Leader": {50, 50}}[column]
}

var columns = [5]string{"Retreating", "Losing", "Deadlocked", "Winning", "Leader"}

func TestEveryCellOfBattleResults(t *testing.T) {
	for row, cells := range battleResults {
		for i, cell := range cells {
			t.Run(fmt.Sprint(columns[i], " ", row+1), func(t *testing.T) {
				for _, made := range []bool{true, false} {
					f, ann, clash := inColumn(t, columns[i])
					faces, foeDice, want := throwsFor(t, cell, made)
					f.turn(append(append(clash, row+1), faces...)...)
					h := f.Hero(ann.ID)
					must.Equal(t, cell, fortune{h.Foes, 40 - h.HP, len(f.Unfought()), h.Honours, h.Condition == battle.Captured}, want)
					if !foeDice.IsZero() {
						must.Equal(t, "dice for foes", f.log[len(f.log)-1].Rolls[3].Dice, foeDice)
					}
				}
			})
		}
	}
}

func TestStanceMovesTheRowAndTheColumn(t *testing.T) {
	for _, c := range []struct {
		shift, from string
		stance      battle.Stance
		faces       []int
		to          string
		row         int
	}{
		{"shifts", "Losing", battle.Heroic, []int{2}, "Deadlocked", 4},
		{"shifts", "Retreating", battle.Heroic, []int{2}, "Losing", 4},
		{"shifts", "Winning", battle.Heroic, []int{10, 1, 100, 1}, "Winning", 10},
		{"shifts", "Deadlocked", battle.Cautious, []int{6}, "Deadlocked", 4},
		{"shifts", "Winning", battle.Cowardly, []int{6}, "Deadlocked", 4},
		{"shifts", "Retreating", battle.Cowardly, []int{1, 1, 1, 1}, "Retreating", 1},
		{"shifts", "Leader", battle.Heroic, []int{2}, "Leader", 4},
		{"shifts", "Leader", battle.Cowardly, []int{6}, "Leader", 4},
		{"stays", "Losing", battle.Heroic, []int{2}, "Losing", 4},
		{"stays", "Losing", battle.Cowardly, []int{6}, "Losing", 4},
	} {
		t.Run(fmt.Sprint(c.shift, " ", c.from, " ", c.stance), func(t *testing.T) {
			f, ann, clash := inColumn(t, c.from, "stance-column="+c.shift)
			f.stance(ann, c.stance)
			f.turn(append(clash, c.faces...)...)
			deed := f.lastTurn().Deeds[0]
			must.Equal(t, "column", deed.Column, c.to)
			must.Equal(t, "row", deed.Row.Total(), c.row)
		})
	}
}

func TestWoundsTakeTheDefencePoolFirstAndKillAtZero(t *testing.T) {
	f := newField(t)
	ann := f.fighter("Ann", reds)
	ann.HP, ann.DP, ann.MaxDP = 8, 5, 5
	f.begin().turn(50, 50, 1, 4, 3)
	must.Equal(t, "health", f.Hero(ann.ID).Health(), "6/40 hp, 0 DP")
	f.turn(50, 50, 10, 1, 6, 1) // the encounter comes up, but not for the dead
	must.Equal(t, "condition", f.Hero(ann.ID).Condition, battle.Killed)
	must.Equal(t, "fights", len(f.Unfought()), 0)
	f.turn(51, 50)
}

func TestFoesCostTheEnemyNoAPAndACaptiveIsOutAtOnce(t *testing.T) {
	f, ann, _ := inColumn(t, "Losing")
	f.turn(40, 50, 10, 6, 1, 25)
	f.wantAP(90, 95)
	refused(t, f.TakeStance(ann.ID, battle.Heroic), "out of the battle: captured")
	f.turn(52, 50)
}
