package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/explain"
)

// Grid sets whatever is visible in equal columns, row by row, with no room between.
func Grid(columns int, cells ...fyne.CanvasObject) *fyne.Container {
	return container.New(grid(columns), cells...)
}

type grid int

func (g grid) MinSize(cells []fyne.CanvasObject) fyne.Size {
	shown, height := g.measure(cells)
	rows := explain.DivUp(len(shown), int(g))
	return fyne.NewSize(0, height*float32(rows))
}

func (grid) measure(cells []fyne.CanvasObject) (shown []fyne.CanvasObject, height float32) {
	for _, cell := range cells {
		if cell.Visible() {
			shown = append(shown, cell)
			height = max(height, cell.MinSize().Height)
		}
	}
	return shown, height
}

func (g grid) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	shown, height := g.measure(cells)
	width := size.Width / float32(g)
	for i, cell := range shown {
		row, column := i/int(g), i%int(g)
		cell.Move(fyne.NewPos(width*float32(column), height*float32(row)))
		cell.Resize(fyne.NewSize(width, height))
	}
}

// GridOfWidth is a Grid with as many columns of at least some width as there is room for.
func GridOfWidth(cellWidth float32, cells ...fyne.CanvasObject) *fyne.Container {
	return container.New(&gridOfWidth{grid: 1, cellWidth: cellWidth}, cells...)
}

type gridOfWidth struct {
	grid
	cellWidth float32
}

func (g *gridOfWidth) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	g.grid = grid(max(size.Width/g.cellWidth, 1))
	g.grid.Layout(cells, size)
}
