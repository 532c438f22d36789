// Package recap is the forms that begin a game night and print what has happened since one.
package recap

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"muster/domain/chronicle"
	"muster/domain/report"
	"muster/gui/kit"
)

// AskNight marks the start of a game night, titled by the real date unless the GM has better.
func AskNight(env *kit.Env) {
	title := kit.NewInput(time.Now().Format("2 January 2006"))
	env.Ask(kit.Form{
		Title: "Begin a game night", Verb: "Begin the night", Fields: []*kit.Field{title},
		Body: []fyne.CanvasObject{
			kit.Labelled("Title, which the players will see", title),
			kit.Paragraph("This puts a mark in the chronicle. Next time, the recap starts from it.").Tinted(kit.Muted),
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
func Ask(env *kit.Env) {
	entries, err := env.Chronicle(0)
	if !env.Try(err) {
		return
	}
	settings := env.Campaign().Settings
	from, to := kit.NewInput(""), kit.NewInput("")
	var onward *kit.Tick
	var start *kit.Picker[int]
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
		kit.EnableIf(night > whole, onward)
		if cut, err := chosen().Of(entries, settings.Today); err == nil && night != byDates {
			shown = [2]string{settings.Calendar.Format(cut.First), settings.Calendar.Format(cut.Last)}
			from.SetText(shown[0])
			to.SetText(shown[1])
		}
	}
	start = kit.NewPicker(starts(entries), choose)
	onward = kit.NewTick("And all that has happened since", func(on bool) {
		onward.Bind(on)
		choose(start.Value())
	})
	onward.Bind(true)
	choose(chronicle.LastTime(entries).Night)
	for i, field := range []*kit.Field{from, to} {
		field.OnChanged = func(text string) {
			if text != shown[i] {
				choose(byDates)
			}
		}
	}
	env.Ask(kit.Form{
		Title: "Since last time", Verb: "Show the recap", Fields: []*kit.Field{from, to},
		Body: []fyne.CanvasObject{kit.Labelled("Recap of", start), onward, kit.Even(kit.Labelled("First day", from), kit.Labelled("Last day", to))},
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
			return kit.Instead(func() {
				env.Print(edition(env, span, "GM's copy", "", report.Copy{}), edition(env, span, "Players' copy", "(players)", report.Copy{Players: true}))
			})
		},
	})
}

// starts lists the game nights, latest first, and then the other spans.
func starts(entries []*chronicle.Entry) []kit.Option[int] {
	var options []kit.Option[int]
	for i, night := range slices.Backward(chronicle.Nights(entries)) {
		options = append(options, kit.Option[int]{Value: i + 1, Label: kit.Clip(night.Text, 52)})
	}
	return append(options, kit.Option[int]{Value: whole, Label: "The whole campaign"}, kit.Option[int]{Value: byDates, Label: "The days below"})
}

func edition(env *kit.Env, span chronicle.Span, label, suffix string, c report.Copy) kit.Edition {
	return kit.Edition{Label: label, Suffix: suffix, Players: c.Players, Compose: func() (report.Document, error) { return report.Recap(env.Desk, span, c) }}
}
