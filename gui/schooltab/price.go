package schooltab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/chronicle"
	"muster/domain/explain"
	"muster/domain/school"
	"muster/gui/widgets"
)

// priced adds to a button's label the gold that it takes, if any.
func priced(label string, gold int) string {
	if gold == 0 {
		return label
	}
	return fmt.Sprintf("%s, for %s gp", label, explain.Number(gold))
}

// debtWarning warns of a purse that is too short for a price, or is empty.
func debtWarning(p *school.Pupil, price school.Price) string {
	if price.Affordable() {
		return ""
	}
	purse := "has " + chronicle.FormatGold(p.Sheet.Gold)
	if p.Sheet.Gold < 0 {
		purse = "is " + chronicle.FormatGold(p.Sheet.Gold)
	}
	return fmt.Sprintf("%s %s, and will owe %s gp.", p.Sheet.Name, purse, explain.Number(price.Debt))
}

// priceTag keeps a form's button, and its warning of a short purse, in step with what is chosen.
type priceTag struct {
	verb    string
	button  *widgets.Button
	warning *widgets.Text
	notice  *fyne.Container
}

func newPriceTag(verb string) *priceTag {
	t := &priceTag{verb: verb, button: widgets.NewButton(verb, nil), warning: widgets.Paragraph("")}
	t.notice = widgets.Notice(t.warning)
	return t
}

func (t *priceTag) set(gold int, warning string) {
	t.button.Set(priced(t.verb, gold))
	t.warning.Set(warning)
	widgets.ShowIf(warning != "", t.notice)
}

// setFor shows the price of a request.
func (t *priceTag) setFor(p *school.Pupil, r school.Request) {
	price := p.PriceOf(r)
	t.set(price.Gold(), debtWarning(p, price))
}

// tryPaidRequest carries out a request from a button. It asks first if that would leave a debt, or spend a slot on a sword.
func (v *view) tryPaidRequest(title string, r school.Request) {
	p := v.pupil()
	r.Character = p.Character
	r.SpendSlots = true
	r = v.WithUsualTeacher(r)
	price := p.PriceOf(r)
	if price.Affordable() && len(price.Slots) == 0 {
		v.tryRequest(r)
		return
	}
	tag := newPriceTag("Go ahead")
	tag.setFor(p, r)
	v.Ask(widgets.Form{
		Title: title, Confirm: tag.button,
		Body:   []fyne.CanvasObject{widgets.Paragraph(explain.Sentence("it takes " + price.String())), tag.notice},
		Submit: func() error { return v.request(r) },
	})
}

// watchedTick is a tick in a form, which tells of each change.
func watchedTick(label string, checked bool, changed func()) *widgets.CheckBox {
	var tick *widgets.CheckBox
	tick = widgets.NewCheckBox(label, func(on bool) {
		tick.Bind(on)
		changed()
	})
	tick.Bind(checked)
	return tick
}
