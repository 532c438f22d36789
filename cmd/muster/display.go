package main

import (
	"fmt"
	"net"
	"strings"
	"time"
)

func noDisplay(why string) error {
	return fmt.Errorf("there is no display to open the window on (%s).\nWithout a window, musterctl does the same work: see musterctl --help", why)
}

// checkDisplay refuses to open a window where X11 has no display to offer.
func checkDisplay(system, display string) error {
	switch {
	case system == "windows" || system == "darwin":
		return nil
	case display == "":
		return noDisplay("DISPLAY is not set")
	case !strings.HasPrefix(display, ":"):
		return nil // a forwarded display is for X11 itself to find
	}
	number, _, _ := strings.Cut(display[1:], ".")
	for _, socket := range []string{"/tmp/.X11-unix/X" + number, "@/tmp/.X11-unix/X" + number} {
		if conn, err := net.DialTimeout("unix", socket, time.Second); err == nil {
			return conn.Close()
		}
	}
	return noDisplay("nothing answers at DISPLAY=" + display)
}

// onDisplay runs open, which makes the first window. A display that passes
// checkDisplay can still turn it away, as under sudo, and Fyne then panics.
func onDisplay(open func()) (err error) {
	defer func() {
		switch cause := recover(); {
		case cause == nil:
		case strings.Contains(fmt.Sprint(cause), "GLFW library is not initialized"):
			err = noDisplay("the display refused it")
		default:
			panic(cause)
		}
	}()
	open()
	return nil
}
