package rostertab

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// column is one column of the table. It sorts by figure if it has one, and by its text otherwise.
type column struct {
	title  string
	width  float32
	cell   cellFunc
	figure func(*roster.Character) int
}

type cellFunc func(*roster.Character) widgets.Cell

type table struct {
	box     fyne.CanvasObject
	list    *widgets.List
	nobody  *widgets.Text
	columns []column
	arrows  []*widget.Icon
	shown   []*roster.Character
	// due is the most pressing thing for each character, in a word or two.
	due map[entity.ID]string
	// sortedBy is the index of a column, or -1 for the order of creation.
	sortedBy int
	reversed bool
}

func (t *table) newColumns(env *widgets.Env) []column {
	className := func(c *roster.Character) string { return c.ClassName(env.Rules().Characters) }
	ac := func(c *roster.Character) int { return c.WoundedAC(env.Rules()).Total() }
	acCell := textCell(func(c *roster.Character) string { return strconv.Itoa(ac(c)) })
	levelCell := textCell((*roster.Character).LevelOrHitDice)
	hpCell := func(c *roster.Character) widgets.Cell { return poolCell(c.HP, c.MaxHP) }
	dpCell := func(c *roster.Character) widgets.Cell { return poolCell(c.DP, c.MaxDP) }
	dueCell := func(c *roster.Character) widgets.Cell {
		return widgets.Cell{Text: t.due[c.ID], Tint: theme.ColorNameWarning}
	}
	// unlessSaga shows a fixed text in place of the cell, for someone who has only a saga sheet.
	unlessSaga := func(text string, cell cellFunc) cellFunc {
		return func(c *roster.Character) widgets.Cell {
			if env.Campaign().SagaOnly(c) {
				return widgets.Cell{Text: text}
			}
			return cell(c)
		}
	}
	return []column{
		{title: "Name", width: widgets.Rest, cell: textCell(func(c *roster.Character) string { return c.Name })},
		{title: "Kind", width: 58, cell: textCell(func(c *roster.Character) string { return c.Kind.Label() })},
		{title: "Class", width: 94, cell: unlessSaga("Saga", textCell(className))},
		{title: "Level", width: 44, cell: unlessSaga("", levelCell), figure: (*roster.Character).EffectiveLevel},
		{title: "HP", width: 56, cell: unlessSaga("", hpCell), figure: func(c *roster.Character) int { return c.HP }},
		{title: "DP", width: 42, cell: dpCell, figure: func(c *roster.Character) int { return c.DP }},
		{title: "AC", width: 32, cell: unlessSaga("", acCell), figure: ac},
		{title: "Status", width: 54, cell: textCell(func(c *roster.Character) string { return c.Status.Label() })},
		{title: "Due", width: 104, cell: dueCell},
	}
}

// textCell mutes the text of the dead and the retired.
func textCell(text func(*roster.Character) string) cellFunc {
	return func(c *roster.Character) widgets.Cell {
		if c.Status == roster.Dead || c.Status == roster.Retired {
			return widgets.Cell{Text: text(c), Tint: widgets.Muted}
		}
		return widgets.Cell{Text: text(c)}
	}
}

// poolCell shows hit points or a defence pool, in red once any is lost.
func poolCell(left, full int) widgets.Cell {
	switch {
	case full == 0:
		return widgets.Cell{}
	case left < full:
		return widgets.Cell{Text: fmt.Sprintf("%d/%d", left, full), Tint: theme.ColorNameError}
	}
	return widgets.Cell{Text: strconv.Itoa(full)}
}

func newTable(env *widgets.Env, pick func(entity.ID)) *table {
	t := &table{sortedBy: -1, nobody: widgets.Line("Nobody matches that search.").Tinted(widgets.Muted)}
	t.columns = t.newColumns(env)
	var widths widgets.Columns
	var titles []fyne.CanvasObject
	for i, c := range t.columns {
		title := widgets.NewLink(parts.SmallLabel(c.title), func() {
			t.reversed = t.sortedBy == i && !t.reversed
			t.sortedBy = i
			env.Redraw()
		})
		arrow := widget.NewIcon(nil)
		t.arrows = append(t.arrows, arrow)
		widths = append(widths, c.width)
		titles = append(titles, container.New(layout.NewCustomPaddedHBoxLayout(-2), title, arrow))
	}
	t.list = widgets.NewList(widths, func(row int) { pick(t.shown[row].ID) })
	t.box = widgets.WithHeader(widgets.TightVBox(widgets.ListRow(widths.Row(titles...)), t.nobody), t.list.Widget)
	return t
}

func (t *table) sort(characters []*roster.Character) {
	if t.sortedBy < 0 {
		return
	}
	if by := t.columns[t.sortedBy]; by.figure != nil {
		sortByKey(characters, by.figure)
	} else {
		sortByKey(characters, func(c *roster.Character) string { return entity.Fold(by.cell(c).Text) })
	}
	if t.reversed {
		slices.Reverse(characters)
	}
}

// sortByKey works out each key only once.
func sortByKey[K cmp.Ordered](characters []*roster.Character, key func(*roster.Character) K) {
	keys := make(map[entity.ID]K, len(characters))
	for _, c := range characters {
		keys[c.ID] = key(c)
	}
	slices.SortStableFunc(characters, func(a, b *roster.Character) int { return cmp.Compare(keys[a.ID], keys[b.ID]) })
}

func (t *table) set(shown []*roster.Character, selected entity.ID) {
	t.shown = shown
	for i, arrow := range t.arrows {
		var mark fyne.Resource
		if i == t.sortedBy && t.reversed {
			mark = theme.MenuDropDownIcon()
		} else if i == t.sortedBy {
			mark = theme.MenuDropUpIcon()
		}
		if arrow.Resource != mark {
			arrow.SetResource(mark)
		}
	}
	widgets.ShowIf(len(shown) == 0, t.nobody)
	selectedRow := slices.IndexFunc(shown, func(c *roster.Character) bool { return c.ID == selected })
	t.list.Set(len(shown), selectedRow, func(row int) []widgets.Cell {
		cells := make([]widgets.Cell, len(t.columns))
		for i, c := range t.columns {
			cells[i] = c.cell(shown[row])
		}
		return cells
	})
}
