// Package sagaview shows the Ars Magica saga between fights, inside other
// tabs: the sheet with its armour designer, the groups, and their training.
package sagaview

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/report"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// page is which part of a character is in view.
type page string

const (
	pageMain      page = "Main sheet"
	pageAbilities page = "Saga"
	pageGear      page = "Gear"
	pageHealth    page = "Health"
)

// leastColumn is the narrowest that a column of a page may be.
const leastColumn = 440

func (l page) Label() string { return string(l) }

// Sheet stands in the place of a character's main sheet, and turns between that and their saga sheet, if they have one.
type Sheet struct {
	Box fyne.CanvasObject
	env *widgets.Env
	id  entity.ID
	// askedFor is the character whose saga sheet is shown although the campaign does not play the saga.
	askedFor entity.ID
	page     page
	head     *fyne.Container
	switcher *widgets.Segments[page]
	pages    widgets.Pages
	// built are built when first turned to, each with the binds that show it.
	built map[page]fyne.CanvasObject
	binds map[page][]func(saga.Body)
	// problem belongs to the section being built.
	problem *widgets.Problem
}

// NewSheet makes the pages around a main sheet.
func NewSheet(env *widgets.Env, main fyne.CanvasObject) *Sheet {
	s := &Sheet{
		env: env, page: pageAbilities, pages: widgets.NewPages(),
		built: map[page]fyne.CanvasObject{pageMain: main}, binds: map[page][]func(saga.Body){},
	}
	s.switcher = widgets.NewSegments(widgets.Options([]page{pageAbilities, pageGear, pageHealth, pageMain}), func(l page) {
		s.page = l
		env.Redraw()
	})
	printer := widgets.NewButton("Print saga sheet", s.print).WithIcon(theme.DocumentPrintIcon()).Quiet()
	s.head = widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit}.Row(s.switcher.Box, widgets.Blank(), printer)
	s.Box = widgets.WithHeader(s.head, s.pages.Box)
	return s
}

// Set shows a character.
func (s *Sheet) Set(id entity.ID) {
	s.id = id
	sheet := s.sheet()
	widgets.ShowIf(s.inSight(), s.head)
	if !s.inSight() {
		s.pages.ShowPage(s.built[pageMain])
		return
	}
	if s.built[s.page] == nil {
		builders := map[page]func() fyne.CanvasObject{pageAbilities: s.abilityPage, pageGear: s.gearPage, pageHealth: s.healthPage}
		s.built[s.page] = builders[s.page]()
	}
	s.switcher.Bind(s.page)
	for _, bind := range s.binds[s.page] {
		bind(s.env.Campaign().Body(sheet, s.rules()))
	}
	s.pages.ShowPage(s.built[s.page])
}

func (s *Sheet) inSight() bool {
	return s.sheet() != nil && (s.env.Games().Plays(combat.Saga) || s.askedFor == s.id)
}

// MenuItems give the character in view a saga sheet, bring theirs into sight, or take it away.
func (s *Sheet) MenuItems() []*fyne.MenuItem {
	switch {
	case s.inSight():
		return []*fyne.MenuItem{widgets.MenuItem("Remove the saga sheet", true, func() { s.env.Try(s.env.RemoveSagaSheet(s.id)) })}
	case s.sheet() != nil:
		return []*fyne.MenuItem{widgets.MenuItem("Show the saga sheet", true, func() {
			s.askedFor = s.id
			s.env.Redraw()
		})}
	case s.env.Games().Plays(combat.Saga):
		return []*fyne.MenuItem{widgets.MenuItem("Add a saga sheet…", true, s.askNew)}
	}
	return nil
}

func (s *Sheet) askNew() {
	stocks := widgets.OptionsOf(s.rules().Gear.Stock, func(s rules.StockSheet) (string, string) { return s.Name, s.Name })
	stock := widgets.NewPicker(widgets.WithNone("A blank sheet", stocks), nil)
	s.env.Ask(widgets.Form{
		Title: "A sheet for the Ars Magica saga", Verb: "Add",
		Body: []fyne.CanvasObject{widgets.Labelled("Start from", stock)},
		Submit: func() error {
			s.page = pageAbilities
			if stock.Value() == "" {
				return s.change("the saga sheet", func(*saga.Sheet) {})
			}
			return s.env.StockSagaSheet(s.id, stock.Value())
		},
	})
}

// namedOptions offers things by their names, with a capital.
func namedOptions[T any](things []T, name func(T) string) []widgets.Option[string] {
	return widgets.OptionsOf(things, func(thing T) (string, string) { return name(thing), explain.Capital(name(thing)) })
}

func wordOptions(names []string) []widgets.Option[string] {
	return namedOptions(names, func(name string) string { return name })
}

// sheetOptions offers the characters whose saga sheets pass a test.
func sheetOptions(c *campaign.Campaign, keep func(*saga.Sheet) bool) []widgets.Option[entity.ID] {
	named := func(s *saga.Sheet) (entity.ID, string) { return s.Character, c.NameOf(s.Character) }
	return widgets.OptionsOf(c.SagaSheets.Where(keep), named)
}

func smallPrint(text string) *widgets.Text {
	return widgets.Paragraph(text).Small().Tinted(widgets.Muted)
}

