//go:build ci

package screen

import "fyne.io/fyne/v2"

// frameOf finds no screen in a build that has no display.
func frameOf(fyne.Window) (f frame, onScreen bool) { return frame{}, false }
