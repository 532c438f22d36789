package rulespage

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/rulebook"
	"muster/gui/widgets"
)

// detail is the side pane: one entry in full, and what can be done to it.
type detail struct {
	page                *page
	box                 *fyne.Container
	entry               rulebook.Entry
	title, where, about *widgets.Text
	limits, faults      *widgets.Text
	figure              *widgets.Field
	problem             *widgets.Problem
	facts               *widgets.Rows[*fact]
	buttons             *widgets.Buttons
}

type fact struct {
	box                   *fyne.Container
	title, text, standard *widgets.Text
}

func (f *fact) Content() fyne.CanvasObject { return f.box }

func newDetail(p *page) *detail {
	d := &detail{
		page: p, title: widgets.Paragraph("").Serif(), where: widgets.Caption(""), about: widgets.Paragraph(""),
		limits: widgets.Caption(""), faults: widgets.Paragraph("").Tinted(theme.ColorNameError),
		problem: widgets.NewProblem(), buttons: widgets.NewButtons(),
	}
	d.figure = widgets.NewField(d.problem, func(text string) error {
		v := d.entry.Value.Clone()
		v.SetInlineText(text)
		return p.save(d.entry, v)
	})
	d.facts = widgets.NewRows(widgets.VBox(), func() *fact {
		f := &fact{title: widgets.Caption(""), text: widgets.Paragraph("")}
		f.standard = widgets.Paragraph("").Small().Tinted(theme.ColorNameWarning)
		f.box = widgets.TightVBox(f.title, f.text, f.standard)
		return f
	})
	head := widgets.TightVBox(d.title, d.where)
	body := widgets.Scrolled(widgets.VBox(head, d.about, d.faults, d.figure, d.limits, d.problem.Text, d.facts.Box))
	d.box = widgets.Columns{detailWidth}.Panes(widgets.Card(widgets.WithFooter(body, d.buttons.Box)))
	return d
}

func (d *detail) set(selected *rulebook.Entry) {
	widgets.ShowIf(selected != nil, d.box)
	if selected == nil {
		return
	}
	p := d.page
	e := *selected
	if !e.SameAs(d.entry) {
		// What was being typed belongs to the entry that was shown.
		d.figure.Revert()
	}
	d.entry = e
	inPlace := e.Value.Shape.Inline() && e.Value.Shape.Kind != rulebook.Flag && len(p.book.Choices(e.Value.Shape)) == 0
	d.title.Set(e.Title)
	d.where.Set(e.Location())
	d.about.SetOrHide(e.About())
	d.faults.SetOrHide(strings.Join(p.book.Faults(e), "\n"))
	widgets.ShowIf(inPlace, d.figure, d.limits)
	if inPlace {
		d.limits.SetOrHide(e.Value.Shape.Limits())
		d.figure.Bind(0, e.Value.InlineText())
	}
	facts := p.book.Facts(e)
	// What is in view need not be spelled out beside itself: of a table, only the selected row is.
	tableInView := e.Value.Shape.IsTable() && e.Topic == p.topic && !p.searching()
	if inPlace || tableInView {
		for i := range facts {
			facts[i].Text = ""
		}
	}
	if tableInView {
		facts = append(p.book.RowFacts(e, p.row), facts...)
	}
	d.facts.Show(len(facts), func(i int, f *fact) {
		f.title.SetOrHide(facts[i].Title)
		f.text.SetOrHide(facts[i].Text)
		f.standard.Set("Standard: " + facts[i].Standard)
		widgets.ShowIf(facts[i].Standard != "", f.standard)
	})
	d.buttons.Set(d.actions(e, inPlace), !inPlace)
}

func (d *detail) actions(e rulebook.Entry, inPlace bool) (actions []widgets.Action) {
	p := d.page
	add := func(label string, do func()) { actions = append(actions, widgets.Action{Label: label, Do: do}) }
	if !inPlace {
		add("Change…", func() { p.edit(e) })
	}
	for _, child := range p.book.NewChildRows(e) {
		add("Add a "+child.Topic.Noun+" to it…", func() { p.edit(child) })
	}
	if e.Topic.CanAddRows() {
		add("Copy as a new "+e.Topic.Noun+"…", func() { p.edit(p.book.NewRow(e.Topic, e.Value)) })
	}
	switch {
	case e.Standard == nil:
		add("Remove", func() { p.reset(e) })
	case e.Changed():
		add("Reset to the standard", func() { p.reset(e) })
	}
	return actions
}
