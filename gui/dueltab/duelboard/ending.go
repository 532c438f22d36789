package duelboard

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/gui/dueltab"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// resultsCard has the place of the board once a duel is decided: what is to be done, what it has cost and what is won.
type resultsCard struct {
	*view
	box                *fyne.Container
	verdict, costs     *widgets.Text
	buttons            *widgets.Buttons
	slay, fallen, keep *widgets.Button
	spoils             *dueltab.SpoilsPanel
}

func newResultsCard(v *view) *resultsCard {
	c := &resultsCard{
		view: v, verdict: widgets.Paragraph("").Serif(), costs: widgets.Paragraph(""), buttons: widgets.NewButtonRow(),
		slay: widgets.NewButton("", nil), spoils: v.NewSpoilsPanel(),
	}
	c.fallen = widgets.MenuButton("Those who fell earlier", c.fallenMenu)
	c.keep = widgets.MenuButton("Prisoners and foes to keep", c.keepMenu)
	body := widgets.VBox(c.verdict, c.costs, widgets.Flow(c.keep, c.fallen, c.slay), c.spoils.Box)
	c.box = widgets.Card(widgets.WithFooter(widgets.Scrolled(body), c.buttons.Box))
	return c
}

func (c *resultsCard) set(d *duel.Duel) {
	c.verdict.Set(d.Verdict())
	c.costs.Set(describeCosts(d))
	c.offerSlaying(d)
	c.spoils.Set()
	widgets.ShowIf(c.keepMenu() != nil, c.keep)
	widgets.ShowIf(d.Stage == duel.Over && c.fallenMenu() != nil, c.fallen)
	c.buttons.Set(c.actions(d), true)
}

// actions lists what can be done, the likeliest first. Applying the results spares the loser.
func (c *resultsCard) actions(d *duel.Duel) []widgets.Action {
	if d.Stage == duel.Applied {
		return c.spoils.WithSharing(c.ActionsAfterApplying(c.Print)...)
	}
	if doomed := d.Doomed(); len(doomed) > 0 {
		return c.dyingActions(d, doomed[0])
	}
	return c.spoils.WithSharing(c.ApplyAction())
}

// offerSlaying shows the button that puts the loser to death, if they are at the victor's mercy.
func (c *resultsCard) offerSlaying(d *duel.Duel) {
	loser := &d.Fighter(d.State.Winner.Foe()).Fighter
	slay := c.SlayAction(loser)
	c.slay.Set(slay.Label)
	c.slay.OnTapped = slay.Do
	widgets.ShowIf(d.AtVictorsMercy(loser) && len(d.Doomed()) == 0, c.slay)
}

// dyingActions settle the fate of a duelist who will die unless help comes in time.
func (c *resultsCard) dyingActions(d *duel.Duel, side duel.Side) []widgets.Action {
	countdown := *d.Fighter(side).Countdown
	wait := fmt.Sprintf("One %s goes by (%d left)", countdown.Unit, countdown.Left)
	return []widgets.Action{
		c.TryAction(wait, func() error { return c.WaitOnDying(d.ID, side, 1) }),
		c.TryAction("Healed in time", func() error { return c.HealDying(d.ID, side) }),
		c.TryAction("No help comes", func() error { return c.WaitOnDying(d.ID, side, countdown.Left) }),
	}
}

// fallenMenu saves or slays those who fell before the fight took to the plot.
func (c *resultsCard) fallenMenu() []*fyne.MenuItem {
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

func (c *resultsCard) keepMenu() []*fyne.MenuItem { return c.KeepItemsOf(c.duel().Everyone()) }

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
