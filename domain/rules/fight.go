package rules

import (
	"slices"
	"sync/atomic"

	"muster/domain/explain"
)

// Fight is the rules of one duel or melee. It has the tables of both games, since what a fighter has learned
// in one works in the other.
type Fight struct {
	*Duel
	*OSRIC
	// D20 is that of the fight's own game, with any conditions that only the other game or the spells have.
	D20 *D20
	// SouthSeas is false for an OSRIC melee.
	SouthSeas bool

	positionPlaces shortcut
}

// Both games have a stun of their own. The other game's goes by the second id.
const (
	Stunned      = "stunned"
	otherStunned = "stunned-otherwise"
)

// These are the rules that were last joined for each game. Fights share them, since each keeps its rules for good.
var lastOSRICFight, lastSouthSeasFight atomic.Pointer[Fight]

// NewFight joins the tables of the two games, for a fight by the South Seas rules or by OSRIC's.
// Neither the tables nor the result may be edited afterwards.
func NewFight(southSeas bool, duel *Duel, osric *OSRIC) *Fight {
	last := &lastOSRICFight
	if southSeas {
		last = &lastSouthSeasFight
	}
	fight := last.Load()
	if fight == nil || fight.Duel != duel || fight.OSRIC != osric {
		fight = joinTables(southSeas, duel, osric)
		last.Store(fight)
	}
	return fight
}

func joinTables(southSeas bool, duel *Duel, osric *OSRIC) *Fight {
	core, other := *osric.D20, duel.D20
	if southSeas {
		core, other = *duel.D20, osric.D20
	}
	core.Conditions = slices.Clone(core.Conditions)
	for _, c := range slices.Concat(other.Conditions, osric.Magic.Conditions) {
		if c.ID == Stunned {
			c.ID = otherStunned
		}
		if core.Condition(c.ID).Ends == "" {
			core.Conditions = append(core.Conditions, c)
		}
	}
	core.conditionPlaces = newShortcut(core.Conditions, func(c *Condition) string { return c.ID })
	core.conditionNames = make([]string, len(core.Conditions))
	for i, c := range core.Conditions {
		core.conditionNames[i] = explain.Lower(c.Name)
	}
	positions := newShortcut(duel.Positions, func(p *PlotPosition) string { return p.Name })
	return &Fight{Duel: duel, OSRIC: osric, D20: &core, SouthSeas: southSeas, positionPlaces: positions}
}

// PositionNumber is the duel's own, by a shortcut.
func (f *Fight) PositionNumber(name string) int {
	if i := f.positionPlaces.likelyPlace(name); f.Positions[i].Name == name {
		return i
	}
	return f.Duel.PositionNumber(name)
}

// SouthSeasFight is the rules of a duel or a South Seas melee that begins now.
func (s *Set) SouthSeasFight() *Fight { return NewFight(true, s.Duel, s.OSRIC) }

// OSRICFight is the rules of an OSRIC melee that begins now.
func (s *Set) OSRICFight() *Fight { return NewFight(false, s.Duel, s.OSRIC) }

// Stun is the condition of someone stunned. A pass's stun costs a turn and no more, while any other leaves its victim open.
func (f *Fight) Stun(byPass bool) string {
	if byPass == f.SouthSeas {
		return Stunned
	}
	return otherStunned
}

// AllowsFencing reports whether secret passes and dueling styles work.
func (f *Fight) AllowsFencing() bool { return f.SouthSeas || f.Switches.Has(PassesInOSRIC) }

// Faults are the figures out of bounds in the tables of either game.
func (f *Fight) Faults() []Fault { return slices.Concat(f.Duel.Faults, f.OSRIC.Faults) }

// RoundLimit is how many rounds Muster plays out before it calls a draw.
func (f *Fight) RoundLimit() int {
	if f.SouthSeas {
		return f.Duel.MostRounds
	}
	return f.OSRIC.MostRounds
}
