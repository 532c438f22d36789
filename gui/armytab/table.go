package armytab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/widgets"
)

var unitColumns = widgets.Columns{widgets.Rest, 42, 42, 56, 30, 44, 46}

// unitTable is an army's units, a line each, with the selected one open for editing beneath its line.
type unitTable struct {
	env *widgets.Env
	box *fyne.Container
	// reveal scrolls a part of box into view.
	reveal func(fyne.CanvasObject)
	// selected is 0 while no unit is open.
	selected entity.ID
	units    []*army.Unit
	// above ends with the selected unit's line, and below has the rest.
	above, below *widgets.Rows[*unitLine]
	editor       *unitEditor
	totals       unitCells
	pay          *widgets.Figure
}

// unitCells are the cells of one line of the table.
type unitCells struct{ name, men, fit, wounded, hitDice, kit, points, pay *widgets.Text }

func newUnitCells(text func(string) *widgets.Text) unitCells {
	figure := func() *widgets.Text { return text("").Right() }
	return unitCells{text(""), figure(), figure(), figure(), figure(), text(""), figure(), figure()}
}

// row lays the cells out, with pay as the last of them.
func (c unitCells) row(pay fyne.CanvasObject) *fyne.Container {
	return unitColumns.Row(newNameCell(c.name, c.kit), c.men, c.fit, c.wounded, c.hitDice, c.points, pay)
}

func (c unitCells) setMen(full, fit, wounded int) {
	c.men.Set(explain.Number(full))
	c.fit.Set(explain.Number(fit))
	if wounded > 0 {
		c.wounded.SetTinted(explain.Number(wounded), theme.ColorNameWarning)
	} else {
		c.wounded.SetTinted("–", widgets.Muted)
	}
}

type unitLine struct {
	unitCells
	unit entity.ID
	chip *widgets.Chip
}

func (l *unitLine) Content() fyne.CanvasObject { return l.chip }

// indented lines a row up with the contents of a unit's line.
func indented(row fyne.CanvasObject) *fyne.Container { return widgets.Padded(0, 0, 4, 4, row) }

func unitTitles() fyne.CanvasObject {
	c := newUnitCells(widgets.Caption)
	c.name.Set("Unit")
	c.men.Set("Men")
	c.fit.Set("Fit")
	c.wounded.Set("Wounded")
	c.hitDice.Set("HD")
	c.kit.Set("Kit")
	c.points.Set("AP")
	c.pay.Set("Pay, gp")
	return indented(c.row(c.pay))
}

func newUnitTable(env *widgets.Env, reveal func(fyne.CanvasObject)) *unitTable {
	t := &unitTable{env: env, reveal: reveal, editor: newUnitEditor(env)}
	t.above = widgets.NewRows(widgets.TightVBox(), t.newLine)
	t.below = widgets.NewRows(widgets.TightVBox(), t.newLine)
	t.totals = newUnitCells(func(text string) *widgets.Text { return widgets.Line(text).Bold() })
	t.totals.name.Set("All units")
	t.pay = widgets.NewFigure("A month's wages, in gold", t.totals.pay)
	t.box = widgets.TightVBox(
		unitTitles(), widget.NewSeparator(),
		t.above.Box, t.editor.box, t.below.Box,
		widget.NewSeparator(), indented(t.totals.row(t.pay.Link)))
	return t
}

func (t *unitTable) newLine() *unitLine {
	l := &unitLine{unitCells: newUnitCells(widgets.Line)}
	l.name = widgets.Paragraph("")
	l.kit = widgets.Paragraph("").Small().Tinted(widgets.Muted)
	l.chip = widgets.NewChip(l.row(l.pay), func() {
		if t.selected == l.unit {
			t.open(0)
		} else {
			t.open(l.unit)
		}
	})
	return l
}

// open selects a unit, or none for 0. What was being typed for the last one is saved first.
func (t *unitTable) open(id entity.ID) {
	if field, typing := t.env.Window.Canvas().Focused().(*widgets.Field); typing && t.editor.has(field) {
		if !field.Commit() {
			return
		}
		t.env.Window.Canvas().Unfocus()
	}
	t.selected = id
	t.env.Redraw()
	if id != 0 {
		t.reveal(t.editor.box)
	}
}

func (t *unitTable) selectedIndex() int {
	return slices.IndexFunc(t.units, func(u *army.Unit) bool { return u.ID == t.selected })
}

// step opens the next unit or the one before. Past either end none is open.
func (t *unitTable) step(by int) {
	places := len(t.units) + 1
	if next := (t.selectedIndex() + by + places) % places; next < len(t.units) {
		t.open(t.units[next].ID)
	} else {
		t.open(0)
	}
}

func (t *unitTable) set(f army.Force) {
	t.units = f.Units
	at := t.selectedIndex()
	above, below := f.Units[:at+1], f.Units[at+1:]
	t.above.Show(len(above), func(i int, l *unitLine) { t.fill(l, above[i], f.Army) })
	t.below.Show(len(below), func(i int, l *unitLine) { t.fill(l, below[i], f.Army) })
	if at >= 0 {
		t.editor.set(f.Units[at])
	}
	widgets.ShowIf(at >= 0, t.editor.box)
	widgets.ShowIf(len(f.Units) > 0, t.box)
	wounded, lost := f.Absent()
	t.totals.setMen(f.Troops()+wounded+lost, f.Troops(), wounded)
	points := 0
	for _, u := range f.Units {
		points += u.Points(t.env.Rules().Mass).Total()
	}
	t.totals.points.Set(explain.Number(points))
	t.pay.Set(f.Wages(t.env.Rules()), "")
}

func (t *unitTable) fill(l *unitLine, u *army.Unit, a *army.Army) {
	r := t.env.Rules()
	l.unit = u.ID
	l.name.Set(u.Name)
	l.setMen(u.Full, u.Present, u.Wounded)
	l.hitDice.Set(u.HitDice.String())
	kit := u.Kit(r.Mass)
	if u.Battles() >= army.VeteranBattles {
		kit = append(kit, "veterans")
	}
	l.kit.Set(strings.Join(kit, ", "))
	l.points.Set(explain.Number(u.Points(r.Mass).Total()))
	// Wages that nobody pays are only what the unit would cost.
	tint := theme.ColorNameForeground
	if a.Pay.Paymaster == 0 {
		tint = widgets.Muted
	}
	l.pay.SetTinted(explain.Number(army.Force{Units: []*army.Unit{u}}.Wages(r).Total()), tint)
	look := widgets.Dim
	if u.ID == t.selected {
		look = widgets.Good
	}
	l.chip.Set(look)
}
