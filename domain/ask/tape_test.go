package ask

import (
	"errors"
	"strings"
	"testing"

	"muster/domain/dice"
	"muster/domain/must"
)

// blows plays two attacks, a step each, which hit on 10. It gives the damage of each, or nothing if it has to wait.
func blows(t *testing.T, source Source) []int {
	t.Helper()
	damage := make([]int, 2)
	for i := range damage {
		run := Resume(nil, source)
		roll, err := run.AskOne(Question{Key: "1", Who: "Ann", What: "attack", Dice: dice.D(20)})
		if err == nil && roll.Total() >= 10 {
			roll, err = run.AskOne(Question{Key: "2", Who: "Ann", What: "damage", Dice: dice.D(8)})
			damage[i] = roll.Total()
		}
		if errors.Is(err, ErrWaiting) {
			return nil
		}
		must.Succeed(t, err)
	}
	return damage
}

func TestDamageStaysWithItsAttackWhenAnotherIsChanged(t *testing.T) {
	for _, c := range []struct {
		played, face, more string
		want               []int
	}{
		{"15 3 16 5", "2", "", []int{0, 5}},
		{"2 16 5", "15", "7", []int{7, 5}},
	} {
		var tape Tape
		script := func(faces string) Source {
			return Source{Tape: &tape, Script: &Script{Faces: strings.Fields(faces)}}
		}
		blows(t, script(c.played))
		must.Have(tape.ChangeDice(Replies{tape.Dice()[0].Key: c.face}, nil))
		must.Equal(t, c.played+" with "+c.face+" first", blows(t, script(c.more)), c.want)
	}
}

func TestADieSetAsideComesBackIfItIsNeededAgain(t *testing.T) {
	var tape Tape
	blows(t, Source{Tape: &tape, Script: &Script{Faces: []string{"15", "3", "1"}}})
	change := func(face, line string, damage ...int) {
		t.Helper()
		must.Equal(t, "the log", must.Have(tape.ChangeDice(Replies{tape.Dice()[0].Key: face}, nil)), []string{line})
		must.Equal(t, "the damage", blows(t, Source{Tape: &tape, Mode: AllThrown}), damage)
	}
	change("2", "Ann: attack, 1d20: 15 becomes 2 (thrown).", 0, 0)
	change("19", "Ann: attack, 1d20: 2 becomes 19 (thrown).", 3, 0)
}
