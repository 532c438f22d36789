package rulespage

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/rulebook"
	"muster/gui/widgets"
)

// editor builds the form for a value of any shape. Its controls write straight into a copy of the value.
type editor struct {
	book   *rulebook.Book
	fields []*widgets.Field
	root   *fyne.Container
}

// edit opens the form for an entry, or for a fresh row.
func (p *page) edit(e rulebook.Entry) {
	v := e.Value.Clone()
	ed := &editor{book: p.book}
	form := widgets.Form{Title: e.Title, Width: 980, Verb: "Save", Submit: func() error { return p.save(e, v) }}
	if e.Title == "" {
		form.Title, form.Verb = "A new "+e.Topic.Noun, "Add the "+e.Topic.Noun
	}
	var body fyne.CanvasObject
	if v.Shape.Kind == rulebook.Record {
		body = ed.record(v, e.IsFixed)
	} else {
		body = ed.control(v)
	}
	if item := v.Shape.Item; v.Shape.Inline() || item != nil && item.Kind == rulebook.Record && len(item.Fields) < 3 {
		form.Width = 520
	}
	ed.root = widgets.VBox(body)
	form.Body, form.Fields = []fyne.CanvasObject{ed.root}, ed.fields
	form.Open(p.env.Window)
}

// control makes the widget that edits a value.
func (ed *editor) control(v *rulebook.Value) fyne.CanvasObject {
	switch s := v.Shape; {
	case s.Kind == rulebook.Record:
		return ed.record(v, nil)
	case s.Kind == rulebook.Flag:
		return ed.tick(v, "")
	case s.IsTable():
		return ed.list(v)
	case s.Kind == rulebook.List && len(ed.book.Choices(s.Item)) > 0:
		return ed.ticks(v)
	case s.Kind != rulebook.List && len(ed.book.Choices(s)) > 0:
		return ed.picker(v, func() {})
	}
	field := widgets.NewInput(v.InlineText())
	if v.Shape.Long {
		field.Lines(2)
	}
	if len(v.Shape.About) < 40 {
		field.Hinted(v.Shape.About)
	}
	field.OnChanged = v.SetInlineText
	ed.fields = append(ed.fields, field)
	return field
}

func (ed *editor) tick(v *rulebook.Value, label string) *widgets.CheckBox {
	tick := widgets.NewCheckBox(label, nil)
	tick.Checked = v.Text != ""
	tick.OnChanged = func(on bool) {
		v.Text = ""
		if on {
			v.Text = "true"
		}
	}
	return tick
}

func (ed *editor) picker(v *rulebook.Value, picked func()) fyne.CanvasObject {
	options := widgets.OptionsOf(ed.book.Choices(v.Shape), func(c rulebook.Choice) (string, string) { return c.Value, c.Label })
	if !v.Shape.Required() {
		options = widgets.WithNone("-", options)
	}
	var picker *widgets.Picker[string]
	picker = widgets.NewPicker(options, func(value string) {
		v.Text = value
		picker.Bind(value)
		picked()
	})
	picker.Bind(v.Text)
	return picker
}

// ticks edits a list of choices.
func (ed *editor) ticks(list *rulebook.Value) fyne.CanvasObject {
	choices := ed.book.Choices(list.Shape.Item)
	ticks := make([]fyne.CanvasObject, len(choices))
	for i, c := range choices {
		is := func(v *rulebook.Value) bool { return v.Text == c.Value }
		tick := widgets.NewCheckBox(c.Label, nil)
		tick.Checked = slices.ContainsFunc(list.Parts, is)
		tick.OnChanged = func(on bool) {
			list.Parts = slices.DeleteFunc(list.Parts, is)
			if on {
				list.Parts = append(list.Parts, &rulebook.Value{Shape: list.Shape.Item, Text: c.Value})
			}
		}
		ticks[i] = tick
	}
	return widgets.Grid(4, ticks...)
}

// record sets short fields four to a row, then flags, then each longer field on its own.
func (ed *editor) record(v *rulebook.Value, fixed func(field int) bool) *fyne.Container {
	var short, flags, long []fyne.CanvasObject
	for i, field := range v.Parts {
		switch s := field.Shape; {
		case !v.FieldApplies(i) || fixed != nil && fixed(i):
		case s.Kind == rulebook.Flag:
			flags = append(flags, ed.tick(field, s.Title))
		case !s.Inline():
			about := widgets.Line(s.About).Tinted(widgets.Muted)
			heading := widgets.Columns{widgets.Fit, widgets.Rest}.Row(widgets.Words(s.Title).Bold(), about)
			long = append(long, widgets.Card(widgets.VBox(heading, ed.control(field))))
		case s.Long || s.Kind == rulebook.List && (len(ed.book.Choices(s.Item)) > 0 || len(field.InlineText()) > 30):
			long = append(long, widgets.Labelled(s.Title, ed.control(field)))
		default:
			short = append(short, widgets.Labelled(s.Title, ed.control(field)))
		}
	}
	box := widgets.VBox()
	for row := range slices.Chunk(short, 4) {
		padded := append(row, widgets.Blank(), widgets.Blank(), widgets.Blank())[:4]
		box.Add(widgets.Columns{widgets.Rest, widgets.Rest, widgets.Rest, widgets.Rest}.Row(padded...))
	}
	if len(flags) > 0 {
		box.Add(widgets.HBox(flags...))
	}
	box.Objects = append(box.Objects, long...)
	return box
}

