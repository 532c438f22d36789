// Package rulespage is the Rules page: every table of the rules to read, search and change.
package rulespage

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rulebook"
	"muster/domain/rules"
	"muster/gui/widgets"
)

// The widths of the side panes, and of all the margins that lie between them and a table's columns.
const (
	contentsWidth = 212
	detailWidth   = 290
	marginsWidth  = 32
)

// Exchange is how the page has house rules imported and exported.
type Exchange struct {
	Import func(done func())
	Export func(report func(news string))
}

type page struct {
	env  *widgets.Env
	book *rulebook.Book
	// topic is the one in view, or nil for the GM's changes. A search lies over either.
	topic *rulebook.Topic
	// selected is the entry in the side pane, if any, and row its row in the grid.
	selected *rulebook.Entry
	row      int
	// undoable counts the undo steps made on the page, which takes back no others.
	undoable int

	content             fyne.CanvasObject
	search              *widgets.Field
	contents            *contents
	title, about, news  *widgets.Text
	add, resetAll, undo *widgets.Button
	grid                *grid
	switches            *switches
	detail              *detail
}

// Open shows the page, with a search already made unless that is empty.
// While any house rule is out of bounds, it opens at the GM's changes, where those come first.
func Open(env *widgets.Env, search string, exchange Exchange) {
	book, err := env.Rulebook()
	if !env.Try(err) {
		return
	}
	p := &page{env: env, book: book, topic: book.TopicsFor(env.Games())[0], row: -1,
		title: widgets.Heading(""), about: widgets.Paragraph("").Tinted(widgets.Muted), news: widgets.Line("")}
	if book.Rules().Faults != nil {
		p.topic = nil
	}
	p.search = widgets.NewInput("").Hinted("Search the rules")
	p.search.OnChanged = func(string) { p.showTopic(p.topic) }
	p.contents = newContents(func(t *rulebook.Topic) {
		p.topic = t
		p.search.SetText("")
		p.showTopic(t)
	})
	p.grid = newGrid(func(e rulebook.Entry, row int) {
		p.selected, p.row = &e, row
		p.refresh()
	})
	p.switches, p.detail = newSwitches(p), newDetail(p)
	p.add = widgets.NewButton("", func() { p.edit(p.book.NewRow(p.topic, nil)) }).WithIcon(theme.ContentAddIcon())
	p.resetAll = widgets.NewButton("Reset them all", func() { p.report(p.countingUndo(env.ResetRules)) })
	p.undo = widgets.NewButton("Undo", p.undoLast).WithIcon(theme.ContentUndoIcon())
	head := widgets.VBox(widgets.Reserved(32, widgets.LeadRow(p.title, p.add, p.resetAll)), p.about)
	middle := widgets.WithHeader(head, p.switches.above(p.grid.pages.Box))
	imported := func() {
		p.undoable++
		p.showTopic(nil)
	}
	exported := func(news string) { p.news.SetTinted(news, theme.ColorNameForeground) }
	foot := widgets.LeadRow(p.news, p.undo,
		widgets.NewButton("Import house rules…", func() { exchange.Import(imported) }),
		widgets.NewButton("Export house rules…", func() { exchange.Export(exported) }))
	left := widgets.WithHeader(p.search, p.contents.list)
	panes := widgets.Columns{contentsWidth, widgets.Rest, widgets.Fit}.Panes(left, widgets.Inset(4, middle), p.detail.box)
	p.content = widgets.WithFooter(panes, foot)
	p.report(nil)
	widgets.OpenPage(env.Window, "Rules", 1600, p.content)
	// A list that is given a selection before it has a size scrolls past its first rows.
	p.showTopic(p.topic)
	p.search.SetText(search)
	env.Focus(p.search)
}

func (p *page) searching() bool { return strings.TrimSpace(p.search.Text) != "" }

// showTopic shows a topic, with its first entry selected.
func (p *page) showTopic(t *rulebook.Topic) {
	p.topic = t
	p.selected, p.row = nil, 0
	p.refresh()
}

// countingUndo runs an action, and counts the undo step that it makes.
func (p *page) countingUndo(action func() error) error {
	before := p.env.History().Revision
	err := action()
	if p.env.History().Revision != before {
		p.undoable++
	}
	p.refresh()
	return err
}

func (p *page) undoLast() {
	_, err := p.env.Undo()
	p.report(err)
	if err == nil {
		p.undoable--
	}
	p.refresh()
}

func (p *page) report(err error) {
	if err != nil {
		p.news.SetTinted(explain.Sentence(err.Error()), theme.ColorNameError)
	} else {
		p.news.SetTinted("A change applies to the whole campaign at once. "+
			"A battle or fight that has begun keeps the rules it began with.", widgets.Muted)
	}
}

