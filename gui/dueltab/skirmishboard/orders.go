package skirmishboard

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// common are the deeds that have a button; the rest are in the menus.
// Those that nearly everyone has come first, so that they keep their places.
var common = []skirmish.Deed{
	skirmish.Attack, skirmish.Charge, skirmish.Manoeuvre, skirmish.Move, skirmish.Ride, skirmish.Delay, skirmish.KeepHolding,
	skirmish.EndTurn, skirmish.Shoot, skirmish.Cast, skirmish.Rally, skirmish.Draw, skirmish.ShiftBonus,
}

// immediate are the deeds with nothing to fill in, which their button carries out at once.
var immediate = []skirmish.Deed{skirmish.Delay, skirmish.KeepHolding, skirmish.EndTurn, skirmish.ShiftBonus}

// orderCard is the one place to look for what to do next: an order, the questions waiting, or the closing buttons.
type orderCard struct {
	*view
	box, ordering, foot *fyne.Container
	title, scores       *widgets.Text
	losses              *lossList
	deeds               *widgets.Rows[*widgets.Button]
	form                *orderForm
	questions           *widgets.Questions
	closers             *widgets.Buttons
	playOut             *widgets.Button
}

func newOrderCard(v *view) *orderCard {
	c := &orderCard{view: v, title: widgets.Paragraph("").Serif(), scores: smallPrint(), losses: newLossList()}
	c.closers = widgets.NewButtons()
	c.questions = v.NewQuestions()
	c.deeds = widgets.NewRows(widgets.Flow(), func() *widgets.Button { return widgets.NewButton("", nil) })
	c.form = newOrderForm(v, c.give)
	menu := func(label string, costs ...skirmish.Cost) *widgets.Button {
		return widgets.MenuButton(label, func() []*fyne.MenuItem { return c.menu(costs) }).Quiet()
	}
	menus := widgets.HBox(parts.SmallLabel("More"), menu("Actions", skirmish.Action, skirmish.Extended, skirmish.Horseback),
		menu("Fast", skirmish.Fast), menu("Reactions", skirmish.Reaction), menu("Other", skirmish.Free))
	c.ordering = widgets.VBox(c.scores, widgets.TightVBox(c.deeds.Box, menus), widget.NewSeparator(), c.form.box)
	c.playOut = widgets.NewButton("Play it out", func() { v.Try(v.PlayOutFight(v.ID)) })
	round := widgets.NewButton("Auto round", func() { v.Try(v.PlayOutRound(v.ID)) })
	c.foot = widgets.VBox(c.form.bar, widgets.LeadRow(c.form.next, round, c.playOut))
	body := widgets.Scrolled(widgets.VBox(c.title, c.questions.Box, c.ordering, c.closers.Box, c.losses.box))
	c.box = widgets.Card(widgets.WithFooter(body, c.foot))
	return c
}

func (c *orderCard) choose(d skirmish.Deed) {
	c.draft = skirmish.Order{Party: c.draft.Party, Deed: d}
	c.Redraw()
	if slices.Contains(immediate, d) && !c.barred(d) {
		c.give()
	}
}

// barred reports whether the rules forbid a deed as it is first offered.
func (c *orderCard) barred(d skirmish.Deed) bool {
	s := c.skirmish()
	o, _, err := s.CompleteOrder(skirmish.Order{Party: c.draft.Party, Deed: d})
	return err != nil || s.Barred(o) != ""
}

func (c *orderCard) menu(costs []skirmish.Cost) (items []*fyne.MenuItem) {
	s := c.skirmish()
	for _, d := range s.Deeds(s.Party(c.draft.Party)) {
		if !slices.Contains(common, d) && slices.Contains(costs, s.Cost(skirmish.Order{Party: c.draft.Party, Deed: d})) {
			items = append(items, widgets.MenuItem(d.Label(), true, func() { c.choose(d) }))
		}
	}
	if items == nil {
		return []*fyne.MenuItem{widgets.MenuItem("Nothing more now", false, nil)}
	}
	return items
}

// give gives the order in the form. If the rules bar it, the GM is offered to overrule them.
func (c *orderCard) give() {
	o, err := c.form.read()
	if err == nil {
		err = c.GiveSkirmishOrder(c.ID, o)
	}
	bar, barred := errors.AsType[skirmish.Refusal](err)
	if !barred {
		c.Try(err)
		return
	}
	body := []fyne.CanvasObject{widgets.Paragraph(explain.Sentence(string(bar)))}
	c.Overrule(widgets.Form{Title: "The rules do not allow this", Body: body}, func(why string) error {
		o.Overrule = &why
		return c.GiveSkirmishOrder(c.ID, o)
	})
}

func (c *orderCard) closing(s *skirmish.Skirmish) []widgets.Action {
	if s.Phase == combat.Over {
		return []widgets.Action{{Label: "Apply to the roster", Do: func() { c.Try(c.ApplyFight(s.ID)) }}}
	}
	return []widgets.Action{{Label: "Print the record", Do: c.Print}}
}

func (c *orderCard) set(s *skirmish.Skirmish) {
	fighting := s.Phase == combat.Fighting
	p := s.Party(c.draft.Party)
	widgets.ShowIf(s.Pending != nil, c.questions.Box)
	widgets.ShowIf(fighting && s.Pending == nil, c.foot)
	widgets.ShowIf(fighting && s.Pending == nil && c.draft.Deed != "", c.ordering, c.form.next)
	widgets.ShowIf(false, c.form.bar)
	widgets.ShowIf(!fighting, c.closers.Box, c.losses.box)
	widgets.EnableIf(!s.Setup.Timed, c.playOut)
	switch {
	case s.Pending != nil:
		c.title.Set(s.StepName())
		c.questions.Set(*s.Pending)
	case !fighting:
		c.title.Set(s.Verdict())
		c.losses.set(s)
		c.closers.Set(c.closing(s), true)
	case c.draft.Deed == "":
		c.title.Set(p.Name + " is not on the field")
	default:
		c.setOrder(s, p)
	}
}

func (c *orderCard) setOrder(s *skirmish.Skirmish, p *skirmish.Party) {
	switch {
	case p.Held:
		c.title.Set(p.Name + " holds an action")
	case p.ID == s.State.Turn:
		c.title.Set(p.Name + " acts")
	default:
		c.title.Set(p.Name + ", out of turn")
	}
	f := s.Front(p)
	c.scores.Set(fmt.Sprintf("%s, Soak %+d", s.Line(f), s.Body(f).Soak("").Total()))
	offered := s.Deeds(p)
	// A rider moves on the horse's action, which leaves their own.
	rides := slices.Contains(offered, skirmish.Ride)
	buttons := slices.DeleteFunc(slices.Clone(common), func(d skirmish.Deed) bool {
		return !slices.Contains(offered, d) || d == skirmish.Move && rides
	})
	c.deeds.Show(len(buttons), func(i int, b *widgets.Button) {
		switch {
		case buttons[i] != skirmish.ShiftBonus:
			b.Set(buttons[i].Label())
		case p.BonusOnDefense:
			b.Set("Bonus to Attack")
		default:
			b.Set("Bonus to Defense")
		}
		b.OnTapped = func() { c.choose(buttons[i]) }
		switch {
		case buttons[i] == c.draft.Deed:
			b.SetImportance(widget.HighImportance)
		case c.barred(buttons[i]):
			b.SetImportance(widget.LowImportance)
		default:
			b.SetImportance(widget.MediumImportance)
		}
	})
	c.form.set(s)
}
