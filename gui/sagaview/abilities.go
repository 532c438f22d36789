package sagaview

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
	"muster/gui/widgets"
)

func (s *Sheet) abilityPage() fyne.CanvasObject {
	figures := widgets.VBox(s.section("", s.characteristics), s.section("", s.scores))
	abilities := s.section("Abilities", s.abilities)
	gifts := widgets.VBox(s.section("Virtues and Flaws", s.virtues), s.section("Magic and powers", s.powers))
	return widgets.Scrolled(widgets.NewSpread(leastColumn,
		widgets.SpreadPlan{{figures, abilities, gifts}},
		widgets.SpreadPlan{{figures}, {abilities, gifts}},
		widgets.SpreadPlan{{figures}, {abilities}, {gifts}}).Box)
}

func (s *Sheet) characteristics() []fyne.CanvasObject {
	var fields []fyne.CanvasObject
	for _, c := range saga.Characteristics() {
		fields = append(fields, s.number(c.Label(), func(sheet *saga.Sheet) *int { return &sheet.Scores[c] }))
	}
	size := widgets.OptionalField(s.problem, func(n *int) error {
		return s.change("the Size", func(sheet *saga.Sheet) { sheet.Size = *cmp.Or(n, new(0)) })
	})
	soak := widgets.OptionalField(s.problem, func(n *int) error {
		return s.change("the Soak", func(sheet *saga.Sheet) { sheet.TypedSoak = n })
	})
	s.onShow(func(b saga.Body) {
		var typedSize *int
		if b.Size != 0 {
			typedSize = &b.Size
		}
		size.BindOptional(s.id, typedSize, explain.Number(b.EffectiveSize()))
		soak.BindOptional(s.id, b.TypedSoak, explain.Number(b.Soak("").Total()))
	})
	return []fyne.CanvasObject{widgets.EvenRow(fields...), widgets.EvenRow(
		widgets.Labelled("Size", size), widgets.Labelled("Soak", soak),
		s.number("Brave", func(sheet *saga.Sheet) *int { return &sheet.Brave }),
		s.number("Loyal", func(sheet *saga.Sheet) *int { return &sheet.Loyal }),
		s.number("Confidence", func(sheet *saga.Sheet) *int { return &sheet.Confidence }),
		s.number("Conf. Points", func(sheet *saga.Sheet) *int { return &sheet.ConfidencePoints }),
	)}
}

// adder is a list to pick a thing to add from, beside a field to type one in.
func (s *Sheet) adder(
	what, list, hint string, offer func(saga.Body) []string, add func(*saga.Sheet, string) error,
) fyne.CanvasObject {
	problem := s.problem
	save := func(name string) error {
		return s.env.EditSagaSheet(s.id, what, func(sheet *saga.Sheet) error { return add(sheet, name) })
	}
	picker := widgets.NewPicker(nil, func(name string) { problem.Report(save(name)) }).Hinted(list)
	typed := widgets.NewField(problem, save).Hinted(hint)
	s.onShow(func(b saga.Body) {
		picker.Offer(wordOptions(offer(b)))
		typed.Bind(s.id, "")
	})
	return widgets.Columns{190, widgets.Rest}.Row(picker, typed)
}

type abilityRow struct {
	box              *fyne.Container
	index            int
	name             *widgets.Text
	score, specialty *widgets.Field
	puissant         *widgets.CheckBox
}

func (r *abilityRow) Content() fyne.CanvasObject { return r.box }

func (s *Sheet) abilities() []fyne.CanvasObject {
	const what = "the Abilities"
	problem := s.problem
	rows := widgets.NewRows(widgets.TightVBox(), func() *abilityRow {
		r := &abilityRow{name: widgets.Paragraph("")}
		edit := func(change func(*saga.Ability)) error {
			return s.change(what, func(sheet *saga.Sheet) {
				if r.index < len(sheet.Abilities) {
					change(&sheet.Abilities[r.index])
				}
			})
		}
		r.score = widgets.NumberField(problem, func(n int) error { return edit(func(a *saga.Ability) { a.Score = n }) })
		r.specialty = widgets.NewField(problem, func(text string) error {
			return edit(func(a *saga.Ability) { a.Specialty = text })
		}).Hinted("Specialty")
		r.puissant = widgets.NewCheckBox("Puissant", func(on bool) { problem.Report(edit(func(a *saga.Ability) { a.Puissant = on })) })
		remove := widgets.RemoveButton(func() {
			problem.Report(s.change(what, func(sheet *saga.Sheet) { sheet.Abilities = dropAt(sheet.Abilities, r.index) }))
		})
		r.box = widgets.Columns{140, 46, widgets.Rest, widgets.Fit, widgets.Fit}.Row(r.name, r.score, r.specialty, r.puissant, remove)
		return r
	})
	s.onShow(func(b saga.Body) {
		rows.Show(len(b.Abilities), func(i int, r *abilityRow) {
			a := b.Abilities[i]
			r.index = i
			r.name.Set(a.Name)
			r.score.BindNumber(s.id, a.Score)
			r.specialty.Bind(s.id, a.Specialty)
			r.puissant.Bind(a.Puissant)
		})
	})
	learn := func(sheet *saga.Sheet, text string) error { return sheet.SetAbility(s.rules(), text) }
	return []fyne.CanvasObject{rows.Box, s.adder(what, "Add an Ability", "or type one, as Brawl=3:dagger", abilitiesToAdd, learn)}
}

