package rostertab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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
	s.saga = sagaview.NewSheet(env, s.body())
	s.box = widgets.WithHeader(widgets.VBox(s.heading(reveal), s.whereabouts()), s.saga.Box)
	return s
}

func (s *sheet) rules() *rules.Characters { return s.env.Rules().Characters }

// section builds a part of the sheet, with its own line for what is wrong.
func (s *sheet) section(title string, build func() []fyne.CanvasObject) fyne.CanvasObject {
	s.Problem = widgets.NewProblem()
	heading := widgets.Line(title).Bold()
	heading.Hidden = title == ""
	return widgets.TightVBox(heading, widgets.VBox(build()...), s.Problem.Text)
}

// occasional builds a part of the sheet that most characters lack, and that then takes no room.
// build makes the part, and calls showIf to say whether the character in view has it.
func (s *sheet) occasional(build func(showIf func(bool)) fyne.CanvasObject) fyne.CanvasObject {
	s.Problem = widgets.NewProblem()
	box := widgets.TightVBox()
	box.Add(build(func(wanted bool) { widgets.ShowIf(wanted, box) }))
	box.Add(s.Problem.Text)
	return box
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

// tickMenu names what is on one of the character's lists, beside a menu that ticks the choices on and off it.
func tickMenu[T comparable](
	s *sheet, title string, choices func(*roster.Character) []widgets.Option[T], at func(*roster.Character) *[]T,
) fyne.CanvasObject {
	problem := s.Problem
	toggle := func(item T) {
		problem.Report(s.Change("the "+explain.Lower(title), func(c *roster.Character) {
			list := at(c)
			if i := slices.Index(*list, item); i >= 0 {
				*list = slices.Delete(*list, i, i+1)
			} else {
				*list = append(*list, item)
			}
		}))
	}
	var items []*fyne.MenuItem
	ticked := widgets.Paragraph("")
	s.OnShow(func(c *roster.Character) {
		items = nil
		var labels []string
		for _, choice := range choices(c) {
			has := slices.Contains(*at(c), choice.Value)
			items = append(items, parts.CheckItem(choice.Label, true, has, func() { toggle(choice.Value) }))
			if has {
				labels = append(labels, choice.Label)
			}
		}
		ticked.SetTinted(cmp.Or(strings.Join(labels, ", "), "None"), mutedIf(labels == nil))
	})
	menu := widgets.MenuButton(title, func() []*fyne.MenuItem { return items })
	return widgets.Columns{widgets.Fit, widgets.Rest}.Row(menu, ticked)
}

func (s *sheet) heading(reveal func(entity.ID)) fyne.CanvasObject {
	name := widgets.Paragraph("").Serif()
	heal := widgets.NewButton("Heal", func() { s.env.Try(s.env.Heal(s.ID)) })
	level := widgets.NewButton("Level up", func() { awards.AskLevelUp(s.env, s.ID) })
	s.OnShow(func(c *roster.Character) {
		name.Set(c.Name)
		widgets.ShowIf(hasFigures(s.env, c) && c.Kind != roster.Monster, level)
		widgets.ShowIf(hasFigures(s.env, c), heal)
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
