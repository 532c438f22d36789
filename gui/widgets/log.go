package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/ask"
	"muster/domain/explain"
)

// logPage is how many entries a log shows at first, and adds on request.
const logPage = 10

// LogEntry is one item of a log as it is shown.
type LogEntry struct {
	When   string // if set, stands above the title
	Title  string
	Lines  []string
	Rolls  []ask.Answer
	Tint   fyne.ThemeColorName
	Change func() // if set, is offered beside the dice
}

// Log shows the latest entries of a log, newest first.
type Log struct {
	Box     *container.Scroll
	rows    *Rows[*logRow]
	more    *Button
	limit   int
	entries int
	entry   func(i int) LogEntry
}

// NewLog makes an empty log.
func NewLog() *Log {
	l := &Log{rows: NewRows(VBox(), newLogRow), limit: logPage}
	l.more = NewButton("Show earlier", func() {
		l.limit += 2 * logPage
		l.Set(l.entries, l.entry)
	}).Quiet()
	l.Box = Scrolled(VBox(l.rows.Box, l.more))
	return l
}

// Set shows a log of so many entries, numbered from the oldest.
func (l *Log) Set(entries int, entry func(i int) LogEntry) {
	if entries != l.entries {
		l.limit = logPage
		l.Box.ScrollToTop()
	}
	l.entries = entries
	l.entry = entry
	l.rows.Show(min(entries, l.limit), func(i int, r *logRow) { r.set(entry(entries - 1 - i)) })
	ShowIf(entries > l.limit, l.more)
}

type logRow struct {
	box               *fyne.Container
	when, title, body *Text
	dice, change      *Link
	onChange          func()
	rolls             []ask.Answer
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
	r.change = NewLink(Words("Change").Small(), func() { r.onChange() })
	r.box = TightVBox(r.when, r.title, r.body, LeadRow(r.dice, r.change))
	return r
}

func (r *logRow) Content() fyne.CanvasObject { return r.box }

func (r *logRow) set(e LogEntry) {
	r.rolls = e.Rolls
	r.onChange = e.Change
	r.when.SetOrHide(e.When)
	r.title.SetTinted(e.Title, e.Tint)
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
