package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// leastListHeight is as far as a list in a yieldingColumn gives way.
const leastListHeight = 110

// yieldingColumn is the layout of a VBox in which whatever scrolls gives up height when there is not enough for all.
type yieldingColumn struct{}

// heightsOf gives the height that an item would like, and the least that it can do with.
func heightsOf(item fyne.CanvasObject) (wanted, least float32) {
	wanted = item.MinSize().Height
	if scrolls(item) {
		return wanted, min(wanted, leastListHeight)
	}
	return wanted, wanted
}

// scrolls reports whether something is a scroller, perhaps in some wrapping.
func scrolls(o fyne.CanvasObject) bool {
	if box, is := o.(*fyne.Container); is {
		return len(box.Objects) == 1 && scrolls(box.Objects[0])
	}
	_, is := o.(*container.Scroll)
	return is
}

// heights is heightsOf for the whole column. The first is rounded up, or a column that fits might still scroll by a hair.
func (yieldingColumn) heights(items []fyne.CanvasObject) (wanted, least float32) {
	for _, item := range items {
		if item.Visible() {
			itemWants, itemNeeds := heightsOf(item)
			wanted += itemWants + gap
			least += itemNeeds + gap
		}
	}
	return float32(math.Ceil(float64(max(wanted-gap, 0)))), max(least-gap, 0)
}

func (c yieldingColumn) MinSize(items []fyne.CanvasObject) fyne.Size {
	_, least := c.heights(items)
	return fyne.NewSize(0, least)
}

func (c yieldingColumn) Layout(items []fyne.CanvasObject, size fyne.Size) {
	allWant, allNeed := c.heights(items)
	var squeeze, y float32
	if size.Height < allWant && allNeed < allWant {
		squeeze = min((allWant-size.Height)/(allWant-allNeed), 1)
	}
	for _, item := range items {
		if item.Visible() {
			wanted, least := heightsOf(item)
			height := wanted - squeeze*(wanted-least)
			item.Move(fyne.NewPos(0, y))
			item.Resize(fyne.NewSize(size.Width, height))
			y += height + gap
		}
	}
}
