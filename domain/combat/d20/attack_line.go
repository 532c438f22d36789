package d20

import (
	"fmt"

	"muster/domain/dice"
	"muster/domain/explain"
)

// AttackLine is one of a fighter's attacks, as a sheet shows it.
type AttackLine struct {
	Weapon string
	// ToHit and Damage are what is added to each roll.
	ToHit, Damage explain.Sum
	// Dice are against man-sized foes, and Large against bigger ones.
	Dice, Large dice.Expr
	PerRound    string
	// Range is a missile's step of range, in feet.
	Range int
}

// DamageText writes the damage against man-sized foes, such as "1d8+3".
func (l AttackLine) DamageText() string { return Plus(l.Dice, l.Damage) }

// Plus writes dice with what is added to them.
func Plus(d dice.Expr, bonus explain.Sum) string {
	if d.Times > 1 && bonus.Total() != 0 {
		return d.String() + explain.Signed(bonus.Total())
	}
	d.Plus += bonus.Total()
	return d.String()
}

// AttackLine is the hand's attack as a sheet shows it.
func (h Hand) AttackLine(perRound string) AttackLine {
	w := h.Weapon
	return AttackLine{Weapon: w.Name, ToHit: h.ToHit, Damage: h.Damage, Dice: w.Damage, Large: w.Large, PerRound: perRound}
}

// String writes the line in a few words: "Long sword +2, 1d8+3, 3/2 a round".
func (l AttackLine) String() string {
	return fmt.Sprintf("%s %s, %s, %s a round", explain.Capital(l.Weapon), explain.Signed(l.ToHit.Total()), l.DamageText(), l.PerRound)
}
