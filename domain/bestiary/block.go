package bestiary

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Line is one line of a stat block.
type Line struct{ Label, Text string }

// SizeName is a size as the GM reads it.
func SizeName(size string) string {
	return map[string]string{"T": "Tiny", "S": "Small", "M": "Man-sized", "L": "Large", "H": "Huge", "G": "Gargantuan"}[size]
}

// HitDiceText writes the Hit Dice as a stat block does: "4+1", "8+1d2" or "<1-1".
func (c *Creature) HitDiceText() string {
	switch h := c.HitDice; {
	case !c.ExtraHP.IsZero():
		return fmt.Sprintf("%d+%s", h.Dice, c.ExtraHP)
	case h.String() == "0":
		return underOneDie
	}
	return c.HitDice.String()
}

const underOneDie = "<1-1"

// DamageText writes the attacks between slashes, as in "1d3/1d3/1d6".
func (c *Creature) DamageText() string {
	attacks := make([]string, len(c.Damage))
	for i, attack := range c.Damage {
		attacks[i] = string(attack)
	}
	return strings.Join(attacks, "/")
}

// Block is the creature's stat block, without the lines that would be empty.
func (c *Creature) Block(r *rules.Set) []Line {
	var rolls []string
	for _, roll := range c.HitPointDice(r) {
		rolls = append(rolls, roll.String())
	}
	morale := "Never checks"
	if c.Morale > 0 {
		morale = strconv.Itoa(c.Morale)
	}
	base, perHP := c.XPRate(r)
	var lines []Line
	add := func(label, text string) {
		if text != "" {
			lines = append(lines, Line{label, text})
		}
	}
	add("Armour class", strconv.Itoa(c.AC))
	add("Hit Dice", fmt.Sprintf("%s (%s hp)", c.HitDiceText(), strings.Join(rolls, " + ")))
	if sheet, err := c.Sheet(r, c.Name, 1); err == nil {
		add("THAC0", strconv.Itoa(sheet.THAC0(r.Characters).Total()))
		add("Saves", savesText(r.Characters, &sheet))
	}
	add("Damage", cmp.Or(strings.ReplaceAll(c.DamageText(), "/", " / "), "None of its own"))
	add("Weapons", c.weaponsText(r))
	add("Rides", explain.Capital(c.Steed))
	add("Move", c.moveText())
	add("Size", SizeName(c.Size))
	if !c.Number.IsZero() {
		add("Number met", c.Number.String())
	}
	add("Morale", morale)
	add("XP", fmt.Sprintf("%s + %d a hit point", explain.Number(base), perHP))
	nature := c.describePowers(true)
	for _, n := range c.Natures {
		nature = append(nature, explain.Lower(n.Label()))
	}
	add("Nature", explain.Capital(strings.Join(nature, "; ")))
	add("Powers", explain.Capital(strings.Join(c.PowersInWords(), "; ")))
	add("Also called", strings.Join(c.AlsoCalled, ", "))
	add("Notes", c.Notes)
	return lines
}

// savesText gives each saving throw after the first word of its name.
func savesText(r *rules.Characters, sheet *roster.Character) string {
	var saves []string
	for kind, name := range r.SaveNames {
		first, _, _ := strings.Cut(name, ",")
		saves = append(saves, fmt.Sprintf("%s %d", explain.Lower(first), sheet.Save(r, kind).Total()))
	}
	return explain.Capital(strings.Join(saves, ", "))
}

func (c *Creature) weaponsText(r *rules.Set) string {
	var weapons []string
	for _, name := range c.Weapons {
		weapon, _ := r.Weapons.Lookup(name)
		weapons = append(weapons, fmt.Sprintf("%s (%s)", name, r.OSRIC.Weapon(weapon).Damage))
	}
	return explain.Capital(strings.Join(weapons, ", "))
}

func (c *Creature) moveText() string {
	var moves []string
	add := func(how string, feet int) {
		if feet > 0 {
			moves = append(moves, fmt.Sprintf("%s%d ft", how, feet))
		}
	}
	add("", c.Move)
	add("flies ", c.Fly)
	add("swims ", c.Swim)
	return explain.Capital(strings.Join(moves, ", "))
}
