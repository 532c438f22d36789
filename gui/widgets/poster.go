package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Poster is a widget that is drawn afresh for each size, so that its type can be as large as there is room for.
type Poster struct {
	widget.BaseWidget
	draw func(fyne.Size) []fyne.CanvasObject
}

// NewPoster makes a poster that a function draws.
func NewPoster(draw func(fyne.Size) []fyne.CanvasObject) *Poster {
	p := &Poster{draw: draw}
	p.ExtendBaseWidget(p)
	return p
}

// CreateRenderer implements fyne.Widget.
func (p *Poster) CreateRenderer() fyne.WidgetRenderer {
	return newShapeRenderer(p, fyne.Size{}, p.draw)
}

// Lettering is a style of type for a poster. It is measured at one size and scaled, so that trying many sizes is cheap.
type Lettering struct {
	style fyne.TextStyle
	scale float32
}

// The letterings, at the size that is read across a table.
var (
	PlainLettering = Lettering{scale: 1}
	BoldLettering  = Lettering{style: fyne.TextStyle{Bold: true}, scale: 1}
	SerifLettering = Lettering{style: headingStyle, scale: 1}
)

// Times is the lettering so many times as large.
func (l Lettering) Times(scale float32) Lettering { return Lettering{l.style, l.scale * scale} }

func (l Lettering) face() typeface { return typeface{size: farSize, style: l.style} }

// Width is the width of a line of text.
func (l Lettering) Width(text string) float32 { return l.face().measure(text).Width * l.scale }

// Height is the height of a line.
func (l Lettering) Height() float32 { return l.face().measure("M").Height * l.scale }

// Wrap breaks a text into lines of a width.
func (l Lettering) Wrap(text string, width float32) []string {
	return l.face().wrap(text, width/l.scale)
}

// Within is the lettering, made smaller if a line of text needs that to fit a width.
func (l Lettering) Within(text string, width float32) Lettering {
	return l.Times(min(1, width/max(l.Width(text), 1)))
}

// Line is a line of text in this lettering.
func (l Lettering) Line(text string, tint fyne.ThemeColorName) *canvas.Text {
	line := canvas.NewText(text, theme.Color(tint))
	// Fyne spaces letters for the next whole size up, which would overrun the width that was measured.
	line.TextSize = max(float32(int(theme.Size(farSize)*l.scale)), 1)
	line.TextStyle = l.style
	line.FontSource = l.face().font(text)
	return line
}

// Paper is the colour of a card.
const Paper = cardColor

// Patch is a rounded shape with an edge. One with no fill is hollow.
func Patch(fill, edge fyne.ThemeColorName, stroke, radius float32) *canvas.Rectangle {
	patch := &canvas.Rectangle{FillColor: color.Transparent, StrokeColor: theme.Color(edge), StrokeWidth: stroke, CornerRadius: radius}
	if fill != "" {
		patch.FillColor = theme.Color(fill)
	}
	return patch
}
