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
	data  report.Chart
	scale float32
}

// NewChart makes an empty chart.
func NewChart() *Chart {
	c := &Chart{scale: 1}
	c.ExtendBaseWidget(c)
	return c
}

// SetScale enlarges the chart's type and lines, to be read across a table. It holds from the next drawing.
func (c *Chart) SetScale(scale float32) { c.scale = scale }

// Set shows new data.
func (c *Chart) Set(data report.Chart) {
	if !reflect.DeepEqual(c.data, data) {
		c.data = data
		c.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	p := &pen{}
	return newShapeRenderer(c, fyne.NewSize(200, 96), func(size fyne.Size) []fyne.CanvasObject {
		p.clear()
		p.scale = c.scale
		c.draw(p, fyne.NewSize(size.Width/c.scale, size.Height/c.scale))
		return p.drawn
	})
}

// minChartSteps keeps a young chart from stretching one turn across the page.
const minChartSteps = 6

func (c *Chart) draw(p *pen, size fyne.Size) {
	highest := 1
	legendX := p.text(c.data.Title, fyne.Position{}, alignLeft, Muted) + 18
	for side, series := range c.data.Series {
		if series.Name == "" {
			continue
		}
		p.marker(side, fyne.NewPos(legendX, 8))
		legendX += p.text(Clip(series.Name, 40), fyne.NewPos(legendX+9, 0), alignLeft, SideColor(side)) + 30
		for _, value := range series.Values {
			highest = max(highest, value)
		}
	}

	step := gridStep(highest)
	highest = explain.DivUp(highest, step) * step
	left := fyne.MeasureText(explain.Number(highest), theme.CaptionTextSize(), fyne.TextStyle{}).Width + 10
	top, bottom := float32(28), size.Height-20
	stride := (size.Width - left - 16) / float32(max(len(c.data.Labels)-1, minChartSteps))
	point := func(i, value int) fyne.Position {
		return fyne.NewPos(left+4+stride*float32(i), bottom-(bottom-top)*float32(value)/float32(highest))
	}
	for value := 0; value <= highest; value += step {
		y := point(0, value).Y
		p.line(fyne.NewPos(left, y), fyne.NewPos(size.Width, y), 1, theme.ColorNameSeparator)
		p.text(explain.Number(value), fyne.NewPos(left-6, y-8), alignRight, Muted)
	}
	const labelWidth = 34
	labelEvery := int(labelWidth/max(stride, 1)) + 1
	for i := 0; i < len(c.data.Labels); i += labelEvery {
		p.text(c.data.Labels[i], fyne.NewPos(point(i, 0).X, bottom+4), alignCentre, Muted)
	}
	for side, series := range c.data.Series {
		for i, value := range series.Values {
			if i > 0 {
				p.line(point(i-1, series.Values[i-1]), point(i, value), 2, SideColor(side))
			}
			p.marker(side, point(i, value))
		}
	}
}

// gridStep is the least of 1, 2, 5, 10, 20... that reaches top in three steps.
func gridStep(top int) int {
	for tens := 1; ; tens *= 10 {
		for _, n := range []int{1, 2, 5} {
			if 3*n*tens >= top {
				return n * tens
			}
		}
	}
}

// pen draws, enlarged by its scale, with shapes that it reuses from one drawing to the next.
type pen struct {
	scale   float32
	lines   pool[canvas.Line]
	texts   pool[canvas.Text]
	markers pool[canvas.Rectangle]
	drawn   []fyne.CanvasObject
}

type pool[T any] struct {
	made []*T
	used int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.made) {
		p.made = append(p.made, new(T))
	}
	p.used++
	return p.made[p.used-1]
}

func (p *pen) clear() {
	p.lines.used = 0
	p.texts.used = 0
	p.markers.used = 0
	p.drawn = nil
}

func (p *pen) scaled(at fyne.Position) fyne.Position { return fyne.NewPos(at.X*p.scale, at.Y*p.scale) }

func (p *pen) line(from, to fyne.Position, width float32, tint fyne.ThemeColorName) {
	l := p.lines.next()
	l.Position1, l.Position2 = p.scaled(from), p.scaled(to)
	l.StrokeWidth = width * p.scale
	l.StrokeColor = theme.Color(tint)
	p.drawn = append(p.drawn, l)
}

// An alignment is the share of a text's width that lies to the left of its position.
const (
	alignLeft   = 0
	alignCentre = 0.5
	alignRight  = 1
)

// text returns the width that it wrote.
func (p *pen) text(words string, at fyne.Position, align float32, tint fyne.ThemeColorName) float32 {
	t := p.texts.next()
	t.Text = words
	t.TextSize = theme.CaptionTextSize() * p.scale
	t.Color = theme.Color(tint)
	size := t.MinSize()
	t.Resize(size)
	t.Move(p.scaled(at).SubtractXY(size.Width*align, 0))
	p.drawn = append(p.drawn, t)
	return size.Width / p.scale
}

func (p *pen) marker(side int, at fyne.Position) {
	m := p.markers.next()
	m.FillColor = theme.Color(SideColor(side))
	m.CornerRadius = 0
	if side == 0 {
		m.CornerRadius = 4 * p.scale
	}
	m.Resize(fyne.NewSquareSize(8 * p.scale))
	m.Move(p.scaled(at.SubtractXY(4, 4)))
	p.drawn = append(p.drawn, m)
}
