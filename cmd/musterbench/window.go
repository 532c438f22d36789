//go:build linux

package main

import (
	"log"
	"os"
	"runtime/pprof"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"

	"muster/cmd/musterbench/gauge"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/randomplay"
	"muster/gui"
	"muster/gui/widgets"
)

// The memory script plays longPlay turns, and measures after every turnsALook.
const longPlay, turnsALook = 1000, 200

var tabNames = []string{widgets.RosterTab, "Armies", widgets.BattleTab, widgets.DuelTab, widgets.SchoolsTab}

// driver works Muster's real window through the callbacks of its menus and fields.
type driver struct {
	*gauge.Gauge
	*widgets.Env
	costs map[string][]gauge.Cost
}

func beWindow(script, campaign string) {
	shell := must(gui.Start(func() fyne.App { return app.NewWithID("app.muster.bench") }, campaign))
	if shell.Env() == nil {
		log.Fatalf("%s did not open: is it of an earlier format?", campaign)
	}
	d := &driver{gauge.Watch(shell.Window()), shell.Env(), map[string][]gauge.Cost{}}
	d.AfterFirstFrame(func() {
		gauge.Report("ready", 0)
		switch script {
		case "screen":
			d.screen()
		case "memory":
			d.memory()
		}
		// Fyne can hang if it is told to quit while it is still starting.
		pprof.StopCPUProfile()
		os.Exit(0)
	})
	shell.Run()
}

func (d *driver) measure(name string, action func()) {
	d.costs[name] = append(d.costs[name], d.Measure(action))
}

func (d *driver) choose(label string) {
	for _, menu := range d.Window.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Label == label {
				item.Action()
				return
			}
		}
	}
	log.Fatalf("no menu has %q", label)
}

// saved runs an action that must save something.
func (d *driver) saved(label string) func() {
	return func() {
		before := d.History()
		d.choose(label)
		if d.History() == before {
			log.Fatalf("%q did nothing after %q", label, before.Undo)
		}
	}
}

// searchField finds the first search box on the screen.
func searchField(o fyne.CanvasObject) *widgets.Field {
	switch o := o.(type) {
	case *widgets.Field:
		if strings.HasPrefix(o.PlaceHolder, "Search") {
			return o
		}
	case *container.AppTabs:
		return searchField(o.Selected().Content)
	case *fyne.Container:
		for _, part := range o.Objects {
			if field := searchField(part); field != nil {
				return field
			}
		}
	}
	return nil
}

// playTurn plays a turn of the last battle, or of a new one if that is decided.
func (d *driver) playTurn() {
	var over bool
	fyne.DoAndWait(func() {
		b := lastBattle(d.Desk)
		over = b.State.Outcome != battle.Ongoing || b.Pending != nil
	})
	if over {
		d.Measure(func() {
			id := lastBattle(d.Desk).ID
			check(d.Scripted(new(ask.Script), func() error {
				if lastBattle(d.Desk).Pending != nil {
					check(d.PlayDay(id))
				}
				return d.ConcludeBattle(id)
			}))
		})
		d.Measure(d.saved("Next step"))
		// The aftermath may offer a level.
		d.Measure(func() { widgets.Dismiss(d.Window.Canvas()) })
		d.Measure(func() { d.Go(widgets.BattleTab, widgets.Visit{ID: must(randomplay.PitchedBattle(d.Desk))}) })
	}
	d.measure("A battle turn", d.saved("Next step"))
}

func screenRows() []string {
	rows := []string{
		"An edit on the roster", "A keystroke in search", "A battle turn", "Undoing a turn",
		"A round of a duel", greatRound, "A day on the campaign's page",
	}
	for _, name := range tabNames {
		rows = append(rows, "Turning to "+name)
	}
	return append(rows, "The slowest tab, the first time")
}

func (d *driver) screen() {
	// Wait for the opening backup, and for the other tabs to be built.
	time.Sleep(6 * time.Second)
	var slowest gauge.Cost
	for _, name := range tabNames {
		if cost := d.Measure(func() { d.choose(name) }); cost.Work > slowest.Work {
			slowest = cost
		}
	}
	d.costs["The slowest tab, the first time"] = []gauge.Cost{slowest}
	const repeats = 30
	d.Measure(func() { d.choose(widgets.RosterTab) })
	for range repeats {
		d.measure("An edit on the roster", func() { check(raiseXP(d.Desk)) })
	}
	var search *widgets.Field
	d.Measure(func() {
		search = searchField(d.Window.Content())
		d.Focus(search)
	})
	for _, word := range []string{"bram t", "rope", "gisla", "quill"} {
		for _, letter := range word {
			d.measure("A keystroke in search", func() { search.TypedRune(letter) })
		}
		for range word {
			d.measure("A keystroke in search", func() { search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace}) })
		}
	}
	d.Measure(func() { d.choose(widgets.BattleTab) })
	for range repeats {
		d.playTurn()
		d.measure("Undoing a turn", d.saved("Undo"))
		d.Measure(d.saved("Redo"))
	}
	for range repeats {
		d.playRound()
	}
	for range repeats {
		d.playGreatRound()
	}
	d.Measure(func() { d.choose("The campaign's page") })
	for range repeats {
		d.measure("A day on the campaign's page", d.withMustersDice(func() error { return d.AdvanceTime(0, 1) }))
	}
	for range 10 {
		for _, name := range tabNames {
			d.measure("Turning to "+name, func() { d.choose(name) })
		}
	}
	for name, costs := range d.costs {
		gauge.ReportCosts(name, costs)
	}
}

// playRound plays a round of the last duel, or of a new one if that is decided.
func (d *driver) playRound() {
	var id entity.ID
	d.Measure(func() {
		id = must(randomplay.DuelInHand(d.Desk))
		d.Go(widgets.DuelTab, widgets.Visit{ID: id})
	})
	d.measure("A round of a duel", d.withMustersDice(func() error { return d.PlayDuelRound(id, nil) }))
}

const greatRound = "A round of 6 against 20"

// playGreatRound has Muster play the first round of a melee of 6 against 20, which is then deleted.
func (d *driver) playGreatRound() {
	var id entity.ID
	d.Measure(func() {
		id = must(randomplay.GreatMelee(d.Desk))
		d.Go(widgets.DuelTab, widgets.Visit{ID: id})
	})
	d.measure(greatRound, func() { check(d.PlayOutRound(id)) })
	d.Measure(func() { check(d.RemoveFight(id)) })
}

// withMustersDice makes an action in which Muster rolls every die.
func (d *driver) withMustersDice(action func() error) func() {
	return func() { check(d.Scripted(new(ask.Script), action)) }
}

func (d *driver) memory() {
	for _, name := range append(tabNames, widgets.BattleTab) {
		d.Measure(func() { d.choose(name) })
	}
	look := func(name string) {
		time.Sleep(3 * time.Second)
		gauge.Report(name, gauge.Resident())
	}
	look("open")
	for turn := 1; turn <= longPlay; turn++ {
		d.playTurn()
		if turn%turnsALook == 0 {
			look(strconv.Itoa(turn))
		}
	}
}
