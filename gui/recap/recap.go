// Package recap is the forms that begin a game night and print what has happened since one.
package recap

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"muster/domain/chronicle"
	"muster/domain/report"
	"muster/gui/widgets"
)

// AskNight marks the start of a game night, titled by the real date unless the GM has better.
func AskNight(env *widgets.Env) {
	title := widgets.NewInput(time.Now().Format("2 January 2006"))
	env.Ask(widgets.Form{
		Title: "Begin a game night", Verb: "Begin the night", Fields: []*widgets.Field{title},
		Body: []fyne.CanvasObject{
			widgets.Labelled("Title, which the players will see", title),
			widgets.Paragraph("This puts a mark in the chronicle. Next time, the recap starts from it.").Tinted(widgets.Muted),
		},
		Submit: func() error { return env.BeginNight(title.Text) },
	})
}

// The starts of a span that are not game nights, which go by their numbers.
const (
	whole   = 0
	byDates = -1
)

// Ask asks which span to print, proposing last time, and opens the preview.
func Ask(env *widgets.Env) {
	entries, err := env.Chronicle(0)
	if !env.Try(err) {
		return
	}
	settings := env.Campaign().Settings
	from, to := widgets.NewInput(""), widgets.NewInput("")
	var onward *widgets.Tick
	var start *widgets.Picker[int]
	chosen := func() chronicle.Span {
		if start.Value() <= whole {
			return chronicle.Span{}
		}
		return chronicle.Span{Night: start.Value(), Alone: !onward.Checked}
	}
	// The dates follow the choice, until the GM types over them.
	var shown [2]string
	choose := func(night int) {
		start.Bind(night)
		widgets.EnableIf(night > whole, onward)
		if cut, err := chosen().Of(entries, settings.Today); err == nil && night != byDates {
			shown = [2]string{settings.Calendar.Format(cut.First), settings.Calendar.Format(cut.Last)}
			from.SetText(shown[0])
			to.SetText(shown[1])
		}
	}
	start = widgets.NewPicker(starts(entries), choose)
	onward = widgets.NewTick("And all that has happened since", func(on bool) {
		onward.Bind(on)
		choose(start.Value())
	})
	onward.Bind(true)
	choose(chronicle.LastTime(entries).Night)
	for i, field := range []*widgets.Field{from, to} {
		field.OnChanged = func(text string) {
			if text != shown[i] {
				choose(byDates)
			}
		}
	}
	env.Ask(widgets.Form{
		Title: "Since last time", Verb: "Show the recap", Fields: []*widgets.Field{from, to},
		Body: []fyne.CanvasObject{widgets.Labelled("Recap of", start), onward, widgets.Even(widgets.Labelled("First day", from), widgets.Labelled("Last day", to))},
		Submit: func() (err error) {
			span := chosen()
			if start.Value() == byDates {
				if span, err = chronicle.Between(settings.Calendar, from.Text, to.Text); err != nil {
					return err
				}
			}
			if _, err := span.Of(entries, settings.Today); err != nil {
				return err
			}
			return widgets.Instead(func() {
				env.Print(edition(env, span, "GM's copy", "", report.Copy{}), edition(env, span, "Players' copy", "(players)", report.Copy{Players: true}))
			})
		},
	})
}

// starts lists the game nights, latest first, and then the other spans.
func starts(entries []*chronicle.Entry) []widgets.Option[int] {
	var options []widgets.Option[int]
	for i, night := range slices.Backward(chronicle.Nights(entries)) {
		options = append(options, widgets.Option[int]{Value: i + 1, Label: widgets.Clip(night.Text, 52)})
	}
	return append(options, widgets.Option[int]{Value: whole, Label: "The whole campaign"}, widgets.Option[int]{Value: byDates, Label: "The days below"})
}

func edition(env *widgets.Env, span chronicle.Span, label, suffix string, c report.Copy) widgets.Edition {
	return widgets.Edition{Label: label, Suffix: suffix, Players: c.Players, Compose: func() (report.Document, error) { return report.Recap(env.Desk, span, c) }}
}
