package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Fyne repeats TypedKey, TypedRune and shortcuts for as long as a key is held, but calls KeyDown only once, on whatever has
// the keyboard. So every widget reports its KeyDown here, and a key acts only by taking that press, which can be done once.
var lastPress struct {
	key   fyne.KeyName
	taken bool
}

// pressWatcher is embedded in each widget that can have the keyboard.
type pressWatcher struct{}

// KeyDown implements desktop.Keyable.
func (pressWatcher) KeyDown(key *fyne.KeyEvent) {
	lastPress.key = key.Name
	lastPress.taken = false
}

// KeyUp implements desktop.Keyable.
func (pressWatcher) KeyUp(key *fyne.KeyEvent) {
	if key.Name == lastPress.key {
		lastPress.key = fyne.KeyUnknown
		lastPress.taken = false
	}
}

// takePress reports whether a key has just been pressed, as against held. It says so once for each press.
func takePress(key fyne.KeyName) bool {
	if key != lastPress.key || lastPress.taken {
		return false
	}
	lastPress.taken = true
	return true
}

// stillHeld reports whether a key has done its one thing, and has not been let go since.
func stillHeld(key fyne.KeyName) bool { return key == lastPress.key && lastPress.taken }

// OnKeyPress has a window act, once a press, on the keys that are typed while no widget has the keyboard.
func OnKeyPress(w fyne.Window, act func(fyne.KeyName)) {
	c, reportsPresses := w.Canvas().(desktop.Canvas)
	if reportsPresses {
		c.SetOnKeyDown(pressWatcher{}.KeyDown)
		c.SetOnKeyUp(pressWatcher{}.KeyUp)
	}
	w.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
		if takePress(key.Name) || !reportsPresses {
			act(key.Name)
		}
	})
}

// OncePerPress wraps the action of a menu item that has a shortcut, so that holding the keys does it once.
// Fyne does not say how an item was chosen: with Ctrl up, it was by the mouse or the palette.
func OncePerPress(action func()) func() {
	return func() {
		keyboard, exists := fyne.CurrentApp().Driver().(interface{ CurrentKeyModifiers() fyne.KeyModifier })
		byShortcut := exists && keyboard.CurrentKeyModifiers()&fyne.KeyModifierShortcutDefault != 0
		// A Mac's menu bar may keep the shortcut's own key from the window, which then knows only that Cmd is down.
		pressUnseen := lastPress.key == desktop.KeySuperLeft || lastPress.key == desktop.KeySuperRight
		if !byShortcut || pressUnseen || takePress(lastPress.key) {
			action()
		}
	}
}
