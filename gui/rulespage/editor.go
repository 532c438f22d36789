package rulespage

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/house"
	"muster/gui/kit"
)

// editor builds the form for a value of any shape. Its controls write straight into a copy of the value.
type editor struct {
	book   *house.Book
	fields []*kit.Field
	root   *fyne.Container
}

// edit opens the form for an entry, or for a fresh row.
func (p *page) edit(e house.Entry) {
	v, ed := e.Value.Clone(), &editor{book: p.book}
	form := kit.Form{Title: e.Title, Width: 980, Verb: "Save", Submit: func() error { return p.put(e, v) }}
	if e.Title == "" {
		form.Title, form.Verb = "A new "+e.Topic.Noun, "Add the "+e.Topic.Noun
	}
	var body fyne.CanvasObject
	if v.Shape.Kind == house.Record {
		body = ed.record(v, e.Fixed)
	} else {
		body = ed.control(v)
	}
	if item := v.Shape.Item; v.Shape.Inline() || item != nil && item.Kind == house.Record && len(item.Fields) < 3 {
		form.Width = 520
	}
	ed.root = kit.Capped(p.env.Window.Canvas().Size().Height-190, body)
	form.Body, form.Fields = []fyne.CanvasObject{ed.root}, ed.fields
	form.Open(p.env.Window)
}

// control edits a value that is not a record.
func (ed *editor) control(v *house.Value) fyne.CanvasObject {
	switch s := v.Shape; {
	case s.Kind == house.Record:
		return ed.record(v, nil)
	case s.Kind == house.Flag:
		return ed.tick(v, "")
	case s.Kind == house.List && !s.Inline():
		return ed.list(v)
	case s.Kind == house.List && len(ed.book.Choices(s.Item)) > 0:
		return ed.ticks(v)
	case s.Kind != house.List && len(ed.book.Choices(s)) > 0:
		return ed.picker(v, func() {})
	}
	field := kit.NewInput(v.Typed())
	if v.Shape.Long {
		field.Lines(2)
	}
	if len(v.Shape.About) < 40 {
		field.Hinted(v.Shape.About)
	}
	field.OnChanged = v.Type
	ed.fields = append(ed.fields, field)
	return field
}

func (ed *editor) tick(v *house.Value, label string) *kit.Tick {
	tick := kit.NewTick(label, nil)
	tick.Checked = v.Text != ""
	tick.OnChanged = func(on bool) { v.Text = map[bool]string{true: "true"}[on] }
	return tick
}

func (ed *editor) picker(v *house.Value, picked func()) fyne.CanvasObject {
	options := kit.OptionsOf(ed.book.Choices(v.Shape), func(c house.Choice) (string, string) { return c.Value, c.Label })
	if !v.Shape.Required() {
		options = kit.WithNone("-", options)
	}
	var picker *kit.Picker[string]
	picker = kit.NewPicker(options, func(value string) {
		v.Text = value
		picker.Bind(value)
		picked()
	})
	picker.Bind(v.Text)
	return picker
}

// ticks edits a list of choices.
func (ed *editor) ticks(list *house.Value) fyne.CanvasObject {
	choices := ed.book.Choices(list.Shape.Item)
	ticks := make([]fyne.CanvasObject, len(choices))
	for i, c := range choices {
		is := func(v *house.Value) bool { return v.Text == c.Value }
		tick := kit.NewTick(c.Label, nil)
		tick.Checked = slices.ContainsFunc(list.Parts, is)
		tick.OnChanged = func(on bool) {
			if list.Parts = slices.DeleteFunc(list.Parts, is); on {
				list.Parts = append(list.Parts, &house.Value{Shape: list.Shape.Item, Text: c.Value})
			}
		}
		ticks[i] = tick
	}
	return kit.Grid(4, ticks...)
}

// record sets short fields four to a row, then flags, then each longer field on its own.
func (ed *editor) record(v *house.Value, fixed func(field int) bool) *fyne.Container {
	var short, flags, long []fyne.CanvasObject
	for i, field := range v.Parts {
		switch s := field.Shape; {
		case !v.Matters(i) || fixed != nil && fixed(i):
		case s.Kind == house.Flag:
			flags = append(flags, ed.tick(field, s.Title))
		case !s.Inline():
			long = append(long, kit.Card(kit.Down(kit.Columns{kit.Fit, kit.Rest}.Row(kit.Words(s.Title).Bold(), kit.Line(s.About).Tinted(kit.Muted)), ed.control(field))))
		case s.Long || s.Kind == house.List && (len(ed.book.Choices(s.Item)) > 0 || len(field.Typed()) > 30):
			long = append(long, kit.Labelled(s.Title, ed.control(field)))
		default:
			short = append(short, kit.Labelled(s.Title, ed.control(field)))
		}
	}
	box := kit.Down()
	for row := range slices.Chunk(short, 4) {
		box.Add(kit.Columns{kit.Rest, kit.Rest, kit.Rest, kit.Rest}.Row(append(row, kit.Blank(), kit.Blank(), kit.Blank())[:4]...))
	}
	if len(flags) > 0 {
		box.Add(kit.Across(flags...))
	}
	box.Objects = append(box.Objects, long...)
	return box
}

