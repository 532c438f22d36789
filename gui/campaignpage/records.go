package campaignpage

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/recap"
	"muster/gui/widgets"
)

// entriesAtFirst is how many of the latest entries are shown at first, and added on request.
const entriesAtFirst = 40

// records is the chronicle or the ledger, of one character or of everyone, latest first.
type records struct {
	*page
	box                       fyne.CanvasObject
	ledger                    *widgets.Segments[bool]
	whose                     *widgets.Picker[entity.ID]
	search, newLine           *widgets.Field
	forPlayers                *widgets.CheckBox
	chronicleFoot, ledgerFoot *fyne.Container
	total                     *widgets.Figure
	nothing                   *widgets.Text
	rows                      *widgets.Rows[*entryRow]
	pager                     *pager
	scroll                    *container.Scroll
	// latest is the entry at the top. When that changes, the list goes back to its top.
	latest *chronicle.Entry
}

func newRecords(p *page) *records {
	r := &records{
		page: p, nothing: parts.Advice(""), pager: newPager(p.Env, entriesAtFirst),
		search:     widgets.NewInput("").Hinted("Search for words or a date"),
		total:      widgets.NewFigure("Gold by account", widgets.Line("").Bold()),
		forPlayers: widgets.NewCheckBox("For the players", nil), rows: widgets.NewRows(widgets.TightVBox(), newEntryRow),
	}
	r.ledger = widgets.NewSegments(parts.BoolOptions("Chronicle", "Ledger"), func(ledger bool) {
		r.ledger.Bind(ledger)
		p.Redraw()
	})
	r.ledger.Bind(false)
	r.whose = widgets.NewPicker(nil, r.turnTo)
	r.search.OnChanged = func(string) { p.Redraw() }
	problem := widgets.NewProblem()
	r.newLine = widgets.NewField(problem, r.write).Hinted("Write a line of your own, then Enter")
	nights := widgets.MenuButton("Game night", func() []*fyne.MenuItem {
		return []*fyne.MenuItem{
			widgets.MenuItem("Begin a game night…", true, func() { recap.AskGameNight(p.Env) }),
			widgets.MenuItem("Recap since last time…", true, func() { recap.AskRecap(p.Env) }),
		}
	})
	head := widgets.VBox(widgets.LeadRow(r.ledger.Box, nights), widgets.Columns{-3, -2}.Row(r.search, r.whose))
	r.chronicleFoot = widgets.TightVBox(problem.Text, widgets.LeadRow(r.newLine, r.forPlayers))
	r.ledgerFoot = widgets.LeadRow(r.total.Link, widgets.NewButton("Add or spend…", func() { p.askGold(r.whose.Value(), 0) }))
	r.scroll = widgets.Scrolled(widgets.VBox(r.nothing, r.rows.Box, r.pager.button))
	body := container.NewBorder(nil, widgets.VBox(r.chronicleFoot, r.ledgerFoot), nil, nil, r.scroll)
	r.box = widgets.Card(widgets.WithHeader(head, body))
	return r
}

// turnTo shows the entries of one character or, for 0, of everyone.
func (r *records) turnTo(who entity.ID) {
	r.whose.Bind(who)
	r.Redraw()
}

// write adds the GM's line. The tick lasts for one line, so that the next, a secret perhaps, is not shown to the players.
func (r *records) write(text string) error {
	if !r.forPlayers.Checked {
		return r.AddGMNote(r.whose.Value(), text)
	}
	err := r.AddPublicNote(r.whose.Value(), text)
	r.forPlayers.Bind(err != nil)
	return err
}

