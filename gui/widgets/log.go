package widgets

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/ask"
	"muster/domain/explain"
)

// These are how many entries a log and a brief log show at first. Twice as many are added on request.
const logPage, briefLogPage = 10, 30

// briefLines is the most lines of detail that a brief log gives unasked.
const briefLines = 6

// LogEntry is one item of a log as it is shown.
type LogEntry struct {
	When  string // if set, stands above the title
	Title string
	Lines []string
	// Working is the arithmetic behind the lines, which is shown on request.
	Working []string
	Rolls   []ask.Answer
	Tint    fyne.ThemeColorName
	Change  func() // if set, is offered beside the dice
}

// Log shows the latest entries of a log, newest first.
type Log struct {
	Box     *container.Scroll
	rows    *Rows[*logRow]
	more    *Button
	page    int
	limit   int
	entries int
	entry   func(i int) LogEntry
	// A brief log gives the details of one entry only, which is the open one, counted from the newest.
	brief bool
	open  int
	// tapped is set once the GM has opened an entry, which is then given in full.
	tapped bool
}

// NewLog makes an empty log.
func NewLog() *Log {
	l := &Log{rows: NewRows(VBox(), newLogRow), page: logPage, limit: logPage}
	l.more = NewButton("Show earlier", func() {
		l.limit += 2 * l.page
		l.Set(l.entries, l.entry)
	}).Quiet()
	l.Box = Scrolled(VBox(l.rows.Box, l.more))
	return l
}

// NewBriefLog makes an empty log that has a line an entry. The newest gives its details, or else the one that was last tapped.
func NewBriefLog() *Log {
	l := NewLog()
	l.brief = true
	l.page = briefLogPage
	l.limit = briefLogPage
	return l
}

// Set shows a log of so many entries, numbered from the oldest.
func (l *Log) Set(entries int, entry func(i int) LogEntry) {
	if entries != l.entries {
		l.limit = l.page
		l.open = 0
		l.tapped = false
		l.Box.ScrollToTop()
	}
	l.entries = entries
	l.entry = entry
	l.rows.Show(min(entries, l.limit), func(i int, r *logRow) {
		e := entry(entries - 1 - i)
		// A long working would push what came just before it out of sight.
		if l.brief && !l.tapped && len(e.Lines) > briefLines {
			e.Working = slices.Concat(e.Lines, e.Working)
			e.Lines = nil
		}
		r.set(e)
		r.onOpen = func() {
			l.open = i
			l.tapped = true
			l.Set(entries, entry)
			Reflow(l.Box)
		}
		folded := l.brief && i != l.open
		ShowIf(folded, r.opener)
		ShowIf(!folded, r.details)
	})
	ShowIf(entries > l.limit, l.more)
}

type logRow struct {
	box, details      *fyne.Container
	when, title, body *Text
	// opener stands in place of the details while the row is folded.
	opener, working, dice, change *Link
	onOpen, onChange              func()
	rolls                         []ask.Answer
	workingLines                  []string
}

func newLogRow() *logRow {
	r := &logRow{when: Caption(""), title: Paragraph("").Bold(), body: Paragraph("").Small()}
	r.dice = NewLink(Line("").Small(), func() {
		lines := make([]string, len(r.rolls))
		for i, roll := range r.rolls {
			lines[i] = roll.String()
		}
		PopOver(r.dice, "Every die and choice", Paragraph(strings.Join(lines, "\n")).Small())
	})
	r.working = NewLink(Words("The working").Small(), func() {
		PopOver(r.working, "The working", Paragraph(strings.Join(r.workingLines, "\n")).Small())
	})
	r.change = NewLink(Words("Change").Small(), func() { r.onChange() })
	r.opener = NewLink(Paragraph(""), func() { r.onOpen() })
	r.details = TightVBox(r.title, r.body, LeadRow(r.dice, r.working, r.change))
	r.box = TightVBox(r.when, r.opener, r.details)
	return r
}

func (r *logRow) Content() fyne.CanvasObject { return r.box }

func (r *logRow) set(e LogEntry) {
	r.rolls = e.Rolls
	r.workingLines = e.Working
	ShowIf(len(e.Working) > 0, r.working)
	r.onChange = e.Change
	r.when.SetOrHide(e.When)
	r.title.SetTinted(e.Title, e.Tint)
	r.opener.text.SetTinted(e.Title, e.Tint)
	body := strings.Join(e.Lines, "\n• ")
	// Without a mark, several lines that wrap read as one.
	if len(e.Lines) > 1 {
		body = "• " + body
	}
	r.body.SetOrHide(body)
	dice := rollsLine(e.Rolls)
	r.dice.Set(dice)
	ShowIf(dice != "", r.dice)
	ShowIf(dice != "" && e.Change != nil, r.change)
}

// rollsLine writes a run of dice briefly, starring those thrown at the table.
func rollsLine(rolls []ask.Answer) string {
	var faces []string
	for _, roll := range rolls {
		switch {
		case roll.IsChoice():
		case roll.Thrown:
			faces = append(faces, explain.Number(roll.Pips)+"*")
		default:
			faces = append(faces, explain.Number(roll.Pips))
		}
	}
	if faces == nil {
		return ""
	}
	return "Dice: " + strings.Join(faces, ", ")
}
