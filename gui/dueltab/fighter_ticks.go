package dueltab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/gui/widgets"
)

// FighterTicks is the part of a form in which the GM ticks any of the fighters, or a whole side.
type FighterTicks struct {
	Box   *fyne.Container
	ids   []entity.ID
	ticks []*widgets.CheckBox
}

// NewFighterTicks lists the fighters of both sides, with some ticked already.
func NewFighterTicks(sides [2][]*d20.Fighter, ticked []entity.ID) *FighterTicks {
	t := new(FighterTicks)
	var columns []fyne.CanvasObject
	for side, fighters := range sides {
		columns = append(columns, t.column(side, fighters, ticked))
	}
	t.Box = widgets.ScrollPast(230, widgets.Columns{widgets.Rest, widgets.Rest}.Panes(columns...))
	return t
}

func (t *FighterTicks) column(side int, fighters []*d20.Fighter, ticked []entity.ID) fyne.CanvasObject {
	grid, longestName := widgets.Grid(1), 30
	if len(fighters) > 5 {
		grid, longestName = widgets.Grid(2), 13
	}
	var own []*widgets.CheckBox
	for _, f := range fighters {
		tick := widgets.NewCheckBox(shortName(f, longestName), nil)
		tick.Bind(slices.Contains(ticked, f.ID))
		grid.Add(tick)
		own = append(own, tick)
		t.ids = append(t.ids, f.ID)
	}
	t.ticks = append(t.ticks, own...)
	all := widgets.NewLink(widgets.Words([]string{"All of the first side", "All of the second side"}[side]).Small(), func() {
		anyUnticked := slices.ContainsFunc(own, func(tick *widgets.CheckBox) bool { return !tick.Checked })
		for _, tick := range own {
			tick.Bind(anyUnticked)
		}
	})
	widgets.ShowIf(len(own) > 1, all)
	return widgets.TightVBox(all, grid)
}

// Ticked lists those who are ticked.
func (t *FighterTicks) Ticked() (ids []entity.ID) {
	for i, tick := range t.ticks {
		if tick.Checked {
			ids = append(ids, t.ids[i])
		}
	}
	return ids
}

// shortName clips a fighter's name, and keeps the number that tells them from their like.
func shortName(f *d20.Fighter, letters int) string {
	name, number := f.NameAndNumber()
	return strings.TrimSpace(widgets.Clip(name, letters-len(number)) + " " + number)
}
