package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// columnGap is the room between two columns of a Spread.
const columnGap = 18

// SpreadPlan is the blocks of each column of a Spread, from left to right.
type SpreadPlan [][]fyne.CanvasObject

// Spread sets the blocks of a sheet in as many equal columns as there is room for. It hides those that its plan leaves out.
type Spread struct {
	Box *fyne.Container
	// Plans are for one column, for two, and so on. Between them they name every block from the start.
	Plans       []SpreadPlan
	leastColumn float32
}

// NewSpread makes a spread in which no column is narrower than leastColumn, unless it is the only one.
func NewSpread(leastColumn float32, plans ...SpreadPlan) *Spread {
	s := &Spread{Plans: plans, leastColumn: leastColumn}
	s.Box = &fyne.Container{Layout: s}
	for _, block := range slices.Concat(slices.Concat(plans...)...) {
		if !slices.Contains(s.Box.Objects, block) {
			s.Box.Objects = append(s.Box.Objects, block)
		}
	}
	return s
}

// Halves is a scrolling Spread of two blocks: beside each other if there is room, and otherwise one below the other.
func Halves(leastColumn float32, first, second fyne.CanvasObject) *container.Scroll {
	return Scrolled(NewSpread(leastColumn, SpreadPlan{{first, second}}, SpreadPlan{{first}, {second}}).Box)
}

func (s *Spread) planFor(width float32) SpreadPlan {
	fit := int((width + columnGap) / (s.leastColumn + columnGap))
	return s.Plans[min(max(fit, 1), len(s.Plans))-1]
}

// MinSize implements fyne.Layout.
func (s *Spread) MinSize([]fyne.CanvasObject) (size fyne.Size) {
	for _, column := range s.planFor(s.Box.Size().Width) {
		var height float32
		for _, block := range column {
			height += block.MinSize().Height + gap
		}
		size.Height = max(size.Height, height)
	}
	return size
}

// Layout implements fyne.Layout.
func (s *Spread) Layout(blocks []fyne.CanvasObject, size fyne.Size) {
	plan := s.planFor(size.Width)
	planned := slices.Concat(plan...)
	for _, block := range blocks {
		ShowIf(slices.Contains(planned, block), block)
	}
	step := (size.Width + columnGap) / float32(len(plan))
	for i, column := range plan {
		at := fyne.NewPos(step*float32(i), 0)
		for _, block := range column {
			block.Move(at)
			block.Resize(fyne.NewSize(step-columnGap, block.MinSize().Height))
			at.Y += block.Size().Height + gap
		}
	}
}
