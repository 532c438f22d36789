package duelboard

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/rules"
	"muster/gui/widgets"
)

// buildSquares draws the positions as a cross for each of the three heights, with forward at the top.
func (b *board) buildSquares(r *rules.Duel) fyne.CanvasObject {
	cross := func(height int, name string) fyne.CanvasObject {
		cells := make([]fyne.CanvasObject, 9)
		for i := range cells {
			cells[i] = widgets.Blank()
		}
		cells[0] = widgets.Inset(6, widgets.Heading(name).Tinted(widgets.Muted))
		for _, s := range r.Positions {
			if s.Height == height {
				tile := widgets.NewTile(0).Compact()
				tile.OnTapped = func() { b.pickSquare(s.Name) }
				b.squares[s.Name] = tile
				row, column := 1-s.Ahead, 1+s.Across
				cells[3*row+column] = tile
			}
		}
		return container.New(crossLayout{}, cells...)
	}
	return widgets.Columns{widgets.Rest, 6, widgets.Rest, 6, widgets.Rest}.Panes(
		cross(2, "High"), widgets.Blank(), cross(1, "Middle"), widgets.Blank(), cross(0, "Low"))
}

// crossLayout lays nine cells out three by three, as tall as there is room for, up to square.
type crossLayout struct{}

func (crossLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, 3*60) }

func (crossLayout) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	cell := fyne.NewSize(size.Width/3, min(size.Height, size.Width)/3)
	top := (size.Height - 3*cell.Height) / 2
	for i, c := range cells {
		row, column := i/3, i%3
		// The two ends have the longest names, and borrow room from the empty corners.
		var overhang float32
		if column == 1 && row != 1 {
			overhang = 14
		}
		c.Move(fyne.NewPos(cell.Width*float32(column)-overhang, top+cell.Height*float32(row)))
		c.Resize(cell.AddWidthHeight(2*overhang, 0))
	}
}
