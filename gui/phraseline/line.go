// Package phraseline is the line on which troops, foes or characters are typed, with Muster's reading of it beneath.
package phraseline

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/phrase"
	"muster/gui/bestiarypage"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// mostRowsHigh is the height past which the reading scrolls.
const mostRowsHigh = 150

// Line is a field, a button that picks from the Bestiary, and the reading of what has been typed.
type Line struct {
	Box   *fyne.Container
	Field *widgets.Field

	env     *widgets.Env
	read    func(text string) []phrase.Row
	reading *fyne.Container
	rows    *widgets.Rows[*row]
	problem *widgets.Problem
}

// New makes a line. read gives the reading of a text, as phrase.Reading's AsUnits and AsFoes do.
// submit runs at Enter, and the line is then cleared unless it fails. It is nil for a line that a form reads.
// beside is anything more to put beside the field.
func New(env *widgets.Env, hint string, read func(string) []phrase.Row, submit func(string) error, beside ...fyne.CanvasObject) *Line {
	picker := widgets.NewButton("Bestiary…", nil)
	l := NewPlain(env, hint, read, submit, append([]fyne.CanvasObject{picker}, beside...)...)
	picker.OnTapped = l.pick
	return l
}

// NewPlain is New for a line that has no use for the Bestiary.
func NewPlain(
	env *widgets.Env, hint string, read func(text string) []phrase.Row, submit func(text string) error, beside ...fyne.CanvasObject,
) *Line {
	l := &Line{env: env, read: read, Field: widgets.NewInput(""), problem: widgets.NewProblem()}
	if submit != nil {
		l.Field = widgets.NewField(nil, func(text string) error { return l.submit(text, submit) })
	}
	l.Field.OnlyOnEnter = true
	l.Field.PlaceHolder = hint
	l.Field.PastedBreak = " " + phrase.LineBreak + " "
	l.Field.OnChanged = func(string) {
		l.Field.Flag(nil)
		l.show(nil)
	}
	l.rows = widgets.NewRows(widgets.TightVBox(), newRow)
	l.reading = widgets.ScrollPast(mostRowsHigh, widgets.Padded(3, 1, 8, 0, l.rows.Box))
	l.reading.Hide()
	l.Box = widgets.TightVBox(widgets.LeadRow(l.Field, beside...), l.reading, l.problem.Text)
	return l
}

// ReadingAbove puts the reading over the field, so that a line at the foot of a page stays still as it is typed.
func (l *Line) ReadingAbove() *Line {
	slices.Reverse(l.Box.Objects)
	return l
}

func (l *Line) submit(text string, submit func(string) error) error {
	if entity.Tidy(text) == "" {
		return nil
	}
	err := submit(text)
	if err != nil {
		l.show(err)
	}
	return err
}

// show reads the line afresh. refusal is why it has just been refused, if it has. Until then a fault is only a hint, since
// the GM may be in the middle of a word.
func (l *Line) show(refusal error) {
	var rows []phrase.Row
	if entity.Tidy(l.Field.Text) != "" {
		rows = l.read(l.Field.Text)
	}
	l.rows.Show(len(rows), func(i int, r *row) { r.set(rows[i], refusal != nil) })
	widgets.ShowIf(len(rows) > 0, l.reading)
	if slices.ContainsFunc(rows, func(r phrase.Row) bool { return r.Err != nil }) {
		refusal = nil
	}
	l.problem.Report(refusal)
	widgets.Reflow(l.Box)
}

// pick adds a creature from the Bestiary to the line. A number that has been typed alone is proposed as its count.
func (l *Line) pick() {
	typed := strings.TrimRight(l.Field.Text, " ,")
	count := ""
	if _, err := dice.Parse(typed); err == nil {
		count, typed = typed, ""
	}
	bestiarypage.Pick(l.env, count, func(words string) {
		if typed != "" {
			words = typed + ", " + words
		}
		l.env.Focus(l.Field)
		l.Field.SetText(words)
		l.Field.CursorColumn = utf8.RuneCountInString(words)
		l.Field.Refresh()
	})
}

// row is the reading of one group.
type row struct {
	parts.Row
	who, figures, worth, remark *widgets.Text
}

func newRow() *row {
	r := &row{who: widgets.Paragraph("").Bold(), figures: widgets.Paragraph("").Small(), worth: widgets.Words("")}
	r.remark = widgets.Paragraph("").Small()
	r.Box = widgets.TightVBox(widgets.Columns{-4, -7, widgets.Fit}.Row(r.who, r.figures, r.worth), r.remark)
	return r
}

func (r *row) set(reading phrase.Row, refused bool) {
	r.who.Set(reading.Who)
	r.figures.Set(reading.Figures)
	r.worth.Set(reading.Worth)
	switch {
	case reading.Err != nil && refused:
		r.remark.SetTinted(explain.Sentence(reading.Err.Error()), theme.ColorNameError)
	case reading.Err != nil:
		r.remark.SetTinted(explain.Sentence(reading.Err.Error()), theme.ColorNameWarning)
	default:
		r.remark.SetTinted(reading.Remark, theme.ColorNameWarning)
	}
	widgets.ShowIf(r.remark.String() != "", r.remark)
}
