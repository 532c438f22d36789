package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Mood is how a tile looks. Its text always says the same thing in words.
type Mood int

// The moods.
const (
	Plain Mood = iota
	Dim
	Busy
	Good
	Bad
)

// Tile is a small card that can be picked: a title over a line or two of state.
type Tile struct {
	widget.BaseWidget
	OnTapped     func()
	back         *Swatch
	title, state *Text
	height       float32
	// body, if set, stands in place of the title and state.
	body fyne.CanvasObject
	// ring shows that the tile has the keyboard.
	ring *Swatch
}

// NewTile makes a tile of at least some height.
func NewTile(height float32) *Tile {
	t := &Tile{back: newSwatch(cardColor, cardColor, 5), title: Line("").Bold(), state: Paragraph("").Small(), height: height}
	t.ring = Frame(theme.ColorNameForeground)
	t.ring.Hidden = true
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
func (t *Tile) Set(title, state string, mood Mood, picked bool) {
	look := map[Mood][3]fyne.ThemeColorName{
		Plain: {theme.ColorNameInputBackground, theme.ColorNameForeground, theme.ColorNameForeground},
		Dim:   {cardColor, Muted, Muted},
		Busy:  {noticeColor, theme.ColorNameForeground, theme.ColorNameWarning},
		Good:  {theme.ColorNameSelection, theme.ColorNameForeground, theme.ColorNamePrimary},
		Bad:   {theme.ColorNameInputBackground, theme.ColorNameForeground, theme.ColorNameError},
	}[mood]
	edge, width := theme.ColorNameInputBorder, float32(1)
	if picked {
		edge, width = theme.ColorNamePrimary, 2.5
	}
	if b := t.back; b.fill != look[0] || b.edge != edge {
		b.fill, b.edge, b.stroke = look[0], edge, width
		b.Refresh()
	}
	t.title.SetTinted(title, look[1])
	t.state.SetTinted(state, look[2])
	ShowIf(state != "", t.state)
}

// Tapped implements fyne.Tappable.
func (t *Tile) Tapped(*fyne.PointEvent) {
	defer Catch()
	if t.OnTapped != nil {
		t.OnTapped()
	}
}

// FocusGained implements fyne.Focusable.
func (t *Tile) FocusGained() { t.ring.Show(); t.Refresh() }

// FocusLost implements fyne.Focusable.
func (t *Tile) FocusLost() { t.ring.Hide() }

// TypedRune implements fyne.Focusable.
func (t *Tile) TypedRune(rune) {}

// TypedKey lets Enter and the space bar pick the tile.
func (t *Tile) TypedKey(key *fyne.KeyEvent) {
	switch {
	case isEnter(key) || key.Name == fyne.KeySpace:
		t.Tapped(nil)
	case key.Name == fyne.KeyEscape:
		dismissAround(t)
	}
}

// Cursor implements desktop.Cursorable.
func (t *Tile) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	t.back.least.Height = t.height
	if t.body == nil {
		t.body = Tight(t.title, t.state)
	}
	return widget.NewSimpleRenderer(Inset(2, container.NewStack(t.back, Inset(5, t.body), t.ring)))
}
