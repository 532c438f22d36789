package duelboard

import (
	"slices"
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
	for height, name := range slices.Backward([]string{"Low", "Middle", "High"}) {
		c := &cross{title: widgets.Heading(name).Tinted(widgets.Muted)}
		box := container.New(c, c.title)
		for _, p := range r.Positions {
			if p.Height == height {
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
