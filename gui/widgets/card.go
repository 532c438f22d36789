package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Swatch is a rounded patch of a theme colour.
type Swatch struct {
	widget.BaseWidget
	fill, edge     fyne.ThemeColorName
	radius, stroke float32
	minSize        fyne.Size
	hollow         bool
}

func newSwatch(fill, edge fyne.ThemeColorName, radius float32) *Swatch {
	s := &Swatch{fill: fill, edge: edge, radius: radius, stroke: 1}
	s.ExtendBaseWidget(s)
	return s
}

// Dot is a small round Swatch.
func Dot(fill fyne.ThemeColorName) *Swatch {
	s := newSwatch(fill, fill, 4)
	s.minSize = fyne.NewSquareSize(8)
	return s
}

// Tint changes the colour.
func (s *Swatch) Tint(fill fyne.ThemeColorName) {
	if s.fill != fill {
		s.fill, s.edge = fill, fill
		s.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Swatch) CreateRenderer() fyne.WidgetRenderer {
	patch := &canvas.Rectangle{CornerRadius: s.radius}
	return newShapeRenderer(s, s.minSize, func(size fyne.Size) []fyne.CanvasObject {
		patch.FillColor = theme.Color(s.fill)
		patch.StrokeColor = theme.Color(s.edge)
		patch.StrokeWidth = s.stroke
		if s.hollow {
			patch.FillColor = color.Transparent
		}
		patch.Resize(size)
		return []fyne.CanvasObject{patch}
	})
}

// Card sets content off on a sheet of its own.
func Card(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(newSwatch(cardColor, theme.ColorNameSeparator, 6), Inset(10, content))
}

// Frame is a bold edge to lay over a Card.
func Frame(tint fyne.ThemeColorName) *Swatch {
	s := newSwatch(cardColor, tint, 6)
	s.stroke = 3
	s.hollow = true
	return s
}

// Badge is a word or two on a patch of colour.
func Badge(text string, tint fyne.ThemeColorName) *fyne.Container {
	return container.NewStack(newSwatch(tint, tint, 4), Padded(2, 2, 10, 10, Words(text).Bold().Tinted(cardColor)))
}

// Notice sets off something that needs the GM's attention.
func Notice(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(newSwatch(noticeColor, noticeColor, 6), Inset(8, content))
}

// Empty is what a tab with nothing in it shows: what it is for, and what to do next.
func Empty(title, advice string, actions ...fyne.CanvasObject) *fyne.Container {
	return container.NewCenter(Columns{520}.Row(VBox(
		Line(title).Large().Aligned(fyne.TextAlignCenter),
		Paragraph(advice).Tinted(Muted).Aligned(fyne.TextAlignCenter),
		Inset(gap, container.NewCenter(HBox(actions...))),
	)))
}
