package schooltab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/domain/school"
	"muster/gui/widgets"
)

// tilesAcross is how many techniques stand in a row.
const tilesAcross = 5

// chambers is the kung-fu techniques, each chamber under a title of its own.
type chambers struct {
	*view
	boxes  *widgets.Rows[*chamberBox]
	layout *flowLayout
}

type chamberBox struct {
	box   *fyne.Container
	title *widgets.Text
	tiles *widgets.Rows[*widgets.Tile]
}

func (r *chamberBox) Content() fyne.CanvasObject { return r.box }

func newChambers(v *view) *chambers {
	c := &chambers{view: v, layout: &flowLayout{}}
	c.boxes = widgets.NewRows(container.New(c.layout), func() *chamberBox {
		r := &chamberBox{title: widgets.Words("").Small().Bold(), tiles: widgets.NewRows(widgets.Grid(tilesAcross), newTile)}
		title := widgets.Inset(2, r.title)
		heading := widgets.Columns{widgets.Fit, widgets.Rest, 0.1}.Row(title, widget.NewSeparator(), widgets.Blank())
		r.box = widgets.TightVBox(heading, r.tiles.Box)
		return r
	})
	return c
}

func (c *chambers) set(p *school.Pupil, subjects []school.Subject) {
	var boxes [][]school.Subject
	c.layout.spans = nil
	for rank, left := 1, len(subjects); left > 0; rank++ {
		if inside := ofRank(subjects, rank); len(inside) > 0 {
			boxes = append(boxes, inside)
			left -= len(inside)
			c.layout.spans = append(c.layout.spans, min(len(inside), tilesAcross))
		}
	}
	c.boxes.Show(len(boxes), func(i int, r *chamberBox) {
		r.title.Set(fmt.Sprintf("Chamber %d", boxes[i][0].Tier))
		r.tiles.Box.Layout = widgets.Grid(c.layout.spans[i]).Layout
		c.setTiles(p, r.tiles, boxes[i])
	})
}

// flowLayout sets chambers in rows like words in lines, each as many tiles wide as its span.
type flowLayout struct{ spans []int }

const rowGap = 5

func (f *flowLayout) rows(boxes []fyne.CanvasObject) (rows [][]fyne.CanvasObject) {
	free := 0
	for i, chamberBox := range boxes[:min(len(boxes), len(f.spans))] {
		if f.spans[i] > free {
			rows = append(rows, nil)
			free = tilesAcross
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], chamberBox)
		free -= f.spans[i]
	}
	return rows
}

func (f *flowLayout) MinSize(boxes []fyne.CanvasObject) (size fyne.Size) {
	for _, row := range f.rows(boxes) {
		size.Height += tallest(row) + rowGap
	}
	return size
}

func (f *flowLayout) Layout(boxes []fyne.CanvasObject, size fyne.Size) {
	spans := f.spans
	var y float32
	for _, row := range f.rows(boxes) {
		var x float32
		height := tallest(row)
		for _, chamberBox := range row {
			width := size.Width * float32(spans[0]) / tilesAcross
			chamberBox.Move(fyne.NewPos(x, y))
			chamberBox.Resize(fyne.NewSize(width, height))
			x += width
			spans = spans[1:]
		}
		y += height + rowGap
	}
}
