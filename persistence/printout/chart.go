package printout

import (
	"math"
	"slices"
	"strconv"

	"muster/domain/report"
)

const (
	plotTop    = 6.0 // room for the top tick's label
	plotHeight = 76.0
	labelWidth = 80.0 // longer x labels wrap
)

// chartLength counts the points along the x axis, labelled or not.
func chartLength(c report.Chart) int {
	n := len(c.Labels)
	for _, s := range c.Series {
		n = max(n, len(s.Values))
	}
	return n
}

func (t *typesetter) chart(c report.Chart, f frame) []strip {
	if !slices.ContainsFunc(c.Series, func(s report.Series) bool { return len(s.Values) > 0 }) {
		return t.paragraph(c.Title, captionStyle, 0, f.width)
	}
	a := axes{ticks: roundTicks(c.Series), count: chartLength(c)}
	for _, tick := range a.ticks {
		a.left = max(a.left, t.width(tickLabel(tick), smallStyle)+4)
	}
	labels := make([][]string, len(c.Labels))
	widest := 0.0
	for i, label := range c.Labels {
		labels[i] = t.wrap(label, smallStyle, min(labelWidth, f.width/4))
		for _, l := range labels[i] {
			widest = max(widest, t.width(l, smallStyle))
		}
	}
	// The ends are inset so that their labels, centred, stay in the frame.
	inset := max(widest/2, 10)
	a.first, a.last = a.left+inset, f.width-inset

	plot := strip{marks: t.gridlines(a, f.width), height: plotTop + plotHeight + 4, keepWithNext: true}
	every := a.stride(widest + 7)
	for i := 0; i < a.count; i += every {
		foot := point{a.x(i), plotTop + plotHeight}
		plot.marks = append(plot.marks, line{foot, point{foot.x, foot.y + 2.5}, 0.5, black})
	}
	for i, s := range c.Series {
		plot.marks = append(plot.marks, penFor(i).trace(a.points(s.Values), a.stride(9))...)
	}
	return f.keepTogether(slices.Concat(t.chartHead(c, f), []strip{plot}, t.axisLabels(labels, a, every)))
}

// axes maps positions and values to the plot.
type axes struct {
	ticks       []float64
	count       int
	left        float64 // x of the value axis
	first, last float64 // x of the end points
}

func (a axes) x(i int) float64 {
	if a.count == 1 {
		return (a.first + a.last) / 2
	}
	return a.first + (a.last-a.first)*float64(i)/float64(a.count-1)
}

func (a axes) y(value float64) float64 {
	low, high := a.ticks[0], a.ticks[len(a.ticks)-1]
	return plotTop + plotHeight*(high-value)/(high-low)
}

func (a axes) points(values []int) []point {
	points := make([]point, len(values))
	for i, v := range values {
		points[i] = point{a.x(i), a.y(float64(v))}
	}
	return points
}

// stride is the number of steps along the x axis that span at least room.
func (a axes) stride(room float64) int {
	return max(1, int(math.Ceil(room*float64(a.count-1)/(a.last-a.first))))
}

// roundTicks covers zero and every value with a few whole, round steps.
func roundTicks(series []report.Series) []float64 {
	low, high := 0.0, 1.0
	for _, s := range series {
		for _, v := range s.Values {
			low, high = min(low, float64(v)), max(high, float64(v))
		}
	}
	step := roundStep((high - low) / 5)
	var ticks []float64
	for n := int(math.Floor(low / step)); n <= int(math.Ceil(high/step)); n++ {
		ticks = append(ticks, float64(n)*step)
	}
	return ticks
}

// roundStep is the first of 1, 2, 5, 10, 20, 50... to reach least.
func roundStep(least float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, digit := range []float64{1, 2, 5} {
			if digit*power >= least {
				return digit * power
			}
		}
	}
}

func tickLabel(tick float64) string { return strconv.FormatFloat(tick, 'f', 0, 64) }

func (t *typesetter) gridlines(a axes, right float64) []mark {
	var marks []mark
	for _, tick := range a.ticks {
		y := a.y(tick)
		marks = append(marks, line{point{a.left, y}, point{right, y}, 0.3, gridGrey})
		marks = append(marks, t.setRight(tickLabel(tick), smallStyle, a.left-4, y-smallStyle.leading/2)...)
	}
	upright := line{point{a.left, plotTop}, point{a.left, plotTop + plotHeight}, 0.5, black}
	return append(marks, upright, rule(a.left, right, a.y(0)))
}

func (t *typesetter) axisLabels(labels [][]string, a axes, every int) []strip {
	strips := []strip{{height: smallStyle.leading}}
	for i := 0; i < len(labels); i += every {
		for n, l := range labels[i] {
			if n == len(strips) {
				strips = append(strips, strip{height: smallStyle.leading})
			}
			strips[n].marks = append(strips[n].marks, t.setLine(l, smallStyle, a.x(i)-t.width(l, smallStyle)/2, 0)...)
		}
	}
	return strips
}

// chartHead is the title and the legend, on one line when they fit.
func (t *typesetter) chartHead(c report.Chart, f frame) []strip {
	title := t.paragraph(c.Title, captionStyle, 0, f.width)
	legend, used := t.legend(c.Series, f.width)
	titleWidth := t.measure(extent{}, c.Title, captionStyle).line
	if len(title) == 1 && len(legend) == 1 && titleWidth+legendGap+used <= f.width {
		drop := captionStyle.baseline() - cellStyle.baseline()
		title[0].marks = append(title[0].marks, moved(legend[0].marks, f.width-used, drop)...)
		legend = nil
	}
	return append(keptWithNext(title), legend...)
}

const legendGap = 14.0

// legend flows a sample and a name for each series, and tells how much of the
// last line they use.
func (t *typesetter) legend(series []report.Series, width float64) (strips []strip, used float64) {
	const sample = 26.0
	const indent = 30.0
	for i, s := range series {
		name := t.wrap(s.Name, cellStyle, width-indent)
		x := used + legendGap
		for n, l := range name {
			if len(strips) == 0 || len(name) > 1 || x+indent+t.width(l, cellStyle) > width {
				strips = append(strips, strip{height: cellStyle.leading + 1})
				x = 0
			}
			last := &strips[len(strips)-1]
			if n == 0 {
				last.marks = append(last.marks, moved(penFor(i).sample(sample), x, cellStyle.leading/2)...)
			}
			last.marks = append(last.marks, t.setLine(l, cellStyle, x+indent, 0)...)
			used = x + indent + t.width(l, cellStyle)
		}
	}
	return strips, used
}