func abilitiesToAdd(b saga.Body) []string {
	names := slices.Clone(b.Rules.Abilities)
	if b.Magus {
		names = append(names, b.Rules.Forms...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return b.AbilityScore(name) != nil })
}

// dropAt is a list without one place, which another program may already have emptied.
func dropAt[T any](list []T, i int) []T {
	if i >= len(list) {
		return list
	}
	return slices.Delete(list, i, i+1)
}

// noteRow is a named thing with a note on it, and a button to take it away.
type noteRow struct {
	box        *fyne.Container
	name, note *widgets.Text
	remove     *widgets.Button
}

func (r *noteRow) Content() fyne.CanvasObject { return r.box }

func newNoteRows() *widgets.Rows[*noteRow] {
	return widgets.NewRows(widgets.TightVBox(), func() *noteRow {
		r := &noteRow{name: widgets.Paragraph(""), note: smallPrint(""), remove: widgets.RemoveButton(nil)}
		r.box = widgets.Columns{170, widgets.Rest, widgets.Fit}.Row(r.name, r.note, r.remove)
		return r
	})
}

func (s *Sheet) fillNote(r *noteRow, name, note, what string, remove func(*saga.Sheet)) {
	r.name.Set(name)
	r.note.Set(note)
	r.remove.OnTapped = func() { s.env.Try(s.change(what, remove)) }
}

func (s *Sheet) virtues() []fyne.CanvasObject {
	const what = "the Virtues"
	rows := newNoteRows()
	s.onShow(func(b saga.Body) {
		rows.Show(len(b.Virtues), func(i int, r *noteRow) {
			note := ""
			if n := slices.IndexFunc(b.Rules.Virtues, func(v rules.Virtue) bool { return v.Name == b.Virtues[i] }); n >= 0 {
				note = b.Rules.Virtues[n].About
			} else if slices.Contains(b.UnknownNames(b.Rules), b.Virtues[i]) {
				note = "No rule of combat uses it"
			}
			s.fillNote(r, b.Virtues[i], note, what, func(sheet *saga.Sheet) { sheet.Virtues = dropAt(sheet.Virtues, i) })
		})
	})
	add := func(sheet *saga.Sheet, name string) error {
		sheet.Virtues = append(sheet.Virtues, name)
		return nil
	}
	adder := s.adder(what, "Add a Virtue or Flaw", "or type one, as Cautious with Ride", virtuesToAdd, add)
	return []fyne.CanvasObject{rows.Box, adder}
}

func virtuesToAdd(b saga.Body) (names []string) {
	for _, v := range b.Rules.Virtues {
		if !slices.Contains(b.Virtues, v.Name) {
			names = append(names, v.Name)
		}
	}
	slices.Sort(names)
	return names
}

func (s *Sheet) powers() []fyne.CanvasObject {
	const what = "the powers"
	problem := s.problem
	rows := newNoteRows()
	magus := widgets.NewCheckBox("Casts spells", func(on bool) {
		problem.Report(s.change("the magic", func(sheet *saga.Sheet) { sheet.Magus = on }))
	})
	bonus := s.number("Other spell Initiative", func(sheet *saga.Sheet) *int { return &sheet.CastingBonus })
	s.onShow(func(b saga.Body) {
		magus.Bind(b.Magus)
		widgets.ShowIf(b.Magus, bonus)
		rows.Show(len(b.Powers), func(i int, r *noteRow) {
			remove := func(sheet *saga.Sheet) { sheet.Powers = dropAt(sheet.Powers, i) }
			s.fillNote(r, b.Powers[i].Name, "Initiative "+explain.Signed(b.Powers[i].Init), what, remove)
		})
	})
	add := widgets.NewButton("Add a power…", func() {
		s.askFigures("A power", what, []string{"Initiative"}, func(sheet *saga.Sheet, name string, n []int) {
			sheet.Powers = append(sheet.Powers, saga.Power{Name: name, Init: n[0]})
		})
	})
	head := widgets.Columns{widgets.Fit, 130, widgets.Rest, widgets.Fit}.Row(magus, bonus, widgets.Blank(), add)
	return []fyne.CanvasObject{head, rows.Box}
}

// askFigures opens a form for something with a name and some figures.
func (s *Sheet) askFigures(title, what string, captions []string, add func(sheet *saga.Sheet, name string, figures []int)) {
	fields := []*widgets.Field{widgets.NewInput("")}
	var cells []fyne.CanvasObject
	for _, caption := range captions {
		fields = append(fields, widgets.NumberInput(0))
		cells = append(cells, widgets.Labelled(caption, fields[len(fields)-1]))
	}
	body := []fyne.CanvasObject{widgets.Labelled("Name", fields[0]), widgets.EvenRow(cells...)}
	s.env.Ask(widgets.Form{Title: title, Verb: "Add", Fields: fields, Body: body, Submit: func() error {
		figures := make([]int, len(captions))
		for i, f := range fields[1:] {
			if err := f.Read(&figures[i]); err != nil {
				return err
			}
		}
		return s.change(what, func(sheet *saga.Sheet) { add(sheet, fields[0].Text, figures) })
	}})
}
