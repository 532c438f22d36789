package bestiary

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/roster"
	"muster/domain/rules"
)

// commonHitDie is that of a creature with less than 1-1 Hit Dice.
const commonHitDie = 6

// Foe is one creature, ready to fight.
type Foe struct {
	// Sheet has no id.
	Sheet roster.Character
	// Creature is its kind, which gives its morale, XP and powers.
	Creature *Creature
}

// XPRate is the XP for one such creature, and for each of its hit points: as stated, or else by its Hit Dice.
func (c *Creature) XPRate(r *rules.Set) (base, perHP int) {
	if c.XPBase > 0 || c.XPPerHP > 0 {
		return c.XPBase, c.XPPerHP
	}
	row := r.Characters.MonsterXP(c.HitDice)
	return row.Base, row.PerHP
}

// HitPointDice are the rolls that add up to the hit points of one such creature.
func (c *Creature) HitPointDice(r *rules.Set) []dice.Expr {
	h := c.HitDice
	if !c.ExtraHP.IsZero() {
		h.Plus = 0
	}
	sides := r.Characters.MonsterHitDie
	roll := dice.Expr{Count: h.Dice, Sides: sides, Plus: h.Plus}
	switch {
	case !c.HP.IsZero():
		roll = c.HP
	case h.Part > 0:
		roll = dice.D(max(sides/h.Part, 2))
	case h.Dice == 0:
		roll = dice.Expr{Count: 1, Sides: commonHitDie, Plus: h.Plus}
	}
	if c.ExtraHP.IsZero() {
		return []dice.Expr{roll}
	}
	return []dice.Expr{roll, c.ExtraHP}
}

// RollHP asks for the hit points of one such creature, which are at least 1. name must be its alone, since it keys the questions.
func (c *Creature) RollHP(t *ask.Transcript, r *rules.Set, name string) (int, error) {
	var questions []ask.Question
	for i, roll := range c.HitPointDice(r) {
		questions = append(questions, ask.Question{Key: fmt.Sprintf("hp/%s/%d", name, i), Who: name, What: "hit points", Dice: roll})
	}
	answers, err := t.Ask(questions...)
	if err != nil {
		return 0, err
	}
	hp := 0
	for _, answer := range answers {
		hp += answer.Total()
	}
	return max(hp, 1), nil
}

// Sheet is the character sheet of one such creature, with its attacks and nature.
func (c *Creature) Sheet(r *rules.Set, name string, hp int) (roster.Character, error) {
	sheet := roster.New(name, roster.Monster)
	sheet.HitDice = c.HitDice
	sheet.SetHP(hp)
	sheet.TypedAC = new(c.AC)
	sheet.Arms.Natures = c.AllNatures()
	sheet.Arms.Immunities = c.Immunities()
	sheet.Arms.UndeadType = min(c.UndeadType(), rules.UndeadTypes)
	sheet.Arms.AsFoe = c.AsFoe(r)
	sheet.Notes = strings.Join(c.PowersInWords(), "; ")
	switch c.Size {
	case "T":
		sheet.Arms.Size = "S"
	case "M":
	default:
		sheet.Arms.Size = c.Size
	}
	if steed, err := r.Troops.Steed(c.Steed); err == nil {
		sheet.Arms.Mount = steed.Horse
	}
	c.arm(r, &sheet)
	c.applyProwess(r.Characters, &sheet)
	err := sheet.Normalise(r)
	return sheet, err
}

// arm gives a sheet the creature's attacks. A sheet makes attacks of its own only while it wields nothing,
// so the first weapon is in hand only if it is a missile weapon, or the creature's one attack.
func (c *Creature) arm(r *rules.Set, sheet *roster.Character) {
	sheet.Arms.Proficient = slices.Clone(c.Weapons)
	var handWeapon rules.Weapon
	for i, name := range slices.Backward(c.Weapons) {
		weapon, _ := r.Weapons.Lookup(name)
		if !weapon.Missile() || handWeapon.Name == "" {
			handWeapon = weapon
		}
		if i == 0 && weapon.Missile() {
			sheet.Arms.Weapon = name
		}
	}
	if len(c.Weapons) > 0 && (len(c.Damage) == 0 || slices.Equal(c.Damage, []Attack{ByWeapon})) {
		sheet.Arms.Weapon = c.Weapons[0]
		return
	}
	for _, attack := range c.Damage {
		var damage dice.Expr
		switch attack {
		case Special:
		case ByWeapon:
			damage = handWeapon.Damage
		default:
			// Normalise has refused any attack that is not dice.
			damage, _ = dice.Parse(string(attack))
		}
		sheet.Arms.Natural = append(sheet.Arms.Natural, damage)
	}
}

// applyProwess types the figures of a creature that attacks or saves as one of other Hit Dice.
func (c *Creature) applyProwess(r *rules.Characters, sheet *roster.Character) {
	model := *sheet
	if hitDice, has := c.hitDiceTag("attacks-as"); has {
		model.HitDice = hitDice
		sheet.TypedTHAC0 = new(model.THAC0(r).Total())
	}
	if hitDice, has := c.hitDiceTag("saves-as"); has {
		model.HitDice = hitDice
		for kind := range sheet.TypedSaves {
			sheet.TypedSaves[kind] = new(model.Save(r, kind).Total())
		}
	}
}

func (c *Creature) hitDiceTag(name string) (dice.HitDice, bool) {
	value, _ := c.Tag(name)
	hitDice, err := dice.ParseHitDice(value)
	return hitDice, err == nil
}
