package printout

import "slices"

// frame is the room that blocks are set in: a column's width and a page's height.
type frame struct{ width, height float64 }

// worthKeepingWhole reports whether something this tall should move whole to the next
// page. Moving anything taller could waste most of a sheet.
func (f frame) worthKeepingWhole(height float64) bool { return height <= f.height*0.7 }

// strip is a slice of a block that no page break may cut. Its marks are
// relative to its own top left corner.
type strip struct {
	marks        []mark
	height       float64
	gap          float64 // space above, dropped at the top of a page
	keepWithNext bool    // the next strip belongs on the same page
	head         *strip  // repeated above this strip when it opens a page
}

// heightOf measures strips set one under another, without the gap above the first.
func heightOf(strips []strip) float64 {
	var height float64
	for i, s := range strips {
		if i > 0 {
			height += s.gap
		}
		height += s.height
	}
	return height
}

// joinStrips joins strips into one.
func joinStrips(strips []strip) strip {
	var whole strip
	for i, s := range strips {
		if i > 0 {
			whole.height += s.gap
		}
		whole.marks = append(whole.marks, moved(s.marks, 0, whole.height)...)
		whole.height += s.height
	}
	return whole
}

// withGapAbove sets the gap above the first strip.
func withGapAbove(gap float64, strips []strip) []strip {
	if len(strips) > 0 {
		strips[0].gap = gap
	}
	return strips
}

// keptWithNext ties strips to each other and to whatever follows them.
func keptWithNext(strips []strip) []strip {
	for i := range strips {
		strips[i].keepWithNext = true
	}
	return strips
}

// withoutLoneLines ties the first two strips and the last two, so that a break
// leaves no single line on either page.
func withoutLoneLines(strips []strip) []strip {
	if n := len(strips); n > 1 {
		strips[0].keepWithNext, strips[n-2].keepWithNext = true, true
	}
	return strips
}

// keepTogether ties strips into one piece, unless they are too tall for that.
func (f frame) keepTogether(strips []strip) []strip {
	if len(strips) > 1 && f.worthKeepingWhole(heightOf(strips)) {
		keptWithNext(strips[:len(strips)-1])
	}
	return withoutLoneLines(strips)
}

// paginate deals strips onto pages of the given height. Strips tied together
// are parted only when they would overflow an empty page.
func paginate(strips []strip, height float64) [][]mark {
	var pages [][]mark
	var y float64
	for i, s := range strips {
		need := s.height
		if i == 0 || !strips[i-1].keepWithNext {
			need = heightOf(firstUnbreakableGroup(strips[i:]))
		}
		y += s.gap
		if i == 0 || y+need > height {
			var top strip
			if s.head != nil {
				top = *s.head
			}
			pages = append(pages, slices.Clone(top.marks))
			y = top.height
		}
		last := len(pages) - 1
		pages[last] = append(pages[last], moved(s.marks, 0, y)...)
		y += s.height
	}
	return pages
}

// firstUnbreakableGroup returns the first strip and those that must share its page.
func firstUnbreakableGroup(strips []strip) []strip {
	for i, s := range strips {
		if !s.keepWithNext {
			return strips[:i+1]
		}
	}
	return strips
}
