//go:build smoke

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"muster/domain/must"
	"muster/persistence/campaignfile"
)

// patience only bounds a failure: every wait ends as soon as it can.
const patience = 2 * time.Minute

func TestSmoke(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "muster")
	command(t, "go", "build", "-buildvcs=false", "-o", binary, ".")
	t.Run("a turn by keyboard", func(t *testing.T) { playByKeyboard(t, binary) })
	t.Run("installed elsewhere", func(t *testing.T) { installAndPlay(t, binary) })
	t.Run("a display that refuses", func(t *testing.T) {
		// xvfb-run admits only those who hold its cookie.
		t.Setenv("XAUTHORITY", os.DevNull)
		w := start(t, binary)
		w.awaitExit()
		must.Contain(t, w.output.String(), "musterctl")
		must.Equal(t, "the exit code", w.cmd.ProcessState.ExitCode(), 1)
	})
}

func playByKeyboard(t *testing.T, binary string) {
	path := filepath.Join(t.TempDir(), "Smoke.muster")
	file := must.Have(campaignfile.Create(path, campaignfile.Start{Sample: true, Seed: new(uint64(1))}))
	t.Cleanup(func() { _ = file.Close() })
	lastStep := func() string {
		must.Have(file.Sync())
		return file.History().Undo
	}
	w := start(t, binary, file.Path)
	w.await("the window", func() bool {
		// With no window manager, the keyboard follows the pointer.
		return exec.Command("xdotool", "search", "--onlyvisible", "--name", "^Smoke - Muster$",
			"mousemove", "--window", "%1", "600", "12").Run() == nil
	})
	command(t, "xdotool", "search", "--classname", "^Muster$")
	press := func(key, step string) {
		command(t, "xdotool", "key", key)
		w.await(step+" after "+key, func() bool { return strings.HasPrefix(lastStep(), step) })
	}
	press("ctrl+Return", "Begin")
	press("ctrl+Return", "Play turn")
	turn := lastStep()
	press("ctrl+z", "Begin")
	for tab := 9; tab >= 1; tab-- {
		// The delay gives each tab a chance to be painted. Nothing depends on it.
		command(t, "xdotool", "key", "--delay", "300", "ctrl+"+strconv.Itoa(tab))
	}
	// The roster has no next step, so only the second of these plays the turn.
	command(t, "xdotool", "key", "ctrl+Return", "ctrl+3", "ctrl+Return", "ctrl+q")
	w.awaitExit()
	must.Equal(t, "the last step", lastStep(), turn)
	// Fyne's name is in each of its reports, wrong-thread calls among them.
	must.Lack(t, emptyPreferences.ReplaceAllString(w.output.String(), ""), "Fyne", "panic")
	must.Equal(t, "the exit code", w.cmd.ProcessState.ExitCode(), 0)
}

// emptyPreferences is a harmless report: Fyne empties its preferences file to write it,
// and now and then its own watcher reads it just then.
var emptyPreferences = regexp.MustCompile(`(?m)^.*Fyne error: +Preferences load error:.*\n.*Cause: EOF\n.*At: .*\n`)

func command(t *testing.T, name string, args ...string) {
	t.Helper()
	if output, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s %q: %v\n%s", name, args, err, output)
	}
}

// window is the running program. Its output may be read once ended is closed.
type window struct {
	t      *testing.T
	cmd    *exec.Cmd
	output bytes.Buffer
	ended  chan struct{}
}

func start(t *testing.T, binary string, args ...string) *window {
	w := &window{t: t, cmd: exec.Command(binary, args...), ended: make(chan struct{})}
	home := t.TempDir()
	w.cmd.Env = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home, "LC_ALL=C.UTF-8", "LANGUAGE=")
	w.cmd.Stdout, w.cmd.Stderr = &w.output, &w.output
	must.Succeed(t, w.cmd.Start())
	go func() {
		_ = w.cmd.Wait() // ProcessState tells how it ended
		close(w.ended)
	}()
	t.Cleanup(w.stop)
	return w
}

func (w *window) stop() {
	_ = w.cmd.Process.Kill() // it may have ended already
	<-w.ended
}

func (w *window) hasEnded() bool {
	select {
	case <-w.ended:
		return true
	default:
		return false
	}
}

func (w *window) awaitExit() { w.await("the exit", w.hasEnded) }

func (w *window) await(what string, done func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		hopeless := w.hasEnded() || time.Now().After(deadline)
		if done() {
			return
		}
		if hopeless {
			w.stop()
			w.t.Fatalf("waited in vain for %s; the program said:\n%s", what, &w.output)
		}
	}
}
