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

// designer is the armour dialog. It works on a copy of the sheet, so that every choice shows what it comes to before it is worn.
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
		layers: widgets.NewRows(widgets.Tight(), func() *layerRow { return newLayerRow(widgets.Line) }),
		exact:  newLayerRow(widgets.Line), rounded: newLayerRow(func(text string) *widgets.Text { return widgets.Line(text).Bold() }),
	}
	sums := widgets.Tight(layerColumns.Row(widgets.Caption("Layer"), widgets.Caption("Protection").Right(), widgets.Caption("Load").Right()),
		d.layers.Box, widget.NewSeparator(), d.exact.box, d.rounded.box)
	body := widgets.Columns{350, 10, widgets.Rest}.Panes(d.choices(), widgets.Blank(), widgets.Down(sums, d.effect, d.problem.Text))
	d.refresh()
	s.env.Ask(widgets.Form{
		Title: "Armour for " + s.env.Campaign().NameOf(s.id), Width: 720, Verb: "Wear it", Body: []fyne.CanvasObject{body},
		Submit: func() error {
			return s.change("the armour", func(sheet *saga.Sheet) { sheet.Armour = d.draft.Clone().Armour })
		},
	})
}

// picker is one row of the designer.
func (d *designer) picker(title string, options []widgets.Option[string], get func(*saga.Armour) string, set func(*saga.Armour, string)) fyne.CanvasObject {
	p := widgets.NewPicker(options, func(value string) {
		set(&d.draft.Armour, value)
		d.refresh()
	})
	d.binds = append(d.binds, func() { p.Bind(get(&d.draft.Armour)) })
	return widgets.Columns{120, widgets.Rest}.Row(widgets.Line(title), p)
}

func (d *designer) choices() fyne.CanvasObject {
	g := d.rules.Gear
	box := widgets.Tight(d.picker("Ready-made", widgets.WithNone("Designed by area", widgets.OptionsOf(g.Suits, func(s rules.SagaSuit) (string, string) {
		return s.Name, fmt.Sprintf("%s %d/%d", explain.Capital(s.Name), s.Protection, s.Load)
	})), func(a *saga.Armour) string { return a.Ready }, func(a *saga.Armour, name string) { *a = saga.Armour{Ready: name, Make: a.Make} }))
	materials := widgets.WithNone("Bare", widgets.OptionsOf(g.Materials, func(m rules.ArmourMaterial) (string, string) { return m.Name, explain.Capital(m.Name) }))
	for i, area := range g.Areas {
		box.Add(d.picker(area, materials, func(a *saga.Armour) string { return d.areas(a)[i] }, func(a *saga.Armour, name string) {
			a.Ready, a.Areas = "", d.areas(a)
			a.Areas[i] = name
		}))
	}
	var cuts []fyne.CanvasObject
	for _, o := range slices.CompactFunc(slices.Clone(g.Outfits), func(a, b rules.Outfit) bool { return a.Areas == b.Areas }) {
		cuts = append(cuts, widgets.NewButton(explain.Capital(o.Name), func() {
			a := &d.draft.Armour
			if torso := d.areas(a)[0]; torso == "" {
				d.problem.Report(fmt.Errorf("pick a material for the %s first: the cut spreads it", explain.Lower(g.Areas[0])))
			} else {
				a.Cut(d.rules, torso, o.Areas)
				d.refresh()
			}
		}).Quiet())
	}
	box.Add(widgets.Across(cuts...))
	for _, place := range [][2]string{{"helmet", "Head"}, {"coif", "Under the helmet"}, {"under", "Beneath"}, {"over", "On top"}, {"legs", "Leg pieces"}} {
		var names []string
		for _, p := range g.Pieces {
			if p.Place == place[0] {
				names = append(names, p.Name)
			}
		}
		here := func(name string) bool { return slices.Contains(names, name) }
		box.Add(d.picker(place[1], widgets.WithNone("Nothing", words(names)), func(a *saga.Armour) string {
			if i := slices.IndexFunc(a.Pieces, here); i >= 0 {
				return a.Pieces[i]
			}
			return ""
		}, func(a *saga.Armour, name string) {
			if a.Pieces = slices.DeleteFunc(a.Pieces, here); name != "" {
				a.Pieces = append(a.Pieces, name)
			}
		}))
	}
	box.Add(d.picker("Make", makeOptions(d.rules, func(m rules.Make) bool { return m.Armour != 0 }),
		func(a *saga.Armour) string { return a.Make }, func(a *saga.Armour, name string) { a.Make = name }))
	return box
}

// areas is a copy of a suit's materials, with a place for every area.
func (d *designer) areas(a *saga.Armour) []string {
	areas := make([]string, len(d.rules.Gear.Areas))
	copy(areas, a.Areas)
	return areas
}

func (d *designer) refresh() {
	d.problem.Report(d.draft.Settle(d.rules))
	for _, bind := range d.binds {
		bind()
	}
	b, rating := d.draft.Under(d.rules, "", false), d.draft.Armour.Rate(d.rules)
	d.layers.Show(len(rating.Layers), func(i int, r *layerRow) { r.set(rating.Layers[i]) })
	rating.Exact.Name = "In all"
	d.exact.set(rating.Exact)
	d.rounded.set(saga.Layer{Name: "Rounded up", Protection: rules.Fraction(rating.Protection), Load: rules.Fraction(rating.Load)})
	effect := fmt.Sprintf("Soak %+d, Encumbrance %d, Perception %+d.", b.Soak("").Total(), b.Encumbrance().Total(), rating.Perception)
	d.effect.Set(effect + " " + explain.Sentence(rating.Cost))
}
