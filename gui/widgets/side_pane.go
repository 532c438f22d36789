package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// stripWidth is the width of a folded pane.
const stripWidth = 32

// SidePane describes a pane that folds away where there is no room for it.
type SidePane struct {
	Label     string  // a short word, which is written down the strip
	Width     float32 // the least width of the pane, folded out or not
	Share     float32 // if set, the part of the whole width to which the pane grows, such as 0.3
	FoldBelow float32 // the least width, of the pane and its neighbour together, at which both show
	Left      bool    // the pane is on the right if left out
}

// Fold is a side pane and its neighbour. With room, they lie side by side. Without, the pane folds to a labelled
// strip, and the neighbour has the rest. The strip opens the pane over the neighbour; the strip again, Escape or a
// click on the neighbour closes it. The Fold shows and hides the pane, so its owner must not.
type Fold struct {
	Box             *fyne.Container
	side            SidePane
	neighbour, pane fyne.CanvasObject
	strip           *Tile
	veil, backing   *shield
	open            bool
}

// Beside sets the pane beside its neighbour.
func (s SidePane) Beside(neighbour, pane fyne.CanvasObject) *Fold {
	f := &Fold{side: s, neighbour: neighbour, pane: pane}
	label := newText(s.Label, downwards).Bold().Small().Aligned(fyne.TextAlignCenter)
	f.strip = NewTile(0).Holding(VBox(widget.NewIcon(theme.MenuIcon()), label))
	f.strip.OnTapped = func() { f.setOpen(!f.open) }
	f.veil = newShield(dimColor, f.Close)
	f.backing = newShield(theme.ColorNameBackground, func() {})
	f.Box = container.New(f, neighbour, f.veil, f.backing, pane, f.strip)
	return f
}

// downwards sets a word in capitals, a letter to a line, since Fyne cannot turn text.
func downwards(_ typeface, word string, _ float32) []string {
	return strings.Split(strings.ToUpper(word), "")
}

// Close folds the pane away, as after a choice from a list in it. With room for both it does nothing.
func (f *Fold) Close() { f.setOpen(false) }

func (f *Fold) setOpen(open bool) {
	if f.open == open {
		return
	}
	f.open = open
	Reflow(f.Box)
	// The keyboard must not stay in a pane that is out of sight.
	if c := canvasOf(f.strip); c != nil && !f.pane.Visible() && holds(f.pane, c.Focused()) {
		c.Unfocus()
	}
}

// MinSize implements fyne.Layout.
func (f *Fold) MinSize([]fyne.CanvasObject) fyne.Size {
	return f.neighbour.MinSize().AddWidthHeight(stripWidth+gap, 0)
}

// Layout implements fyne.Layout.
func (f *Fold) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	// place measures from the pane's edge of the box.
	place := func(o fyne.CanvasObject, from, width float32) {
		if !f.side.Left {
			from = size.Width - from - width
		}
		o.Move(fyne.NewPos(from, 0))
		o.Resize(fyne.NewSize(width, size.Height))
	}
	width := max(f.side.Width, f.side.Share*size.Width)
	folded := size.Width < f.side.FoldBelow
	f.open = f.open && folded
	if folded {
		const edge = stripWidth + gap
		place(f.strip, 0, stripWidth)
		place(f.neighbour, edge, size.Width-edge)
		place(f.veil, edge, size.Width-edge)
		place(f.backing, stripWidth, width+2*gap)
		place(f.pane, edge, width)
	} else {
		place(f.pane, 0, width)
		place(f.neighbour, width+gap, size.Width-width-gap)
	}
	f.strip.Set("", "", Plain, f.open)
	ShowIf(folded, f.strip)
	ShowIf(f.open, f.veil, f.backing)
	ShowIf(f.open || !folded, f.pane)
}

// closeFold closes the first open Fold in view under root, and reports whether there was one.
func closeFold(root fyne.CanvasObject) bool {
	if !root.Visible() {
		return false
	}
	if box, is := root.(*fyne.Container); is {
		if f, is := box.Layout.(*Fold); is && f.open {
			f.Close()
			return true
		}
	}
	return slices.ContainsFunc(partsOf(root), closeFold)
}

// holds reports whether a widget is under root.
func holds(root fyne.CanvasObject, sought fyne.Focusable) bool {
	if focusable, is := root.(fyne.Focusable); is && focusable == sought {
		return true
	}
	return slices.ContainsFunc(partsOf(root), func(part fyne.CanvasObject) bool { return holds(part, sought) })
}
