//go:build smoke

package main

import (
	"bufio"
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
	t.Run("held keys", func(t *testing.T) { holdKeys(t, binary) })
	t.Run("leaving in mid-word", func(t *testing.T) { leaveInMidWord(t, binary) })
	t.Run("a scaled screen", func(t *testing.T) { fitScaledScreen(t, binary) })
	t.Run("installed elsewhere", func(t *testing.T) { installAndPlay(t, binary) })
	t.Run("a display that refuses", func(t *testing.T) {
		// xvfb-run admits only those who hold its cookie.
		t.Setenv("XAUTHORITY", os.DevNull)
		failToOpen(t, binary, "the display refused it")
	})
	t.Run("no OpenGL", func(t *testing.T) {
		t.Setenv("DISPLAY", displayWithoutOpenGL(t))
		failToOpen(t, binary, "needs OpenGL", "GLX")
	})
}

// displayWithoutOpenGL starts a display for the length of the test, and names it.
func displayWithoutOpenGL(t *testing.T) string {
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-extension", "GLX")
	said := bufio.NewReader(must.Have(server.StdoutPipe()))
	must.Succeed(t, server.Start())
	t.Cleanup(func() {
		must.Succeed(t, server.Process.Signal(os.Interrupt))
		_ = server.Wait() // how it ends does not matter
	})
	return ":" + strings.TrimSpace(must.Have(said.ReadString('\n')))
}

// failToOpen starts the program as a menu does, with no terminal. It must say why it has no window in each place, and end.
func failToOpen(t *testing.T, binary string, why ...string) {
	programs := t.TempDir()
	standIn(t, programs, "kdialog", `echo "$@" >"$0.said"`)
	t.Setenv("PATH", programs)
	w := start(t, binary)
	w.awaitExit()
	must.Equal(t, "the exit code", w.cmd.ProcessState.ExitCode(), 1)
	must.Contain(t, w.output.String(), append(why, "musterctl")...)
	fileHas(t, filepath.Join(w.home, "muster", "faults.log"), why...)
	// The dialog outlives the program.
	var shown []byte
	for deadline := time.Now().Add(patience); len(shown) == 0 && time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		shown, _ = os.ReadFile(filepath.Join(programs, "kdialog.said")) // it may not be there yet
	}
	must.Contain(t, string(shown), append(why, "musterctl")...)
}

// openSample opens the sample campaign in the window, and a second time for the test to watch.
func openSample(t *testing.T, binary string) (*window, *campaignfile.File) {
	path := filepath.Join(t.TempDir(), "Smoke.muster")
	file := must.Have(campaignfile.Create(path, campaignfile.Start{Sample: true, Seed: new(uint64(1))}))
	t.Cleanup(func() { _ = file.Close() })
	w := start(t, binary, file.Path)
	w.await("the window", func() bool {
		// With no window manager, the keyboard follows the pointer.
		return exec.Command("xdotool", "search", "--onlyvisible", "--name", "^Smoke - Muster$",
			"mousemove", "--window", "%1", "600", "12").Run() == nil
	})
	return w, file
}

// fitScaledScreen asks for a scale at which the least window is larger than the screen, and then zooms in.
func fitScaledScreen(t *testing.T, binary string) {
	t.Setenv("FYNE_SCALE", "1.75")
	w, file := openSample(t, binary)
	fillsScreen := func() bool {
		geometry := must.Have(exec.Command("xdotool", "search", "--name", "^Smoke - Muster$", "getwindowgeometry").Output())
		return regexp.MustCompile(`Position: 0,0 .*\s+Geometry: 136[56]x76[78]`).Match(geometry)
	}
	w.await("a window of the screen's size", fillsScreen)
	command(t, "xdotool", "key", "ctrl+minus", "ctrl+equal", "ctrl+equal", "ctrl+equal", "ctrl+Return")
	w.await("the step after the zooming", func() bool { return lastStep(file) != "" })
	w.await("the same size after zooming", fillsScreen)
}

func lastStep(file *campaignfile.File) string {
	must.Have(file.Sync())
	return file.History().Undo
}

