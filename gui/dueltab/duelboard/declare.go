package duelboard

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/gui/dueltab"
	"muster/gui/parts"
	"muster/gui/widgets"
)

func (c *fighterCard) askBonus() {
	f := c.duel().Fighter(c.side)
	bonus := widgets.NumberInput(f.Declared.Bonus)
	c.Ask(widgets.Form{
		Title: "A modifier for " + f.Name, Verb: "Set it", Fields: []*widgets.Field{bonus},
		Body: []fyne.CanvasObject{widgets.Labelled("Added to this round's attacks, such as +1 for higher ground", bonus)},
		Submit: func() error {
			var n int
			if err := bonus.Read(&n); err != nil {
				return err
			}
			return c.declare(func(d *duel.Declaration) { d.Bonus = n })
		},
	})
}

func (c *fighterCard) askCure() {
	hp := widgets.NewInput("")
	advice := parts.Advice("What a called shot made useless recovers once its damage is healed.")
	c.Ask(widgets.Form{
		Title: "Heal " + c.duel().Fighter(c.side).Name, Verb: "Heal", Fields: []*widgets.Field{hp},
		Body: []fyne.CanvasObject{widgets.Labelled("Hit points", hp), advice},
		Submit: func() error {
			var n int
			if err := hp.Read(&n); err != nil {
				return err
			}
			return c.CureDuelist(c.ID, c.side, n)
		},
	})
}

func (c *fighterCard) declare(edit func(*duel.Declaration)) error {
	return c.Declare(c.ID, c.side, edit)
}

// drawItems declare the drawing of each spare weapon, or take that back.
func (c *fighterCard) drawItems(d *duel.Duel) (items []*fyne.MenuItem) {
	f := d.Fighter(c.side)
	for i, spare := range f.Spare {
		name := spare.ItemName()
		if d20.FindWeapon(f.Spare, name) != i || d.DrawRefusal(c.side, name) != nil {
			continue
		}
		declared := f.Declared.Draw == name
		items = append(items, parts.CheckItem("Draws the "+name, d.Stage == duel.Plotting, declared, func() {
			c.Try(c.declare(func(d *duel.Declaration) {
				d.Draw = name
				if declared {
					d.Draw = ""
				}
			}))
		}))
	}
	return items
}

func (c *fighterCard) menu() []*fyne.MenuItem {
	d := c.duel()
	f := d.Fighter(c.side)
	plotting := d.Stage == duel.Plotting
	items := []*fyne.MenuItem{
		widgets.MenuItem("A modifier for this round…", plotting, c.askBonus),
		parts.CheckItem("Bare-handed blows are lethal", plotting && f.Trained, f.Declared.Lethal, func() {
			c.Try(c.declare(func(d *duel.Declaration) { d.Lethal = !d.Lethal }))
		}),
		parts.CheckItem("Any shield punch is an extra attack", plotting && f.Shield != "", f.Declared.ExtraPunch, func() {
			c.Try(c.declare(func(d *duel.Declaration) { d.ExtraPunch = !d.ExtraPunch }))
		}),
		parts.CheckItem("Steps on a weak spot", plotting && d.Setup.Ground == d20.Rotten, f.Declared.WeakSpot, func() {
			c.Try(c.declare(func(d *duel.Declaration) { d.WeakSpot = !d.WeakSpot }))
		}),
		widgets.MenuItem("Is healed…", plotting && f.HP < f.MaxHP, c.askCure),
	}
	items = append(items, c.drawItems(d)...)
	if c.board.holder == gmHolds && c.board.playerIsNext() && c.board.turn.side == c.side {
		items = append(items, widgets.MenuItem("Hand the laptop to the player", true, func() { c.board.handTo(changingHands) }))
	}
	changeStyle := func(style string) { c.Try(c.ChangeStyle(d.ID, c.side, style)) }
	items = append(items, dueltab.StyleItems(&f.Fighter, plotting, changeStyle)...)
	return append(items, fyne.NewMenuItemSeparator(),
		widgets.MenuItem("Yields", true, func() { c.Try(c.QuitFight(d.ID, f.ID, d20.Yielded)) }),
		widgets.MenuItem("Flees", true, func() { c.Try(c.QuitFight(d.ID, f.ID, d20.Fled)) }))
}
