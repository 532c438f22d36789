package battletab

import (
	"fyne.io/fyne/v2"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

var casualtyColumns = widgets.Columns{widgets.Rest, 48, 56, 56, 56, 44}

// casualtiesCard is one side's casualties, which the GM can edit until they are applied.
type casualtiesCard struct {
	*view
	side                  battle.Side
	box, boastBox         *fyne.Container
	name, working, boast  *widgets.Text
	rows                  *widgets.Rows[*troopRow]
	men, points           troopFigures
	woundedTaken, capFoes *widgets.CheckBox
	problem               *widgets.Problem
}

// troopFigures shows how many started, died, were wounded, were captured and are fit.
type troopFigures [5]*widgets.Text

func (f troopFigures) set(t battle.Troop) {
	for i, n := range []int{t.Started, t.Dead, t.Wounded, t.Captured, t.Fit()} {
		f[i].Set(explain.Number(n))
	}
}

func newCasualtiesCard(v *view, side battle.Side) *casualtiesCard {
	c := &casualtiesCard{
		view: v, side: side, problem: widgets.NewProblem(),
		name:    widgets.Paragraph("").Serif().Tinted(widgets.SideColor(side)),
		working: parts.Footnote(""), boast: widgets.Paragraph("").Small(),
	}
	c.rows = widgets.NewRows(widgets.TightVBox(), c.newTroopRow)
	c.woundedTaken = widgets.NewCheckBox("Their wounded are captured", func(on bool) {
		c.problem.Report(v.SetWoundedCaptured(v.id, side, on))
	})
	c.capFoes = widgets.NewCheckBox("Cap it", func(on bool) { c.problem.Report(v.CapFoes(v.id, side, on)) })
	c.boastBox = widgets.Notice(widgets.LeadRow(c.boast, c.capFoes))
	c.box = widgets.Card(widgets.TightVBox(
		c.name, casualtyColumns.Titles("Unit", "Started", "Dead", "Wounded", "Captured", "Fit"), c.rows.Box,
		totalsRow("Men in the units", &c.men), totalsRow("Army Points", &c.points),
		c.problem.Text, c.working, c.woundedTaken, c.boastBox,
	))
	return c
}

func totalsRow(title string, figures *troopFigures) fyne.CanvasObject {
	cells := []fyne.CanvasObject{widgets.Line(title).Bold()}
	for i := range figures {
		figures[i] = widgets.Line("").Bold()
		cells = append(cells, figures[i])
	}
	return casualtyColumns.Row(cells...)
}

func (c *casualtiesCard) set(b *battle.Battle) {
	toll := b.Casualties(c.side)
	editable := b.Phase == battle.InAftermath
	c.name.Set(b.ArmyName(c.side))
	c.working.Set(toll.Working)
	c.rows.Show(len(toll.Troops), func(i int, r *troopRow) { r.set(b.ID, i, toll.Troops[i], editable) })
	c.men.set(toll.Men())
	c.points.set(toll.AP)
	decided := b.Aftermath.Decisions.Sides[c.side]
	c.woundedTaken.Bind(decided.WoundedTaken)
	c.capFoes.Bind(decided.CapFoes)
	boast := b.FoeTallyWarning(c.side)
	c.boast.Set(boast)
	widgets.ShowIf(editable && !b.State.Won(c.side), c.woundedTaken)
	widgets.ShowIf(editable && boast != "", c.boastBox)
}

type troopRow struct {
	parts.Row
	unit    int
	name    *widgets.Text
	figures troopFigures
	// fields stand in for the middle three figures until the aftermath is applied.
	fields [3]*widgets.Field
}

// editableFigures points to what a troopRow's fields edit.
func editableFigures(t *battle.Troop) [3]*int { return [3]*int{&t.Dead, &t.Wounded, &t.Captured} }

func (c *casualtiesCard) newTroopRow() *troopRow {
	r := &troopRow{name: widgets.Paragraph("")}
	for i := range r.figures {
		r.figures[i] = widgets.Line("")
	}
	cells := []fyne.CanvasObject{r.name, r.figures[0]}
	for i := range r.fields {
		r.fields[i] = widgets.NumberField(c.problem, func(n int) error {
			return c.EditCasualties(c.id, c.side, r.unit, func(t *battle.Troop) { *editableFigures(t)[i] = n })
		})
		cells = append(cells, widgets.TightVBox(r.fields[i], r.figures[i+1]))
	}
	r.Box = casualtyColumns.Row(append(cells, r.figures[4])...)
	return r
}

func (r *troopRow) set(owner entity.ID, unit int, t battle.Troop, editable bool) {
	r.unit = unit
	r.name.Set(t.Name)
	r.figures.set(t)
	for i, n := range editableFigures(&t) {
		r.fields[i].BindNumber(owner, *n)
		widgets.ShowIf(editable, r.fields[i])
		widgets.ShowIf(!editable, r.figures[i+1])
	}
}
