package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Chip is a Tile with hardly any margin, for a line or a pip of which many must be in view.
type Chip struct {
	widget.BaseWidget
	back *Swatch
	body fyne.CanvasObject
	tap  func()
}

// NewChip makes a chip that looks Dim, which on a card is no look at all.
func NewChip(body fyne.CanvasObject, tap func()) *Chip {
	c := &Chip{back: newSwatch(cardColor, cardColor, 4), body: body, tap: tap}
	c.ExtendBaseWidget(c)
	return c
}

// Set changes the look. Good and Busy also draw an edge.
func (c *Chip) Set(look TileLook) {
	colors := tileColors[look]
	edge := colors.back
	if look == Good || look == Busy {
		edge = colors.state
	}
	if c.back.fill != colors.back || c.back.edge != edge {
		c.back.fill, c.back.edge = colors.back, edge
		c.back.stroke = 1.5
		c.back.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (c *Chip) Tapped(*fyne.PointEvent) {
	defer RecoverPanic()
	c.tap()
}

// Cursor implements desktop.Cursorable.
func (c *Chip) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (c *Chip) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(c.back, Padded(2, 2, 4, 4, c.body)))
}
