package rostertab

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/sagaview"
	"muster/gui/widgets"
)

// sheet is one character, edited in place.
type sheet struct {
	env *widgets.Env
	box fyne.CanvasObject
	id  entity.ID
	// saga holds the body of the sheet, and turns to the saga sheet of a character who has one.
	saga *sagaview.Sheet
	// binds each show one part of the character.
	binds []func(*roster.Character)
	// problem belongs to the section being built.
	problem *widgets.Problem
}

func newSheet(env *widgets.Env, reveal func(entity.ID)) *sheet {
	s := &sheet{env: env}
	body := widgets.Down(
		s.section("", s.identity), s.section("Abilities", s.abilities), s.section("In a fight", s.combat),
		s.section("", s.wounds), s.section("", s.subdual), s.section("", s.attacks), s.section("", s.kungFu),
		s.section("Weapons and proficiencies", s.arms), s.section("Fortune", s.fortune), s.section("Kit and body", s.body),
		s.section("In a duel", s.dueling),
	)
	s.saga = sagaview.NewSheet(env, widgets.Scrolled(body))
	s.box = widgets.Under(s.head(reveal), s.saga.Box)
	return s
}

func (s *sheet) set(c *roster.Character) {
	s.id = c.ID
	s.saga.Set(c.ID)
	for _, bind := range s.binds {
		bind(c)
	}
}

func (s *sheet) on(bind func(*roster.Character)) { s.binds = append(s.binds, bind) }

func (s *sheet) rules() *rules.Characters { return s.env.Rules().Characters }

// section builds a part of the sheet, with its own line for what is wrong.
func (s *sheet) section(title string, build func() []fyne.CanvasObject) fyne.CanvasObject {
	s.problem = widgets.NewProblem()
	heading := widgets.Line(title).Bold()
	heading.Hidden = title == ""
	return widgets.Tight(heading, widgets.Down(build()...), s.problem.Text)
}

func (s *sheet) change(what string, edit func(*roster.Character)) error {
	return s.env.EditCharacter(s.id, what, func(c *roster.Character) error { edit(c); return nil })
}

func (s *sheet) text(what string, get func(*roster.Character) string, set func(*roster.Character, string) error) *widgets.Field {
	f := widgets.NewField(s.problem, func(text string) error {
		return s.env.EditCharacter(s.id, what, func(c *roster.Character) error { return set(c, text) })
	})
	s.on(func(c *roster.Character) { f.Bind(c.ID, get(c)) })
	return f
}

// number edits the figure that at points to, through set if there is one.
func (s *sheet) number(what string, at func(*roster.Character) *int, set func(*roster.Character, int)) *widgets.Field {
	if set == nil {
		set = func(c *roster.Character, n int) { *at(c) = n }
	}
	f := widgets.NumberField(s.problem, func(n int) error { return s.change(what, func(c *roster.Character) { set(c, n) }) })
	s.on(func(c *roster.Character) { f.BindNumber(c.ID, *at(c)) })
	return f
}

// derived edits a figure that follows from the rules unless it is typed. Its caption opens the working.
func (s *sheet) derived(caption, what string, at func(*roster.Character) **int, sum func(*roster.Character) explain.Sum) fyne.CanvasObject {
	f := widgets.OptionalField(s.problem, func(n *int) error { return s.change(what, func(c *roster.Character) { *at(c) = n }) })
	figure := widgets.NewFigure(explain.Capital(what)+" (type a figure to replace it, or clear it to derive it)", widgets.Line("").Small())
	s.on(func(c *roster.Character) {
		working := sum(c)
		f.BindOptional(c.ID, *at(c), strconv.Itoa(working.Total()))
		figure.SetAs(caption, working)
	})
	return widgets.Tight(figure.Link, f)
}

func choose[T comparable](s *sheet, what string, options []widgets.Option[T], at func(*roster.Character) *T) *widgets.Picker[T] {
	problem := s.problem
	p := widgets.NewPicker(options, func(v T) { problem.Report(s.change(what, func(c *roster.Character) { *at(c) = v })) })
	s.on(func(c *roster.Character) { p.Bind(*at(c)) })
	return p
}

func (s *sheet) head(reveal func(entity.ID)) fyne.CanvasObject {
	name := widgets.Paragraph("").Serif()
	heal := widgets.NewButton("Heal", func() { s.env.Try(s.env.Heal(s.id)) })
	level := widgets.NewButton("Level up", func() { s.env.Go(widgets.SchoolsTab, widgets.Visit{ID: s.id, Errand: widgets.LevelUp}) })
	s.on(func(c *roster.Character) {
		name.Set(c.Name)
		widgets.ShowIf(c.Kind != roster.Monster, level)
		level.Weigh(map[bool]widget.Importance{true: widget.HighImportance, false: widget.MediumImportance}[c.LevelDue(s.rules())])
		widgets.EnableIf(c.Status != roster.Dead, level)
		widgets.EnableIf(c.HP < c.MaxHP || c.DP < c.MaxDP, heal)
	})
	more := widgets.MenuButton("More", func() []*fyne.MenuItem {
		c := s.env.Campaign().Characters.Get(s.id)
		return []*fyne.MenuItem{
			widgets.Item("Print the sheet…", true, s.print),
			widgets.Item("Duplicate", true, func() {
				if id, err := s.env.Duplicate(c.ID); s.env.Try(err) {
					reveal(id)
				}
			}),
			s.saga.MenuItem(),
			widgets.Item("Retire", c.Status == roster.Active, func() { s.env.Try(s.env.Retire(c.ID)) }),
			widgets.Item("Delete", true, func() { s.env.Try(s.env.RemoveCharacter(c.ID)) }),
		}
	})
	return widgets.Lead(name, level, heal, more)
}

func (s *sheet) print() {
	id := s.id
	edition := func(label, suffix string, c report.Copy) widgets.Edition {
		return widgets.Edition{Label: label, Suffix: suffix, Players: c.Players, Compose: func() (report.Document, error) {
			return report.Character(s.env.Pupil(id), s.env.Combatant(id), s.env.Duelist(id), c), nil
		}}
	}
	s.env.Print(edition("GM's copy", "", report.Copy{}), edition("Player's copy", "(player)", report.Copy{Players: true}))
}
