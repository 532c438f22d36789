//go:build linux

// Bare is the yardstick for Muster's window: five tabs with a label in each.
// It is a program of its own, so that it carries none of Muster's libraries.
package main

import (
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/cmd/musterbench/gauge"
)

func main() {
	w := app.NewWithID("app.muster.bare").NewWindow("Bare")
	tabs := container.NewAppTabs()
	for _, name := range []string{"Roster", "Armies", "Battle", "Duel", "Schools"} {
		tabs.Append(container.NewTabItem(name, widget.NewLabel(name)))
	}
	w.SetContent(tabs)
	w.Resize(fyne.NewSize(1340, 700))
	g := gauge.Watch(w)
	g.AfterFirstFrame(func() {
		gauge.Report("ready", 0)
		if os.Args[1] != "start" {
			var costs []gauge.Cost
			for i := range 20 {
				costs = append(costs, g.Measure(func() { tabs.SelectIndex((i + 1) % 5) }))
			}
			gauge.ReportCosts("tab", costs)
			time.Sleep(3 * time.Second)
			gauge.Report("open", gauge.Resident())
		}
		os.Exit(0)
	})
	w.ShowAndRun()
}
