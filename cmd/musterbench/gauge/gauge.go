//go:build linux

// Package gauge measures a real Fyne window from inside.
package gauge

import (
	"fmt"
	"image"
	"os"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"golang.org/x/sys/unix"
)

// Cost is what one action cost the UI thread.
type Cost struct {
	// Work is the callback by the clock, saving included, plus the processor time of the layout that follows.
	Work time.Duration
	// Busy is the same in processor time alone, which neither the disk nor other programs add to.
	Busy time.Duration
	// Paint is the processor time of drawing the frame, which without a graphics card is the drawing of every pixel.
	Paint time.Duration
}

// Gauge watches a window's frames through a speck that is the first thing painted in each.
type Gauge struct {
	speck *canvas.Raster
	// painting is what to do when the speck is next painted, if anything.
	painting func()
}

// Watch puts a gauge in a window that has its content.
func Watch(w fyne.Window) *Gauge {
	g := &Gauge{}
	g.speck = canvas.NewRaster(func(int, int) image.Image {
		if painting := g.painting; painting != nil {
			g.painting = nil
			painting()
		}
		return image.NewNRGBA(image.Rect(0, 0, 1, 1))
	})
	g.speck.Resize(fyne.NewSquareSize(1))
	w.SetContent(container.NewStack(container.NewWithoutLayout(g.speck), w.Content()))
	return g
}

func threadTime() time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // every Linux has this clock
	return time.Duration(t.Nano())
}

// AfterFirstFrame runs a script, off the UI thread, once the window has been painted.
func (g *Gauge) AfterFirstFrame(script func()) {
	g.painting = func() { fyne.Do(func() { go script() }) }
}

// Measure runs an action on the UI thread, and waits for the frame that shows it.
func (g *Gauge) Measure(action func()) Cost {
	done := make(chan Cost)
	fyne.Do(func() {
		began, idle := time.Now(), threadTime()
		action()
		acting, acted := time.Since(began), threadTime()
		g.painting = func() {
			laid := threadTime()
			fyne.Do(func() { done <- Cost{Work: acting + laid - acted, Busy: laid - idle, Paint: threadTime() - laid} })
		}
		g.speck.Refresh()
	})
	return <-done
}

// Report prints a figure for the program that started this one.
func Report(name string, value float64) { fmt.Printf("%s\t%f\n", name, value) }

// ReportCosts prints the median costs of some actions, and the work that nine in ten stay within, in milliseconds.
func ReportCosts(name string, costs []Cost) {
	var work, busy, paint []time.Duration
	for _, c := range costs {
		work = append(work, c.Work)
		busy = append(busy, c.Busy)
		paint = append(paint, c.Paint)
	}
	Report(name+"/work", Milliseconds(work, 50))
	Report(name+"/slow", Milliseconds(work, 90))
	Report(name+"/busy", Milliseconds(busy, 50))
	Report(name+"/paint", Milliseconds(paint, 50))
}

// Milliseconds is a percentile of some times.
func Milliseconds(times []time.Duration, percentile int) float64 {
	return slices.Sorted(slices.Values(times))[len(times)*percentile/100].Seconds() * 1000
}

// Resident is the memory that this process occupies, in megabytes.
func Resident() float64 {
	var size, pages float64
	text, _ := os.ReadFile("/proc/self/statm") // without it, the figure is plainly 0
	_, _ = fmt.Sscan(string(text), &size, &pages)
	return pages * float64(os.Getpagesize()) / 1e6
}
