// Package rulespage is the Rules page: every table of the rules to read, search and change.
package rulespage

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rulebook"
	"muster/domain/rules"
	"muster/gui/widgets"
)

// Exchange is how the page has house rules imported and exported.
type Exchange struct {
	Import func(done func())
	Export func(told func(news string))
}

type page struct {
	env  *widgets.Env
	book *rulebook.Book
	// topic is the one in view, or nil for the GM's changes. A search lies over either.
	topic *rulebook.Topic
	// selected is the entry in the side pane, if any, and row its row in the grid.
	selected *rulebook.Entry
	row      int
	// steps counts the undo steps made on the page, which takes back no others.
	steps int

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
func Open(env *widgets.Env, search string, x Exchange) {
	book, err := env.Rulebook()
	if !env.Try(err) {
		return
	}
	p := &page{env: env, book: book, topic: book.Topics()[0], row: -1,
		title: widgets.Heading(""), about: widgets.Paragraph("").Tinted(widgets.Muted), news: widgets.Line("")}
	p.search = widgets.NewInput("").Hinted("Search the rules")
	p.search.OnChanged = func(string) { p.turn(p.topic) }
	p.contents = newContents(func(t *rulebook.Topic) {
		p.topic = t
		p.search.SetText("")
		p.turn(t)
	})
	p.grid = newGrid(func(e rulebook.Entry, row int) {
		p.selected, p.row = &e, row
		p.refresh()
	})
	p.switches, p.detail = newSwitches(p), newDetail(p)
	p.add = widgets.NewButton("", func() { p.edit(p.book.Fresh(p.topic, nil)) }).With(theme.ContentAddIcon())
	p.resetAll = widgets.NewButton("Reset them all", func() { p.report(p.did(env.ResetRules)) })
	p.undo = widgets.NewButton("Undo", p.stepBack).With(theme.ContentUndoIcon())
	head := widgets.Down(widgets.Reserved(32, widgets.Lead(p.title, p.add, p.resetAll)), p.about)
	middle := widgets.Under(head, p.switches.over(p.grid.pages.Box))
	foot := widgets.Lead(p.news, p.undo,
		widgets.NewButton("Import house rules…", func() { x.Import(func() { p.steps++; p.turn(nil) }) }),
		widgets.NewButton("Export house rules…", func() { x.Export(func(news string) { p.news.SetTinted(news, theme.ColorNameForeground) }) }))
	p.content = container.NewBorder(nil, foot, nil, nil,
		widgets.Columns{236, widgets.Rest, widgets.Fit}.Panes(widgets.Under(p.search, p.contents.list), widgets.Inset(4, middle), p.detail.box))
	p.report(nil)
	widgets.OpenPage(env.Window, "Rules", 1336, p.content)
	// A list that is given a selection before it has a size scrolls past its first rows.
	p.turn(p.topic)
	p.search.SetText(search)
	env.Focus(p.search)
}

func (p *page) searching() bool { return strings.TrimSpace(p.search.Text) != "" }

// turn shows a topic, with its first entry selected.
func (p *page) turn(t *rulebook.Topic) {
	p.topic, p.selected, p.row = t, nil, 0
	p.refresh()
}

// did runs an action, and counts the undo step that it makes.
func (p *page) did(action func() error) error {
	before := p.env.History().Revision
	err := action()
	if p.env.History().Revision != before {
		p.steps++
	}
	p.refresh()
	return err
}

func (p *page) stepBack() {
	_, err := p.env.Undo()
	if p.report(err); err == nil {
		p.steps--
	}
	p.refresh()
}

func (p *page) report(err error) {
	if err != nil {
		p.news.SetTinted(explain.Sentence(err.Error()), theme.ColorNameError)
	} else {
		p.news.SetTinted("A change applies to the whole campaign at once. A battle or fight that has begun keeps the rules it began with.", widgets.Muted)
	}
}

// put saves an entry, and shows it.
func (p *page) put(e rulebook.Entry, v *rulebook.Value) error {
	return p.did(func() error {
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
	p.report(p.did(func() error {
		return p.env.EditRules(verb+e.Title, func(b *rulebook.Book) (*rulebook.Book, error) { return b.Reset(e) })
	}))
}

// view is what the middle of the page holds.
func (p *page) view(changes []rulebook.Entry, moved rules.Switches) (title, about string, g rulebook.Grid, switches rules.Switches) {
	all := slices.Clone(p.env.Rules().Switches())
	switch {
	case p.searching():
		words := strings.Fields(entity.Fold(p.search.Text))
		switches = slices.DeleteFunc(all, func(sw rules.Switch) bool {
			return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(entity.Fold(sw.Title+" "+sw.About), word) })
		})
		g = rulebook.Index(p.book.Search(p.search.Text), "Says", p.book.Gist)
		return explain.Count(len(g.Rows)+len(switches), "rule", "rules") + " found", "", g, switches
	case p.topic == nil && len(changes)+len(moved) == 0:
		return "Your changes", "None yet: this campaign plays by the standard rules. Pick any rule to change it, or add your own to a table.", g, nil
	case p.topic == nil:
		return "Your changes", "What differs from the standard rules.", rulebook.Index(changes, "Difference", p.book.Difference), moved
	case p.topic.Switches != nil:
		switches = slices.DeleteFunc(all, func(sw rules.Switch) bool { return !slices.Contains(p.topic.Switches, sw.Name) })
	default:
		g = p.book.Grid(p.topic)
	}
	if title = p.topic.Title; title != p.topic.Chapter {
		title = p.topic.Chapter + ": " + title
	}
	return title, p.topic.About, g, switches
}

func (p *page) refresh() {
	if book, err := p.env.Rulebook(); err != nil {
		p.report(err)
	} else {
		p.book = book
	}
	changes := p.book.Changes()
	moved := slices.DeleteFunc(slices.Clone(p.env.Rules().Switches()), func(sw rules.Switch) bool { return sw.Value == sw.Default })
	title, about, g, switches := p.view(changes, moved)
	p.title.Set(title)
	p.about.SetOrHide(about)
	p.reselect(g)
	p.contents.set(p.book.Topics(), p.topic, p.searching(), changes, len(changes)+len(moved))
	p.grid.set(g, p.row, p.topic == nil || p.searching())
	p.switches.set(switches, len(g.Rows) > 0)
	p.detail.set(p.selected)
	if p.topic != nil {
		p.add.Set("Add a " + p.topic.Noun + "…")
	}
	widgets.ShowIf(!p.searching() && p.topic != nil && p.topic.Open(), p.add)
	widgets.ShowIf(!p.searching() && p.topic == nil && len(changes)+len(moved) > 0, p.resetAll)
	widgets.ShowIf(p.steps > 0, p.undo)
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
	if p.selected != nil && !p.selected.Same(g.Entries[p.row]) {
		if row := slices.IndexFunc(g.Entries, p.selected.Same); row >= 0 {
			p.row = row
		}
	}
	p.selected = &g.Entries[p.row]
}