func (r *records) refresh() {
	c := r.Campaign()
	if c.Characters.Get(r.whose.Value()) == nil {
		r.whose.Bind(0)
	}
	r.whose.Offer(widgets.WithNone("Everyone", widgets.CharacterOptions(c.PartyFirst())))
	isLedger := r.ledger.Value()
	read := r.Chronicle
	if isLedger {
		read = r.Ledger
	}
	all, err := read(r.whose.Value())
	r.Try(err)
	entries := chronicle.Search(all, c.Settings.Calendar, r.search.Text)
	widgets.ShowIf(isLedger, r.ledgerFoot)
	widgets.ShowIf(!isLedger, r.chronicleFoot)
	if isLedger {
		totals := chronicle.Totals(entries)
		r.total.SetAs("In all "+explain.Signed(totals.Total())+" gp", totals)
	}
	switch {
	case len(all) == 0:
		r.nothing.SetOrHide("Nothing is written here yet.")
	case len(entries) == 0:
		r.nothing.SetOrHide("Nothing here matches the search.")
	default:
		r.nothing.SetOrHide("")
	}
	slices.Reverse(entries)
	if len(entries) > 0 && entries[0] != r.latest {
		r.latest = entries[0]
		r.pager.limit = entriesAtFirst
		r.scroll.ScrollToTop()
	}
	r.rows.Show(r.pager.shown(len(entries)), func(i int, row *entryRow) {
		date := ""
		if i == 0 || entries[i-1].Day != entries[i].Day {
			date = c.Settings.Calendar.Format(entries[i].Day)
		}
		row.set(entries[i], date, isLedger)
	})
}

// entryRow is one entry, under its date if it is the first of its day. A tap shows its working and its dice.
type entryRow struct {
	parts.Row
	entry             *chronicle.Entry
	heading, money    *fyne.Container
	date, text        *widgets.Text
	gold, purse, hint *widgets.Text
	dot               *widgets.Swatch
}

// kindTints has the colour of the dot before each kind of entry. The rest are muted.
var kindTints = map[chronicle.Kind]fyne.ThemeColorName{
	chronicle.Fighting: widgets.AttackerColor, chronicle.Learning: widgets.DefenderColor, chronicle.Healing: theme.ColorNameSuccess,
	chronicle.Night: theme.ColorNamePrimary, chronicle.Story: theme.ColorNamePrimary,
	chronicle.Occasion: theme.ColorNameWarning, chronicle.Overrule: theme.ColorNameWarning,
}

func newEntryRow() *entryRow {
	r := &entryRow{
		date: widgets.Line("").Serif(), text: widgets.Paragraph(""), dot: widgets.Dot(widgets.Muted),
		gold: widgets.Line("").Bold().Right(), purse: widgets.Caption("").Right(), hint: parts.Footnote(""),
	}
	var link *widgets.Link
	link = widgets.NewLink(r.text, func() { widgets.PopOver(link, r.entry.Text, widgets.Paragraph(working(r.entry))) })
	r.heading = widgets.Padded(8, 2, 0, 0, r.date)
	r.money = widgets.Columns{104}.Row(widgets.TightVBox(r.gold, r.purse))
	dot := container.NewVBox(widgets.Padded(5, 0, 0, 0, r.dot))
	line := widgets.Columns{8, widgets.Rest, widgets.Fit}.Panes(dot, widgets.TightVBox(link, r.hint), r.money)
	r.Box = widgets.TightVBox(r.heading, widgets.Padded(2, 2, 0, 0, line))
	return r
}

func (r *entryRow) set(e *chronicle.Entry, date string, inLedger bool) {
	r.entry = e
	r.date.Set(date)
	widgets.ShowIf(date != "", r.heading)
	r.text.SetTinted(e.Text, theme.ColorNameForeground)
	r.text.SetBold(e.Kind == chronicle.Night)
	tint, hasOwn := kindTints[e.Kind]
	if !hasOwn {
		tint = theme.ColorNameDisabled
	}
	r.dot.Tint(tint)
	switch {
	case e.Note != "":
		r.hint.SetOrHide("Note: " + e.Note)
	case e.Kind == chronicle.Story:
		r.hint.SetOrHide("For the players")
	default:
		r.hint.SetOrHide("")
	}
	widgets.ShowIf(inLedger, r.money)
	r.purse.Set(chronicle.FormatGold(e.Purse))
	if e.Gold < 0 {
		r.gold.SetTinted(explain.Signed(e.Gold), theme.ColorNameError)
	} else {
		r.gold.SetTinted(explain.Signed(e.Gold), theme.ColorNameSuccess)
	}
}

// working gives an entry's kind, the lines behind it and its dice.
func working(e *chronicle.Entry) string {
	lines := append([]string{e.Kind.Label() + "."}, e.Lines...)
	for _, roll := range e.Rolls {
		lines = append(lines, roll.String())
	}
	return strings.Join(lines, "\n")
}
