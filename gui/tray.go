package gui

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"muster/domain/dice"
	"muster/domain/explain"
	"muster/gui/widgets"

	"fyne.io/fyne/v2"
)

// trayKeeps is how many rolls the dice tray shows.
const trayKeeps = 7

// tray is the dice for stray rolls. They are not the campaign's, so a roll here is no undo step and changes no roll to come.
type tray struct {
	dice *dice.Generator
	// rolls tells the latest, newest first.
	rolls []string
}

func (t *tray) roll(d dice.Expr) {
	if t.dice == nil {
		t.dice = new(dice.Seeded(rand.Uint64()))
	}
	pips, faces := 0, make([]string, d.Count)
	for i := range faces {
		face := t.dice.Roll(d.Sides)
		pips, faces[i] = pips+face, strconv.Itoa(face)
	}
	told := fmt.Sprintf("%s: %s", d, explain.Number(d.Total(pips)))
	if d != dice.D(d.Sides) {
		told += " (" + widgets.Clip(strings.Join(faces, ", "), 40) + ")"
	}
	t.rolls = append([]string{told}, t.rolls[:min(len(t.rolls), trayKeeps-1)]...)
}

// openTray shows the dice tray, and rolls some dice at once unless none are given.
func (s *Shell) openTray(given string) {
	typed, problem := widgets.NewInput(given).Hinted("Such as 3d6+2, then Enter"), widgets.NewProblem()
	latest, earlier := widgets.Line("").Large(), widgets.Paragraph("").Tinted(widgets.Muted)
	keep := widgets.NewButton("Keep it in the chronicle", nil)
	show := func() {
		first := min(len(s.tray.rolls), 1)
		latest.Set(strings.Join(s.tray.rolls[:first], ""))
		earlier.Set(strings.Join(s.tray.rolls[first:], "\n"))
		widgets.EnableIf(first > 0 && s.table != nil, keep)
	}
	keep.OnTapped = func() { widgets.EnableIf(!problem.Report(s.table.book.Jot(0, "Rolled "+s.tray.rolls[0]+".")), keep) }
	roll := func(text string) {
		d, err := dice.Parse(text)
		if err == nil && d.Count == 0 {
			err = errors.New("there is no die in that: write it as 1d20 or 3d6+2")
		}
		if problem.Report(err) {
			s.tray.roll(d)
			show()
		}
	}
	var buttons []fyne.CanvasObject
	for _, sides := range []int{4, 6, 8, 10, 12, 20, 100} {
		name := "d" + strconv.Itoa(sides)
		buttons = append(buttons, widgets.NewButton(name, func() { roll(name) }))
	}
	show()
	widgets.Form{Title: "Dice tray", Verb: "Close", Body: []fyne.CanvasObject{widgets.Even(buttons...), widgets.Lead(typed, keep), problem.Text, latest, widgets.Reserved(110, earlier)}}.Open(s.window)
	typed.OnEnter = func() { roll(typed.Text) }
	if s.window.Canvas().Focus(typed); given != "" {
		roll(given)
	}
}
