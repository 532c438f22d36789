package d20

import (
	"fmt"
	"strings"

	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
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

// DescribeAttacks words each of a fighter's attacks, or a creature's own all together.
func DescribeAttacks(attacks []AttackLine) (described []string) {
	if len(attacks) > 0 && attacks[0].Weapon == OwnAttack {
		return []string{describeOwnAttacks(attacks)}
	}
	for _, attack := range attacks {
		described = append(described, attack.String())
	}
	return described
}

// describeOwnAttacks gives a creature's attacks as a stat block does: "Damage 1d3/1d3/1d6".
func describeOwnAttacks(attacks []AttackLine) string {
	var damage []string
	for _, attack := range attacks {
		if attack.Dice.IsZero() {
			damage = append(damage, "special")
		} else {
			damage = append(damage, attack.DamageText())
		}
	}
	text := "Damage " + strings.Join(damage, "/")
	if toHit := attacks[0].ToHit.Total(); toHit != 0 {
		text += ", " + explain.Signed(toHit) + " to hit"
	}
	if rate := attacks[0].PerRound; rate != rules.OneAttack.String() {
		text += ", " + rate + " a round"
	}
	return text
}
