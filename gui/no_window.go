package gui

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// ErrNoWindow says that the system would not make the window, as when it has no OpenGL. Fyne has logged the cause.
var ErrNoWindow = errors.New("the window could not be made")

// isOnScreen reports whether showing a window has made one. Fyne gives no error, and would run on without it.
func isOnScreen(w fyne.Window) bool {
	native, isNative := w.(driver.NativeWindow)
	if !isNative {
		return true
	}
	made := true
	native.RunNative(func(context any) {
		switch context {
		case driver.X11WindowContext{}, driver.WaylandWindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
			made = false
		}
	})
	return made
}
