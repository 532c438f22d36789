package battletab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/gui/parts"
	"muster/gui/widgets"
)

// setupSections is the body of a side's set-up. With too little height for it all, a switch shows the characters or the circumstances.
type setupSections struct {
	box                       *container.Scroll
	characters, circumstances *fyne.Container
	titles                    []*widgets.Text
	switches                  []*widgets.Segments[bool]
	cramped, onCircumstances  bool
}

// heading is a section's title, with the switch that takes its place.
func (s *setupSections) heading(title string) fyne.CanvasObject {
	text := widgets.Words(title).Bold()
	choice := widgets.NewSegments(parts.BoolOptions("Characters", "Circumstances"), func(circumstances bool) {
		s.onCircumstances = circumstances
		s.show()
		widgets.Reflow(s.box)
		s.box.ScrollToTop()
	})
	s.titles = append(s.titles, text)
	s.switches = append(s.switches, choice)
	return widgets.HBox(text, choice.Box)
}

// assemble puts the sections above what is shown with either.
func (s *setupSections) assemble(proposals, troops fyne.CanvasObject) {
	s.box = widgets.Scrolled(widgets.VBox(s.characters, s.circumstances, proposals, troops))
}

func (s *setupSections) setCramped(cramped bool) {
	s.cramped = cramped
	s.show()
}

func (s *setupSections) show() {
	for i, choice := range s.switches {
		choice.Bind(s.onCircumstances)
		widgets.ShowIf(s.cramped, choice.Box)
		widgets.ShowIf(!s.cramped, s.titles[i])
	}
	widgets.ShowIf(!s.cramped || !s.onCircumstances, s.characters)
	widgets.ShowIf(!s.cramped || s.onCircumstances, s.circumstances)
}
