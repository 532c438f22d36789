package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Swatch is a rounded patch of a theme colour.
type Swatch struct {
	widget.BaseWidget
	fill, edge     fyne.ThemeColorName
	radius, stroke float32
	least          fyne.Size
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
	s.least = fyne.NewSquareSize(8)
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
	return newDrawing(s, s.least, func(size fyne.Size) []fyne.CanvasObject {
		patch.FillColor, patch.StrokeColor, patch.StrokeWidth = theme.Color(s.fill), theme.Color(s.edge), s.stroke
		if s.hollow {
			patch.FillColor = color.Transparent
		}
		patch.Resize(size)
		return []fyne.CanvasObject{patch}
	})
}

// drawing renders a widget by a function that places its shapes for a size.
type drawing struct {
	owner   fyne.Widget
	least   fyne.Size
	draw    func(fyne.Size) []fyne.CanvasObject
	objects []fyne.CanvasObject
}

func newDrawing(owner fyne.Widget, least fyne.Size, draw func(fyne.Size) []fyne.CanvasObject) *drawing {
	return &drawing{owner: owner, least: least, draw: draw, objects: draw(owner.Size())}
}

func (d *drawing) Destroy()                     {}
func (d *drawing) Layout(size fyne.Size)        { d.objects = d.draw(size) }
func (d *drawing) MinSize() fyne.Size           { return d.least }
func (d *drawing) Objects() []fyne.CanvasObject { return d.objects }

func (d *drawing) Refresh() {
	d.Layout(d.owner.Size())
	for _, o := range d.objects {
		o.Refresh()
	}
	canvas.Refresh(d.owner)
}

// Card sets content off on a sheet of its own.
func Card(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(newSwatch(cardColor, theme.ColorNameSeparator, 6), Inset(10, content))
}

// Frame is a bold edge to lay over a Card.
func Frame(tint fyne.ThemeColorName) *Swatch {
	s := newSwatch(cardColor, tint, 6)
	s.stroke, s.hollow = 3, true
	return s
}

// Badge is a word or two on a patch of colour.
func Badge(text string, tint fyne.ThemeColorName) *fyne.Container {
	words := container.New(layout.NewCustomPaddedLayout(2, 2, 10, 10), Words(text).Bold().Tinted(cardColor))
	return container.NewStack(newSwatch(tint, tint, 4), words)
}

// Notice sets off something that needs the GM's attention.
func Notice(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(newSwatch(noticeColor, noticeColor, 6), Inset(8, content))
}

// Empty is what a tab with nothing in it shows: what it is for, and what to do next.
func Empty(title, advice string, actions ...fyne.CanvasObject) *fyne.Container {
	return container.NewCenter(Columns{520}.Row(Down(
		Line(title).Large().Aligned(fyne.TextAlignCenter),
		Paragraph(advice).Tinted(Muted).Aligned(fyne.TextAlignCenter),
		Inset(gap, container.NewCenter(Across(actions...))),
	)))
}

// Bar shows how much of something is left.
type Bar struct {
	widget.BaseWidget
	tint fyne.ThemeColorName
	part float32
}

// NewBar makes an empty bar.
func NewBar(tint fyne.ThemeColorName) *Bar {
	b := &Bar{tint: tint}
	b.ExtendBaseWidget(b)
	return b
}

// Set fills the bar to part of whole.
func (b *Bar) Set(part, whole int) {
	if filled := min(max(float32(part)/float32(max(whole, 1)), 0), 1); filled != b.part {
		b.part = filled
		b.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (b *Bar) CreateRenderer() fyne.WidgetRenderer {
	track, fill := &canvas.Rectangle{CornerRadius: 4}, &canvas.Rectangle{CornerRadius: 4}
	return newDrawing(b, fyne.NewSize(20, 10), func(size fyne.Size) []fyne.CanvasObject {
		track.FillColor, fill.FillColor = theme.Color(theme.ColorNameSeparator), theme.Color(b.tint)
		track.Resize(size)
		fill.Resize(fyne.NewSize(size.Width*b.part, size.Height))
		fill.Hidden = b.part == 0
		return []fyne.CanvasObject{track, fill}
	})
}
