package rostertab

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// weapons is what the character wields, and what they are trained in.
func (s *sheet) weapons() []fyne.CanvasObject {
	mainHand := s.handPicker("the weapon", "Nothing", roster.InHand)
	offHand := s.handPicker("the off-hand weapon", "No weapon", roster.InOffHand)
	proficient := s.Parsed("the proficiencies", proficiencies, setProficiencies).Hinted("Such as rapier, dagger")
	slots := widgets.NumberField(s.Problem, func(n int) error { return s.env.SetFreeSlots(s.ID, n) })
	slotsWorking := widgets.NewFigure("Free proficiency slots", widgets.Line("").Small())
	overdraft := widgets.Paragraph("").Small().Tinted(theme.ColorNameWarning)
	schooling := widgets.NewLink(widgets.Paragraph(""), func() { s.env.Go(widgets.SchoolsTab, widgets.Visit{ID: s.ID}) })
	s.OnShow(func(c *roster.Character) {
		pupil := s.env.Pupil(c.ID)
		slots.BindNumber(c.ID, pupil.FreeSlots().Total())
		slotsWorking.SetAs("Free slots", pupil.FreeSlots())
		overdraft.SetOrHide(pupil.SlotWarning())
		var known []string
		for _, study := range pupil.Studies {
			if study.State == school.Mastered {
				known = append(known, study.Name)
			}
		}
		text := explain.Sentence(pupil.MembershipText())
		if known != nil {
			text += " Knows " + explain.List(known, "and") + "."
		}
		schooling.Set(text)
		widgets.ShowIf(pupil.School != "" || known != nil, schooling)
	})
	return []fyne.CanvasObject{
		widgets.EvenRow(widgets.Labelled("Wields", mainHand), widgets.Labelled("In the other hand", offHand)),
		widgets.Columns{widgets.Rest, 62}.Row(widgets.Labelled("Proficient with", proficient),
			widgets.TightVBox(slotsWorking.Link, slots)),
		widgets.EvenRow(widgets.Labelled("Specialisation, a slot each", s.specialisationPicker()), widgets.Labelled("", s.skills())),
		overdraft, schooling,
	}
}

func proficiencies(c *roster.Character) string { return strings.Join(c.Arms.Proficient, ", ") }

func setProficiencies(c *roster.Character, text string) error {
	c.Arms.Proficient = slices.DeleteFunc(strings.Split(text, ","), func(item string) bool { return strings.TrimSpace(item) == "" })
	return nil
}

func (s *sheet) skills() fyne.CanvasObject {
	choices := func(c *roster.Character) []widgets.Option[string] {
		skills := c.SkillChoices(s.env.Rules(), s.env.Games())
		return widgets.OptionsOf(skills, func(skill string) (string, string) { return skill, explain.Capital(skill) })
	}
	return tickMenu(s, "Skills", choices, func(c *roster.Character) *[]string { return &c.Arms.Skills })
}

// handPicker picks what one hand wields: a weapon that the character owns, or a new one by name.
func (s *sheet) handPicker(what, emptyLabel string, hand roster.Place) fyne.CanvasObject {
	another := widgets.Option[roster.Item]{Value: roster.Item{Kind: roster.OtherItem}, Label: "Another weapon…"}
	problem := s.Problem
	picker := widgets.NewPicker(nil, func(weapon roster.Item) {
		if weapon == another.Value {
			s.askWeapon(what, hand)
		} else {
			s.changeArms(problem, what, func(c *roster.Character) { c.TakeUp(s.env.Rules(), hand, weapon) })
		}
	})
	s.OnShow(func(c *roster.Character) {
		options := parts.HeldWeaponOptions(c.WeaponChoices(s.env.Rules(), hand))
		picker.Offer(append(widgets.WithNone(emptyLabel, options), another))
		picker.Bind(c.ItemAt(s.env.Rules(), hand))
	})
	return picker
}

// askWeapon asks for a weapon by name. Part of a name will do, if only one weapon has it.
func (s *sheet) askWeapon(what string, hand roster.Place) {
	name := widgets.NewInput("").Hinted("Such as rapier or long sword")
	proficient := widgets.NewCheckBox("Proficient with it, for a slot", nil)
	proficient.Bind(true)
	matchList := parts.Footnote("")
	var matches []string
	name.OnChanged = func(text string) {
		matches = nil
		for _, w := range s.env.Rules().Weapons.Weapons {
			if strings.Contains(w.Name, strings.ToLower(strings.TrimSpace(text))) {
				matches = append(matches, w.Name)
			}
		}
		matchList.Set(strings.Join(matches, ", "))
	}
	name.OnChanged("")
	s.env.Ask(widgets.Form{
		Title: "Which weapon?", Width: 620, Verb: "Wield it", Fields: []*widgets.Field{name},
		Body: []fyne.CanvasObject{name, proficient, container.NewGridWrap(fyne.NewSize(620, 220), matchList)},
		Submit: func() error {
			weapon := name.Text
			if _, err := s.env.Rules().Weapons.Find(weapon); err != nil && len(matches) == 1 {
				weapon = matches[0]
			}
			return s.Save(s.ID, what, func(c *roster.Character) error {
				if proficient.Checked {
					return c.Wield(s.env.Rules(), hand, weapon)
				}
				return c.Equip(s.env.Rules(), hand, weapon)
			})
		},
	})
}

// specialisationPicker picks the further slots spent on the wielded weapon.
func (s *sheet) specialisationPicker() fyne.CanvasObject {
	problem := s.Problem
	picker := widgets.NewPicker(nil, func(slots int) {
		s.changeArms(problem, "the specialisation", func(c *roster.Character) {
			c.Arms.Specialise(cmp.Or(c.Arms.Specialty, c.Arms.Weapon), slots)
		})
	})
	s.OnShow(func(c *roster.Character) {
		var options []widgets.Option[int]
		if weapon := cmp.Or(c.Arms.Specialty, c.Arms.Weapon); weapon != "" {
			options = []widgets.Option[int]{{Value: 1, Label: "Single: " + weapon}, {Value: 2, Label: "Double: " + weapon}}
		}
		picker.Offer(widgets.WithNone("None", options))
		picker.Bind(c.Arms.Specialised)
	})
	return picker
}

// armsTick makes a check box that saves through changeArms.
func (s *sheet) armsTick(label, what string, at func(*roster.Character) *bool) *widgets.CheckBox {
	problem := s.Problem
	tick := widgets.NewCheckBox(label, func(on bool) { s.changeArms(problem, what, func(c *roster.Character) { *at(c) = on }) })
	s.OnShow(func(c *roster.Character) { tick.Bind(*at(c)) })
	return tick
}

// changeArms saves an edit. If a rule bars it, a dialog says which, and lets the GM allow it all the same.
func (s *sheet) changeArms(problem *widgets.Problem, what string, edit func(*roster.Character)) {
	err := s.Change(what, edit)
	if !errors.Is(err, roster.ErrBarred) {
		problem.Report(err)
		return
	}
	reason := widgets.Paragraph(parts.Reason(err))
	form := widgets.Form{Title: "The rules bar that", Verb: "Allow it anyway", Body: []fyne.CanvasObject{reason}}
	s.env.Overrule(form, func(why string) error {
		return s.Change(what, func(c *roster.Character) {
			edit(c)
			c.Arms.WaiverReason = cmp.Or(entity.Tidy(why), "no reason given")
		})
	})
}
