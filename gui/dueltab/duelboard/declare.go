package duelboard

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat/duel"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/gui/widgets"
)

// pickStunt declares a stunt, first asking for the particulars of one that has any.
func (c *fighterCard) pickStunt(stunt duel.Stunt) {
	d := c.duel()
	if !c.Try(d.StuntBar(c.side, stunt)) {
		return
	}
	form := widgets.Form{Title: stunt.Label(), Verb: "Declare it"}
	declare := func(edit func(*duel.Declaration)) error {
		return c.declare(func(d *duel.Declaration) { d.Stunt = stunt; edit(d) })
	}
	switch {
	case stunt.Heavy():
		damage, stuns := widgets.NewInput("1d8"), widgets.NewTick("It stuns rather than pins", nil)
		form.Fields, form.Body = []*widgets.Field{damage}, []fyne.CanvasObject{
			widgets.Labelled("Damage", damage), stuns, widgets.Paragraph("It counts as a called shot. The foe saves to leap clear, and if hit saves again or is pinned or stunned.").Tinted(widgets.Muted),
		}
		form.Submit = func() error {
			expr, err := dice.Parse(damage.Text)
			if err != nil {
				return err
			}
			return declare(func(d *duel.Declaration) { d.Damage, d.Stuns = expr, stuns.Checked })
		}
	case stunt == duel.Seize:
		item := widgets.NewPicker(widgets.OptionsOf(d.Rules.Improvised, func(w rules.Weapon) (string, string) {
			return w.Name, explain.Capital(w.Name) + ", " + w.Damage.String()
		}), nil)
		item.Bind(d.Rules.Improvised[0].Name)
		hot, fixed, familiar := widgets.NewTick("Hot, if a skillet or a spit", nil), widgets.NewTick("It must be wrenched free, in place of an attack", nil), widgets.NewTick("Much like a weapon that the duelist knows", nil)
		form.Body = []fyne.CanvasObject{item, widgets.Tight(hot, fixed, familiar), widgets.Paragraph("The house rules' own figures are lost; these are stand-ins.").Tinted(widgets.Muted)}
		form.Submit = func() error {
			return declare(func(d *duel.Declaration) {
				d.Item, d.Hot, d.Fixed, d.Familiar = item.Value(), hot.Checked, fixed.Checked, familiar.Checked
			})
		}
	case stunt == duel.DirtyTrick:
		fair := widgets.NewTick("The foe expects fair play: +2 rather than +1", nil)
		form.Body, form.Submit = []fyne.CanvasObject{fair}, func() error { return declare(func(d *duel.Declaration) { d.FairFoe = fair.Checked }) }
	default:
		c.Try(declare(func(*duel.Declaration) {}))
		return
	}
	c.Ask(form)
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
	c.Ask(widgets.Form{
		Title: "Heal " + c.duel().Fighter(c.side).Name, Verb: "Heal", Fields: []*widgets.Field{hp},
		Body: []fyne.CanvasObject{widgets.Labelled("Hit points", hp), widgets.Paragraph("What a called shot made useless recovers once its damage is healed.").Tinted(widgets.Muted)},
		Submit: func() error {
			var n int
			if err := hp.Read(&n); err != nil {
				return err
			}
			return c.CureDuelist(c.ID, c.side, n)
		},
	})
}
