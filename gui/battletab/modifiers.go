package battletab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/explain"
	"muster/gui/widgets"
)

// modifierChips is the GM's own modifiers, each a button that removes it.
type modifierChips struct {
	box    *fyne.Container
	chips  *widgets.Rows[*widgets.Button]
	remove func(i int)
}

func newModifierChips(remove func(i int)) *modifierChips {
	chips := widgets.NewRows(widgets.Flow(), func() *widgets.Button {
		chip := widgets.NewButton("", nil).WithIcon(theme.CancelIcon())
		chip.IconPlacement = widget.ButtonIconTrailingText
		return chip
	})
	return &modifierChips{box: chips.Box, chips: chips, remove: remove}
}

func (m *modifierChips) set(count int, modifier func(i int) explain.Term) {
	m.chips.Show(count, func(i int, chip *widgets.Button) {
		term := modifier(i)
		chip.Set(explain.Signed(term.Value) + " " + widgets.Clip(term.Label, 24))
		chip.OnTapped = func() { m.remove(i) }
	})
	widgets.ShowIf(count > 0, m.box)
}
