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
	rooms *widgets.Rows[*room]
	plan  *floorPlan
}

type room struct {
	box   *fyne.Container
	title *widgets.Text
	tiles *widgets.Rows[*widgets.Tile]
}

func (r *room) Content() fyne.CanvasObject { return r.box }

func newChambers(v *view) *chambers {
	c := &chambers{view: v, plan: &floorPlan{}}
	c.rooms = widgets.NewRows(container.New(c.plan), func() *room {
		r := &room{title: widgets.Words("").Small().Bold(), tiles: widgets.NewRows(widgets.Grid(tilesAcross), func() *widgets.Tile { return widgets.NewTile(0) })}
		r.box = widgets.Tight(widgets.Columns{widgets.Fit, widgets.Rest, 0.1}.Row(widgets.Inset(2, r.title), widget.NewSeparator(), widgets.Blank()), r.tiles.Box)
		return r
	})
	return c
}

func (c *chambers) set(p *school.Pupil, subjects []school.Subject) {
	var rooms [][]school.Subject
	c.plan.spans = nil
	for rank, left := 1, len(subjects); left > 0; rank++ {
		if inside := ofRank(subjects, rank); len(inside) > 0 {
			rooms, left = append(rooms, inside), left-len(inside)
			c.plan.spans = append(c.plan.spans, min(len(inside), tilesAcross))
		}
	}
	c.rooms.Show(len(rooms), func(i int, r *room) {
		r.title.Set(fmt.Sprintf("Chamber %d", rooms[i][0].Rank))
		r.tiles.Box.Layout = widgets.Grid(c.plan.spans[i]).Layout
		c.setTiles(p, r.tiles, rooms[i])
	})
}

// floorPlan sets chambers in rows like words in lines, each as many tiles wide as its span.
type floorPlan struct{ spans []int }

const floorGap = 5

func (f *floorPlan) rows(rooms []fyne.CanvasObject) (rows [][]fyne.CanvasObject) {
	free := 0
	for i, room := range rooms[:min(len(rooms), len(f.spans))] {
		if f.spans[i] > free {
			rows, free = append(rows, nil), tilesAcross
		}
		rows[len(rows)-1], free = append(rows[len(rows)-1], room), free-f.spans[i]
	}
	return rows
}

func (f *floorPlan) MinSize(rooms []fyne.CanvasObject) (size fyne.Size) {
	for _, row := range f.rows(rooms) {
		size.Height += tallest(row) + floorGap
	}
	return size
}

func (f *floorPlan) Layout(rooms []fyne.CanvasObject, size fyne.Size) {
	spans, y := f.spans, float32(0)
	for _, row := range f.rows(rooms) {
		x, height := float32(0), tallest(row)
		for _, room := range row {
			width := size.Width * float32(spans[0]) / tilesAcross
			room.Move(fyne.NewPos(x, y))
			room.Resize(fyne.NewSize(width, height))
			x, spans = x+width, spans[1:]
		}
		y += height + floorGap
	}
}
