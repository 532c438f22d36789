package duelboard

import (
	"fyne.io/fyne/v2"

	"muster/gui/widgets"
)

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
	const widestEnd, afterTitle = 152, 4
	endWidth := min(size.Width-2*(c.title.FullWidth()+afterTitle), widestEnd)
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
