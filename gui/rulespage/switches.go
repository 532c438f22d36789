package rulespage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"muster/domain/rules"
	"muster/gui/widgets"
)

// switches shows switches, on their own or above a table.
type switches struct {
	page   *page
	rows   map[string]*switchRow
	column *fyne.Container
	scroll *container.Scroll
	frame  *fyne.Container
}

type switchRow struct {
	box  fyne.CanvasObject
	bind func(value string)
}

func newSwitches(p *page) *switches {
	s := &switches{page: p, rows: map[string]*switchRow{}, column: widgets.VBox()}
	s.scroll = widgets.Scrolled(s.column)
	return s
}

// above puts the switches above a table.
func (s *switches) above(table fyne.CanvasObject) fyne.CanvasObject {
	s.frame = container.NewStack(s.scroll, table)
	return s.frame
}

func (s *switches) set(shown rules.Switches, withTable bool) {
	s.column.Objects = nil
	for _, sw := range shown {
		if s.rows[sw.Name] == nil {
			s.rows[sw.Name] = s.newRow(sw)
		}
		s.rows[sw.Name].bind(sw.Value)
		s.column.Objects = append(s.column.Objects, s.rows[sw.Name].box)
	}
	widgets.ShowIf(len(shown) > 0, s.scroll)
	s.frame.Layout = layout.NewStackLayout()
	if withTable {
		s.scroll.SetMinSize(fyne.NewSize(0, 84*float32(min(len(shown), 2))))
		s.frame.Layout = layout.NewBorderLayout(s.scroll, nil, nil, nil)
	}
	s.scroll.Refresh()
}

func (s *switches) newRow(sw rules.Switch) *switchRow {
	problem := widgets.NewProblem()
	row := new(switchRow)
	set := func(value string) error {
		return s.page.countingUndo(func() error { return s.page.env.SetSwitch(sw.Name, value) })
	}
	var control fyne.CanvasObject
	options := widgets.OptionsOf(sw.Choices, func(c rules.Choice) (string, string) { return c.Value, c.Label })
	segments := widgets.NewSegments(options, func(value string) { problem.Report(set(value)) })
	const controlWidth = 320
	switch {
	case len(options) == 0:
		field := widgets.NewField(problem, set)
		control = widgets.Columns{90}.Row(field)
		row.bind = func(value string) { field.Bind(0, value) }
	case segments.Box.MinSize().Width > controlWidth:
		picker := widgets.NewPicker(options, func(value string) { problem.Report(set(value)) })
		control, row.bind = picker, picker.Bind
	default:
		control, row.bind = segments.Box, segments.Bind
	}
	usual := sw
	usual.Value = sw.Default
	row.box = widgets.VBox(widget.NewSeparator(), widgets.Columns{widgets.Rest, controlWidth}.Row(
		widgets.TightVBox(widgets.Line(sw.Title).Bold(), widgets.Paragraph(sw.About).Tinted(widgets.Muted), problem.Text),
		widgets.TightVBox(control, widgets.Caption("Default: "+usual.Label())),
	))
	return row
}
