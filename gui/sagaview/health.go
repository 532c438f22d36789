package sagaview

import (
	"cmp"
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

func (s *Sheet) healthPage() fyne.CanvasObject {
	return widgets.Halves(leastColumn,
		s.section("", s.wounds),
		widgets.VBox(s.section("Fatigue and care", s.care), s.section("Aging", s.aging)))
}

func (s *Sheet) wounds() []fyne.CanvasObject {
	const what = "the wounds"
	condition := widgets.Paragraph("").Serif()
	safe := widgets.Paragraph("")
	bands := smallPrint("")
	rows := newNoteRows()
	s.onShow(func(b saga.Body) {
		tint := theme.ColorNameForeground
		if len(b.Wounds) > 0 {
			tint = theme.ColorNameError
		}
		condition.SetTinted(explain.Capital(b.Condition()), tint)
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
				items = append(items, widgets.MenuItem(level.Label(), true, func() {
					w.Level = level
					s.env.Try(s.change(what, func(sheet *saga.Sheet) { sheet.Health.Wounds = append(sheet.Health.Wounds, w) }))
				}))
			}
			return items
		})
	}
	adders := widgets.HBox(
		adder("Add a wound", saga.Wound{}),
		adder("Bruise", saga.Wound{Bruise: true}),
		adder("Illness or poison", saga.Wound{Illness: true}))
	return []fyne.CanvasObject{condition, safe, rows.Box, adders, bands}
}

func (s *Sheet) care() []fyne.CanvasObject {
	questions := widgets.NewQuestions(s.env,
		func(r ask.Replies) error { return s.env.AnswerSagaCare(s.id, r) },
		func(r ask.Replies) error { return s.env.AnswerSagaCareAndRollRest(s.id, r) })
	waiting := widgets.Notice(questions.Box)
	last := widgets.Paragraph("").Small()
	strain := widgets.NewButton("Overexert", func() { s.env.Try(s.env.GiveSagaCare(s.id, saga.Care{Strain: true})) })
	advance := widgets.NewButton("Let days pass", func() { s.env.Go(widgets.CampaignPage, widgets.Visit{ID: s.id}) })
	buttons := widgets.HBox(widgets.NewButton("Rest…", s.askRest), strain, advance)
	s.onShow(func(b saga.Body) {
		pending := s.sheet().Pending
		widgets.ShowIf(pending != nil, waiting)
		widgets.ShowIf(pending == nil, buttons)
		widgets.EnableIf(b.WorstWound() > saga.Unhurt, strain)
		questions.Set(cmp.Or(pending, new(saga.PendingCare)).Pending)
		last.SetOrHide(s.lastFightingEntry())
	})
	return []fyne.CanvasObject{
		widgets.Columns{-5, -5, -6.2, -6.2, -5.4}.Panes(
			s.number("Short Fatigue", func(sheet *saga.Sheet) *int { return &sheet.Health.Fatigue }),
			s.number("Long Fatigue", func(sheet *saga.Sheet) *int { return &sheet.Health.LongFatigue }),
			s.number("Medic's Chirurgy", func(sheet *saga.Sheet) *int { return &sheet.Health.Chirurgy }),
			s.number("Medic's Medicine", func(sheet *saga.Sheet) *int { return &sheet.Health.Medicine }),
			s.number("Healing magic", func(sheet *saga.Sheet) *int { return &sheet.Health.Magic }),
		),
		buttons, waiting, last,
	}
}

// lastFightingEntry is the latest that the chronicle says of the character's fights and healing, if anything.
func (s *Sheet) lastFightingEntry() string {
	entries, err := s.env.Chronicle(s.id)
	s.env.Try(err)
	for _, e := range slices.Backward(entries) {
		if e.Kind == chronicle.Fighting {
			return s.env.Campaign().Settings.Calendar.Format(e.Day) + ". " + strings.Join(append([]string{e.Text}, e.Lines...), "\n")
		}
	}
	return ""
}

func (s *Sheet) askRest() {
	b := s.env.Campaign().Body(s.sheet(), s.rules())
	minutes := widgets.NumberInput(max(b.RestNeeded(), 15))
	active := widgets.NewCheckBox("Keeps active, so Fatigue takes twice as long", nil)
	wind := widgets.NewCheckBox("Rolls Stamina to halve the time", nil)
	about := widgets.Paragraph("This sheds short-term Fatigue and rolls for Bruises. Wounds heal as the calendar advances.")
	s.env.Ask(widgets.Form{
		Title: b.Name + " rests", Verb: "Rest", Fields: []*widgets.Field{minutes},
		Body: []fyne.CanvasObject{widgets.Labelled("Minutes", minutes), active, wind, about.Tinted(widgets.Muted)},
		Submit: func() error {
			care := saga.Care{Active: active.Checked, SecondWind: wind.Checked}
			if err := minutes.Read(&care.Minutes); err != nil {
				return err
			}
			return s.env.GiveSagaCare(s.id, care)
		},
	})
}

func (s *Sheet) aging() []fyne.CanvasObject {
	text := widgets.Paragraph("")
	s.onShow(func(b saga.Body) {
		var points []string
		for _, c := range saga.Characteristics() {
			if b.Aging[c] > 0 {
				points = append(points, fmt.Sprintf("%d in %s", b.Aging[c], c.Label()))
			}
		}
		total := explain.Count(b.Aged, "Aging Point", "Aging Points")
		text.Set(fmt.Sprintf("%s in all: Decrepitude %d. %s", total, b.Decrepitude(), explain.Sentence(explain.List(points, "and"))))
	})
	return []fyne.CanvasObject{widgets.LeadRow(text, widgets.MenuButton("Add a point", func() (items []*fyne.MenuItem) {
		for _, c := range saga.Characteristics() {
			items = append(items, widgets.MenuItem(c.Label(), true, func() {
				s.env.Try(s.change("the Aging Points", func(sheet *saga.Sheet) { sheet.Body(s.rules(), "", false).Age(c, 1) }))
			}))
		}
		return items
	}))}
}
