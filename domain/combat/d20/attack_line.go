package d20

import (
	"fmt"

	"muster/domain/dice"
	"muster/domain/explain"
)

// Line is one of a fighter's attacks, as a sheet shows it.
type Line struct {
	Weapon string
	// ToHit and Damage are what is added to each roll.
	ToHit, Damage explain.Sum
	// Dice are against man-sized foes, and Large against bigger ones.
	Dice, Large dice.Expr
	PerRound    string
	// Range is a missile's step of range, in feet.
	Range int
}

// Harm writes the damage against man-sized foes, such as "1d8+3".
func (l Line) Harm() string { return Plus(l.Dice, l.Damage) }

// Plus writes dice with what is added to them.
func Plus(d dice.Expr, bonus explain.Sum) string {
	if d.Times > 1 && bonus.Total() != 0 {
		return d.String() + explain.Signed(bonus.Total())
	}
	d.Plus += bonus.Total()
	return d.String()
}

// Line is the hand's attack as a sheet shows it.
func (h Hand) Line(perRound string) Line {
	w := h.Weapon
	return Line{Weapon: w.Name, ToHit: h.ToHit, Damage: h.Damage, Dice: w.Damage, Large: w.Large, PerRound: perRound}
}

// String writes the line in a few words: "Long sword +2, 1d8+3, 3/2 a round".
func (l Line) String() string {
	return fmt.Sprintf("%s %s, %s, %s a round", explain.Capital(l.Weapon), explain.Signed(l.ToHit.Total()), l.Harm(), l.PerRound)
}
