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
	newLine               *widgets.Field
	net                   *widgets.Figure
	forPlayers            *widgets.CheckBox
	adjustGold, nights    *widgets.Button
	none                  *widgets.Text
}

func newRecords(v *view) *records {
	r := &records{view: v, pages: widgets.NewPages(), net: widgets.NewFigure("Gold by account", widgets.Words(""))}
	r.adjustGold = widgets.NewButton("Book gold…", v.askAdjustGold)
	scopes := []widgets.Option[bool]{{Value: false, Label: "This character"}, {Value: true, Label: "The whole campaign"}}
	r.everyone = widgets.NewSegments(scopes, func(all bool) {
		r.everyone.Bind(all)
		v.Redraw()
	})
	r.everyone.Bind(false)
	r.none = widgets.Words("Nothing is written here yet.").Tinted(widgets.Muted)
	problem := widgets.NewProblem()
	r.newLine = widgets.NewField(problem, r.write).Hinted("Write a line of your own, then Enter")
	r.forPlayers = widgets.NewCheckBox("For the players", nil)
	r.nights = widgets.MenuButton("Game night", func() []*fyne.MenuItem {
		return []*fyne.MenuItem{
			widgets.MenuItem("Begin a game night…", true, func() { recap.AskGameNight(v.Env) }),
			widgets.MenuItem("Since last time…", true, func() { recap.AskRecap(v.Env) }),
		}
	})
	r.stories, r.accounts = widgets.NewList(chronicleColumns, r.open), widgets.NewList(ledgerColumns, r.open)
	r.storyPage = widgets.WithHeader(widgets.ListRow(chronicleColumns.Titles("Date", "What happened")), r.stories.Widget)
	ledgerTitles := ledgerColumns.Titles("Date", "Account", "What for", "Gold", "Purse after")
	r.ledgerPage = widgets.WithHeader(widgets.ListRow(ledgerTitles), r.accounts.Widget)
	tools := widgets.Columns{widgets.Fit, widgets.Fit, widgets.Rest, widgets.Fit, widgets.Fit, widgets.Fit}.Row(
		r.everyone.Box, r.forPlayers, r.newLine, r.nights, r.net.Link, r.adjustGold)
	body := container.NewStack(r.pages.Box, container.NewCenter(r.none))
	r.box = widgets.Card(widgets.WithHeader(widgets.TightVBox(tools, problem.Text), body))
	return r
}

// write adds the GM's line. The tick lasts for one line, so that the next, a secret perhaps, is not shown to the players.
func (r *records) write(text string) error {
	if !r.forPlayers.Checked {
		return r.AddGMNote(r.whose(), text)
	}
	err := r.AddPublicNote(r.whose(), text)
	r.forPlayers.Bind(err != nil)
	return err
}

// whose is the character whose entries are shown, or 0 for everyone.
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
	widgets.ShowMessage(r.Window, r.Campaign().Settings.Calendar.Format(e.Day), strings.Join(lines, "\n"))
	r.Redraw()
}

func (r *records) set(p *school.Pupil) {
	widgets.ShowIf(r.section == chronicleSection, r.forPlayers, r.newLine, r.nights)
	widgets.ShowIf(r.section == ledgerSection, r.net.Link, r.adjustGold)
	var err error
	if r.section == chronicleSection {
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
		r.pages.ShowPage(r.storyPage)
	} else {
		r.entries, err = r.Ledger(r.whose())
		totals := chronicle.Totals(r.entries)
		r.net.SetAs("In all "+explain.Signed(totals.Total())+" gp", totals)
		r.stories.Set(0, -1, nil)
		r.accounts.Set(len(r.entries), -1, func(row int) []widgets.Cell {
			e := r.entry(row)
			gold := widgets.Cell{Text: explain.Signed(e.Gold), Tint: theme.ColorNameSuccess}
			if e.Gold < 0 {
				gold.Tint = theme.ColorNameError
			}
			date := widgets.Cell{Text: p.Calendar.Format(e.Day), Tint: widgets.Muted}
			return []widgets.Cell{date, {Text: e.Kind.Label()}, {Text: e.Text}, gold, {Text: chronicle.FormatGold(e.Purse)}}
		})
		r.pages.ShowPage(r.ledgerPage)
	}
	widgets.ShowIf(len(r.entries) == 0, r.none)
	r.Try(err)
}

func (v *view) askAdjustGold() {
	gold := widgets.NewInput("").Hinted("Such as 250 or -40")
	why := widgets.NewInput("")
	account := widgets.NewSegments(widgets.Options(chronicle.Accounts()), nil)
	account.Bind(chronicle.Treasure)
	v.Ask(widgets.Form{
		Title: "Gold for " + v.pupil().Sheet.Name, Verb: "Book it", Fields: []*widgets.Field{gold, why},
		Body: []fyne.CanvasObject{
			widgets.Columns{140, widgets.Rest}.Row(widgets.Labelled("Gold; minus is spent", gold), widgets.Labelled("What for", why)),
			widgets.Labelled("Account", account.Box),
		},
		Submit: func() error {
			var amount int
			if err := gold.Read(&amount); err != nil {
				return err
			}
			return v.AdjustGold(v.id, account.Value(), amount, why.Text)
		},
	})
}
