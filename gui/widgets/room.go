package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Flow sets whatever is visible at its own width, and begins a new line where the next would not fit.
func Flow(cells ...fyne.CanvasObject) *fyne.Container { return container.New(new(flow), cells...) }

// flow remembers its width, on which its height depends.
type flow struct{ width float32 }

func (f *flow) MinSize(cells []fyne.CanvasObject) fyne.Size {
	lines, height := f.breakLines(cells)
	return fyne.NewSize(0, max(float32(len(lines))*(height+flowLeading)-flowLeading, 0))
}

const flowLeading = 3

func (f *flow) breakLines(cells []fyne.CanvasObject) (lines [][]fyne.CanvasObject, height float32) {
	var x float32
	for _, cell := range cells {
		if !cell.Visible() {
			continue
		}
		size := cell.MinSize()
		if lines == nil || f.width > 0 && x+size.Width > f.width {
			lines = append(lines, nil)
			x = 0
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], cell)
		x += size.Width + gap
		height = max(height, size.Height)
	}
	return lines, height
}

func (f *flow) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	lines, height := f.breakLines(cells)
	for i, line := range lines {
		at := fyne.NewPos(0, float32(i)*(height+flowLeading))
		for _, cell := range line {
			own := cell.MinSize()
			cell.Move(at.AddXY(0, (height-own.Height)/2))
			cell.Resize(own)
			at.X += own.Width + gap
		}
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

// Above gives a head the height that it needs and a body the rest. The head scrolls rather than leave the body less than least.
func Above(head, body fyne.CanvasObject, least float32) *fyne.Container {
	// Fyne lays a box out afresh only when a child's minimum size changes, which a scroller's does not.
	scroller := container.New(sizedStack(head.MinSize), container.NewVScroll(head))
	return container.New(above{head, least}, scroller, body)
}

type above struct {
	head  fyne.CanvasObject
	least float32
}

func (a above) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, a.least) }

func (a above) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	scroller, body := objects[0], objects[1]
	var top float32
	// Wrapped text that has just been shown knows its height only once it has its width.
	Reflow(a.head)
	height := min(a.head.MinSize().Height, size.Height-a.least-gap)
	ShowIf(height > 0, scroller)
	if height > 0 {
		scroller.Resize(fyne.NewSize(size.Width, height))
		top = height + gap
	}
	body.Move(fyne.NewPos(0, top))
	body.Resize(size.SubtractWidthHeight(0, top))
}

// WhenBelow tells adapt whether content has less room than some size, each time that the answer changes.
// It is taken at first to have enough.
func WhenBelow(enough fyne.Size, adapt func(cramped bool), content fyne.CanvasObject) *fyne.Container {
	adapt(false)
	return container.New(&threshold{enough: enough, adapt: adapt}, content)
}

// WideOrNarrow shows one of two arrangements of the same things, by whether it has some width.
func WideOrNarrow(enough float32, wide, narrow fyne.CanvasObject) *fyne.Container {
	pages := NewPages()
	return WhenBelow(fyne.NewSize(enough, 0), func(cramped bool) {
		if cramped {
			pages.ShowPage(narrow)
		} else {
			pages.ShowPage(wide)
		}
	}, pages.Box)
}

type threshold struct {
	enough  fyne.Size
	adapt   func(cramped bool)
	cramped bool
}

func (*threshold) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (t *threshold) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	content := objects[0]
	content.Resize(size)
	cramped := size.Width < t.enough.Width || size.Height < t.enough.Height
	if cramped != t.cramped && !size.IsZero() {
		t.cramped = cramped
		t.adapt(cramped)
		Reflow(content)
	}
}
