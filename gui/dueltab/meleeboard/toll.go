package meleeboard

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/gui/widgets"
)

// tollCard tells what a decided melee has cost each fighter, and lets the GM say who among the dying is saved.
type tollCard struct {
	*view
	box  *fyne.Container
	rows *widgets.Rows[*tollRow]
}

type tollRow struct {
	box        *fyne.Container
	who        entity.ID
	name, toll *widgets.Text
	saved      *widgets.Tick
}

func (r *tollRow) Content() fyne.CanvasObject { return r.box }

func newTollCard(v *view) *tollCard {
	c := &tollCard{view: v}
	c.rows = widgets.NewRows(widgets.Down(), func() *tollRow {
		r := &tollRow{name: widgets.Line("").Bold(), toll: widgets.Paragraph("")}
		r.saved = widgets.NewTick("Saved in time", func(on bool) { v.Try(v.SpareDying(v.ID, r.who, on)) })
		r.box = widgets.Columns{220, widgets.Rest, 130}.Row(r.name, r.toll, r.saved)
		return r
	})
	c.box = widgets.Card(widgets.Under(widgets.Heading("The toll"), widgets.Scrolled(c.rows.Box)))
	return c
}

func (c *tollCard) set(f *melee.Melee) {
	fighters := append(f.On(0), f.On(1)...)
	c.rows.Show(len(fighters), func(i int, r *tollRow) {
		who := fighters[i]
		r.who = who.ID
		r.name.SetTinted(who.Name, widgets.SideColor(who.Side))
		r.toll.Set(strings.Join(f.Toll(who), " "))
		r.saved.Bind(who.Aided)
		widgets.ShowIf(f.Stage == melee.Over && who.Doomed(), r.saved)
	})
}
