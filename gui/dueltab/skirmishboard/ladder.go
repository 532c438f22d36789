package skirmishboard

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/gui/widgets"
)

// A long ladder shows this many rungs at a time, from a few above whoever acts.
const rungsShown, rungsAbove = 16, 3

// ladder is everyone in Initiative order, and under them those who take no turn.
type ladder struct {
	*view
	box          fyne.CanvasObject
	scroll       *container.Scroll
	count        *widgets.Text
	rungs        *widgets.Rows[*rungRow]
	above, below *widgets.Button
	foot         *fyne.Container
	// first is the place of the top rung in view, and turn the party that was last scrolled to.
	first, turn int
}

func newLadder(v *view) *ladder {
	l := &ladder{view: v, count: widgets.Words("").Tinted(widgets.Muted)}
	l.rungs = widgets.NewRows(widgets.TightVBox(), func() *rungRow { return newRungRow(v) })
	turner := func(by int) *widgets.Button {
		return widgets.NewButton("", func() {
			l.first += by
			l.scroll.ScrollToTop()
			l.Redraw()
		}).Quiet()
	}
	l.above, l.below = turner(-rungsShown), turner(rungsShown)
	l.scroll = widgets.Scrolled(l.rungs.Box)
	head := widgets.TightVBox(widgets.LeadRow(widgets.Heading("Initiative"), l.count), l.above)
	l.foot = widgets.HBox(widgets.NewButton("Situation…", v.askSituation).Quiet(), widgets.MenuButton("Field", v.fieldMenu).Quiet())
	l.box = widgets.Card(container.NewBorder(head, widgets.TightVBox(l.below, l.foot), nil, nil, l.scroll))
	return l
}

func (l *ladder) set(s *skirmish.Skirmish) {
	rungs := s.Ladder()
	acting := slices.IndexFunc(rungs, func(r skirmish.Rung) bool { return r.ID == s.State.Turn })
	for _, p := range s.Bystanders() {
		rungs = append(rungs, skirmish.Rung{Party: p})
	}
	moved := l.turn != s.State.Turn
	l.turn = s.State.Turn
	if moved {
		l.first = acting - rungsAbove
	}
	l.first = max(min(l.first, len(rungs)-rungsShown), 0)
	shown := rungs[l.first:min(l.first+rungsShown, len(rungs))]
	below := len(rungs) - l.first - len(shown)
	l.above.Set(fmt.Sprintf("%d more above", l.first))
	l.below.Set(fmt.Sprintf("%d more below", below))
	widgets.ShowIf(l.first > 0, l.above)
	widgets.ShowIf(below > 0, l.below)
	widgets.ShowIf(s.Phase == combat.Fighting && s.Pending == nil, l.foot)
	l.count.Set(textIf(s.State.Turn != 0, fmt.Sprintf("The count is at %d", s.State.Count)))
	order, form, _ := s.CompleteOrder(l.draft)
	if s.Pending != nil {
		form.Targets = nil
	}
	l.rungs.Show(len(shown), func(i int, row *rungRow) {
		row.set(s, shown[i], slices.Contains(form.Targets, shown[i].ID), order.Target == shown[i].ID)
	})
	if moved && acting >= 0 {
		widgets.Reflow(l.box)
		widgets.Reveal(l.scroll, l.rungs.Shown()[acting-l.first].box)
	}
}
