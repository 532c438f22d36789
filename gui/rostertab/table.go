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
	"muster/gui/widgets"
)

// column is one column of the table. It sorts by figure if it has one, and by its text otherwise.
type column struct {
	title  string
	width  float32
	cell   func(*roster.Character) widgets.Cell
	figure func(*roster.Character) int
}

type table struct {
	box     fyne.CanvasObject
	list    *widgets.List
	nobody  *widgets.Text
	columns []column
	arrows  []*widget.Icon
	shown   []*roster.Character
	// due is the most pressing thing for each character, in a word or two.
	due map[entity.ID]string
	// by is the column sorted by, or -1 for the order of creation.
	by       int
	reversed bool
}

func (t *table) layOut(env *widgets.Env) []column {
	plain := func(text func(*roster.Character) string) func(*roster.Character) widgets.Cell {
		return func(c *roster.Character) widgets.Cell {
			if c.Status == roster.Dead || c.Status == roster.Retired {
				return widgets.Cell{Text: text(c), Tint: widgets.Muted}
			}
			return widgets.Cell{Text: text(c)}
		}
	}
	pool := func(left, full int) widgets.Cell {
		switch {
		case full == 0:
			return widgets.Cell{}
		case left < full:
			return widgets.Cell{Text: fmt.Sprintf("%d/%d", left, full), Tint: theme.ColorNameError}
		}
		return widgets.Cell{Text: strconv.Itoa(full)}
	}
	ac := func(c *roster.Character) int { return c.AC(env.Rules().Characters).Total() }
	// classed leaves a figure blank for someone who has only a saga sheet.
	classed := func(otherwise string, cell func(*roster.Character) widgets.Cell) func(*roster.Character) widgets.Cell {
		return func(c *roster.Character) widgets.Cell {
			if env.Campaign().SagaOnly(c) {
				return widgets.Cell{Text: otherwise}
			}
			return cell(c)
		}
	}
	return []column{
		{title: "Name", width: widgets.Rest, cell: plain(func(c *roster.Character) string { return c.Name })},
		{title: "Kind", width: 58, cell: plain(func(c *roster.Character) string { return c.Kind.Label() })},
		{title: "Class", width: 94, cell: classed("Saga", plain(func(c *roster.Character) string { return c.ClassName(env.Rules().Characters) }))},
		{title: "Level", width: 44, cell: classed("", plain((*roster.Character).LevelOrHitDice)), figure: (*roster.Character).Rank},
		{title: "HP", width: 56, cell: classed("", func(c *roster.Character) widgets.Cell { return pool(c.HP, c.MaxHP) }), figure: func(c *roster.Character) int { return c.HP }},
		{title: "DP", width: 42, cell: func(c *roster.Character) widgets.Cell { return pool(c.DP, c.MaxDP) }, figure: func(c *roster.Character) int { return c.DP }},
		{title: "AC", width: 32, cell: classed("", plain(func(c *roster.Character) string { return strconv.Itoa(ac(c)) })), figure: ac},
		{title: "Status", width: 54, cell: plain(func(c *roster.Character) string { return c.Status.Label() })},
		{title: "Due", width: 104, cell: func(c *roster.Character) widgets.Cell {
			return widgets.Cell{Text: t.due[c.ID], Tint: theme.ColorNameWarning}
		}},
	}
}

func newTable(env *widgets.Env, pick func(entity.ID)) *table {
	t := &table{by: -1, nobody: widgets.Line("Nobody matches that search.").Tinted(widgets.Muted)}
	t.columns = t.layOut(env)
	var widths widgets.Columns
	var titles []fyne.CanvasObject
	for i, c := range t.columns {
		title := widgets.NewLink(widgets.Words(c.title).Small().Tinted(widgets.Muted), func() {
			t.reversed, t.by = t.by == i && !t.reversed, i
			env.Redraw()
		})
		arrow := widget.NewIcon(nil)
		widths, titles, t.arrows = append(widths, c.width), append(titles, container.New(layout.NewCustomPaddedHBoxLayout(-2), title, arrow)), append(t.arrows, arrow)
	}
	t.list = widgets.NewList(widths, func(row int) { pick(t.shown[row].ID) })
	t.box = widgets.Under(widgets.Tight(widgets.ListRow(widths.Row(titles...)), t.nobody), t.list.Widget)
	return t
}

func (t *table) sorted(characters []*roster.Character) []*roster.Character {
	if t.by < 0 {
		return characters
	}
	by := t.columns[t.by]
	type keyed struct {
		figure int
		text   string
	}
	keys := make(map[entity.ID]keyed, len(characters))
	for _, c := range characters {
		if by.figure != nil {
			keys[c.ID] = keyed{figure: by.figure(c)}
		} else {
			keys[c.ID] = keyed{text: entity.Fold(by.cell(c).Text)}
		}
	}
	slices.SortStableFunc(characters, func(a, b *roster.Character) int {
		return cmp.Or(cmp.Compare(keys[a.ID].figure, keys[b.ID].figure), cmp.Compare(keys[a.ID].text, keys[b.ID].text))
	})
	if t.reversed {
		slices.Reverse(characters)
	}
	return characters
}

func (t *table) set(shown []*roster.Character, selected entity.ID) {
	t.shown = shown
	for i, arrow := range t.arrows {
		var mark fyne.Resource
		if i == t.by {
			mark = map[bool]fyne.Resource{false: theme.MenuDropUpIcon(), true: theme.MenuDropDownIcon()}[t.reversed]
		}
		if arrow.Resource != mark {
			arrow.SetResource(mark)
		}
	}
	widgets.ShowIf(len(shown) == 0, t.nobody)
	t.list.Set(len(shown), slices.IndexFunc(shown, func(c *roster.Character) bool { return c.ID == selected }), func(row int) []widgets.Cell {
		cells := make([]widgets.Cell, len(t.columns))
		for i, c := range t.columns {
			cells[i] = c.cell(shown[row])
		}
		return cells
	})
}
