package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"runtime"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/mattn/go-isatty"

	"muster/domain/explain"
	"muster/gui"
	"muster/persistence/campaignfile"
)

// openWindow opens the window on the campaign at path, or says why there can be none.
func openWindow(path string) (muster *gui.App, err error) {
	// Fyne panics when it finds no display.
	if err := checkDisplay(runtime.GOOS, os.Getenv("DISPLAY")); err != nil {
		return nil, err
	}
	defer catchDisplayRefusal(&err)
	var logged strings.Builder
	log.SetOutput(io.MultiWriter(&logged, os.Stderr))
	muster, err = gui.Start(func() fyne.App { return app.NewWithID("app.muster.companion") }, path)
	log.SetOutput(os.Stderr)
	if errors.Is(err, gui.ErrNoWindow) {
		return nil, noOpenGL(logged.String())
	}
	return muster, err
}

// explainNoWindow adds advice to the reason why there is no window, and logs it.
// A GM who started Muster from a menu has no terminal to read it on, so the system is asked to show it.
func explainNoWindow(why error) error {
	const advice = "Without a window, musterctl does the same work: see musterctl --help"
	err := fmt.Errorf("%w.\n%s.\n%s", why, advice, campaignfile.WriteFault(why.Error()))
	if !isatty.IsTerminal(os.Stderr.Fd()) {
		alert("Muster cannot open its window", explain.Sentence(err.Error()))
	}
	return err
}

// noOpenGL explains a window that could not be made, with the last cause in Fyne's log.
func noOpenGL(logged string) error {
	const marker = "Cause: "
	cause := "no cause was given"
	if start := strings.LastIndex(logged, marker); start >= 0 {
		cause, _, _ = strings.Cut(logged[start+len(marker):], "\n")
	}
	// The plainest message boxes do not wrap their lines.
	return fmt.Errorf("the window needs OpenGL 2.1, which this display does not offer\n(%s).\n"+
		"Install or update the graphics driver.\nIn a virtual machine or a remote desktop, turn on 3D graphics", cause)
}

func noDisplay(why string) error {
	return fmt.Errorf("there is no display to open the window on (%s)", why)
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

// catchDisplayRefusal is deferred while the first window is made. A display that passes
// checkDisplay can still turn it away, as under sudo, and Fyne then panics.
func catchDisplayRefusal(err *error) {
	switch cause := recover(); {
	case cause == nil:
	case strings.Contains(fmt.Sprint(cause), "GLFW library is not initialized"):
		*err = noDisplay("the display refused it")
	default:
		panic(cause)
	}
}
