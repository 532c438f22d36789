package meleeboard

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/fray"
	"muster/gui/kit"
)

// tollCard tells what a decided melee has cost each fighter, and lets the GM say who among the dying is saved.
type tollCard struct {
	*view
	box  *fyne.Container
	rows *kit.Rows[*tollRow]
}

type tollRow struct {
	box        *fyne.Container
	who        entity.ID
	name, toll *kit.Text
	saved      *kit.Tick
}

func (r *tollRow) Content() fyne.CanvasObject { return r.box }

func newTollCard(v *view) *tollCard {
	c := &tollCard{view: v}
	c.rows = kit.NewRows(kit.Down(), func() *tollRow {
		r := &tollRow{name: kit.Line("").Bold(), toll: kit.Paragraph("")}
		r.saved = kit.NewTick("Saved in time", func(on bool) { v.Try(v.SpareDying(v.ID, r.who, on)) })
		r.box = kit.Columns{220, kit.Rest, 130}.Row(r.name, r.toll, r.saved)
		return r
	})
	c.box = kit.Card(kit.Under(kit.Heading("The toll"), kit.Scrolled(c.rows.Box)))
	return c
}

func (c *tollCard) set(f *fray.Fray) {
	fighters := append(f.On(0), f.On(1)...)
	c.rows.Show(len(fighters), func(i int, r *tollRow) {
		who := fighters[i]
		r.who = who.ID
		r.name.SetTinted(who.Name, kit.SideColor(who.Side))
		r.toll.Set(strings.Join(f.Toll(who), " "))
		r.saved.Bind(who.Aided)
		kit.ShowIf(f.Stage == fray.Over && who.Doomed(), r.saved)
	})
}
