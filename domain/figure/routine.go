package figure

import (
	"slices"
	"strings"

	"muster/domain/dice"
)

// Blow is one attack of a round.
type Blow struct {
	Dice dice.Expr
	// One that is ByWeapon or Special has no dice. A Special one only brings a power to bear.
	ByWeapon, Special bool
}

// Routine is the attacks of a round.
type Routine []Blow

// Dice are the routine as a sheet holds it: the attacks that have dice or, if all are special, those, with no damage.
func (r Routine) Dice() (all []dice.Expr) {
	allSpecial := !slices.ContainsFunc(r, func(b Blow) bool { return !b.Special })
	for _, b := range r {
		if allSpecial || !b.ByWeapon && !b.Special {
			all = append(all, b.Dice)
		}
	}
	return all
}

// IsHarmless reports whether no attack does damage.
func (r Routine) IsHarmless() bool {
	return !slices.ContainsFunc(r, func(b Blow) bool { return b.ByWeapon || !b.Dice.IsZero() })
}

// IsRolled reports whether any attack has dice to roll.
func (r Routine) IsRolled() bool {
	return slices.ContainsFunc(r, func(b Blow) bool { return b.Dice.Count > 0 })
}

// String writes the attacks between strokes, so that Damage reads them back.
func (r Routine) String() string {
	words := make([]string, len(r))
	for i, b := range r {
		switch {
		case b.ByWeapon:
			words[i] = "weapon"
		case b.Special:
			words[i] = "special"
		default:
			words[i] = b.Dice.String()
		}
	}
	return strings.Join(words, "/")
}

// WriteDice writes the damage of a sheet's attacks, between strokes.
func WriteDice(attacks []dice.Expr) string {
	routine := make(Routine, len(attacks))
	for i, damage := range attacks {
		routine[i].Dice = damage
	}
	return routine.String()
}
