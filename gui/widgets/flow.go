package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Flow sets whatever is visible at its own width, and begins a new line where the next would not fit.
func Flow(cells ...fyne.CanvasObject) *fyne.Container { return container.New(new(flow), cells...) }

// flowLeading is the room between two lines of a Flow.
const flowLeading = 3

// flow remembers its width, on which its height depends.
type flow struct{ width float32 }

func (f *flow) MinSize(cells []fyne.CanvasObject) fyne.Size {
	lines, height := f.breakLines(cells)
	return fyne.NewSize(0, max(float32(len(lines))*(height+flowLeading)-flowLeading, 0))
}

// breakLines gives the cells of each line, and the height of the tallest cell, which every line has.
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
