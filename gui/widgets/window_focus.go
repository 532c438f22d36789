package widgets

import (
	"runtime"
	"strings"
)

// focusMovedInWindow tells a FocusGained or FocusLost method why it was called: true if the keyboard has moved
// from one widget to another, and false if the GM has only left the window or come back to it.
// Fyne makes the same call in the same state for both, so the caller is all that differs.
func focusMovedInWindow() bool {
	const ownFrames = 3 // runtime.Callers, this function and the method
	var caller [1]uintptr
	runtime.Callers(ownFrames, caller[:])
	frame, _ := runtime.CallersFrames(caller[:]).Next()
	return strings.HasSuffix(frame.Function, "(*FocusManager).focus")
}
