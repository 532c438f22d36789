package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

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
	return newDrawing(s, fyne.NewSize(60, 12), func(size fyne.Size) (drawn []fyne.CanvasObject) {
		var x float32
		for i, share := range s.shares {
			patch, width := &patches[i], size.Width*float32(share)
			patch.FillColor, patch.CornerRadius = theme.Color(s.tints[i]), 2
			patch.Move(fyne.NewPos(x, 0))
			// The gap tells neighbours apart without their colours.
			patch.Resize(fyne.NewSize(width-1, size.Height))
			if x += width; width > 1 {
				drawn = append(drawn, patch)
			}
		}
		return drawn
	})
}
