package battletab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/battle"
	"muster/domain/explain"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/gui/widgets"
)

// scaleChoice offers the advised scale and the rules as written, each with the odds of the whole battle.
type scaleChoice struct {
	box                *fyne.Container
	advised, asWritten *scaleOption
	working            *widgets.Figure
}

// scaleOption is a button that takes a scale, with its odds beside it.
type scaleOption struct {
	box        *fyne.Container
	button     *widgets.Button
	wins, days *widgets.Text
	prospect   *widgets.Live[battle.Course, odds.Prospect]
}

func newScaleChoice(takeAdvised, takeAsWritten func()) *scaleChoice {
	c := &scaleChoice{advised: newScaleOption("", takeAdvised), asWritten: newScaleOption("As written", takeAsWritten)}
	c.working = widgets.NewFigure("Scale is Muster's addition. It advises:", widgets.Line("").Small())
	c.box = widgets.HBox(c.advised.box, c.asWritten.box)
	return c
}

func newScaleOption(label string, take func()) *scaleOption {
	o := &scaleOption{button: widgets.NewButton(label, take), wins: widgets.Line(" ").Small(), days: widgets.Line(" ").Small().Bold()}
	o.prospect = widgets.NewLive(odds.ForecastToEnd, func(p odds.Prospect, _ error) {
		o.days.Set("Ends in " + report.ProspectDays(p))
		o.wins.Set(report.ProspectWins(p))
	})
	o.box = widgets.Columns{widgets.Fit, 164}.Row(o.button, widgets.TightVBox(o.days, o.wins))
	return o
}

// set marks the scale in force. courseAt gives the battle as it would stand at a scale.
func (c *scaleChoice) set(scale int, advice explain.Sum, courseAt func(scale int) battle.Course) {
	advised := advice.Total()
	c.working.SetAs("Scale multiplies losses", advice)
	widgets.ShowIf(advised > 1 || scale > 1, c.box)
	widgets.ShowIf(advised > 1, c.advised.box)
	if advised > 1 {
		c.advised.button.Set(fmt.Sprintf("Advised: %d", advised))
		c.advised.set(scale == advised, courseAt(advised))
	}
	if c.box.Visible() {
		c.asWritten.set(scale == 1, courseAt(1))
	}
}

func (o *scaleOption) set(inForce bool, course battle.Course) {
	importance := widget.MediumImportance
	if inForce {
		importance = widget.HighImportance
	}
	o.button.SetImportance(importance)
	if o.prospect.Ask(course) {
		o.days.Set("Working it out…")
		o.wins.Set(" ")
	}
}
