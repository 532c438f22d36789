package duelboard

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// pickStunt declares a stunt, first asking for the particulars of one that has any.
func (c *fighterCard) pickStunt(stunt d20.Stunt) {
	if !c.Try(c.duel().StuntRefusal(c.side, stunt)) {
		return
	}
	switch {
	case stunt.Heavy():
		c.askHeavyStunt(stunt)
	case stunt == d20.Seize:
		c.askSeize()
	case stunt == d20.DirtyTrick:
		fair := widgets.NewCheckBox("The foe expects fair play: +2 rather than +1", nil)
		c.Ask(c.stuntForm(stunt, []fyne.CanvasObject{fair}, func(d *duel.Declaration) { d.FairFoe = fair.Checked }))
	default:
		c.Try(c.declare(func(d *duel.Declaration) { d.Stunt = stunt }))
	}
}

// stuntForm declares a stunt, with the particulars that fillIn adds.
func (c *fighterCard) stuntForm(stunt d20.Stunt, body []fyne.CanvasObject, fillIn func(*duel.Declaration)) widgets.Form {
	return widgets.Form{Title: stunt.Label(), Verb: "Declare it", Body: body, Submit: func() error {
		return c.declare(func(d *duel.Declaration) {
			d.Stunt = stunt
			fillIn(d)
		})
	}}
}

func (c *fighterCard) askHeavyStunt(stunt d20.Stunt) {
	damage := widgets.NewInput("1d8")
	stuns := widgets.NewCheckBox("It stuns rather than pins", nil)
	advice := parts.Advice("It counts as a called shot. " +
		"The foe saves to leap clear, and if hit saves again or is pinned or stunned.")
	c.Ask(widgets.Form{
		Title: stunt.Label(), Verb: "Declare it", Fields: []*widgets.Field{damage},
		Body: []fyne.CanvasObject{widgets.Labelled("Damage", damage), stuns, advice},
		Submit: func() error {
			expr, err := dice.Parse(damage.Text)
			if err != nil {
				return err
			}
			return c.declare(func(d *duel.Declaration) {
				d.Stunt = stunt
				d.Damage = expr
				d.Stuns = stuns.Checked
			})
		},
	})
}

func (c *fighterCard) askSeize() {
	improvised := c.duel().Rules.Improvised
	item := widgets.NewPicker(widgets.OptionsOf(improvised, func(w rules.Weapon) (string, string) {
		return w.Name, explain.Capital(w.Name) + ", " + w.Damage.String()
	}), nil)
	item.Bind(improvised[0].Name)
	hot := widgets.NewCheckBox("Hot, if a skillet or a spit", nil)
	fixed := widgets.NewCheckBox("It must be wrenched free, in place of an attack", nil)
	familiar := widgets.NewCheckBox("Much like a weapon that the duelist knows", nil)
	advice := parts.Advice("The house rules' own figures are lost; these are stand-ins.")
	c.Ask(c.stuntForm(d20.Seize, []fyne.CanvasObject{item, widgets.TightVBox(hot, fixed, familiar), advice},
		func(d *duel.Declaration) {
			d.Item = item.Value()
			d.Hot = hot.Checked
			d.Fixed = fixed.Checked
			d.Familiar = familiar.Checked
		}))
}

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

func (c *fighterCard) menu() []*fyne.MenuItem {
	d := c.duel()
	f := d.Fighter(c.side)
	plotting := d.Stage == duel.Plotting
	items := []*fyne.MenuItem{
		widgets.MenuItem("A modifier for this round…", plotting, c.askBonus),
		parts.CheckItem("Any shield punch is an extra attack", plotting && f.Shield != "", f.Declared.ExtraPunch, func() {
			c.Try(c.declare(func(d *duel.Declaration) { d.ExtraPunch = !d.ExtraPunch }))
		}),
		parts.CheckItem("Steps on a weak spot", plotting && d.Setup.Ground == d20.Rotten, f.Declared.WeakSpot, func() {
			c.Try(c.declare(func(d *duel.Declaration) { d.WeakSpot = !d.WeakSpot }))
		}),
		widgets.MenuItem("Is healed…", plotting && f.HP < f.MaxHP, c.askCure),
	}
	if c.board.holder == gmHolds && c.board.playerIsNext() && c.board.turn.side == c.side {
		items = append(items, widgets.MenuItem("Hand the laptop to the player", true, func() { c.board.handTo(changingHands) }))
	}
	if len(f.Styles) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
		for _, style := range widgets.WithNone("No style", parts.NameOptions(f.Styles)) {
			change := func() { c.Try(c.ChangeStyle(d.ID, c.side, style.Value)) }
			items = append(items, parts.CheckItem(style.Label, plotting, style.Value == f.Style, change))
		}
	}
	return append(items, fyne.NewMenuItemSeparator(),
		widgets.MenuItem("Yields", true, func() { c.Try(c.QuitFight(d.ID, f.ID, d20.Yielded)) }),
		widgets.MenuItem("Flees", true, func() { c.Try(c.QuitFight(d.ID, f.ID, d20.Fled)) }))
}
