package widgets

import (
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/explain"
	"muster/domain/report"
)

// Chart draws the two sides of a fight as lines: the first with round
// markers, the second with square ones.
type Chart struct {
	widget.BaseWidget
	data report.Chart
	// scale is 1 unless the chart is Far.
	scale float32
}

// NewChart makes an empty chart.
func NewChart() *Chart {
	c := &Chart{scale: 1}
	c.ExtendBaseWidget(c)
	return c
}

// Far enlarges the chart's type and lines, to be read across a table.
func (c *Chart) Far() *Chart { c.scale = 1.7; return c }

// Set shows new data.
func (c *Chart) Set(data report.Chart) {
	if !reflect.DeepEqual(c.data, data) {
		c.data = data
		c.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	p := &pen{scale: c.scale}
	return newDrawing(c, fyne.NewSize(200, 96), func(size fyne.Size) []fyne.CanvasObject {
		p.start()
		c.draw(p, fyne.NewSize(size.Width/c.scale, size.Height/c.scale))
		return p.drawn
	})
}

// leastSteps keeps a young chart from stretching one turn across the page.
const leastSteps = 6

func (c *Chart) draw(p *pen, size fyne.Size) {
	x := p.text(c.data.Title, fyne.Position{}, 0, Muted) + 18
	top := 1
	for side, s := range c.data.Series {
		if s.Name == "" {
			continue
		}
		p.marker(side, fyne.NewPos(x, 8))
		x += p.text(Clip(s.Name, 40), fyne.NewPos(x+9, 0), 0, SideColor(side)) + 30
		for _, v := range s.Values {
			top = max(top, v)
		}
	}
	step := roundStep(top)
	top = explain.Up(top, step) * step
	left := fyne.MeasureText(explain.Number(top), theme.CaptionTextSize(), fyne.TextStyle{}).Width + 10
	high, low := float32(28), size.Height-20
	stride := (size.Width - left - 16) / float32(max(len(c.data.Labels)-1, leastSteps))
	at := func(i, v int) fyne.Position {
		return fyne.NewPos(left+4+stride*float32(i), low-(low-high)*float32(v)/float32(top))
	}
	for v := 0; v <= top; v += step {
		y := at(0, v).Y
		p.line(fyne.NewPos(left, y), fyne.NewPos(size.Width, y), 1, theme.ColorNameSeparator)
		p.text(explain.Number(v), fyne.NewPos(left-6, y-8), 1, Muted)
	}
	every := int(34/max(stride, 1)) + 1
	for i := 0; i < len(c.data.Labels); i += every {
		p.text(c.data.Labels[i], fyne.NewPos(at(i, 0).X, low+4), 0.5, Muted)
	}
	for side, s := range c.data.Series {
		for i, v := range s.Values {
			if i > 0 {
				p.line(at(i-1, s.Values[i-1]), at(i, v), 2, SideColor(side))
			}
			p.marker(side, at(i, v))
		}
	}
}

// roundStep is the least of 1, 2, 5, 10, 20... that reaches top in three steps.
func roundStep(top int) int {
	for tens := 1; ; tens *= 10 {
		for _, n := range []int{1, 2, 5} {
			if 3*n*tens >= top {
				return n * tens
			}
		}
	}
}

// pen draws with shapes that it reuses from one drawing to the next.
type pen struct {
	// scale enlarges all that is drawn.
	scale float32
	lines shapes[canvas.Line]
	texts shapes[canvas.Text]
	marks shapes[canvas.Rectangle]
	drawn []fyne.CanvasObject
}

type shapes[T any] struct {
	made []*T
	used int
}

func (s *shapes[T]) next() *T {
	if s.used == len(s.made) {
		s.made = append(s.made, new(T))
	}
	s.used++
	return s.made[s.used-1]
}

func (p *pen) start() { p.lines.used, p.texts.used, p.marks.used, p.drawn = 0, 0, 0, nil }

func (p *pen) at(point fyne.Position) fyne.Position {
	return fyne.NewPos(point.X*p.scale, point.Y*p.scale)
}

func (p *pen) line(from, to fyne.Position, width float32, tint fyne.ThemeColorName) {
	l := p.lines.next()
	l.Position1, l.Position2, l.StrokeWidth, l.StrokeColor = p.at(from), p.at(to), width*p.scale, theme.Color(tint)
	p.drawn = append(p.drawn, l)
}

// text writes with a share of its width to the left of at, and returns the width.
func (p *pen) text(words string, at fyne.Position, share float32, tint fyne.ThemeColorName) float32 {
	t := p.texts.next()
	t.Text, t.TextSize, t.Color = words, theme.CaptionTextSize()*p.scale, theme.Color(tint)
	size := t.MinSize()
	t.Resize(size)
	t.Move(p.at(at).SubtractXY(size.Width*share, 0))
	p.drawn = append(p.drawn, t)
	return size.Width / p.scale
}

func (p *pen) marker(side int, at fyne.Position) {
	m := p.marks.next()
	m.FillColor, m.CornerRadius = theme.Color(SideColor(side)), float32(4*(1-side))*p.scale
	m.Resize(fyne.NewSquareSize(8 * p.scale))
	m.Move(p.at(at.SubtractXY(4, 4)))
	p.drawn = append(p.drawn, m)
}
