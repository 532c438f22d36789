package meleeboard

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// powersCard tells what the creatures' powers leave for the GM to do. It is hidden while there is nothing.
type powersCard struct {
	*view
	box     fyne.CanvasObject
	owed    *widgets.Text
	buttons *widgets.Buttons
}

func newPowersCard(v *view) *powersCard {
	c := &powersCard{view: v, owed: widgets.Paragraph("").Small().Tinted(theme.ColorNameWarning), buttons: widgets.NewButtons()}
	c.box = widgets.Card(widgets.TightVBox(parts.SmallLabel("For you to apply"), c.owed, c.buttons.Box))
	return c
}

func (c *powersCard) set(m *melee.Melee) {
	log, err := c.FightLog(m.ID)
	c.Try(err)
	lines := m.PowersOwed(log)
	var actions []widgets.Action
	for _, f := range m.OnField() {
		if !f.WillRise() || !m.Running() || !m.Interruptible() {
			continue
		}
		lines = append(lines, f.Name+" is down, but will rise again unless burnt.")
		burn := func() error {
			return c.OverruleFighter(m.ID, f.ID, d20.Ruling{HP: m.Rules.D20.DeadAt}, "Burnt where it lay.")
		}
		actions = append(actions, c.TryAction("Burn "+widgets.Clip(f.Name, 18), burn))
	}
	c.owed.Set(strings.Join(lines, "\n"))
	c.buttons.Set(actions, false)
	widgets.ShowIf(actions != nil, c.buttons.Box)
	widgets.ShowIf(lines != nil, c.box)
}
