package main

import (
	"fmt"
	"net"
	"strings"
	"time"
)

// checkDisplay refuses to open a window where X11 has no display to offer.
func checkDisplay(system, display string) error {
	const instead = "Without a window, musterctl does the same work: see musterctl --help"
	switch {
	case system == "windows" || system == "darwin":
		return nil
	case display == "":
		return fmt.Errorf("there is no display to open the window on (DISPLAY is not set).\n%s", instead)
	case !strings.HasPrefix(display, ":"):
		return nil // a forwarded display is for X11 itself to find
	}
	number, _, _ := strings.Cut(display[1:], ".")
	for _, socket := range []string{"/tmp/.X11-unix/X" + number, "@/tmp/.X11-unix/X" + number} {
		if conn, err := net.DialTimeout("unix", socket, time.Second); err == nil {
			return conn.Close()
		}
	}
	return fmt.Errorf("there is no display to open the window on (nothing answers at DISPLAY=%s).\n%s", display, instead)
}
