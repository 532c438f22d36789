package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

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

// threshold is the layout of WhenBelow.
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
