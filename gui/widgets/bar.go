package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Bar shows how much of something is left.
type Bar struct {
	widget.BaseWidget
	tint   fyne.ThemeColorName
	filled float32 // from 0 to 1
	height float32
}

// NewBar makes an empty bar.
func NewBar(tint fyne.ThemeColorName) *Bar {
	b := &Bar{tint: tint, height: 10}
	b.ExtendBaseWidget(b)
	return b
}

// Thin makes it hardly more than a line.
func (b *Bar) Thin() *Bar { b.height = 3; return b }

// Set fills the bar to part of whole.
func (b *Bar) Set(part, whole int) {
	share := float32(part) / float32(max(whole, 1))
	if filled := min(max(share, 0), 1); filled != b.filled {
		b.filled = filled
		b.Refresh()
	}
}

// SetTinted fills the bar, in some colour.
func (b *Bar) SetTinted(part, whole int, tint fyne.ThemeColorName) {
	if b.tint != tint {
		b.tint = tint
		b.Refresh()
	}
	b.Set(part, whole)
}

// CreateRenderer implements fyne.Widget.
func (b *Bar) CreateRenderer() fyne.WidgetRenderer {
	track, fill := &canvas.Rectangle{CornerRadius: 4}, &canvas.Rectangle{CornerRadius: 4}
	return newShapeRenderer(b, fyne.NewSize(20, b.height), func(size fyne.Size) []fyne.CanvasObject {
		track.FillColor = theme.Color(theme.ColorNameSeparator)
		track.Resize(size)
		fill.FillColor = theme.Color(b.tint)
		fill.Resize(fyne.NewSize(size.Width*b.filled, size.Height))
		fill.Hidden = b.filled == 0
		return []fyne.CanvasObject{track, fill}
	})
}

// Shares is a bar divided among some colours.
type Shares struct {
	widget.BaseWidget
	tints  []fyne.ThemeColorName
	shares []float64
}

// NewShares makes an empty bar, with a colour for each share.
func NewShares(tints ...fyne.ThemeColorName) *Shares {
	s := &Shares{tints: tints}
	s.ExtendBaseWidget(s)
	return s
}

// Set divides the bar by shares that add up to 1.
func (s *Shares) Set(shares ...float64) {
	if !slices.Equal(s.shares, shares) {
		s.shares = shares
		s.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Shares) CreateRenderer() fyne.WidgetRenderer {
	patches := make([]canvas.Rectangle, len(s.tints))
	return newShapeRenderer(s, fyne.NewSize(60, 12), func(size fyne.Size) (drawn []fyne.CanvasObject) {
		var x float32
		for i, share := range s.shares {
			width := size.Width * float32(share)
			patch := &patches[i]
			patch.FillColor = theme.Color(s.tints[i])
			patch.CornerRadius = 2
			patch.Move(fyne.NewPos(x, 0))
			// The gap tells neighbours apart without their colours.
			patch.Resize(fyne.NewSize(width-1, size.Height))
			x += width
			if width > 1 {
				drawn = append(drawn, patch)
			}
		}
		return drawn
	})
}
