package widgets

import (
	"slices"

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
	return container.New(rowLayout{widths: c}, cells...)
}

// Panes lays cells out in the columns, each the full height.
func (c Columns) Panes(cells ...fyne.CanvasObject) *fyne.Container {
	return container.New(rowLayout{widths: c, stretch: true}, cells...)
}

// Titles is a row of captions.
func (c Columns) Titles(titles ...string) *fyne.Container {
	cells := make([]fyne.CanvasObject, len(titles))
	for i, title := range titles {
		cells[i] = Caption(title)
	}
	return c.Row(cells...)
}

type rowLayout struct {
	widths  Columns
	stretch bool
}

// skipped is the width of a cell that takes no place.
const skipped = -1

// measure gives each cell's own width, the sum of those widths and their gaps, and how many shares the rest is split into.
func (r rowLayout) measure(cells []fyne.CanvasObject) (widths []float32, taken, shares float32) {
	widths = make([]float32, len(cells))
	for i, cell := range cells {
		switch width := r.widths[i]; {
		case width == Fit && !cell.Visible():
			widths[i] = skipped
			continue
		case width == Fit:
			widths[i] = cell.MinSize().Width
		case width < 0:
			shares -= width
		default:
			widths[i] = width
		}
		taken += widths[i] + gap
	}
	return widths, max(taken-gap, 0), shares
}

func (r rowLayout) MinSize(cells []fyne.CanvasObject) fyne.Size {
	var size fyne.Size
	_, size.Width, _ = r.measure(cells)
	for _, cell := range cells {
		if cell.Visible() {
			size.Height = max(size.Height, cell.MinSize().Height)
		}
	}
	return size
}

func (r rowLayout) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	widths, taken, shares := r.measure(cells)
	spare := max(size.Width-taken, 0)
	var x float32
	for i, cell := range cells {
		width, height := widths[i], size.Height
		if width == skipped {
			continue
		}
		if share := -r.widths[i]; share > 0 {
			width = spare * share / shares
		}
		if !r.stretch {
			height = cell.MinSize().Height
		}
		cell.Move(fyne.NewPos(x, (size.Height-height)/2))
		cell.Resize(fyne.NewSize(width, height))
		x += width + gap
	}
}

// HBox is a row of things at their own widths.
func HBox(cells ...fyne.CanvasObject) *fyne.Container {
	return make(Columns, len(cells)).Row(cells...)
}

// LeadRow is a row whose first cell takes the room that the others leave.
func LeadRow(first fyne.CanvasObject, others ...fyne.CanvasObject) *fyne.Container {
	widths := append(Columns{Rest}, make(Columns, len(others))...)
	return widths.Row(append([]fyne.CanvasObject{first}, others...)...)
}

// EvenRow is a row of equal cells.
func EvenRow(cells ...fyne.CanvasObject) *fyne.Container {
	return slices.Repeat(Columns{Rest}, len(cells)).Panes(cells...)
}

// VBox is a column with room between its items.
func VBox(items ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), items...)
}

// TightVBox is a column with hardly any room between its items.
func TightVBox(items ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(1), items...)
}

// WithHeader puts a head above a body that takes the remaining height.
func WithHeader(head, body fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(Padded(0, 2, 0, 0, head), nil, nil, nil, body)
}

// WithFooter puts a foot below a body that takes the remaining height.
func WithFooter(body, foot fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(nil, foot, nil, nil, body)
}

// Padded puts a margin of its own on each side of its content.
func Padded(top, bottom, left, right float32, content ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(top, bottom, left, right), content...)
}

// Inset puts a margin round something.
func Inset(margin float32, content fyne.CanvasObject) *fyne.Container {
	return Padded(margin, margin, margin, margin, content)
}

// Labelled puts a caption over a field.
func Labelled(caption string, field fyne.CanvasObject) *fyne.Container {
	return TightVBox(Caption(caption), field)
}

// Reserved keeps the room that something needs, and at least some height,
// even while it is hidden, so that its neighbours stay still.
func Reserved(height float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(sizedStack(func() fyne.Size { return content.MinSize().Max(fyne.NewSize(0, height)) }), content)
}

// Blank is an empty cell.
func Blank() fyne.CanvasObject { return container.NewWithoutLayout() }

// Fixed stacks pages, and has a fixed minimum size whatever they ask for. Fyne would
// otherwise grow the window past the screen whenever a page asked for more
// room, even for one frame, and measure every page once for each container round it.
func Fixed(minSize fyne.Size, pages ...fyne.CanvasObject) *fyne.Container {
	return container.New(sizedStack(func() fyne.Size { return minSize }), pages...)
}

// sizedStack is a layout that gives every object the whole room, and whose function gives the minimum size.
type sizedStack func() fyne.Size

func (s sizedStack) MinSize([]fyne.CanvasObject) fyne.Size { return s() }

func (sizedStack) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, o := range objects {
		o.Resize(size)
	}
}
