package schooltab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/school"
	"muster/gui/recap"
	"muster/gui/widgets"
)

var (
	chronicleColumns = widgets.Columns{160, widgets.Rest}
	ledgerColumns    = widgets.Columns{160, 70, widgets.Rest, 70, 120}
)

// records is the chronicle or the ledger, of the character in view or of everyone.
type records struct {
	*view
	box                   fyne.CanvasObject
	pages                 widgets.Pages
	storyPage, ledgerPage fyne.CanvasObject
	everyone              *widgets.Segments[bool]
	stories, accounts     *widgets.List
	entries               []*chronicle.Entry
	jot                   *widgets.Field
	net                   *widgets.Figure
	aloud                 *widgets.Tick
	book, nights          *widgets.Button
	none                  *widgets.Text
}

func newRecords(v *view) *records {
	r := &records{view: v, pages: widgets.NewPages(), net: widgets.NewFigure("Gold by account", widgets.Words("")), book: widgets.NewButton("Book gold…", v.askBook)}
	r.everyone = widgets.NewSegments([]widgets.Option[bool]{{Value: false, Label: "This character"}, {Value: true, Label: "The whole campaign"}}, func(all bool) {
		r.everyone.Bind(all)
		v.Redraw()
	})
	r.everyone.Bind(false)
	r.none = widgets.Words("Nothing is written here yet.").Tinted(widgets.Muted)
	problem := widgets.NewProblem()
	r.jot = widgets.NewField(problem, r.write).Hinted("Write a line of your own, then Enter")
	r.aloud = widgets.NewTick("For the players", nil)
	r.nights = widgets.MenuButton("Game night", func() []*fyne.MenuItem {
		return []*fyne.MenuItem{
			widgets.Item("Begin a game night…", true, func() { recap.AskNight(v.Env) }),
			widgets.Item("Since last time…", true, func() { recap.Ask(v.Env) }),
		}
	})
	r.stories, r.accounts = widgets.NewList(chronicleColumns, r.open), widgets.NewList(ledgerColumns, r.open)
	r.storyPage = widgets.Under(widgets.ListRow(chronicleColumns.Titles("Date", "What happened")), r.stories.Widget)
	r.ledgerPage = widgets.Under(widgets.ListRow(ledgerColumns.Titles("Date", "Account", "What for", "Gold", "Purse after")), r.accounts.Widget)
	r.box = widgets.Card(widgets.Under(widgets.Tight(widgets.Columns{widgets.Fit, widgets.Fit, widgets.Rest, widgets.Fit, widgets.Fit, widgets.Fit}.Row(r.everyone.Box, r.aloud, r.jot, r.nights, r.net.Link, r.book), problem.Text), container.NewStack(r.pages.Box, container.NewCenter(r.none))))
	return r
}

// write adds the GM's line. The tick lasts for one line, so that a secret never follows a story out.
func (r *records) write(text string) error {
	if !r.aloud.Checked {
		return r.Jot(r.whose(), text)
	}
	err := r.Narrate(r.whose(), text)
	r.aloud.Bind(err != nil)
	return err
}

func (r *records) whose() entity.ID {
	if r.everyone.Value() {
		return 0
	}
	return r.id
}

// entry is the entry in a row; the latest comes first.
func (r *records) entry(row int) *chronicle.Entry { return r.entries[len(r.entries)-1-row] }

func (r *records) open(row int) {
	e := r.entry(row)
	lines := append([]string{e.Text}, e.Lines...)
	for _, roll := range e.Rolls {
		lines = append(lines, roll.String())
	}
	if e.Note != "" {
		lines = append(lines, "Note: "+e.Note)
	}
	widgets.Tell(r.Window, r.Campaign().Settings.Calendar.Format(e.Day), strings.Join(lines, "\n"))
	r.Redraw()
}

func (r *records) set(p *school.Pupil) {
	widgets.ShowIf(r.shelf == annals, r.aloud, r.jot, r.nights)
	widgets.ShowIf(r.shelf == ledger, r.net.Link, r.book)
	var err error
	if r.shelf == annals {
		r.entries, err = r.Chronicle(r.whose())
		r.accounts.Set(0, -1, nil)
		r.stories.Set(len(r.entries), -1, func(row int) []widgets.Cell {
			e := r.entry(row)
			story := widgets.Cell{Text: e.Text}
			for _, line := range e.Lines {
				story.Text += " " + explain.Sentence(line)
			}
			switch e.Kind {
			case chronicle.Overrule:
				story.Tint = theme.ColorNameWarning
			case chronicle.Night:
				story.Tint = theme.ColorNamePrimary
			case chronicle.Story:
				story.Text += " (for the players)"
			}
			return []widgets.Cell{{Text: p.Calendar.Format(e.Day), Tint: widgets.Muted}, story}
		})
		r.pages.Turn(r.storyPage)
	} else {
		r.entries, err = r.Ledger(r.whose())
		totals := chronicle.Totals(r.entries)
		r.net.SetAs("In all "+explain.Signed(totals.Total())+" gp", totals)
		r.stories.Set(0, -1, nil)
		r.accounts.Set(len(r.entries), -1, func(row int) []widgets.Cell {
			e := r.entry(row)
			gold := widgets.Cell{Text: explain.Signed(e.Gold), Tint: map[bool]fyne.ThemeColorName{true: theme.ColorNameError, false: theme.ColorNameSuccess}[e.Gold < 0]}
			return []widgets.Cell{{Text: p.Calendar.Format(e.Day), Tint: widgets.Muted}, {Text: e.Kind.Label()}, {Text: e.Text}, gold, {Text: chronicle.Purse(e.Purse)}}
		})
		r.pages.Turn(r.ledgerPage)
	}
	widgets.ShowIf(len(r.entries) == 0, r.none)
	r.Try(err)
}

func (v *view) askBook() {
	gold, why, account := widgets.NewInput("").Hinted("Such as 250 or -40"), widgets.NewInput(""), widgets.NewSegments(widgets.Options(chronicle.Accounts()), nil)
	account.Bind(chronicle.Treasure)
	v.Ask(widgets.Form{
		Title: "Gold for " + v.pupil().Sheet.Name, Verb: "Book it", Fields: []*widgets.Field{gold, why},
		Body: []fyne.CanvasObject{widgets.Columns{140, widgets.Rest}.Row(widgets.Labelled("Gold; minus is spent", gold), widgets.Labelled("What for", why)), widgets.Labelled("Account", account.Box)},
		Submit: func() error {
			var amount int
			if err := gold.Read(&amount); err != nil {
				return err
			}
			return v.AdjustGold(v.id, account.Value(), amount, why.Text)
		},
	})
}
