package rostertab

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// table lists the characters who pass the filter and the search. It draws only the rows in view.
type table struct {
	env     *widgets.Env
	box     fyne.CanvasObject
	list    *widgets.FyneList
	titles  *titles
	tickAll *widgets.CheckBox
	nobody  *widgets.Text
	problem *widgets.Problem
	several *severalBar

	shown  []*roster.Character
	rows   map[entity.ID]*row
	ticked map[entity.ID]bool
	// due is the most pressing thing for each character, in a word or two.
	due map[entity.ID]string
	// binding is set while the selection is being shown rather than made.
	binding bool
}

func newTable(env *widgets.Env, pick func(entity.ID)) *table {
	t := &table{
		env: env, nobody: parts.Advice(""), problem: widgets.NewProblem(), several: newSeveralBar(env),
		rows: map[entity.ID]*row{}, ticked: map[entity.ID]bool{},
	}
	newHolder := func() fyne.CanvasObject { return widgets.Fixed(fyne.NewSize(0, rowHeight)) }
	t.list = widgets.NewFyneList(func() int { return len(t.shown) }, newHolder, t.fillHolder)
	t.list.OnSelected = func(i int) {
		defer widgets.RecoverPanic()
		if !t.binding {
			pick(t.shown[i].ID)
		}
	}
	t.tickAll = widgets.NewCheckBox("", func(on bool) {
		for _, c := range t.shown {
			t.ticked[c.ID] = on
		}
		env.Redraw()
	})
	t.titles = newTitles(t)
	head := widgets.TightVBox(t.titles.box, t.nobody)
	t.box = widgets.WithHeader(head, widgets.WithFooter(t.list, widgets.VBox(t.problem.Text, t.several.box)))
	return t
}

// fillHolder puts a character's own row in one of the list's places.
func (t *table) fillHolder(i int, place fyne.CanvasObject) {
	c := t.shown[i]
	if t.rows[c.ID] == nil {
		t.rows[c.ID] = t.newRow(c.ID)
	}
	r := t.rows[c.ID]
	t.setRow(r, c)
	holder := place.(*fyne.Container)
	if len(holder.Objects) == 0 || holder.Objects[0] != r.box {
		holder.Objects = []fyne.CanvasObject{r.box}
		holder.Refresh()
	}
	widgets.Reflow(holder)
}

// set shows some characters, in the order that the titles ask for. Whoever is no longer shown loses their tick.
func (t *table) set(shown []*roster.Character, selected entity.ID) {
	t.due = map[entity.ID]string{}
	for _, due := range t.env.Agenda() {
		t.due[due.Character] = cmp.Or(t.due[due.Character], due.Short)
	}
	t.titles.sort(shown)
	wasEmpty := len(t.shown) == 0
	t.shown = shown
	var ticked []entity.ID
	for _, c := range shown {
		if t.ticked[c.ID] {
			ticked = append(ticked, c.ID)
		}
	}
	clear(t.ticked)
	for _, id := range ticked {
		t.ticked[id] = true
	}
	t.tickAll.Bind(len(ticked) > 0 && len(ticked) == len(shown))
	t.several.set(ticked)
	t.showSelection(t.placeOf(selected), wasEmpty)
}

func (t *table) showSelection(place int, wasEmpty bool) {
	t.binding = true
	defer func() { t.binding = false }()
	t.list.Refresh()
	if place < 0 {
		t.list.UnselectAll()
	} else {
		t.list.Select(place)
	}
	// A list that has no height yet scrolls past the row that it selects.
	if wasEmpty && place == 0 {
		t.list.ScrollToTop()
	}
}

// placeOf is a character's place in the table, or -1.
func (t *table) placeOf(id entity.ID) int {
	return slices.IndexFunc(t.shown, func(c *roster.Character) bool { return c.ID == id })
}

// focusNeighbour moves the keyboard from a character's hit points to the next ones above or below.
func (t *table) focusNeighbour(id entity.ID, step int) {
	for i := t.placeOf(id) + step; i >= 0 && i < len(t.shown); i += step {
		if next := t.shown[i]; hasFigures(t.env, next) {
			t.list.ScrollTo(i)
			t.env.Focus(t.rows[next.ID].hp)
			return
		}
	}
}

// The table is as wide as its longest name needs, within these bounds. The sheet has the rest.
const (
	leastTableWidth = 400
	mostTableWidth  = 490
	// besideName is what a row needs apart from the name.
	besideName = 200
)

func tableWidth(characters []*roster.Character) float32 {
	longest := slices.MaxFunc(characters, func(a, b *roster.Character) int { return len(a.Name) - len(b.Name) })
	name := fyne.MeasureText(longest.Name, theme.TextSize(), fyne.TextStyle{Bold: true})
	return min(max(name.Width+besideName, leastTableWidth), mostTableWidth)
}
