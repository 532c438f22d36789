package printout

import (
	"slices"

	"muster/domain/report"
)

const (
	blockGap   = 6.0
	headingGap = 8.0
	pairGutter = 16.0
	pairLeast  = 150.0 // the narrowest side worth reading
)

func (t *typesetter) blocks(blocks []report.Block, f frame) []strip {
	var strips []strip
	underHeading := false
	for _, b := range blocks {
		next := t.block(b, f)
		if len(next) == 0 {
			continue
		}
		_, isHeading := b.(report.Heading)
		if underHeading && !isHeading {
			next[0].gap = 1.5
		}
		strips = append(strips, next...)
		underHeading = isHeading
	}
	return strips
}

func (t *typesetter) block(b report.Block, f frame) []strip {
	switch b := b.(type) {
	case report.PageBreak:
		return withGapAbove(headingGap, t.pageTitle(b, f))
	case report.Heading:
		return withGapAbove(headingGap, keptWithNext(t.paragraph(b.Text, headingStyle, 0, f.width)))
	case report.Paragraph:
		return withGapAbove(blockGap, t.paragraph(b.Text, voiceStyle(b.Style), 0, f.width))
	case report.Passage:
		return withGapAbove(blockGap, t.passage(b, f))
	case report.List:
		return withGapAbove(blockGap, t.bullets(b.Items, 0, f.width))
	case report.Table:
		return t.table(b, f)
	case report.Chart:
		return withGapAbove(blockGap, t.chart(b, f))
	case report.Pair:
		return t.pair(b, f)
	case report.Panel:
		return withGapAbove(headingGap, t.panel(b, f))
	case report.Diagram:
		return withGapAbove(headingGap, t.diagram(b, f))
	case report.Scores:
		return withGapAbove(blockGap, t.scores(b, f))
	case report.Boxes:
		return withGapAbove(blockGap, t.boxes(b, f))
	}
	return nil
}

func voiceStyle(v report.ParagraphStyle) style {
	switch v {
	case report.Lead:
		return leadStyle
	case report.Footnote:
		return smallStyle
	default:
		return bodyStyle
	}
}

// passage sets a story's paragraph to the right of its margin. The first lines of the two stand level.
func (t *typesetter) passage(p report.Passage, f frame) []strip {
	const gutter = 10
	left := f.width * 0.17
	title, text := storyTitleStyle, storyStyle
	if p.Aside {
		title, text = captionStyle, bodyStyle
	}
	strips := append(keptWithNext(t.paragraph(p.Title, title, left, f.width)), t.paragraph(p.Text, text, left, f.width)...)
	margin := t.paragraph(p.Margin, marginStyle, 0, left-gutter)
	drop := max(text.baseline()-marginStyle.baseline(), 0)
	// Each line of the margin goes with the line of the text that it stands beside, so that a page can break between them.
	for i, line := range margin {
		if i == len(strips) {
			strips = append(strips, strip{height: marginStyle.leading + drop})
		}
		strips[i].marks = append(moved(line.marks, 0, drop), strips[i].marks...)
		strips[i].height = max(strips[i].height, marginStyle.leading+drop)
	}
	return strips
}

func (t *typesetter) pageTitle(b report.PageBreak, f frame) []strip {
	strips := append(t.paragraph(b.Title, titleStyle, 0, f.width), t.paragraph(b.Subtitle, subtitleStyle, 0, f.width)...)
	if len(strips) == 0 {
		return nil
	}
	underline := line{point{0, 2.5}, point{f.width, 2.5}, 1, black}
	return keptWithNext(append(strips, strip{marks: []mark{underline}, height: 3}))
}

func (t *typesetter) bullets(items []string, left, right float64) []strip {
	var strips []strip
	for _, item := range items {
		lines := t.paragraph(item, bodyStyle, left+10, right)
		if len(lines) > 0 {
			lines[0].marks = append(t.setLine("•", bodyStyle, left+2, 0), lines[0].marks...)
		}
		strips = append(strips, lines...)
	}
	return strips
}

// pair sets the sides level with each other, as one strip, or else stacks them.
func (t *typesetter) pair(p report.Pair, f frame) []strip {
	half := frame{(f.width - pairGutter) / 2, f.height}
	both := slices.Concat(p.Left, p.Right)
	if !t.fitsWidth(both, half.width) {
		return t.blocks(both, f)
	}
	left, right := t.blocks(p.Left, half), t.blocks(p.Right, half)
	height := max(heightOf(left), heightOf(right))
	if height == 0 || !f.worthKeepingWhole(height) {
		return t.blocks(both, f)
	}
	marks := slices.Concat(joinStrips(left).marks, moved(joinStrips(right).marks, half.width+pairGutter, 0))
	return []strip{{marks: marks, height: height, gap: headingGap}}
}

// fitsWidth reports whether blocks can be set this narrow without cramping a table.
func (t *typesetter) fitsWidth(blocks []report.Block, width float64) bool {
	return width >= pairLeast && !slices.ContainsFunc(blocks, func(b report.Block) bool {
		switch b := b.(type) {
		case report.Table:
			return totalWidth(t.measureColumns(b, cellStyle), easy) > width
		case report.Pair:
			return !t.fitsWidth(slices.Concat(b.Left, b.Right), width)
		}
		return false
	})
}

// panel gives each strip its own piece of the frame, so that a long panel can
// run over a page.
func (t *typesetter) panel(p report.Panel, f frame) []strip {
	const inset = 7
	title := keptWithNext(t.paragraph(p.Title, headingStyle, inset, f.width-inset))
	items := t.bullets(p.Items, inset-2, f.width-inset)
	if len(title)+len(items) == 0 {
		return nil
	}
	strips := slices.Concat([]strip{{marks: []mark{rule(0, f.width, 0)}, height: 4, keepWithNext: true}}, title, items)
	keptWithNext(strips[len(strips)-1:])
	strips = append(strips, strip{marks: []mark{rule(0, f.width, 5)}, height: 5})
	for i, s := range strips {
		for _, x := range []float64{0, f.width} {
			strips[i].marks = append(strips[i].marks, line{point{x, 0}, point{x, s.height}, 0.5, black})
		}
	}
	return f.keepTogether(strips)
}

// boxes puts the tick boxes beside a short label and under a long one.
func (t *typesetter) boxes(b report.Boxes, f frame) []strip {
	const side = 9.0
	const pitch = 12.5
	var strips []strip
	row := strip{height: pitch}
	left := 0.0
	if label := t.wrap(b.Label, bodyStyle, f.width/2); len(label) > 1 {
		strips = keptWithNext(t.paragraph(b.Label, bodyStyle, 0, f.width))
	} else if label[0] != "" {
		row.marks = t.setLine(label[0], bodyStyle, 0, (pitch-bodyStyle.leading)/2)
		left = t.width(label[0], bodyStyle) + 7
	}
	x := left
	for i := range b.Count {
		if x+side > f.width {
			strips = append(strips, row)
			row = strip{height: pitch}
			x = left
		}
		row.marks = append(row.marks, moved(tickBox(side, i < b.Ticked), x, (pitch-side)/2)...)
		x += pitch
	}
	return f.keepTogether(append(strips, row))
}

func tickBox(side float64, ticked bool) []mark {
	marks := box(0, 0, side, side, white).edges(0.6)
	if ticked {
		tick := shape{[]point{{0.16, 0.54}, {0.27, 0.44}, {0.42, 0.61}, {0.74, 0.17}, {0.86, 0.26}, {0.43, 0.84}}, black}
		marks = append(marks, tick.transformed(transform{scale: side}))
	}
	return marks
}