// hold keeps keys down for long enough that the display repeats them many times.
func hold(t *testing.T, keys string) {
	command(t, "xdotool", "keydown", keys, "sleep", "1.5", "keyup", keys)
}

func holdKeys(t *testing.T, binary string) {
	w, file := openSample(t, binary)
	hold(t, "ctrl+Return") // begins the battle
	hold(t, "ctrl+Return") // plays turn 1
	command(t, "xdotool", "key", "ctrl+Return", "ctrl+Return")
	hold(t, "ctrl+z")
	// The palette finds the same step, and the Enter that chooses it must do no more.
	command(t, "xdotool", "key", "ctrl+k", "type", "next step")
	hold(t, "Return")
	command(t, "xdotool", "key", "ctrl+q")
	w.awaitExit()
	must.Have(file.Sync())
	// Each turn is a step, and so are a turn's fights and the beginning.
	for range 3 {
		step := must.Have(file.Undo())
		must.Hold(t, step+" is a turn or its fights", strings.HasPrefix(step, "Play turn") || step == "Play out the fights")
	}
	must.Contain(t, lastStep(file), "Begin")
}

func leaveInMidWord(t *testing.T, binary string) {
	w, file := openSample(t, binary)
	before := file.Campaign().Characters.All()
	id := strings.TrimSpace(string(must.Have(exec.Command("xdotool", "search", "--name", "^Smoke - Muster$").Output())))
	root := strings.Fields(string(must.Have(exec.Command("xdotool", "search", "--maxdepth", "0", "--name", "").Output())))[0]
	// A smaller window leaves the pointer somewhere to go.
	command(t, "xdotool", "windowsize", id, "1340", "700")
	command(t, "xdotool", "windowfocus", id, "key", "ctrl+1", "ctrl+k", "type", "all dice thrown")
	command(t, "xdotool", "key", "Return")
	// A field can be given the keyboard only once it has been painted, which it has by the time that a step is saved.
	w.await("the first step", func() bool { return lastStep(file) != "" })
	command(t, "xdotool", "key", "ctrl+k", "type", "type: xp")
	command(t, "xdotool", "key", "Return", "type", "+6")
	// Alt is down as the window is left, as it is for Alt+Tab.
	command(t, "xdotool", "keydown", "alt", "mousemove", "1365", "767", "windowfocus", root, "sleep", "1", "keyup", "alt")
	command(t, "xdotool", "windowfocus", id, "sleep", "1", "key", "3", "Return", "ctrl+q")
	w.awaitExit()
	must.Contain(t, lastStep(file), "Change the XP")
	gained := 0
	for _, c := range before {
		gained += file.Campaign().Characters.Get(c.ID).XP - c.XP
	}
	must.Equal(t, "the XP gained", gained, 63)
}

func playByKeyboard(t *testing.T, binary string) {
	w, file := openSample(t, binary)
	command(t, "xdotool", "search", "--classname", "^Muster$")
	press := func(key, step string) {
		command(t, "xdotool", "key", key)
		w.await(step+" after "+key, func() bool { return strings.HasPrefix(lastStep(file), step) })
	}
	press("ctrl+Return", "Begin")
	press("ctrl+KP_Enter", "Play turn")
	turn := lastStep(file)
	press("ctrl+z", "Begin")
	for tab := 9; tab >= 1; tab-- {
		// The delay gives each tab a chance to be painted. Nothing depends on it.
		command(t, "xdotool", "key", "--delay", "300", "ctrl+"+strconv.Itoa(tab))
	}
	// The roster has no next step, so only the second of these plays the turn.
	command(t, "xdotool", "key", "ctrl+Return", "ctrl+3", "ctrl+Return", "ctrl+q")
	w.awaitExit()
	must.Equal(t, "the last step", lastStep(file), turn)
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
	home   string
	output bytes.Buffer
	ended  chan struct{}
}

func start(t *testing.T, binary string, args ...string) *window {
	home := t.TempDir()
	w := &window{t: t, cmd: exec.Command(binary, args...), home: home, ended: make(chan struct{})}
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