func (s *Sheet) sheet() *saga.Sheet { return s.env.Campaign().SagaSheets.Get(s.id) }

func (s *Sheet) rules() *rules.Saga { return s.env.Rules().Saga }

func (s *Sheet) print() {
	s.env.Print(parts.Copies(s.env, func(c report.Copy) (report.Document, error) {
		return report.SagaSheet(s.env.Campaign(), s.sheet(), s.rules(), c)
	})...)
}

// onShow has the page that is being built call bind whenever it is shown.
func (s *Sheet) onShow(bind func(saga.Body)) { s.binds[s.page] = append(s.binds[s.page], bind) }

func (s *Sheet) change(what string, edit func(*saga.Sheet)) error {
	return s.env.EditSagaSheet(s.id, what, func(sheet *saga.Sheet) error {
		edit(sheet)
		return nil
	})
}

// section builds a part of a page, with its own line for what is wrong.
func (s *Sheet) section(title string, build func() []fyne.CanvasObject) *fyne.Container {
	s.problem = widgets.NewProblem()
	heading := widgets.Line(title).Bold()
	heading.Hidden = title == ""
	return widgets.TightVBox(heading, widgets.VBox(build()...), s.problem.Text)
}

// number is a captioned field for the figure that at points to.
func (s *Sheet) number(caption string, at func(*saga.Sheet) *int) fyne.CanvasObject {
	f := widgets.NumberField(s.problem, func(n int) error {
		return s.change("the "+caption, func(sheet *saga.Sheet) { *at(sheet) = n })
	})
	s.onShow(func(saga.Body) { f.BindNumber(s.id, *at(s.sheet())) })
	return widgets.Labelled(caption, f)
}

// figure is a derived number under its caption, which opens its working.
func (s *Sheet) figure(caption string, write func(int) string, sum func(saga.Body) explain.Sum) *fyne.Container {
	f := widgets.NewFigure(caption, widgets.Line("").Bold())
	s.onShow(func(b saga.Body) {
		working := sum(b)
		f.SetAs(write(working.Total()), working)
	})
	return widgets.Labelled(caption, f.Link)
}

var (
	lineColumns = widgets.Columns{widgets.Rest, 44, 52, 68, 56}
	scoreTitles = []string{"Init", "Attack", "Defense", "Damage"}
)

type lineRow struct {
	box     *fyne.Container
	title   *widgets.Text
	figures [4]*widgets.Figure
}

func (r *lineRow) Content() fyne.CanvasObject { return r.box }

// scores is the combat scores in condensed notation, and the figures that go with them.
func (s *Sheet) scores() []fyne.CanvasObject {
	rows := widgets.NewRows(widgets.TightVBox(), func() *lineRow {
		r := &lineRow{title: widgets.Paragraph("")}
		cells := []fyne.CanvasObject{r.title}
		for i, title := range scoreTitles {
			r.figures[i] = widgets.NewFigure(title, widgets.Line(""))
			cells = append(cells, r.figures[i].Link)
		}
		r.box = lineColumns.Row(cells...)
		return r
	})
	warnings := widgets.Paragraph("").Tinted(theme.ColorNameWarning)
	mounted := smallPrint("")
	condition := widgets.Paragraph("").Tinted(theme.ColorNameError)
	spell := s.figure("Spell Init", explain.Signed, saga.Body.SpellInitiative)
	s.onShow(func(b saga.Body) {
		lines := b.Lines()
		rows.Show(len(lines), func(i int, r *lineRow) {
			l := lines[i]
			cells := l.Cells()
			r.title.Set(cells[0])
			for n, sum := range []explain.Sum{l.Init, l.Attack, l.Defense, l.Damage} {
				r.figures[n].SetAs(cells[n+1], sum)
			}
		})
		warnings.SetOrHide(strings.Join(b.Warnings(), "\n"))
		hurts := ""
		if b.Condition() != "unhurt" {
			hurts = explain.Sentence(b.Condition())
		}
		condition.SetOrHide(hurts)
		mounted.Set(fmt.Sprintf("On a battle-trained horse: %+d to melee Attack and Defense; Evasion %+d.",
			b.MountedBonus(), usualEvasion(b, true).Total()))
		widgets.ShowIf(b.MountedBonus() > 0, mounted)
		widgets.ShowIf(b.Magus, spell)
	})
	titles := lineColumns.Titles(append([]string{"Weapon/shield"}, scoreTitles...)...)
	return []fyne.CanvasObject{
		widgets.TightVBox(titles, widget.NewSeparator(), rows.Box, widget.NewSeparator()),
		widgets.Columns{-4, -4, -4, -6, -5, -5}.Panes(
			s.figure("Soak", explain.Signed, func(b saga.Body) explain.Sum { return b.Soak("") }),
			s.figure("Evasion", explain.Signed, func(b saga.Body) explain.Sum { return usualEvasion(b, false) }),
			s.figure("Load", explain.Number, saga.Body.Load), s.figure("Encumbrance", explain.Number, saga.Body.Encumbrance),
			s.figure("Walk", func(n int) string { return explain.Count(n, "pace", "paces") }, saga.Body.Walk), spell,
		),
		condition, mounted, warnings,
	}
}

func usualEvasion(b saga.Body, mounted bool) explain.Sum {
	_, shield := b.UsualArms()
	return b.Evasion(shield, mounted)
}
