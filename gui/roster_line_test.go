package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/domain/must"
)

func TestFourPCsAreFourLinesWithNoClicks(t *testing.T) {
	r := firstRun(t)
	r.tap("New campaign…")
	r.write("Marches\n")
	r.write("Mira, thief 5, 21 hp, leather, rapier, DEX 17, freckled")
	r.sees("Mira, PC", "Thief 5; 21 hp, AC 5", `Not understood, and kept in the notes: "freckled"`)
	r.write("\n")
	r.sees(`kept in the notes of Mira: "freckled"`)
	r.write("Tam, fighter 4, chain, shield, long sword +1\nOdo, cleric 3, mace\nAel, F3/MU3\n")
	r.sees("Mira | PC | Thief 5", "Tam | PC | Fighter 4", "Odo | PC | Cleric 3", "Name | Ael", "Undo: Add Ael")
	must.Equal(t, "the magic of Tam's sword", r.character("Tam").Arms.Plus, 1)
}

func TestPastedLinesAreOneStepAndABadOneAddsNobody(t *testing.T) {
	r := play(t, nil)
	paste := func(text string) {
		clipboard := test.NewClipboard()
		clipboard.SetContent(text)
		r.canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	}
	paste("Mira, thief 5\r\n\r\nTam, fighter 4, leathr")
	r.write("\n")
	r.sees("did you mean leather", "Nobody on the roster yet")
	r.key(fyne.KeyBackspace)
	r.write("er\n")
	r.sees("Undo: Add 2 characters")
	must.Equal(t, "Tam's armour", r.character("Tam").Armour, "Leather")
}
