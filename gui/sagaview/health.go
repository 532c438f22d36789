package sagaview

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/explain"
	"muster/domain/saga"
	"muster/gui/widgets"
)

func (s *Sheet) healthPage() []fyne.CanvasObject {
	return []fyne.CanvasObject{s.section("", s.wounds), s.section("Fatigue and care", s.care), s.section("Aging", s.aging)}
}

func (s *Sheet) wounds() []fyne.CanvasObject {
	const what = "the wounds"
	condition, safe, bands, rows := widgets.Paragraph("").Serif(), widgets.Paragraph(""), widgets.Paragraph("").Small().Tinted(widgets.Muted), newNoteRows()
	s.on(func(b saga.Body) {
		condition.SetTinted(explain.Capital(b.Condition()), map[bool]fyne.ThemeColorName{true: theme.ColorNameError, false: theme.ColorNameForeground}[len(b.Wounds) > 0])
		safe.SetOrHide(b.SafeActivity())
		bands.Set("By damage beyond Soak: " + b.WoundBands() + ".")
		rows.Show(len(b.Wounds), func(i int, r *noteRow) {
			s.fillNote(r, b.Wounds[i].String(), explain.Capital(b.Prognosis(b.Wounds[i], s.env.Campaign().Clock())), what,
				func(sheet *saga.Sheet) { sheet.Health.Wounds = dropAt(sheet.Health.Wounds, i) })
		})
	})
	adder := func(label string, w saga.Wound) *widgets.Button {
		return widgets.MenuButton(label, func() (items []*fyne.MenuItem) {
			for _, level := range saga.Levels() {
				items = append(items, widgets.Item(level.Label(), true, func() {
					w.Level = level
					s.env.Try(s.change(what, func(sheet *saga.Sheet) { sheet.Health.Wounds = append(sheet.Health.Wounds, w) }))
				}))
			}
			return items
		})
	}
	return []fyne.CanvasObject{
		condition, safe, rows.Box,
		widgets.Across(adder("Add a wound", saga.Wound{}), adder("Bruise", saga.Wound{Bruise: true}), adder("Illness or poison", saga.Wound{Illness: true})), bands,
	}
}

func (s *Sheet) care() []fyne.CanvasObject {
	questions := widgets.NewQuestions(s.env, func(r ask.Replies) error { return s.env.AnswerNursing(s.id, r) }, func(r ask.Replies) error { return s.env.FinishNursing(s.id, r) })
	waiting, last := widgets.Notice(questions.Box), widgets.Paragraph("").Small()
	strain := widgets.NewButton("Does too much", func() { s.env.Try(s.env.Nurse(s.id, saga.Care{Strain: true})) })
	buttons := widgets.Across(widgets.NewButton("Rest…", s.askRest), strain, widgets.NewButton("Let days pass", func() { s.env.Go(widgets.SchoolsTab, widgets.Visit{ID: s.id}) }))
	s.on(func(b saga.Body) {
		pending, sitting := s.sheet().Pending, ask.Pending{}
		if pending != nil {
			sitting = pending.Pending
		}
		widgets.ShowIf(pending != nil, waiting)
		widgets.ShowIf(pending == nil, buttons)
		widgets.EnableIf(b.Worst() > saga.Unhurt, strain)
		questions.Set(sitting)
		entries, err := s.env.Chronicle(s.id)
		s.env.Try(err)
		text := ""
		if entries = slices.DeleteFunc(entries, func(e *chronicle.Entry) bool { return e.Kind != chronicle.Fighting }); len(entries) > 0 {
			e := entries[len(entries)-1]
			text = s.env.Campaign().Settings.Calendar.Format(e.Day) + ". " + strings.Join(append([]string{e.Text}, e.Lines...), "\n")
		}
		last.SetOrHide(text)
	})
	health := func(caption string, at func(*saga.Health) *int) fyne.CanvasObject {
		return s.number(caption, func(sheet *saga.Sheet) *int { return at(&sheet.Health) })
	}
	return []fyne.CanvasObject{
		widgets.Even(
			health("Short Fatigue", func(h *saga.Health) *int { return &h.Fatigue }), health("Long Fatigue", func(h *saga.Health) *int { return &h.LongFatigue }),
			health("Medic's Chirurgy", func(h *saga.Health) *int { return &h.Chirurgy }), health("Medic's Medicine", func(h *saga.Health) *int { return &h.Medicine }),
			health("Healing magic", func(h *saga.Health) *int { return &h.Magic }),
		),
		buttons, waiting, last,
	}
}

func (s *Sheet) askRest() {
	b := s.env.Campaign().Body(s.sheet(), s.rules())
	minutes := widgets.NumberInput(max(b.RestNeeded(), 15))
	active, wind := widgets.NewTick("Keeps active, so Fatigue takes twice as long", nil), widgets.NewTick("Rolls Stamina to halve the time", nil)
	s.env.Ask(widgets.Form{
		Title: b.Name + " rests", Verb: "Rest", Fields: []*widgets.Field{minutes},
		Body: []fyne.CanvasObject{widgets.Labelled("Minutes", minutes), active, wind, widgets.Paragraph("This sheds short-term Fatigue and rolls for Bruises. Wounds heal as the calendar advances.").Tinted(widgets.Muted)},
		Submit: func() error {
			care := saga.Care{Active: active.Checked, SecondWind: wind.Checked}
			if err := minutes.Read(&care.Minutes); err != nil {
				return err
			}
			return s.env.Nurse(s.id, care)
		},
	})
}

func (s *Sheet) aging() []fyne.CanvasObject {
	text := widgets.Paragraph("")
	s.on(func(b saga.Body) {
		var points []string
		for _, c := range saga.Characteristics() {
			if b.Aging[c] > 0 {
				points = append(points, fmt.Sprintf("%d in %s", b.Aging[c], c.Label()))
			}
		}
		text.Set(fmt.Sprintf("%s in all: Decrepitude %d. %s", explain.Count(b.Aged, "Aging Point", "Aging Points"), b.Decrepitude(), explain.Sentence(explain.List(points, "and"))))
	})
	return []fyne.CanvasObject{widgets.Lead(text, widgets.MenuButton("Add a point", func() (items []*fyne.MenuItem) {
		for _, c := range saga.Characteristics() {
			items = append(items, widgets.Item(c.Label(), true, func() {
				s.env.Try(s.change("the Aging Points", func(sheet *saga.Sheet) { sheet.Under(s.rules(), "", false).Age(c, 1) }))
			}))
		}
		return items
	}))}
}
