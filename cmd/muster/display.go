package main

import (
	"fmt"
	"net"
	"strings"
	"time"
)

func noDisplay(why string) error {
	const advice = "Without a window, musterctl does the same work: see musterctl --help"
	return fmt.Errorf("there is no display to open the window on (%s).\n%s", why, advice)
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

// catchDisplayRefusal runs open, which makes the first window. A display that passes
// checkDisplay can still turn it away, as under sudo, and Fyne then panics.
func catchDisplayRefusal(open func()) (err error) {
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
