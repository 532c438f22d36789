package bestiarypage

import (
	"cmp"
	"strings"

	"muster/gui/parts"
	"muster/gui/widgets"
)

// picker is the foot of a Bestiary that was opened to pick from.
type picker struct {
	page  *page
	count *widgets.Field
	take  *widgets.Button
}

// Pick shows the Bestiary for the GM to choose a creature and a number, which picked is given as words such as "8 orcs".
// count is the number that is proposed, if any.
func Pick(env *widgets.Env, count string, picked func(words string)) {
	p := newPage(env)
	k := &picker{page: p, count: widgets.NewInput(count).Hinted("1")}
	k.take = widgets.NewButton("", func() {
		if p.selected() == nil {
			return
		}
		words := k.words()
		if err := env.ReadPhrase(words).CheckUnits(); err != nil {
			k.count.Flag(err)
			p.report(err)
			return
		}
		p.popUp.Hide()
		picked(words)
	}).Primary()
	k.count.OnChanged = func(string) {
		k.count.Flag(nil)
		k.refresh()
	}
	k.count.OnEnter = k.take.OnTapped
	p.search.OnEnter = func() { env.Focus(k.count) }
	p.picker = k
	p.open("", widgets.Columns{widgets.Fit, 70, 250}.Row(parts.SmallLabel("How many"), k.count, k.take))
}

func (k *picker) words() string {
	count := cmp.Or(strings.TrimSpace(k.count.Text), "1")
	return k.page.env.Bestiary().Counted(count, k.page.selected())
}

func (k *picker) refresh() {
	chosen := k.page.selected() != nil
	widgets.EnableIf(chosen, k.take)
	if chosen {
		k.take.Set(widgets.Clip("Take "+k.words(), 32))
	} else {
		k.take.Set("Take")
	}
}
