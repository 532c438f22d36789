package rostertab

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/awards"
	"muster/gui/parts"
	"muster/gui/sagaview"
	"muster/gui/widgets"
)

// sheet is one character, edited in place.
type sheet struct {
	parts.Editor[roster.Character]
	env *widgets.Env
	box fyne.CanvasObject
	// game is the one whose THAC0, saves and attacks are shown.
	game combat.Game
	// saga holds the body of the sheet, and turns to the saga sheet of a character who has one.
	saga *sagaview.Sheet
}

// newSheet calls reveal with a character that it has made.
func newSheet(env *widgets.Env, reveal func(entity.ID)) *sheet {
	s := &sheet{env: env, game: env.Games().Prefer(combat.OSRIC, combat.SouthSeas)}
	s.Save = env.EditCharacter
	s.OnShow(func(c *roster.Character) { s.saga.Set(c.ID) })
	s.saga = sagaview.NewSheet(env, widgets.Scrolled(s.body()))
	s.box = widgets.WithHeader(widgets.VBox(s.heading(reveal), s.whereabouts()), s.saga.Box)
	return s
}

// body has the sections of the games that the campaign plays.
func (s *sheet) body() fyne.CanvasObject {
	games := s.env.Games()
	if !games.PlaysD20() {
		return newSideBySide(
			widgets.VBox(s.section("", s.identity), s.section("", s.fortune), s.section("", s.notes)),
			s.section("Possessions", s.possessions))
	}
	first := widgets.VBox(
		s.section("", s.identity),
		s.section("Abilities", s.abilities),
		s.section("In a fight", s.combat),
		s.section("", s.wounds),
		s.section("", s.subdual),
		s.section("", s.attacks),
		s.section("", s.spells),
		s.section("", s.kungFu),
	)
	if games.Plays(combat.SouthSeas) {
		first.Add(s.section("In a duel", s.dueling))
	}
	first.Add(s.section("Kit and body", s.kitAndBody))
	return newSideBySide(first, widgets.VBox(
		s.section("", s.fortune),
		s.section("Weapons and proficiencies", s.weapons),
		s.section("Possessions", s.possessions),
		s.section("", s.notes),
	))
}

func (s *sheet) rules() *rules.Characters { return s.env.Rules().Characters }

// section builds a part of the sheet, with its own line for what is wrong.
func (s *sheet) section(title string, build func() []fyne.CanvasObject) fyne.CanvasObject {
	s.Problem = widgets.NewProblem()
	heading := widgets.Line(title).Bold()
	heading.Hidden = title == ""
	return widgets.TightVBox(heading, widgets.VBox(build()...), s.Problem.Text)
}

// derived edits a figure that follows from the rules unless it is typed. Its caption opens the working.
func (s *sheet) derived(
	caption, what string, typed func(*roster.Character) **int, derive func(*roster.Character, *rules.Set) explain.Sum,
) fyne.CanvasObject {
	field := widgets.OptionalField(s.Problem, func(n *int) error {
		return s.Change(what, func(c *roster.Character) { *typed(c) = n })
	})
	title := explain.Capital(what) + " (type a figure to replace it, or clear it to derive it)"
	figure := widgets.NewFigure(title, widgets.Line("").Small())
	s.OnShow(func(c *roster.Character) {
		working := derive(c, s.env.Rules())
		now := strconv.Itoa(working.Total())
		field.BindOptional(c.ID, *typed(c), now)
		// Wounds count on top of a typed figure.
		if *typed(c) != nil && len(working) > 1 {
			figure.SetAs(caption+", now "+now, working)
		} else {
			figure.SetAs(caption, working)
		}
	})
	return widgets.TightVBox(figure.Link, field)
}

// listTick makes a check box that adds an item to one of the character's lists, or takes it off.
func listTick[T comparable](s *sheet, label, what string, item T, at func(*roster.Character) *[]T) *widgets.CheckBox {
	problem := s.Problem
	return widgets.NewCheckBox(label, func(on bool) {
		problem.Report(s.Change(what, func(c *roster.Character) {
			list := at(c)
			*list = slices.DeleteFunc(*list, func(other T) bool { return other == item })
			if on {
				*list = append(*list, item)
			}
		}))
	})
}

func (s *sheet) heading(reveal func(entity.ID)) fyne.CanvasObject {
	name := widgets.Paragraph("").Serif()
	heal := widgets.NewButton("Heal", func() { s.env.Try(s.env.Heal(s.ID)) })
	level := widgets.NewButton("Level up", func() { s.env.Go(widgets.SchoolsTab, widgets.Visit{ID: s.ID, Errand: widgets.LevelUp}) })
	s.OnShow(func(c *roster.Character) {
		name.Set(c.Name)
		widgets.ShowIf(s.env.Games().PlaysD20() && c.Kind != roster.Monster, level)
		widgets.ShowIf(s.env.Games().PlaysD20(), heal)
		if c.LevelDue(s.rules()) {
			level.SetImportance(widget.HighImportance)
		} else {
			level.SetImportance(widget.MediumImportance)
		}
		widgets.EnableIf(c.Status != roster.Dead, level)
		widgets.EnableIf(c.HP < c.MaxHP || c.DP < c.MaxDP, heal)
	})
	return widgets.LeadRow(name, level, heal, widgets.MenuButton("More", func() []*fyne.MenuItem { return s.menu(reveal) }))
}

// whereabouts is the notice on the sheet of someone who is in a running battle or fight.
func (s *sheet) whereabouts() fyne.CanvasObject {
	notice := s.env.NewPlaceNotice()
	s.OnShow(func(c *roster.Character) {
		advice := "Health and status changed here hold there at once."
		if now := s.env.Campaign().AsTheyStand(c); now.Status != c.Status {
			advice = now.Status.Label() + " there, unless you overrule it."
		}
		notice.Set(s.env.Whereabouts(c.ID), advice)
	})
	return notice.Box
}

func (s *sheet) menu(reveal func(entity.ID)) []*fyne.MenuItem {
	c := s.env.Campaign().Characters.Get(s.ID)
	var items []*fyne.MenuItem
	if s.env.Games().PlaysD20() {
		award := func() { awards.Ask(s.env, roster.Award{To: []entity.ID{c.ID}}, nil) }
		items = append(items,
			widgets.MenuItem("Print the sheet…", true, s.print),
			widgets.MenuItem("Spells known…", true, s.askSpellsKnown),
			widgets.MenuItem("Award XP or gold…", c.CheckCanShare() == nil, award))
	}
	items = append(items, widgets.MenuItem("Duplicate", true, func() {
		if id, err := s.env.DuplicateCharacter(c.ID); s.env.Try(err) {
			reveal(id)
		}
	}))
	items = append(items, s.saga.MenuItems()...)
	return append(items,
		widgets.MenuItem("Retire", c.Status == roster.Active, func() { s.env.Try(s.env.Retire(c.ID)) }),
		widgets.MenuItem("Delete", true, func() { s.env.Try(s.env.RemoveCharacter(c.ID)) }))
}

func (s *sheet) print() {
	id := s.ID
	copies := parts.Copies(s.env, func(c report.Copy) (report.Document, error) {
		return report.Character(s.env.Pupil(id), s.env.Combatant(id), s.env.Duelist(id), c)
	})
	// A sheet goes to one player.
	copies[1].Label = "Player's copy"
	copies[1].Suffix = "(player)"
	s.env.Print(copies...)
}
