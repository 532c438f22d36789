package sagaview

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/gui/widgets"
)

// designer is the armour dialog. It works on a copy of the sheet, to show what a suit comes to before it is worn.
type designer struct {
	rules          *rules.Saga
	draft          *saga.Sheet
	binds          []func()
	layers         *widgets.Rows[*layerRow]
	exact, rounded *layerRow
	effect         *widgets.Text
	problem        *widgets.Problem
}

type layerRow struct {
	box   *fyne.Container
	cells [3]*widgets.Text
}

var layerColumns = widgets.Columns{widgets.Rest, 66, 44}

func newLayerRow(style func(string) *widgets.Text) *layerRow {
	r := &layerRow{cells: [3]*widgets.Text{style(""), style("").Right(), style("").Right()}}
	r.box = layerColumns.Row(r.cells[0], r.cells[1], r.cells[2])
	return r
}

func (r *layerRow) Content() fyne.CanvasObject { return r.box }

func (r *layerRow) set(l saga.Layer) {
	r.cells[0].Set(explain.Capital(l.Name))
	for i, n := range []rules.Fraction{l.Protection, l.Load} {
		r.cells[i+1].Set(strconv.FormatFloat(float64(n), 'f', -1, 32))
	}
}

func (s *Sheet) design() {
	d := &designer{
		rules: s.rules(), draft: s.sheet().Clone(), effect: widgets.Paragraph(""), problem: widgets.NewProblem(),
		layers:  widgets.NewRows(widgets.TightVBox(), func() *layerRow { return newLayerRow(widgets.Line) }),
		exact:   newLayerRow(widgets.Line),
		rounded: newLayerRow(func(text string) *widgets.Text { return widgets.Line(text).Bold() }),
	}
	titles := layerColumns.Row(widgets.Caption("Layer"), widgets.Caption("Protection").Right(), widgets.Caption("Load").Right())
	sums := widgets.TightVBox(titles, d.layers.Box, widget.NewSeparator(), d.exact.box, d.rounded.box)
	effects := widgets.VBox(sums, d.effect, d.problem.Text)
	body := widgets.Columns{350, 10, widgets.Rest}.Panes(d.choices(), widgets.Blank(), effects)
	d.refresh()
	s.env.Ask(widgets.Form{
		Title: "Armour for " + s.env.Campaign().NameOf(s.id), Width: 720, Verb: "Wear it", Body: []fyne.CanvasObject{body},
		Submit: func() error {
			return s.change("the armour", func(sheet *saga.Sheet) { sheet.Armour = d.draft.Clone().Armour })
		},
	})
}

// picker is one row of the designer.
func (d *designer) picker(title string, options []widgets.Option[string], get func() string, set func(string)) fyne.CanvasObject {
	p := widgets.NewPicker(options, func(value string) {
		set(value)
		d.refresh()
	})
	d.binds = append(d.binds, func() { p.Bind(get()) })
	return widgets.Columns{120, widgets.Rest}.Row(widgets.Line(title), p)
}

func (d *designer) choices() fyne.CanvasObject {
	gear := d.rules.Gear
	armour := &d.draft.Armour
	suits := widgets.WithNone("Designed by area", widgets.OptionsOf(gear.Suits, func(s rules.SagaSuit) (string, string) {
		return s.Name, fmt.Sprintf("%s %d/%d", explain.Capital(s.Name), s.Protection, s.Load)
	}))
	box := widgets.TightVBox(d.picker("Ready-made", suits, func() string { return armour.Ready }, func(name string) {
		*armour = saga.Armour{Ready: name, Make: armour.Make}
	}))
	materials := widgets.WithNone("Bare", namedOptions(gear.Materials, func(m rules.ArmourMaterial) string { return m.Name }))
	for i, area := range gear.Areas {
		box.Add(d.picker(area, materials, func() string { return d.areas()[i] }, func(name string) {
			armour.Ready = ""
			armour.Areas = d.areas()
			armour.Areas[i] = name
		}))
	}
	var cuts []fyne.CanvasObject
	for _, o := range slices.CompactFunc(slices.Clone(gear.Outfits), func(a, b rules.Outfit) bool { return a.Areas == b.Areas }) {
		cuts = append(cuts, widgets.NewButton(explain.Capital(o.Name), func() { d.spreadOutfit(o) }))
	}
	box.Add(widgets.Padded(2, 2, 0, 0, widgets.LeadRow(widgets.Line("Cut"), cuts...)))
	box.Add(d.piecePicker("Head", "helmet"))
	box.Add(d.piecePicker("Under the helmet", "coif"))
	box.Add(d.piecePicker("Beneath", "under"))
	box.Add(d.piecePicker("On top", "over"))
	box.Add(d.piecePicker("Leg pieces", "legs"))
	makes := makeOptions(d.rules, func(m rules.GearMake) bool { return m.Armour != 0 })
	box.Add(d.picker("Make", makes, func() string { return armour.Make }, func(name string) { armour.Make = name }))
	return box
}

// spreadOutfit spreads the torso's material over an outfit's areas.
func (d *designer) spreadOutfit(o rules.Outfit) {
	torso := d.areas()[0]
	if torso == "" {
		d.problem.Report(fmt.Errorf("pick a material for the %s first: the cut spreads it", explain.Lower(d.rules.Gear.Areas[0])))
		return
	}
	d.draft.Armour.SetOutfit(d.rules, torso, o.Areas)
	d.refresh()
}

// piecePicker picks the piece that is worn in one place.
func (d *designer) piecePicker(title, place string) fyne.CanvasObject {
	var names []string
	for _, p := range d.rules.Gear.Pieces {
		if p.Place == place {
			names = append(names, p.Name)
		}
	}
	armour := &d.draft.Armour
	here := func(name string) bool { return slices.Contains(names, name) }
	worn := func() string {
		if i := slices.IndexFunc(armour.Pieces, here); i >= 0 {
			return armour.Pieces[i]
		}
		return ""
	}
	return d.picker(title, widgets.WithNone("Nothing", wordOptions(names)), worn, func(name string) {
		armour.Pieces = slices.DeleteFunc(armour.Pieces, here)
		if name != "" {
			armour.Pieces = append(armour.Pieces, name)
		}
	})
}

// areas is a copy of the suit's materials, with a place for every area.
func (d *designer) areas() []string {
	areas := make([]string, len(d.rules.Gear.Areas))
	copy(areas, d.draft.Armour.Areas)
	return areas
}

func (d *designer) refresh() {
	d.problem.Report(d.draft.Normalise(d.rules))
	for _, bind := range d.binds {
		bind()
	}
	rating := d.draft.Armour.Rate(d.rules)
	d.layers.Show(len(rating.Layers), func(i int, r *layerRow) { r.set(rating.Layers[i]) })
	rating.Exact.Name = "In all"
	d.exact.set(rating.Exact)
	d.rounded.set(saga.Layer{Name: "Rounded up", Protection: rules.Fraction(rating.Protection), Load: rules.Fraction(rating.Load)})
	b := d.draft.Body(d.rules, "", false)
	d.effect.Set(fmt.Sprintf("Soak %+d, Encumbrance %d, Perception %+d. %s",
		b.Soak("").Total(), b.Encumbrance().Total(), rating.Perception, explain.Sentence(rating.Cost)))
}
