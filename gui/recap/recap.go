// Package recap is the forms that begin a game night and print what has happened since one.
package recap

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"muster/domain/chronicle"
	"muster/domain/report"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// AskGameNight marks the start of a game night, titled by the real date unless the GM has better.
func AskGameNight(env *widgets.Env) {
	title := widgets.NewInput(time.Now().Format("2 January 2006"))
	env.Ask(widgets.Form{
		Title: "Begin a game night", Verb: "Begin the night", Fields: []*widgets.Field{title},
		Body: []fyne.CanvasObject{
			widgets.Labelled("Title, which the players will see", title),
			parts.Advice("This puts a mark in the chronicle. Next time, the recap starts from it."),
		},
		Submit: func() error { return env.BeginGameNight(title.Text) },
	})
}

// A span is chosen by the number of the game night that starts it, or by one of these.
const (
	wholeCampaign = 0
	byDates       = -1
)

// AskRecap asks which span to print, proposing last time, and opens the preview.
func AskRecap(env *widgets.Env) {
	entries, err := env.Chronicle(0)
	if !env.Try(err) {
		return
	}
	settings := env.Campaign().Settings
	from, to := widgets.NewInput(""), widgets.NewInput("")
	var andSince *widgets.CheckBox
	var start *widgets.Picker[int]
	chosen := func() chronicle.Span {
		if start.Value() <= wholeCampaign {
			return chronicle.Span{}
		}
		return chronicle.Span{Night: start.Value(), OneNight: !andSince.Checked}
	}
	// The dates follow the choice, until the GM types over them.
	var proposed [2]string
	choose := func(night int) {
		start.Bind(night)
		widgets.EnableIf(night > wholeCampaign, andSince)
		if days, err := chosen().Excerpt(entries, settings.Today); err == nil && night != byDates {
			proposed = [2]string{settings.Calendar.Format(days.First), settings.Calendar.Format(days.Last)}
			from.SetText(proposed[0])
			to.SetText(proposed[1])
		}
	}
	start = widgets.NewPicker(spanOptions(entries), choose)
	andSince = widgets.NewCheckBox("And all that has happened since", func(on bool) {
		andSince.Bind(on)
		choose(start.Value())
	})
	andSince.Bind(true)
	choose(chronicle.LastTime(entries).Night)
	for i, field := range []*widgets.Field{from, to} {
		field.OnChanged = func(text string) {
			if text != proposed[i] {
				choose(byDates)
			}
		}
	}
	env.Ask(widgets.Form{
		Title: "Since last time", Verb: "Show the recap", Fields: []*widgets.Field{from, to},
		Body: []fyne.CanvasObject{
			widgets.Labelled("Recap of", start), andSince,
			widgets.EvenRow(widgets.Labelled("First day", from), widgets.Labelled("Last day", to)),
		},
		Submit: func() (err error) {
			span := chosen()
			if start.Value() == byDates {
				span, err = chronicle.Between(settings.Calendar, from.Text, to.Text)
				if err != nil {
					return err
				}
			}
			if _, err := span.Excerpt(entries, settings.Today); err != nil {
				return err
			}
			copies := parts.Copies(env, func(c report.Copy) (report.Document, error) { return report.Recap(env.Desk, span, c) })
			return widgets.SilentError(func() { env.Print(copies...) })
		},
	})
}

// spanOptions lists the game nights, latest first, and then the other spans.
func spanOptions(entries []*chronicle.Entry) []widgets.Option[int] {
	var options []widgets.Option[int]
	for i, night := range slices.Backward(chronicle.Nights(entries)) {
		options = append(options, widgets.Option[int]{Value: i + 1, Label: widgets.Clip(night.Text, 52)})
	}
	return append(options,
		widgets.Option[int]{Value: wholeCampaign, Label: "The whole campaign"},
		widgets.Option[int]{Value: byDates, Label: "The days below"})
}
