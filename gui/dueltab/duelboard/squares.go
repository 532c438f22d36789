package duelboard

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/rules"
	"muster/gui/widgets"
)

// square is one position of the plot: its name, over as many lines of marks as it has room for.
type square struct {
	tile        *widgets.Tile
	name, marks *widgets.Text
}

// squareMargins is what a tile's edges take of its width, and of its height.
const squareMargins = 14

func newSquare(name string, tap func()) *square {
	s := &square{name: widgets.Line(name).Bold(), marks: widgets.Paragraph("").Small()}
	s.tile = widgets.NewTile(0).Holding(container.New(s, s.name, s.marks))
	s.tile.OnTapped = tap
	return s
}

func (s *square) set(marks []string, look widgets.TileLook, picked bool) {
	s.tile.Set(s.name.String(), "", look, picked)
	nameInk, marksInk := look.Inks()
	s.name.SetTinted(s.name.String(), nameInk)
	s.marks.SetTinted(strings.Join(marks, ", "), marksInk)
}

// MinSize implements fyne.Layout.
func (s *square) MinSize([]fyne.CanvasObject) fyne.Size { return s.name.MinSize() }

// Layout implements fyne.Layout.
func (s *square) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	top := s.name.MinSize().Height
	s.name.Resize(fyne.NewSize(size.Width, top))
	s.marks.LimitLines(max(int((size.Height-top+1)/s.marks.LineHeight()), 1))
	s.marks.Move(fyne.NewPos(0, top))
	s.marks.Resize(size.SubtractWidthHeight(0, top))
}

// buildSquares draws the positions as a cross for each of the three heights, with forward at the top.
func (b *board) buildSquares(r *rules.Duel) fyne.CanvasObject {
	var all crosses
	var boxes []fyne.CanvasObject
	for i, name := range []string{"High", "Middle", "Low"} {
		c := &cross{title: widgets.Heading(name).Tinted(widgets.Muted)}
		box := container.New(c, c.title)
		for _, p := range r.Positions {
			if p.Height == 2-i {
				s := newSquare(p.Name, func() { b.pickSquare(p.Name) })
				b.squares[p.Name] = s
				c.squares[1-p.Ahead][1+p.Across] = s
				box.Add(s.tile)
			}
		}
		all = append(all, c)
		boxes = append(boxes, box)
	}
	return container.New(all, boxes...)
}

// crosses gives each cross the width that its names need, and shares what is left among them and the gaps between.
type crosses []*cross

// MinSize implements fyne.Layout.
func (all crosses) MinSize([]fyne.CanvasObject) fyne.Size { return all[0].MinSize(nil) }

// Layout implements fyne.Layout.
func (all crosses) Layout(boxes []fyne.CanvasObject, size fyne.Size) {
	spare := size.Width
	for _, c := range all {
		spare -= c.leastWidth()
	}
	gap := max(spare/12, 6)
	extra := (spare - 2*gap) / 3
	var x float32
	for i, c := range all {
		width := c.leastWidth() + extra
		boxes[i].Move(fyne.NewPos(x, 0))
		boxes[i].Resize(fyne.NewSize(width, size.Height))
		x += width + gap
	}
}

// cross lays out the squares of one height by row and column, each wide enough for its name.
type cross struct {
	title   *widgets.Text
	squares [3][3]*square
}

// leastWidths are those of the squares on either side of the middle row, and of the one in its centre.
func (c *cross) leastWidths() (side, centre float32) {
	widthOf := func(s *square) float32 {
		const forMarks = 58
		if s == nil {
			return 0
		}
		return max(s.name.FullWidth(), forMarks) + squareMargins
	}
	middle := c.squares[1]
	return max(widthOf(middle[0]), widthOf(middle[2])), widthOf(middle[1])
}

func (c *cross) leastWidth() float32 {
	side, centre := c.leastWidths()
	return 2*side + centre
}

// MinSize implements fyne.Layout.
func (*cross) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, 3*leastSquareHeight) }

// A square is at least tall enough for its name and a line of marks. The middle row, being narrow, wants three lines more.
const leastSquareHeight, middleHeight = 48, 98

// Layout implements fyne.Layout.
func (c *cross) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	side, _ := c.leastWidths()
	side = max(side+min(size.Width-c.leastWidth(), 0)/3, size.Width/3)
	centre := size.Width - 2*side
	height := size.Height
	endHeight := max(min((height-middleHeight)/2, height/3), leastSquareHeight)
	// The two ends have the longest names, and borrow room from the empty corners.
	const widestEnd = 152
	endWidth := min(size.Width-2*c.title.FullWidth(), widestEnd)
	corner := min((size.Width-endWidth)/2, side)
	rows := [4]float32{0, endHeight, height - endHeight, height}
	for row, squares := range c.squares {
		columns := [4]float32{0, corner, size.Width - corner, size.Width}
		if row == 1 {
			columns = [4]float32{0, side, side + centre, size.Width}
		}
		for column, s := range squares {
			if s != nil {
				s.tile.Move(fyne.NewPos(columns[column], rows[row]))
				s.tile.Resize(fyne.NewSize(columns[column+1]-columns[column], rows[row+1]-rows[row]))
			}
		}
	}
	c.title.Move(fyne.NewPos(0, 2))
	c.title.Resize(fyne.NewSize(corner, c.title.MinSize().Height))
}
