package duelboard

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// endingActions lists what can be done once a duel is decided. Applying the results spares the loser.
func (c *nextCard) endingActions(d *duel.Duel) []widgets.Action {
	if doomed := d.Doomed(); len(doomed) > 0 {
		return c.dyingActions(d, doomed[0])
	}
	return c.spoils.WithSharing(c.ApplyAction())
}

// offerSlaying shows the button that puts the loser to death, if they are at the victor's mercy.
// It is apart from the others, so that a second press on whichever ended the duel cannot land on it.
func (c *nextCard) offerSlaying(d *duel.Duel) {
	loser := &d.Fighter(d.State.Winner.Foe()).Fighter
	slay := c.SlayAction(loser)
	c.slay.Set(slay.Label)
	c.slay.OnTapped = slay.Do
	widgets.ShowIf(d.AtVictorsMercy(loser) && len(d.Doomed()) == 0, c.slay)
}

// dyingActions settle the fate of a duelist who will die unless help comes in time.
func (c *nextCard) dyingActions(d *duel.Duel, side duel.Side) []widgets.Action {
	countdown := *d.Fighter(side).Countdown
	wait := fmt.Sprintf("One %s goes by (%d left)", countdown.Unit, countdown.Left)
	return []widgets.Action{
		c.TryAction(wait, func() error { return c.WaitOnDying(d.ID, side, 1) }),
		c.TryAction("Healed in time", func() error { return c.HealDying(d.ID, side) }),
		c.TryAction("No help comes", func() error { return c.WaitOnDying(d.ID, side, countdown.Left) }),
	}
}

// fallenMenu saves or slays those who fell before the fight took to the plot.
func (c *nextCard) fallenMenu() []*fyne.MenuItem {
	d := c.duel()
	var items []*fyne.MenuItem
	for _, s := range duel.Sides() {
		for _, f := range d.FallenOn(s) {
			if f.Doomed() {
				spare := func() { c.Try(c.SpareDying(d.ID, f.ID, !f.Aided)) }
				items = append(items, parts.CheckItem(widgets.Clip(f.Name, 24)+" is saved", true, f.Aided, spare))
			}
			if d.AtVictorsMercy(f) {
				slay := c.SlayAction(f)
				items = append(items, widgets.MenuItem(slay.Label, true, slay.Do))
			}
		}
	}
	return items
}

func (c *nextCard) keepMenu() []*fyne.MenuItem { return c.KeepItemsOf(c.duel().Everyone()) }

// describeCosts tells what a decided duel has cost everyone in it, a line each.
func describeCosts(d *duel.Duel) string {
	var lines []string
	for _, result := range d.Results().Fighters {
		line := result.Name + ": " + strings.Join(result.Toll, " ")
		if result.Fate == d20.Senseless && !slices.Contains(d.Unaided(), result.Fighter) {
			line += " Lies senseless, and lives."
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
