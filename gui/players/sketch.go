package players

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/gui/widgets"
)

const (
	ink  = theme.ColorNameForeground
	rule = theme.ColorNameSeparator
	// gap parts one card from the next, and pad a card's edge from what is on it.
	gap = 8
	pad = 10
)

// area is a rectangle of a sketch.
type area struct{ x, y, width, height float32 }

func (a area) inset(by float32) area {
	return area{a.x + by, a.y + by, a.width - 2*by, a.height - 2*by}
}

// splitAcross parts an area into its left, of some width, and its right.
func (a area) splitAcross(width float32) (left, right area) {
	return area{a.x, a.y, width, a.height}, area{a.x + width + gap, a.y, a.width - width - gap, a.height}
}

// splitDown parts an area into its top, of some height, and its bottom.
func (a area) splitDown(height float32) (top, bottom area) {
	return area{a.x, a.y, a.width, height}, area{a.x, a.y + height + gap, a.width, a.height - height - gap}
}

// mark is one thing in a sketch. It is made only once its final zoom is known.
type mark struct {
	area
	zoom  float32
	shape func(zoom float32) fyne.CanvasObject
}

// sketch is a drawing that is cheap to make and to throw away, and that can be enlarged into another.
type sketch struct{ marks []mark }

func (s *sketch) add(at area, shape func(zoom float32) fyne.CanvasObject) {
	s.marks = append(s.marks, mark{at, 1, shape})
}

// paste adds another sketch, enlarged, with its corner at a point.
func (s *sketch) paste(other sketch, x, y, zoom float32) {
	for _, m := range other.marks {
		m.area = area{x + m.x*zoom, y + m.y*zoom, m.width * zoom, m.height * zoom}
		m.zoom *= zoom
		s.marks = append(s.marks, m)
	}
}

func (s *sketch) objects() (objects []fyne.CanvasObject) {
	for _, m := range s.marks {
		object := m.shape(m.zoom)
		object.Move(fyne.NewPos(m.x, m.y))
		object.Resize(fyne.NewSize(m.width, m.height))
		objects = append(objects, object)
	}
	return objects
}

// line writes one line from a point.
func (s *sketch) line(text string, in widgets.Lettering, tint fyne.ThemeColorName, x, y float32) {
	if text != "" {
		s.add(area{x, y, in.Width(text), in.Height()}, func(zoom float32) fyne.CanvasObject { return in.Times(zoom).Line(text, tint) })
	}
}

// centred writes one line in the middle of an area, smaller if it must be.
func (s *sketch) centred(text string, in widgets.Lettering, tint fyne.ThemeColorName, at area) {
	in = in.Within(text, at.width)
	s.line(text, in, tint, at.x+(at.width-in.Width(text))/2, at.y+(at.height-in.Height())/2)
}

// paragraph writes a text from the top of a column, and returns where it ends.
func (s *sketch) paragraph(text string, in widgets.Lettering, tint fyne.ThemeColorName, y, width float32) (bottom float32) {
	// Lines of one paragraph stand closer than the font would have them.
	const leading = 0.88
	for i, line := range in.Wrap(text, width) {
		if i > 0 {
			y += in.Height() * leading
		}
		s.add(area{0, y, width, in.Height()}, func(zoom float32) fyne.CanvasObject { return in.Times(zoom).Line(line, tint) })
	}
	return y + in.Height()
}

func (s *sketch) patch(at area, fill, edge fyne.ThemeColorName, stroke, radius float32) {
	s.add(at, func(zoom float32) fyne.CanvasObject { return widgets.Patch(fill, edge, stroke*zoom, radius*zoom) })
}

// paper is the sheet behind a card or a pane.
func (s *sketch) paper(at area) { s.patch(at, widgets.Paper, rule, 1, 6) }

// bar shows what part of a whole is left.
func (s *sketch) bar(at area, part, whole int, tint fyne.ThemeColorName) {
	s.patch(at, rule, rule, 0, at.height/2)
	if part > 0 {
		at.width *= min(float32(part)/float32(whole), 1)
		s.patch(at, tint, tint, 0, at.height/2)
	}
}

// zooms are the sizes of type that are tried, from the largest. They are few, so that the type seldom changes size in a fight.
var zooms = []float32{1.7, 1.5, 1.35, 1.2, 1.1, 1, 0.92, 0.85, 0.78, 0.7, 0.62, 0.55, 0.48, 0.4, 0.3}