// list edits rows, which can be added, moved and removed unless the rules count them.
func (ed *editor) list(list *house.Value) fyne.CanvasObject {
	item, open := list.Shape.Item, list.Shape.Open()
	box, rows := kit.Tight(), map[*house.Value]fyne.CanvasObject{}
	widths, titles := columnsOf(item)
	var lay func()
	change := func(edit func(i int), row *house.Value) func() {
		return func() { edit(slices.Index(list.Parts, row)); lay() }
	}
	add := kit.Across(kit.NewButton("Add a "+list.Shape.Noun, func() {
		list.Parts = append(list.Parts, item.Blank())
		lay()
	}).With(theme.ContentAddIcon()))
	add.Hidden = !open
	lay = func() {
		box.Objects = nil
		if titles != nil && len(list.Parts) > 0 {
			box.Objects = append(box.Objects, kit.Columns{22, kit.Rest, 70}.Row(kit.Blank(), widths.Titles(titles...), kit.Blank()))
		}
		for i, row := range list.Parts {
			if rows[row] == nil {
				tools := kit.Across(
					kit.NewButton("", change(func(i int) { list.Parts[i], list.Parts[max(i-1, 0)] = list.Parts[max(i-1, 0)], row }, row)).Quiet().With(theme.MoveUpIcon()),
					kit.Remover(change(func(i int) { list.Parts = slices.Delete(list.Parts, i, i+1) }, row)))
				tools.Hidden = !open
				rows[row] = kit.Columns{22, kit.Rest, 70}.Row(kit.Caption(""), ed.row(row, widths), tools)
			}
			rows[row].(*fyne.Container).Objects[0].(*kit.Text).Set(strconv.Itoa(i + 1))
			box.Objects = append(box.Objects, rows[row])
		}
		box.Objects = append(box.Objects, add)
		ed.relay()
	}
	lay()
	return box
}

func (ed *editor) relay() {
	if ed.root != nil {
		ed.root.Refresh()
		kit.Reflow(ed.root)
	}
}

// columnsOf gives the columns of rows that can stand as a plain table, or nothing.
func columnsOf(item *house.Shape) (widths kit.Columns, titles []string) {
	if item.Varies() || slices.ContainsFunc(item.Fields, func(f *house.Shape) bool { return !f.Inline() }) {
		return nil, nil
	}
	for _, f := range item.Fields {
		share := map[house.Kind]float32{house.Number: -3, house.Flag: -2.4, house.Dice: -3, house.Words: -11, house.List: -7}[f.Kind]
		widths, titles = append(widths, share), append(titles, f.Title)
	}
	return widths, titles
}

func (ed *editor) row(v *house.Value, widths kit.Columns) fyne.CanvasObject {
	if v.Shape.Varies() {
		return ed.step(v)
	}
	if widths == nil {
		return kit.Card(ed.control(v))
	}
	cells := make([]fyne.CanvasObject, len(v.Parts))
	for i, field := range v.Parts {
		cells[i] = ed.control(field)
	}
	return widths.Row(cells...)
}

// step is a row whose first field says which of the others it needs.
func (ed *editor) step(v *house.Value) fyne.CanvasObject {
	rest := container.NewStack()
	fill := func() {
		var widths kit.Columns
		var cells []fyne.CanvasObject
		for i, field := range v.Parts {
			switch s := field.Shape; {
			case i == 0 || !v.Matters(i):
			case s.Kind == house.Flag:
				widths, cells = append(widths, kit.Fit), append(cells, kit.Labelled("", ed.tick(field, s.Title)))
			case s.Kind == house.Words:
				widths, cells = append(widths, kit.Rest), append(cells, kit.Labelled(s.Title, ed.control(field)))
			default:
				widths, cells = append(widths, 80), append(cells, kit.Labelled(s.Title, ed.control(field)))
			}
		}
		rest.Objects = []fyne.CanvasObject{widths.Row(cells...)}
	}
	fill()
	first := ed.picker(v.Parts[0], func() {
		v.Prune()
		fill()
		ed.relay()
	})
	return kit.Columns{220, kit.Rest}.Row(kit.Labelled(v.Shape.Fields[0].Title, first), rest)
}
