package rostertab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/gui/widgets"
)

func listed(text string) []string {
	return slices.DeleteFunc(strings.Split(text, ","), func(item string) bool { return strings.TrimSpace(item) == "" })
}

// hand picks what one hand wields: a weapon of the character's, or any other by name.
func (s *sheet) hand(what, empty string, at func(*roster.Character) *string) fyne.CanvasObject {
	const another = "?"
	problem := s.problem
	picker := widgets.NewPicker(nil, func(weapon string) {
		if weapon == another {
			s.askWeapon(what, at)
		} else {
			s.arm(problem, what, func(c *roster.Character) { *at(c) = weapon })
		}
	})
	s.on(func(c *roster.Character) {
		var options []widgets.Option[string]
		for _, w := range s.env.Rules().Weapons.Weapons {
			if c.Arms.ProficientWith(w) || w.Name == *at(c) {
				options = append(options, widgets.Option[string]{Value: w.Name, Label: explain.Capital(w.Name)})
			}
		}
		picker.Offer(append(widgets.WithNone(empty, options), widgets.Option[string]{Value: another, Label: "Another weapon…"}))
		picker.Bind(*at(c))
	})
	return picker
}

func (s *sheet) askWeapon(what string, at func(*roster.Character) *string) {
	name, proficient, matches := widgets.NewInput("").Hinted("Such as rapier or long sword"), widgets.NewTick("Proficient with it, for a slot", nil), widgets.Paragraph("").Small().Tinted(widgets.Muted)
	proficient.Bind(true)
	var names []string
	name.OnChanged = func(text string) {
		names = nil
		for _, w := range s.env.Rules().Weapons.Weapons {
			if strings.Contains(w.Name, strings.ToLower(strings.TrimSpace(text))) {
				names = append(names, w.Name)
			}
		}
		matches.Set(strings.Join(names, ", "))
	}
	name.OnChanged("")
	s.env.Ask(widgets.Form{
		Title: "Which weapon?", Width: 620, Verb: "Wield it", Fields: []*widgets.Field{name}, Body: []fyne.CanvasObject{name, proficient, container.NewGridWrap(fyne.NewSize(620, 220), matches)},
		Submit: func() error {
			weapon := name.Text
			if _, err := s.env.Rules().Weapons.Find(weapon); err != nil && len(names) == 1 {
				weapon = names[0]
			}
			return s.change(what, func(c *roster.Character) {
				if *at(c) = weapon; proficient.Checked {
					c.Arms.Proficient = append(c.Arms.Proficient, weapon)
				}
			})
		},
	})
}

func (s *sheet) arms() []fyne.CanvasObject {
	problem := s.problem
	proficient := s.text("the proficiencies", func(c *roster.Character) string { return strings.Join(c.Arms.Proficient, ", ") },
		func(c *roster.Character, text string) error { c.Arms.Proficient = listed(text); return nil }).Hinted("Such as rapier, dagger")
	slots := widgets.NumberField(problem, func(n int) error { return s.env.SetFreeSlots(s.id, n) })
	working := widgets.NewFigure("Free proficiency slots", widgets.Line("").Small())
	overdraft, skills := widgets.Paragraph("").Small().Tinted(theme.ColorNameWarning), widgets.Grid(3)
	for _, skill := range s.rules().Skills {
		tick := widgets.NewTick(explain.Capital(skill), func(on bool) {
			problem.Report(s.change("the skills", func(c *roster.Character) {
				if c.Arms.Skills = slices.DeleteFunc(c.Arms.Skills, func(s string) bool { return s == skill }); on {
					c.Arms.Skills = append(c.Arms.Skills, skill)
				}
			}))
		})
		s.on(func(c *roster.Character) { tick.Bind(c.Arms.Skilled(skill)) })
		skills.Add(tick)
	}
	learning := widgets.NewLink(widgets.Paragraph(""), func() { s.env.Go(widgets.SchoolsTab, widgets.Visit{ID: s.id}) })
	s.on(func(c *roster.Character) {
		p := s.env.Pupil(c.ID)
		slots.BindNumber(c.ID, p.FreeSlots().Total())
		working.SetAs("Free slots", p.FreeSlots())
		overdraft.SetOrHide(p.Overdraft())
		var known []string
		for _, study := range p.Studies {
			if study.State == school.Mastered {
				known = append(known, study.Name)
			}
		}
		text := explain.Sentence(p.Membership())
		if known != nil {
			text += " Knows " + explain.List(known, "and") + "."
		}
		learning.Set(text)
		widgets.ShowIf(p.School != "" || known != nil, learning)
	})
	return []fyne.CanvasObject{
		widgets.Even(
			widgets.Labelled("Wields", s.hand("the weapon", "Nothing", func(c *roster.Character) *string { return &c.Arms.Weapon })),
			widgets.Labelled("In the other hand", s.hand("the off-hand weapon", "No weapon", func(c *roster.Character) *string { return &c.Arms.OffHand })),
			widgets.Labelled("Specialisation, a slot each", s.specialty())),
		widgets.Columns{widgets.Rest, 82}.Row(widgets.Labelled("Proficient with", proficient), widgets.Tight(working.Link, slots)),
		skills, overdraft, learning,
	}
}

// wounds lists the lasting wounds, each of which a tap heals. It is hidden while there are none.
func (s *sheet) wounds() []fyne.CanvasObject {
	problem := s.problem
	rows := widgets.NewRows(widgets.Tight(), func() *woundRow {
		r := &woundRow{text: widgets.Paragraph("")}
		r.box = widgets.Lead(r.text, widgets.NewButton("Heal it", func() { problem.Report(s.env.HealWound(s.id, r.condition)) }))
		return r
	})
	box := widgets.Notice(widgets.Tight(widgets.Line("Lasting wounds").Bold(), rows.Box))
	s.on(func(c *roster.Character) {
		wounds := s.env.Duelist(c.ID).Conditions
		rows.Show(len(wounds), func(i int, r *woundRow) {
			r.condition = wounds[i].ID
			r.text.Set(wounds[i].Describe(s.env.Rules().Duel.Melee, 0))
		})
		widgets.ShowIf(len(wounds) > 0, box)
	})
	return []fyne.CanvasObject{box}
}

type woundRow struct {
	box       *fyne.Container
	condition string
	text      *widgets.Text
}

func (r *woundRow) Content() fyne.CanvasObject { return r.box }
