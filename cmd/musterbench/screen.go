//go:build linux

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"muster/cmd/musterbench/gauge"
)

// figures is what a window reported, and how long it took to be ready.
type figures struct {
	ready time.Duration
	of    map[string]float64
}

// runWindow runs a script in Muster's window on a campaign or, with none, in the bare window.
func runWindow(script, campaign string) figures {
	self := must(os.Executable())
	window := exec.Command(self, "-window", script, campaign)
	if campaign == "" {
		window = exec.Command(filepath.Join(filepath.Dir(self), "bare"), script)
	}
	home := must(filepath.Abs(filepath.Join(*folder, "home")))
	window.Env = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home, "LC_ALL=en_US.UTF-8")
	window.Env = append(window.Env, "FYNE_CACHE=", "GOGC=") // as shipped, whatever the shell has set
	window.Stderr = os.Stderr
	lines := bufio.NewScanner(must(window.StdoutPipe()))
	f := figures{of: map[string]float64{}}
	began := time.Now()
	check(window.Start())
	for lines.Scan() {
		name, value, _ := strings.Cut(lines.Text(), "\t")
		f.of[name] = must(strconv.ParseFloat(value, 64))
		if name == "ready" {
			f.ready = time.Since(began)
		}
	}
	check(window.Wait())
	return f
}

func printStart() {
	campaigns := []string{"", fresh(sizes[0]), fresh(sizes[1])}
	times := make([][]time.Duration, len(campaigns))
	for range 11 {
		for i, campaign := range campaigns {
			times[i] = append(times[i], runWindow("start", campaign).ready)
		}
	}
	median := func(i int) float64 { return gauge.Milliseconds(times[i], 50) }
	printHead("Start", "Bare window", "Usual", "Ten times")
	printRow("To the end of the first frame",
		fmt.Sprintf("%.0f ms", median(0)), against(median(1), median(0), "%.0f ms"), against(median(2), median(0), "%.0f ms"))
}

func printScreen() {
	bare := runWindow("screen", "")
	usual := runWindow("screen", fresh(sizes[0]))
	large := runWindow("screen", fresh(sizes[1]))
	work := func(f figures, name string) string {
		return fmt.Sprintf("%.1f, %.1f, %.1f", f.of[name+"/busy"], f.of[name+"/work"], f.of[name+"/slow"])
	}
	printHead("In ms: processor, clock, nine in ten", "Usual", "Ten times", "Painting")
	for _, name := range screenRows() {
		printRow(name, work(usual, name), work(large, name), fmt.Sprintf("%.0f", usual.of[name+"/paint"]))
	}
	printRow("A tab of the bare window", work(bare, "tab"), "", fmt.Sprintf("%.0f", bare.of["tab/paint"]))
}

func printMemory() {
	bare := runWindow("memory", "").of["open"]
	runs := []figures{runWindow("memory", fresh(sizes[0])), runWindow("memory", fresh(sizes[1]))}
	printHead(fmt.Sprintf("Resident, against the bare window's %.0f MB", bare), "Usual", "Ten times")
	row := func(title, name string) {
		cells := []string{title}
		for _, run := range runs {
			cells = append(cells, against(run.of[name], bare, "%.0f MB"))
		}
		printRow(cells...)
	}
	row("With every tab visited", "open")
	for turns := turnsALook; turns <= longPlay; turns += turnsALook {
		row(fmt.Sprintf("After %d turns", turns), strconv.Itoa(turns))
	}
}
