package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

const gap = 6

// Columns are the widths of a row's cells. A negative width is a share of
// what is left over, and Fit is the cell's own width. A hidden cell keeps its
// place unless it is Fit, so rows with the same Columns line up as a table.
type Columns []float32

// Fit and Rest are the commonest widths.
const (
	Fit  = 0
	Rest = -1
)

// Row lays cells out in the columns, each centred on the row's middle.
func (c Columns) Row(cells ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{widths: c}, cells...)
}

// Panes lays cells out in the columns, each the full height.
func (c Columns) Panes(cells ...fyne.CanvasObject) *fyne.Container {
	return container.New(row{widths: c, stretch: true}, cells...)
}

// Titles is a row of captions.
func (c Columns) Titles(titles ...string) *fyne.Container {
	cells := make([]fyne.CanvasObject, len(titles))
	for i, title := range titles {
		cells[i] = Caption(title)
	}
	return c.Row(cells...)
}

type row struct {
	widths  Columns
	stretch bool
}

// measure gives each cell's width before any share, or -1 if it takes no place.
func (r row) measure(cells []fyne.CanvasObject) (widths []float32, fixed, shares float32) {
	widths, fixed = make([]float32, len(cells)), -gap
	for i, cell := range cells {
		switch w := r.widths[i]; {
		case w == Fit && !cell.Visible():
			widths[i] = -1
			continue
		case w == Fit:
			widths[i] = cell.MinSize().Width
		case w < 0:
			shares -= w
		default:
			widths[i] = w
		}
		fixed += widths[i] + gap
	}
	return widths, max(fixed, 0), shares
}

func (r row) MinSize(cells []fyne.CanvasObject) fyne.Size {
	var size fyne.Size
	_, size.Width, _ = r.measure(cells)
	for _, cell := range cells {
		if cell.Visible() {
			size.Height = max(size.Height, cell.MinSize().Height)
		}
	}
	return size
}

func (r row) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	widths, fixed, shares := r.measure(cells)
	var x float32
	for i, cell := range cells {
		w, h := widths[i], size.Height
		if w < 0 {
			continue
		}
		if r.widths[i] < 0 {
			w = max(size.Width-fixed, 0) * -r.widths[i] / shares
		}
		if !r.stretch {
			h = cell.MinSize().Height
		}
		cell.Move(fyne.NewPos(x, (size.Height-h)/2))
		cell.Resize(fyne.NewSize(w, h))
		x += w + gap
	}
}

// Across is a row of things at their own widths.
func Across(cells ...fyne.CanvasObject) *fyne.Container {
	return make(Columns, len(cells)).Row(cells...)
}

// Lead is a row whose first cell takes the room that the others leave.
func Lead(first fyne.CanvasObject, others ...fyne.CanvasObject) *fyne.Container {
	widths := append(Columns{Rest}, make(Columns, len(others))...)
	return widths.Row(append([]fyne.CanvasObject{first}, others...)...)
}

// Even is a row of equal cells.
func Even(cells ...fyne.CanvasObject) *fyne.Container {
	widths := make(Columns, len(cells))
	for i := range widths {
		widths[i] = Rest
	}
	return widths.Panes(cells...)
}

// Down is a column with room between its items.
func Down(items ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), items...)
}

// Tight is a column with hardly any room between its items.
func Tight(items ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(1), items...)
}

// Under puts a head above a body that takes the remaining height.
func Under(head, body fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(container.New(layout.NewCustomPaddedLayout(0, 2, 0, 0), head), nil, nil, nil, body)
}

// Inset puts a margin round something.
func Inset(margin float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(margin, margin, margin, margin), content)
}

// Labelled puts a caption over a field.
func Labelled(caption string, field fyne.CanvasObject) *fyne.Container {
	return Tight(Caption(caption), field)
}

// Reserved keeps the room that something needs, and at least some height,
// even while it is hidden, so that its neighbours stay still.
func Reserved(height float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(reserved(height), content)
}

type reserved float32

func (r reserved) MinSize(content []fyne.CanvasObject) fyne.Size {
	return content[0].MinSize().Max(fyne.NewSize(0, float32(r)))
}

func (reserved) Layout(content []fyne.CanvasObject, size fyne.Size) { content[0].Resize(size) }

// Blank is an empty cell.
func Blank() fyne.CanvasObject { return container.NewWithoutLayout() }

// ShowIf shows or hides things, and leaves alone those already so.
func ShowIf(visible bool, objects ...fyne.CanvasObject) {
	for _, o := range objects {
		switch {
		case o.Visible() == visible:
		case visible:
			o.Show()
			o.Refresh()
		default:
			o.Hide()
		}
	}
}

// EnableIf enables or disables things, and leaves alone those already so.
func EnableIf(enabled bool, widgets ...fyne.Disableable) {
	for _, w := range widgets {
		switch {
		case w.Disabled() != enabled:
		case enabled:
			w.Enable()
		default:
			w.Disable()
		}
	}
}

// Grid sets whatever is visible in equal columns, row by row, with no room between.
func Grid(columns int, cells ...fyne.CanvasObject) *fyne.Container {
	return container.New(grid(columns), cells...)
}

type grid int

func (g grid) MinSize(cells []fyne.CanvasObject) fyne.Size {
	shown, height := g.measure(cells)
	return fyne.NewSize(0, height*float32((len(shown)+int(g)-1)/int(g)))
}

func (grid) measure(cells []fyne.CanvasObject) (shown []fyne.CanvasObject, height float32) {
	for _, cell := range cells {
		if cell.Visible() {
			shown, height = append(shown, cell), max(height, cell.MinSize().Height)
		}
	}
	return shown, height
}

func (g grid) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	shown, height := g.measure(cells)
	width := size.Width / float32(g)
	for i, cell := range shown {
		cell.Move(fyne.NewPos(width*float32(i%int(g)), height*float32(i/int(g))))
		cell.Resize(fyne.NewSize(width, height))
	}
}

// Fixed stacks pages, and has a fixed least size whatever they ask for. Fyne would
// otherwise grow the window past the screen whenever a page asked for more
// room, even for one frame, and measure every page once for each container round it.
func Fixed(least fyne.Size, pages ...fyne.CanvasObject) *fyne.Container {
	return container.New(fixed(least), pages...)
}

type fixed fyne.Size

func (f fixed) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size(f) }

func (fixed) Layout(pages []fyne.CanvasObject, size fyne.Size) {
	for _, page := range pages {
		page.Resize(size)
	}
}
