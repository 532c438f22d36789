package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// otherKeys gives the other ways to press a menu item's shortcut. Fyne names a key by what it types without Shift,
// which differs between keyboards, and tells the keypad's Enter from the main one.
var otherKeys = map[desktop.CustomShortcut][]fyne.Shortcut{
	*ctrl(fyne.KeyReturn): {ctrl(fyne.KeyEnter)},
	// Plus is Shift and = on English and French keyboards, and Shift and 1 on Swiss ones.
	*ctrl(fyne.KeyPlus): {ctrl(fyne.KeyEqual), ctrlShift(fyne.KeyEqual), ctrlShift(fyne.KeyPlus), ctrlShift(fyne.Key1)},
	// The slash is Shift and 7 on German, Spanish, Italian and Nordic keyboards.
	*ctrl(fyne.KeySlash): {ctrlShift(fyne.Key7)},
}

// bindOtherKeys has the other keys do what their menu items do.
func (a *App) bindOtherKeys() {
	for _, menu := range a.window.MainMenu().Items {
		for _, item := range menu.Items {
			keys, hasKeys := item.Shortcut.(*desktop.CustomShortcut)
			if !hasKeys {
				continue
			}
			for _, other := range otherKeys[*keys] {
				a.window.Canvas().AddShortcut(other, func(fyne.Shortcut) { item.Action() })
			}
		}
	}
}

// ctrl is a key pressed with Ctrl, or with Cmd on a Mac.
func ctrl(key fyne.KeyName) *desktop.CustomShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func ctrlShift(key fyne.KeyName) *desktop.CustomShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}
