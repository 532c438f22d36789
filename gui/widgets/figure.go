package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/explain"
)

// Link is text that does something when tapped.
type Link struct {
	widget.BaseWidget
	text *Text
	tap  func()
}

// NewLink makes text tappable. Unless it has a colour of its own, it takes that of links.
func NewLink(text *Text, tap func()) *Link {
	if text.tint == theme.ColorNameForeground {
		text.Tinted(theme.ColorNameHyperlink)
	}
	l := &Link{text: text, tap: tap}
	l.ExtendBaseWidget(l)
	return l
}

// Set changes the text.
func (l *Link) Set(text string) { l.text.Set(text) }

// Tapped implements fyne.Tappable.
func (l *Link) Tapped(*fyne.PointEvent) {
	defer RecoverPanic()
	l.tap()
}

// Cursor implements desktop.Cursorable.
func (l *Link) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (l *Link) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(l.text) }

// Figure is a derived number that opens its working when tapped.
type Figure struct {
	Link  *Link
	title string
	sum   explain.Sum
}

// NewFigure makes a figure in the style of text. Its working opens under the title.
func NewFigure(title string, text *Text) *Figure {
	f := &Figure{title: title}
	f.Link = NewLink(text, func() {
		working := NewWorking()
		working.Set(f.sum)
		PopOver(f.Link, f.title, working.Box)
	})
	return f
}

// Set shows a sum's total, followed by a unit such as " AP".
func (f *Figure) Set(sum explain.Sum, unit string) { f.SetAs(explain.Number(sum.Total())+unit, sum) }

// SetAs shows any text for a sum.
func (f *Figure) SetAs(text string, sum explain.Sum) {
	f.sum = sum
	f.Link.Set(text)
}

// PopOver shows a note under something, until the GM taps elsewhere.
func PopOver(anchor fyne.CanvasObject, title string, content fyne.CanvasObject) {
	note := VBox(Paragraph(title).Bold(), ScrollPast(440, content))
	pop := widget.NewPopUp(Inset(8, Columns{380}.Row(note)), canvasOf(anchor))
	below := fyne.NewPos(0, anchor.Size().Height)
	pop.ShowAtRelativePosition(below, anchor)
	// Wrapped text knows its height only once it has its width.
	pop.Resize(pop.MinSize())
}

// Working is a sum set out a term a line, with its total.
type Working struct {
	Box   *fyne.Container
	terms *Rows[*termRow]
	total *Text
}

type termRow struct {
	box          *fyne.Container
	label, value *Text
}

func (r *termRow) Content() fyne.CanvasObject { return r.box }

// NewWorking makes an empty working.
func NewWorking() *Working {
	w := &Working{total: Words("0").Bold()}
	w.terms = NewRows(TightVBox(), func() *termRow {
		r := &termRow{label: Paragraph(""), value: Words("")}
		r.box = LeadRow(r.label, r.value)
		return r
	})
	w.Box = container.NewVBox(w.terms.Box, widget.NewSeparator(), LeadRow(Line("Total").Bold(), w.total))
	return w
}

// Set shows a sum.
func (w *Working) Set(sum explain.Sum) {
	w.terms.Show(len(sum), func(i int, r *termRow) {
		r.label.Set(explain.Capital(cmp.Or(sum[i].Label, "rolled")))
		if i == 0 {
			r.value.Set(explain.Number(sum[i].Value))
		} else {
			r.value.Set(explain.Signed(sum[i].Value))
		}
	})
	w.total.Set(explain.Number(sum.Total()))
}