// list edits rows, which can be added, moved and removed unless the rules count them.
func (ed *editor) list(list *rulebook.Value) fyne.CanvasObject {
	item := list.Shape.Item
	box := widgets.TightVBox()
	rows := map[*rulebook.Value]*fyne.Container{}
	frame := widgets.Columns{22, widgets.Rest, 70}
	widths, titles := columnsOf(item)
	var rebuild func()
	newTools := func(row *rulebook.Value) *fyne.Container {
		moveUp := widgets.NewButton("", func() {
			if i := slices.Index(list.Parts, row); i > 0 {
				list.Parts[i-1], list.Parts[i] = row, list.Parts[i-1]
			}
			rebuild()
		})
		tools := widgets.HBox(moveUp.Quiet().WithIcon(theme.MoveUpIcon()), widgets.RemoveButton(func() {
			list.Parts = slices.DeleteFunc(list.Parts, func(other *rulebook.Value) bool { return other == row })
			rebuild()
		}))
		tools.Hidden = !list.Shape.CanAddRows()
		return tools
	}
	add := widgets.HBox(widgets.NewButton("Add a "+list.Shape.Noun, func() {
		list.Parts = append(list.Parts, item.Blank())
		rebuild()
	}).WithIcon(theme.ContentAddIcon()))
	add.Hidden = !list.Shape.CanAddRows()
	rebuild = func() {
		box.Objects = nil
		if titles != nil && len(list.Parts) > 0 {
			box.Objects = append(box.Objects, frame.Row(widgets.Blank(), widths.Titles(titles...), widgets.Blank()))
		}
		for i, row := range list.Parts {
			if rows[row] == nil {
				rows[row] = frame.Row(widgets.Caption(""), ed.row(row, widths), newTools(row))
			}
			rows[row].Objects[0].(*widgets.Text).Set(strconv.Itoa(i + 1))
			box.Objects = append(box.Objects, rows[row])
		}
		box.Objects = append(box.Objects, add)
		ed.reflow()
	}
	rebuild()
	return box
}

func (ed *editor) reflow() {
	if ed.root != nil {
		ed.root.Refresh()
		widgets.Reflow(ed.root)
	}
}

// columnShares gives each kind of field its share of a row's width, which Columns takes as a negative number.
var columnShares = map[rulebook.Kind]float32{
	rulebook.Number: -3, rulebook.Flag: -2.4, rulebook.Dice: -3, rulebook.Words: -11, rulebook.List: -7,
}

// columnsOf gives the columns of rows that can stand as a plain table, or nothing.
func columnsOf(item *rulebook.Shape) (widths widgets.Columns, titles []string) {
	if item.HasVaryingFields() || slices.ContainsFunc(item.Fields, func(f *rulebook.Shape) bool { return !f.Inline() }) {
		return nil, nil
	}
	for _, f := range item.Fields {
		widths = append(widths, columnShares[f.Kind])
		titles = append(titles, f.Title)
	}
	return widths, titles
}

func (ed *editor) row(v *rulebook.Value, widths widgets.Columns) fyne.CanvasObject {
	if v.Shape.HasVaryingFields() {
		return ed.varyingRow(v)
	}
	if widths == nil {
		return widgets.Card(ed.control(v))
	}
	cells := make([]fyne.CanvasObject, len(v.Parts))
	for i, field := range v.Parts {
		cells[i] = ed.control(field)
	}
	return widths.Row(cells...)
}

// varyingRow is a row whose first field says which of the others it needs.
func (ed *editor) varyingRow(v *rulebook.Value) fyne.CanvasObject {
	rest := container.NewStack()
	fill := func() {
		var widths widgets.Columns
		var cells []fyne.CanvasObject
		add := func(width float32, label string, control fyne.CanvasObject) {
			widths = append(widths, width)
			cells = append(cells, widgets.Labelled(label, control))
		}
		for i, field := range v.Parts {
			switch s := field.Shape; {
			case i == 0 || !v.FieldApplies(i):
			case s.Kind == rulebook.Flag:
				add(widgets.Fit, "", ed.tick(field, s.Title))
			case s.Kind == rulebook.Words:
				add(widgets.Rest, s.Title, ed.control(field))
			default:
				add(80, s.Title, ed.control(field))
			}
		}
		rest.Objects = []fyne.CanvasObject{widths.Row(cells...)}
	}
	fill()
	first := ed.picker(v.Parts[0], func() {
		v.ClearUnusedFields()
		fill()
		ed.reflow()
	})
	return widgets.Columns{220, widgets.Rest}.Row(widgets.Labelled(v.Shape.Fields[0].Title, first), rest)
}
