package meleeboard

import (
	"cmp"

	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// pip is one of a band: their number, small, and their hit points over a bar.
type pip struct {
	parts.Row
	*view
	who        *melee.Combatant
	chip       *widgets.Chip
	number, hp *widgets.Text
	bar        *widgets.Bar
}

func newPip(v *view) *pip {
	p := &pip{view: v, number: parts.SmallLabel(""), hp: widgets.Words("").Bold().Right(), bar: widgets.NewBar(widgets.Muted).Thin()}
	figures := widgets.Columns{widgets.Fit, widgets.Rest}.Row(p.number, p.hp)
	body := widgets.TightVBox(figures, p.bar, widgets.Blank())
	p.chip = widgets.NewChip(body, func() { v.pick(melee.Band{p.who}) })
	p.Box = widgets.Inset(1, p.chip)
	return p
}

func (p *pip) set(m *melee.Melee, c *melee.Combatant) {
	p.who = c
	_, ink := inks(c)
	_, look := p.markOf(m, c)
	hp := "×"
	if c.Fate == "" || c.Fate.IsSpellbound() {
		hp = explain.Number(c.HP)
	}
	if c.Fate == "" && look == widgets.Dim {
		look = widgets.Plain
	}
	p.chip.Set(look)
	p.number.Set(pipNumber(c))
	p.hp.SetTinted(hp, ink)
	fillBar(p.bar, c)
}

// pipNumber is the number that ends a fighter's name. One who has none was the first of that name.
func pipNumber(c *melee.Combatant) string {
	_, number := c.NameAndNumber()
	return "#" + cmp.Or(number, "1")
}
