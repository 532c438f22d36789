package meleeboard

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/gui/widgets"
)

// areaPanel is the form of an action that catches several. It is no dialog, so that they can be clicked on the ladder.
type areaPanel struct {
	*view
	box           *fyne.Container
	title, caught *widgets.Text
	body          widgets.Pages
	problem       *widgets.Problem
	confirm       *widgets.Button
	shown         *widgets.Form
}

func newAreaPanel(v *view) *areaPanel {
	p := &areaPanel{
		view: v, title: widgets.Heading(""), caught: widgets.Paragraph("").Bold().Tinted(theme.ColorNameWarning),
		body: widgets.NewPages(), problem: widgets.NewProblem(),
	}
	p.confirm = widgets.NewButton("", p.submit).Primary()
	cancel := widgets.NewButton("Cancel", func() {
		v.dropArea()
		v.Redraw()
	})
	p.box = widgets.VBox(p.title, p.caught, p.body.Box, p.problem.Text, widgets.EvenRow(p.confirm, cancel))
	return p
}

// askArea puts a form on the stage, while the GM picks whom its action catches.
func (v *view) askArea(form widgets.Form) {
	v.area = &form
	v.selected = 0
	v.Redraw()
}

func (p *areaPanel) set(m *melee.Melee) {
	if p.shown != p.area {
		p.shown = p.area
		p.title.Set(p.area.Title)
		p.confirm.Set(p.area.Verb)
		p.body.ShowPage(widgets.VBox(p.area.Body...))
		p.problem.Report(nil)
		for _, field := range p.area.Fields {
			field.OnEnter = p.submit
		}
	}
	if p.spell != nil {
		p.caught.Set(p.describeTargets(m))
		return
	}
	var others []string
	for _, id := range p.order.Near {
		others = append(others, m.NameOf(id))
	}
	caught := "Aimed at " + m.NameOf(p.order.Target)
	if others == nil {
		p.caught.Set(caught + ". Click anyone else in the area, on the left.")
	} else {
		p.caught.Set(caught + ", with " + explain.List(others, "and") + " in the area.")
	}
}

func (p *areaPanel) submit() {
	if p.area != nil {
		p.problem.Report(p.area.Submit())
	}
}