// save saves an entry, and shows it.
func (p *page) save(e rulebook.Entry, v *rulebook.Value) error {
	return p.countingUndo(func() error {
		label := "Change the rule for " + e.Title
		if e.Title == "" {
			label = "Add a " + e.Topic.Noun + " to the rules"
		}
		err := p.env.EditRules(label, func(b *rulebook.Book) (*rulebook.Book, error) { return b.Put(e, v) })
		if err == nil && e.Title == "" {
			p.search.SetText("")
			p.topic, p.selected = e.Topic, &e
		}
		return err
	})
}

func (p *page) reset(e rulebook.Entry) {
	verb := "Reset the rule for "
	if e.Standard == nil {
		verb = "Remove "
	}
	p.report(p.countingUndo(func() error {
		return p.env.EditRules(verb+e.Title, func(b *rulebook.Book) (*rulebook.Book, error) { return b.Reset(e) })
	}))
}

// middlePane is what the middle of the page holds.
type middlePane struct {
	title, about string
	grid         rulebook.Grid
	switches     rules.Switches
}

// middle works out the middle pane, given the changed entries and the switches that are off their defaults.
func (p *page) middle(changes []rulebook.Entry, moved rules.Switches) (m middlePane) {
	switch {
	case p.searching():
		words := strings.Fields(entity.Fold(p.search.Text))
		m.switches = p.switchesExcept(func(sw rules.Switch) bool {
			text := entity.Fold(sw.Title + " " + sw.About)
			return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
		})
		m.switches = p.book.SwitchesFor(p.env.Games(), m.switches)
		m.grid = rulebook.Index(p.book.SearchFor(p.env.Games(), p.search.Text), "Says", p.book.Summary)
		m.title = explain.Count(len(m.grid.Rows)+len(m.switches), "rule", "rules") + " found"
		return m
	case p.topic == nil && len(changes)+len(moved) == 0:
		const about = "None yet: this campaign plays by the standard rules. Pick any rule to change it, or add your own to a table."
		return middlePane{title: "Your changes", about: about}
	case p.topic == nil:
		index := rulebook.Index(p.book.FaultsFirst(changes), "Difference", p.book.Difference)
		return middlePane{title: "Your changes", about: "What differs from the standard rules.", grid: index, switches: moved}
	case p.topic.Switches != nil:
		m.switches = p.switchesExcept(func(sw rules.Switch) bool { return !slices.Contains(p.topic.Switches, sw.Name) })
	default:
		m.grid = p.book.Grid(p.topic)
	}
	m.title, m.about = p.topic.Title, p.topic.About
	if m.title != p.topic.Chapter {
		m.title = p.topic.Chapter + ": " + m.title
	}
	return m
}

func (p *page) switchesExcept(unwanted func(rules.Switch) bool) rules.Switches {
	return slices.DeleteFunc(p.env.Rules().Switches(), unwanted)
}

func (p *page) refresh() {
	if book, err := p.env.Rulebook(); err != nil {
		p.report(err)
	} else {
		p.book = book
	}
	changes := p.book.Changes()
	moved := p.switchesExcept(func(sw rules.Switch) bool { return sw.Value == sw.Default })
	middle := p.middle(changes, moved)
	p.title.Set(middle.title)
	p.about.SetOrHide(middle.about)
	p.reselect(middle.grid)
	p.contents.set(p.book.TopicsFor(p.env.Games()), p.topic, p.searching(), changes, len(changes)+len(moved))
	room := p.content.Size().Width - contentsWidth - detailWidth - marginsWidth
	p.grid.set(middle.grid, p.row, p.topic == nil || p.searching(), room)
	p.switches.set(middle.switches, len(middle.grid.Rows) > 0)
	p.detail.set(p.selected)
	if p.topic != nil {
		p.add.Set("Add a " + p.topic.Noun + "…")
	}
	widgets.ShowIf(!p.searching() && p.topic != nil && p.topic.CanAddRows(), p.add)
	widgets.ShowIf(!p.searching() && p.topic == nil && len(changes)+len(moved) > 0, p.resetAll)
	widgets.ShowIf(p.undoable > 0, p.undo)
	p.undo.Set(widgets.Clip("Undo: "+p.env.History().Undo, 40))
	widgets.Reflow(p.content)
}

// reselect finds the selected entry as it now stands or, if it is gone, its neighbour.
func (p *page) reselect(g rulebook.Grid) {
	if len(g.Entries) == 0 {
		p.selected, p.row = nil, -1
		return
	}
	p.row = min(max(p.row, 0), len(g.Entries)-1)
	if p.selected != nil && !p.selected.SameAs(g.Entries[p.row]) {
		if row := slices.IndexFunc(g.Entries, p.selected.SameAs); row >= 0 {
			p.row = row
		}
	}
	p.selected = &g.Entries[p.row]
}
