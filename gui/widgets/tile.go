package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// TileLook is how a tile looks. Its text always says the same thing in words.
type TileLook int

// The looks of a tile.
const (
	Plain TileLook = iota
	Dim
	Busy
	Good
	Bad
)

var tileColors = map[TileLook]struct{ back, title, state fyne.ThemeColorName }{
	Plain: {theme.ColorNameInputBackground, theme.ColorNameForeground, theme.ColorNameForeground},
	Dim:   {cardColor, Muted, Muted},
	Busy:  {noticeColor, theme.ColorNameForeground, theme.ColorNameWarning},
	Good:  {theme.ColorNameSelection, theme.ColorNameForeground, theme.ColorNamePrimary},
	Bad:   {theme.ColorNameInputBackground, theme.ColorNameForeground, theme.ColorNameError},
}

// Inks are the colours of a title and of a state in a tile of this look.
func (l TileLook) Inks() (title, state fyne.ThemeColorName) {
	return tileColors[l].title, tileColors[l].state
}

// Tile is a small card that can be picked: a title over a line or two of state.
type Tile struct {
	widget.BaseWidget
	pressWatcher
	OnTapped     func()
	back         *Swatch
	title, state *Text
	height       float32
	body         fyne.CanvasObject // if set, stands in place of the title and state
	focusRing    *Swatch
}

// NewTile makes a tile of at least some height.
func NewTile(height float32) *Tile {
	t := &Tile{back: newSwatch(cardColor, cardColor, 5), title: Line("").Bold(), state: Paragraph("").Small(), height: height}
	t.focusRing = Frame(theme.ColorNameForeground)
	t.focusRing.Hidden = true
	t.ExtendBaseWidget(t)
	return t
}

// Compact lets the title wrap, for a narrow tile.
func (t *Tile) Compact() *Tile { t.title = Paragraph("").Bold(); return t }

// Holding has the tile show other content than a title and a state.
func (t *Tile) Holding(body fyne.CanvasObject) *Tile { t.body = body; return t }

// Content implements Row.
func (t *Tile) Content() fyne.CanvasObject { return t }

// Set shows a title and a state.
func (t *Tile) Set(title, state string, style TileLook, picked bool) {
	colors := tileColors[style]
	edge, stroke := theme.ColorNameInputBorder, float32(1)
	if picked {
		edge, stroke = theme.ColorNamePrimary, 2.5
	}
	if t.back.fill != colors.back || t.back.edge != edge {
		t.back.fill = colors.back
		t.back.edge, t.back.stroke = edge, stroke
		t.back.Refresh()
	}
	t.title.SetTinted(title, colors.title)
	t.state.SetTinted(state, colors.state)
	ShowIf(state != "", t.state)
}

// Tapped implements fyne.Tappable.
func (t *Tile) Tapped(*fyne.PointEvent) {
	defer RecoverPanic()
	if t.OnTapped != nil {
		t.OnTapped()
	}
}

// FocusGained implements fyne.Focusable.
func (t *Tile) FocusGained() {
	t.focusRing.Show()
	t.Refresh()
}

// FocusLost implements fyne.Focusable.
func (t *Tile) FocusLost() { t.focusRing.Hide() }

// TypedRune implements fyne.Focusable.
func (t *Tile) TypedRune(rune) {}

// TypedKey lets Enter and the space bar pick the tile.
func (t *Tile) TypedKey(key *fyne.KeyEvent) {
	switch {
	case !takePress(key.Name):
	case isEnter(key) || key.Name == fyne.KeySpace:
		t.Tapped(nil)
	case key.Name == fyne.KeyEscape:
		escapeFrom(t)
	}
}

// Cursor implements desktop.Cursorable.
func (t *Tile) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	t.back.minSize.Height = t.height
	if t.body == nil {
		t.body = TightVBox(t.title, t.state)
	}
	return widget.NewSimpleRenderer(Inset(2, container.NewStack(t.back, Inset(5, t.body), t.focusRing)))
}
