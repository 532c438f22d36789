package gui_test

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"muster/domain/battle"
	"muster/domain/must"
	"muster/persistence/campaignfile"
)

// command finds something in the palette, and does it.
func (r *robot) command(search string) {
	r.Helper()
	r.menu("Go", "Find anything…")
	r.sees("Up and Down choose")
	r.write(search + "\n")
}

func TestABattleTurnIsPlayedWithoutTheMouse(t *testing.T) {
	r := play(t, underway)
	r.command("all dice thrown")
	r.command("heroic brannoc")
	r.command("desperate horde")
	b := r.battle()
	must.Equal(t, "Brannoc's stance", b.Hero(r.character("Brannoc").ID).Stance, battle.Heroic)
	must.Equal(t, "Edda's stance", b.Hero(r.character("Edda").ID).Stance, battle.Normal)
	must.Equal(t, "the defender's order", b.State.Sides[battle.Defender].Orders.Order, battle.Desperate)
	r.nextStep()
	r.throw("battle roll=63 41")
	r.sees("63 against 44")
}

func TestADuelRoundIsPlayedWithoutTheMouse(t *testing.T) {
	r := dueling(t, onPaper)
	for range 2 {
		r.command("duck")
		r.command("press")
		r.nextStep()
	}
	r.throw("reading=20 20")
	r.sees("Brannoc: Duck, no defence; normal attack at Press")
}

func TestAMonthPassesWithoutTheMouse(t *testing.T) {
	r := play(t, fencers)
	before := r.campaign().Settings
	r.command("campaign's page")
	r.command("month")
	must.Equal(t, "today", r.campaign().Settings.Today, before.Calendar.AddMonths(before.Today, 1))
}

func TestThePaletteFindsCharactersArmiesRulesAndDice(t *testing.T) {
	r := play(t, underway)
	r.command("ugrash sheet")
	r.sees("Ugrash | Level up")
	r.command("wardens army")
	r.sees("New army")
	r.command("iron shirt")
	r.sees("found", "Iron Shirt")
	r.tap("Close")
	r.menu("Go", "Find anything…")
	r.write("xyzzy")
	r.sees("Nothing matches.")
	r.escape()
	r.command("2d6+100")
	r.sees("Dice tray", "2d6+100: 1")
}

func TestTheDiceTrayLeavesTheCampaignAloneUntilARollIsKept(t *testing.T) {
	r := play(t, fencers)
	before := r.file()
	r.menu("Go", "Dice tray…")
	r.refused("no die in that", func() { r.write("7\n") })
	r.tap("d20")
	r.sees("1d20: ")
	must.Equal(t, "the revision", r.file().History().Revision, before.History().Revision)
	r.tap("Keep it in the chronicle")
	entries := must.Have(r.file().Chronicle(0))
	must.Hold(t, "the roll is kept", strings.HasPrefix(entries[len(entries)-1].Text, "Rolled 1d20: "))
}

func TestTheShortcutsAreListedAndZoomSetsTheScale(t *testing.T) {
	t.Setenv("FYNE_SCALE", "2")
	r := play(t, fencers)
	r.menu("Go", "Keyboard shortcuts")
	r.sees("Ctrl+K | Find anything", "Ctrl+Enter | Next step", "Ctrl+Z | Undo")
	r.escape()
	r.menu("View", "Zoom in")
	must.Equal(t, "the scale at 110%", os.Getenv("FYNE_SCALE"), "2.200")
	r.menu("View", "Usual size")
	must.Equal(t, "the usual scale", os.Getenv("FYNE_SCALE"), "2")
}

// ctrl presses a shortcut that no menu lists, which Fyne gives to the field that has the keyboard, or else to the window.
func (r *robot) ctrl(key fyne.KeyName, with fyne.KeyModifier) {
	taker, typing := r.canvas().Focused().(fyne.Shortcutable)
	if !typing {
		taker = r.canvas().(fyne.Shortcutable)
	}
	taker.TypedShortcut(&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | with})
}

func TestTheKeypadsEnterTakesTheNextStep(t *testing.T) {
	r := play(t, underway)
	r.ctrl(fyne.KeyEnter, 0)
	must.Contain(t, r.file().History().Undo, "Play turn")
}

func TestEachKeyboardsPlusZoomsInEvenFromAField(t *testing.T) {
	t.Setenv("FYNE_SCALE", "1")
	r := play(t, nil)
	_, typing := r.canvas().Focused().(fyne.Shortcutable)
	must.Hold(t, "a field has the keyboard", typing)
	r.ctrl(fyne.KeyEqual, 0)
	r.sees("Zoom: 110%")
	r.menu("View", "Usual size")
	r.ctrl(fyne.KeyEqual, fyne.KeyModifierShift)
	r.sees("Zoom: 110%")
	r.ctrl(fyne.Key7, fyne.KeyModifierShift)
	r.sees("Ctrl++ | Zoom in")
}

func TestNoTwoMenuItemsShareAKey(t *testing.T) {
	r := play(t, func(*testing.T, *campaignfile.File) {})
	items := map[string]string{}
	for _, menu := range r.muster.Window().MainMenu().Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil {
				key := item.Shortcut.ShortcutName()
				must.Equal(t, "the other item with the key of "+item.Label, items[key], "")
				items[key] = item.Label
			}
		}
	}
	must.Hold(t, "the menus have keys", len(items) > 10)
}
