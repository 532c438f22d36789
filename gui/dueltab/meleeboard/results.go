package meleeboard

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// resultsCard tells what a decided melee has cost each fighter, and lets the GM say who among the dying is saved.
type resultsCard struct {
	*view
	box  *fyne.Container
	rows *widgets.Rows[*resultRow]
}

type resultRow struct {
	parts.Row
	who        entity.ID
	name, cost *widgets.Text
	saved      *widgets.CheckBox
}

func newResultsCard(v *view) *resultsCard {
	c := &resultsCard{view: v}
	c.rows = widgets.NewRows(widgets.VBox(), func() *resultRow {
		r := &resultRow{name: widgets.Line("").Bold(), cost: widgets.Paragraph("")}
		r.saved = widgets.NewCheckBox("Saved in time", func(on bool) { v.Try(v.SpareDying(v.ID, r.who, on)) })
		r.Box = widgets.Columns{220, widgets.Rest, 130}.Row(r.name, r.cost, r.saved)
		return r
	})
	c.box = widgets.Card(widgets.WithHeader(widgets.Heading("The toll"), widgets.Scrolled(c.rows.Box)))
	return c
}

func (c *resultsCard) set(m *melee.Melee) {
	fighters := append(m.On(0), m.On(1)...)
	c.rows.Show(len(fighters), func(i int, r *resultRow) {
		who := fighters[i]
		r.who = who.ID
		r.name.SetTinted(who.Name, widgets.SideColor(who.Side))
		r.cost.Set(strings.Join(m.Losses(who), " "))
		r.saved.Bind(who.Aided)
		widgets.ShowIf(m.Stage == melee.Over && who.Doomed(), r.saved)
	})
}
