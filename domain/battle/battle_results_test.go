package battle_test

import (
	"fmt"
	"slices"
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
func throwsFor(cell string, made bool) (faces []string, foeDice dice.Expr, want fortune) {
	chances := map[string]string{"ENC": "encounter", "HON": "honours", "CAP": "capture"}
	for pair := range slices.Chunk(strings.Fields(cell), 2) {
		kind := pair[0]
		n, _ := strconv.Atoi(pair[1])
		switch {
		case kind == "FOE":
			d := must.Have(dice.Parse(pair[1]))
			want.Foes = d.Sides + d.Plus
			if d.Count > 0 {
				faces = append(faces, face("foes", d.Sides))
				foeDice = d
			}
		case kind == "WND":
			faces = append(faces, "wounds="+strings.Repeat("6 ", n))
			want.Damage = 6 * n
		case n < 100 && !made:
			faces = append(faces, face(chances[kind], n+1))
			continue
		case n < 100:
			faces = append(faces, face(chances[kind], n))
		}
		switch kind {
		case "ENC":
			want.Fights = 1
		case "HON":
			want.Honours = 1
		case "CAP":
			want.Captured = true
		}
	}
	if want.Fights > 0 {
		faces = append(faces, "level=1")
	}
	return faces, foeDice, want
}

// rollsFor has the battle rolls that put a Red in each column.
var rollsFor = map[string]string{
	"Retreating": "roll=60 50", "Losing": "roll=40 50", "Deadlocked": "roll=50 50", "Winning": "roll=60 50", "Leader": "roll=50 50",
}

// inColumn begins a battle in which the column's battle rolls put Ann, a Red, in it.
func inColumn(t *testing.T, column string, switches ...string) (*field, *roster.Character) {
	f := newField(t, switches...)
	ann := f.fighter("Ann", reds)
	if column == "Leader" {
		f.muster.Forces[reds].Leader = ann
	}
	f.begin()
	if column == "Retreating" {
		f.order(reds, battle.Retreat)
	}
	return f, ann
}

var columns = [5]string{"Retreating", "Losing", "Deadlocked", "Winning", "Leader"}

func TestEveryCellOfBattleResults(t *testing.T) {
	for row, cells := range battleResults {
		for i, cell := range cells {
			t.Run(fmt.Sprint(columns[i], " ", row+1), func(t *testing.T) {
				for _, made := range []bool{true, false} {
					f, ann := inColumn(t, columns[i])
					faces, foeDice, want := throwsFor(cell, made)
					f.turn(append([]string{rollsFor[columns[i]], face("result", row+1)}, faces...)...)
					h := f.Hero(ann.ID)
					must.Equal(t, cell, fortune{h.Foes, 40 - h.HP, len(f.WaitingFights()),
						h.Honours, h.Condition == battle.Captured}, want)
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
		face        int
		more        []string
		to          string
		row         int
	}{
		{"shifts", "Losing", battle.Heroic, 2, nil, "Deadlocked", 4},
		{"shifts", "Retreating", battle.Heroic, 2, nil, "Losing", 4},
		{"shifts", "Winning", battle.Heroic, 10, []string{"foes=1", "honours=100", "level=1"}, "Winning", 10},
		{"shifts", "Deadlocked", battle.Cautious, 6, nil, "Deadlocked", 4},
		{"shifts", "Winning", battle.Cowardly, 6, nil, "Deadlocked", 4},
		{"shifts", "Retreating", battle.Cowardly, 1, []string{"wounds=1 1 1"}, "Retreating", 1},
		{"shifts", "Leader", battle.Heroic, 2, nil, "Leader", 4},
		{"shifts", "Leader", battle.Cowardly, 6, nil, "Leader", 4},
		{"stays", "Losing", battle.Heroic, 2, nil, "Losing", 4},
		{"stays", "Losing", battle.Cowardly, 6, nil, "Losing", 4},
	} {
		t.Run(fmt.Sprint(c.shift, " ", c.from, " ", c.stance), func(t *testing.T) {
			f, ann := inColumn(t, c.from, "stance-column="+c.shift)
			f.stance(ann, c.stance)
			f.turn(append([]string{rollsFor[c.from], face("result", c.face)}, c.more...)...)
			result := f.lastTurn().HeroResults[0]
			must.Equal(t, "column", result.Column, c.to)
			must.Equal(t, "row", result.Row.Total(), c.row)
		})
	}
}

func TestWoundsTakeTheDefencePoolFirstAndKillAtZero(t *testing.T) {
	f := newField(t)
	ann := f.fighter("Ann", reds)
	ann.HP = 8
	ann.DP, ann.MaxDP = 5, 5
	f.begin().turn("roll=50 50", "result=1", "wounds=4 3")
	must.Equal(t, "health", f.Hero(ann.ID).Health(), "6/40 hp, 0 DP")
	f.turn("roll=50 50", "result=10", "foes=1", "wounds=6", "encounter=1") // the encounter comes up, but not for the dead
	must.Equal(t, "condition", f.Hero(ann.ID).Condition, battle.Killed)
	must.Equal(t, "fights", len(f.WaitingFights()), 0)
	f.turn("roll=51 50")
}

func TestFoesCostTheEnemyNoAPAndACaptiveIsOutAtOnce(t *testing.T) {
	f, ann := inColumn(t, "Losing")
	f.turn("roll=40 50", "result=10", "foes=6", "wounds=1", "capture=25")
	f.wantAP(90, 95)
	must.Fail(t, f.TakeStance(ann.ID, battle.Heroic), battle.ErrForbidden)
	f.turn("roll=52 50")
}
