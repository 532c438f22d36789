// Package bestiarypage is the Bestiary: a searchable list of creatures with a stat block beside it,
// in which the GM's own are added and changed, and from which foes and troops are picked.
package bestiarypage

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/bestiary"
	"muster/domain/explain"
	"muster/gui/widgets"
)

var columns = widgets.Columns{widgets.Rest, 54, 30, 112}

type page struct {
	env *widgets.Env
	// found are the creatures in the list, and row is the selected one's, or -1.
	found []*bestiary.Creature
	row   int
	// undoable counts the undo steps made on the page, which takes back no others.
	undoable int

	content   fyne.CanvasObject
	popUp     *widgets.Dialog
	search    *widgets.Field
	onlyOwn   *widgets.CheckBox
	list      *widgets.List
	news      *widgets.Text
	undo      *widgets.Button
	statBlock *statBlock
	// picker is nil unless the page was opened to pick from.
	picker *picker
}

// Open shows the Bestiary, with a search already made unless that is empty.
func Open(env *widgets.Env, search string) { newPage(env).open(search, widgets.Blank()) }

func newPage(env *widgets.Env) *page {
	p := &page{env: env, news: widgets.Line("")}
	p.search = widgets.NewInput("").Hinted("Search by name, group or power")
	p.search.OnChanged = func(string) { p.show("") }
	p.search.OnArrow = func(step int) { p.selectRow(p.row + step) }
	p.onlyOwn = widgets.NewCheckBox("Only yours", func(bool) { p.show("") })
	p.list = widgets.NewList(columns, p.selectRow)
	p.undo = widgets.NewButton("Undo", p.undoLast).WithIcon(theme.ContentUndoIcon())
	p.statBlock = newStatBlock(p)
	return p
}

// open shows the page, with something more at the right of its foot.
func (p *page) open(search string, more fyne.CanvasObject) {
	head := widgets.VBox(widgets.LeadRow(p.search, p.onlyOwn), widgets.ListRow(columns.Titles("Creature", "Hit Dice", "AC", "Group")))
	panes := widgets.Columns{-1, -1}.Panes(widgets.WithHeader(head, p.list.Widget), p.statBlock.box)
	add := widgets.NewButton("New creature…", p.askNew).WithIcon(theme.ContentAddIcon())
	foot := widgets.Columns{widgets.Fit, widgets.Fit, widgets.Rest, widgets.Fit}.Row(add, p.undo, p.news, more)
	p.content = container.NewBorder(nil, widgets.Padded(6, 0, 0, 0, foot), nil, nil, panes)
	p.popUp = widgets.OpenPage(p.env.Window, "Bestiary", 1060, p.content)
	p.search.SetText(search)
	p.show("")
	p.env.Focus(p.search)
}

// selected is the creature whose stat block is shown, or nil.
func (p *page) selected() *bestiary.Creature {
	if p.row < 0 {
		return nil
	}
	return p.found[p.row]
}

// show searches afresh, and selects the creature of a name or else the first.
func (p *page) show(name string) {
	book := p.env.Bestiary()
	hasOwn := len(p.env.Campaign().Creatures.All()) > 0
	widgets.ShowIf(hasOwn, p.onlyOwn)
	p.found = book.Search(p.search.Text)
	news := explain.Count(len(p.found), "creature", "creatures")
	if len(p.found) == 0 {
		for _, nearest := range book.Nearest(p.search.Text) {
			p.found = append(p.found, book.Named(nearest))
			news = "None fits. These have the nearest names."
		}
	}
	if hasOwn && p.onlyOwn.Checked {
		p.found = slices.DeleteFunc(p.found, func(c *bestiary.Creature) bool { return !c.IsOwn() })
		news = explain.Count(len(p.found), "creature", "creatures") + " of your own"
	}
	p.news.SetTinted(news, widgets.Muted)
	p.selectRow(slices.Index(p.found, book.Named(name)))
}

func (p *page) selectRow(row int) {
	p.row = min(max(row, 0), len(p.found)-1)
	found := p.found
	p.list.Set(len(found), p.row, func(row int) []widgets.Cell {
		c := found[row]
		group := widgets.Cell{Text: explain.Capital(c.Group), Tint: widgets.Muted}
		if c.IsOwn() {
			group = widgets.Cell{Text: "Your own", Tint: theme.ColorNamePrimary}
		}
		return []widgets.Cell{{Text: c.Name}, {Text: c.HitDiceText()}, {Text: strconv.Itoa(c.AC)}, group}
	})
	p.statBlock.set(p.selected())
	if p.picker != nil {
		p.picker.refresh()
	}
	widgets.ShowIf(p.undoable > 0, p.undo)
	p.undo.Set(widgets.Clip("Undo: "+p.env.History().Undo, 28))
	widgets.Reflow(p.content)
}

// change makes an undo step, and then shows the creature of a name, even if the search would have hidden it.
func (p *page) change(name string, action func() error) error {
	before := p.env.History().Revision
	if err := action(); err != nil {
		return err
	}
	if p.env.History().Revision != before {
		p.undoable++
	}
	book := p.env.Bestiary()
	if c := book.Named(name); c != nil && !slices.Contains(book.Search(p.search.Text), c) {
		p.search.SetText("")
	}
	p.show(name)
	return nil
}

func (p *page) undoLast() {
	_, err := p.env.Undo()
	if err == nil {
		p.undoable--
	}
	name := ""
	if c := p.selected(); c != nil {
		name = c.Name
	}
	p.show(name)
	p.report(err)
}

func (p *page) report(err error) {
	if err != nil {
		p.news.SetTinted(explain.Sentence(err.Error()), theme.ColorNameError)
	}
}
