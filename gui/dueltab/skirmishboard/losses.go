package skirmishboard

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat/skirmish"
	"muster/domain/explain"
	"muster/gui/widgets"
)

// lossesShown is as many of a side as are listed. The record has them all.
const lossesShown = 30

// lossList is what a finished skirmish has cost, side by side.
type lossList struct {
	box           *fyne.Container
	titles, rests [skirmish.MaxSides]*widgets.Text
	rows          [skirmish.MaxSides]*widgets.Rows[*lossRow]
}

type lossRow struct {
	box          *fyne.Container
	name, losses *widgets.Text
}

func (r *lossRow) Content() fyne.CanvasObject { return r.box }

func newLossList() *lossList {
	l := &lossList{box: widgets.VBox()}
	for side := range l.rows {
		l.titles[side] = widgets.Line("").Bold().Tinted(widgets.SideColor(side))
		l.rests[side] = widgets.Paragraph("").Tinted(widgets.Muted)
		l.rows[side] = widgets.NewRows(widgets.TightVBox(), func() *lossRow {
			r := &lossRow{name: widgets.Line(""), losses: widgets.Paragraph("")}
			r.box = widgets.Columns{160, widgets.Rest}.Row(r.name, r.losses)
			return r
		})
		l.box.Add(widgets.TightVBox(l.titles[side], l.rows[side].Box, l.rests[side]))
	}
	return l
}

func (l *lossList) set(s *skirmish.Skirmish) {
	var sides [skirmish.MaxSides][]*skirmish.Fighter
	for _, f := range s.State.Fighters {
		side := s.PartyOf(f).Side
		sides[side] = append(sides[side], f)
	}
	for side, fighters := range sides {
		widgets.ShowIf(fighters != nil, l.box.Objects[side])
		if fighters == nil {
			continue
		}
		l.titles[side].Set(s.Setup.Sides[side])
		l.rows[side].Show(min(len(fighters), lossesShown), func(i int, r *lossRow) {
			r.name.Set(fighters[i].Name)
			r.losses.SetTinted(explain.Capital(s.Losses(fighters[i])), healthTint(s.Body(fighters[i])))
		})
		rest := len(fighters) - lossesShown
		l.rests[side].SetOrHide(textIf(rest > 0, "The record has the other "+explain.Number(rest)+"."))
	}
}
