package bestiary

import (
	"strconv"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
)

// SetHitDice reads Hit Dice as HitDiceText writes them. If they change, hit points follow them.
func (c *Creature) SetHitDice(text string) error {
	text = strings.ReplaceAll(entity.Fold(text), " ", "")
	if text == c.HitDiceText() {
		return nil
	}
	if text == underOneDie {
		text = "0"
	}
	var extra dice.Expr
	whole, bonus, _ := strings.Cut(text, "+")
	if roll, err := dice.Parse(bonus); err == nil && roll.Count > 0 {
		extra = roll
		text = whole + "+" + strconv.Itoa(max(roll.Total(roll.FewestPips()), 1))
	}
	hitDice, err := dice.ParseHitDice(text)
	if err != nil {
		return err
	}
	c.HitDice = hitDice
	c.HP = dice.Expr{}
	c.ExtraHP = extra
	return nil
}

// SetDamage reads attacks between slashes or commas. Normalise judges each.
func (c *Creature) SetDamage(text string) {
	c.Damage = nil
	for attack := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '/' || r == ',' }) {
		if entity.Tidy(attack) != "" {
			c.Damage = append(c.Damage, Attack(attack))
		}
	}
}
