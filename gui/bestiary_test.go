package gui_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/domain/must"
	"muster/gui/widgets"
)

const searchBestiary = "Search by name, group or power"

func TestTheBestiaryIsSearchedAndOpensFromThePalette(t *testing.T) {
	r := play(t, nil)
	r.menu("Campaign", "Bestiary…")
	r.sees("135 creatures")
	r.write("wolves")
	r.sees("Dire wolf", "Hit Dice | 2+2 (2d8+2 hp)", "3 creatures")
	r.key(fyne.KeyDown)
	r.sees("Hit Dice | 3+3 (3d8+3 hp)")
	r.fill("wolves", "trlol")
	r.sees("These have the nearest names", "Regenerates 3 hp a round")
	r.escape()

	r.menu("Go", "Find anything…")
	r.write("owlbear\n")
	r.sees("Bestiary", "Hugs for 2d8 more")
}

func TestTheGMAddsCopiesChangesAndRemovesCreatures(t *testing.T) {
	r := play(t, nil)
	r.menu("Campaign", "Bestiary…")
	r.write("marsh hag")
	r.tap("New creature…")
	r.fill("Hit Dice", "5+1")
	r.refused("write damage as", func() { r.fill("Damage of each attack", "claws\n") })
	r.fill("claws", "1d4/1d4")
	r.tap("Hurt only by silver", "Save")
	r.sees("Marsh hag | Your own", "Damage | 1d4 / 1d4", "XP | 160 + 6 a hit point", "Hurt only by silver")

	r.tap("Copy…")
	r.refused("already called Ogre", func() { r.fill("Marsh hag 2", "ogre\n") })
	r.fill("ogre", "Bog hag\n")
	r.sees("Bog hag | Your own")
	r.tap("Remove")
	r.seesNo("Bog hag | Your own")
	r.tap(widgets.Clip("Undo: Remove Bog hag from the bestiary", 28))
	must.Equal(t, "the GM's creatures", len(r.campaign().Creatures.All()), 2)

	r.fill(searchBestiary, "ogre")
	r.tap("Change…")
	r.fill("5", "2\n")
	r.sees("as you have changed it", "Armour class | 2")
	r.tap("Reset to the standard")
	r.sees("from OSRIC 3.0", "Armour class | 5")
}

func TestALineShowsItsReadingAsItIsTyped(t *testing.T) {
	r := play(t, armies)
	r.tap("Armies")
	r.fill(addUnit, "30 knights")
	r.sees("30 knights | Heavy horse: 1 HD, armoured +1, heavy mounts +3 | 150 AP")
	r.write(", 3 HD, plate, banners")
	r.sees("240 AP", `Not understood, and kept only in the name: "banners"`)
	r.write("\t")
	must.Equal(t, "the units after leaving the line", len(r.campaign().Units.All()), 2)
	r.canvas().FocusPrevious()
	r.write("\n")
	r.sees("knights, banners | heavy armour, heavy mounts | 30 | 30")
	r.seesNo("Not understood")
}

func TestTwoArmiesArePastedAtOnce(t *testing.T) {
	r := play(t, armies)
	r.tap("Armies")
	r.fill(addUnit, "")
	clipboard := test.NewClipboard()
	clipboard.SetContent("20 pikemen\r\n40 archers\r\n\r\nReavers:\r\n10 ogres\r\n")
	find[*widgets.Field](r, addUnit).TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	r.sees("20 pikemen", "60 AP", "Reavers | A new army", "10 ogres | Ogre: 4 HD | 40 AP")
	r.write("\n")
	r.sees("Reavers | 40 AP", "archers | light armour, missiles | 40")
	r.undo()
	must.Equal(t, "the armies and units", [2]int{len(r.campaign().Armies.All()), len(r.campaign().Units.All())}, [2]int{2, 2})
}

func TestTroopsArePickedFromTheBestiary(t *testing.T) {
	r := play(t, armies)
	r.tap("Armies")
	r.fill(addUnit, "12")
	r.tap("Bestiary…")
	r.write("dire")
	r.tap("Take 12 dire wolves")
	r.sees("12 dire wolves | Dire wolf: 3 HD | 36 AP")
	r.write("\n")
	r.sees("dire wolves |  | 12 | 12")
}
