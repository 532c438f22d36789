package melee

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/must"
)

func TestTheLadderFoldsLikeFoesWhereTheNextOfThemActs(t *testing.T) {
	m := New(1, "Cave")
	m.State.Round = 1
	add := func(name, calling string, side Side, acted int) *Combatant {
		c := Combatant{Side: side, Tally: Tally{Initiative: acted}}
		c.ID = entity.ID(len(m.State.Fighters) + 1)
		c.Name = name
		c.Calling = calling
		c.Player = side == 0
		m.State.Fighters = append(m.State.Fighters, c)
		return m.Fighter(c.ID)
	}
	add("Ogre", "4 HD", 1, 1).Fate = d20.Dead
	add("Twin 1", "Fighter 1", 0, 0)
	add("Twin 2", "Fighter 1", 0, 4)
	add("Orc 1", "1 HD", 1, 2)
	add("Orc 2", "1 HD", 1, 0)
	add("Orc 3", "3 HD", 1, 3)
	m.State.Queue = []Turn{{Who: 2, Segment: 5}, {Who: 5, Segment: 9}}

	var rungs []string
	for _, r := range m.Ladder() {
		rungs = append(rungs, fmt.Sprint(r.Name(), ": ", r.Initiative, r.ToAct))
	}
	want := "Orc 3: 3 false; Twin 2: 4 false; Twin 1: 5 true; Orc × 2: 9 true; Ogre: 0 false"
	must.Equal(t, "the ladder", strings.Join(rungs, "; "), want)
}
