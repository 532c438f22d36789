package campaignview

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/dice"
	"muster/domain/explain"
	"muster/gui/widgets"
)

const rollsShown = 7

// DiceTray makes stray rolls. Its dice are not the campaign's, so a roll here is no undo
// step and changes no roll to come. Its zero value is ready, and outlasts any one View.
type DiceTray struct {
	dice  *dice.Generator
	rolls []string // newest first
}

// Open shows the tray, and rolls the given dice at once, if any. With a nil view, no roll can be kept in the chronicle.
func (t *DiceTray) Open(window fyne.Window, view *View, given string) {
	input := widgets.NewInput(given).Hinted("Such as 3d6+2, then Enter")
	problem := widgets.NewProblem()
	latest := widgets.Line("").Large()
	earlier := widgets.Paragraph("").Tinted(widgets.Muted)
	keep := widgets.NewButton("Keep it in the chronicle", nil)
	keep.OnTapped = func() {
		kept := problem.Report(view.File.AddGMNote(0, "Rolled "+t.rolls[0]+"."))
		widgets.EnableIf(!kept, keep)
	}
	showRolls := func() {
		if len(t.rolls) > 0 {
			latest.Set(t.rolls[0])
			earlier.Set(strings.Join(t.rolls[1:], "\n"))
		}
		widgets.EnableIf(len(t.rolls) > 0 && view != nil, keep)
	}
	roll := func(text string) {
		if problem.Report(t.roll(text)) {
			showRolls()
		}
	}
	var buttons []fyne.CanvasObject
	for _, die := range []string{"d4", "d6", "d8", "d10", "d12", "d20", "d100"} {
		buttons = append(buttons, widgets.NewButton(die, func() { roll(die) }))
	}
	showRolls()
	widgets.ShowDialog(window, "Dice tray", 440,
		widgets.EvenRow(buttons...), widgets.LeadRow(input, keep), problem.Text, latest, widgets.Reserved(110, earlier))
	input.OnEnter = func() { roll(input.Text) }
	window.Canvas().Focus(input)
	if given != "" {
		roll(given)
	}
}

func (t *DiceTray) roll(text string) error {
	expr, err := dice.Parse(text)
	if err != nil {
		return err
	}
	if expr.Count == 0 {
		return errors.New("there is no die in that: write it as 1d20 or 3d6+2")
	}
	if t.dice == nil {
		t.dice = new(dice.Seeded(rand.Uint64()))
	}
	var shown []int
	var faces []string
	for sides := range expr.Each {
		face := t.dice.Roll(sides)
		shown = append(shown, face)
		faces = append(faces, strconv.Itoa(face))
	}
	result := fmt.Sprintf("%s: %s", expr, explain.Number(expr.Total(expr.Pips(shown))))
	if expr != dice.D(expr.Sides) {
		result += " (" + widgets.Clip(strings.Join(faces, ", "), 40) + ")"
	}
	t.rolls = append([]string{result}, t.rolls[:min(len(t.rolls), rollsShown-1)]...)
	return nil
}
