package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/explain"
)

// Text is plain text with no padding of its own. Its styling methods are for
// use when it is made, and return it for chaining.
type Text struct {
	widget.BaseWidget
	rich    *widget.RichText
	segment *widget.TextSegment
}

func newText(text string) *Text {
	t := &Text{segment: &widget.TextSegment{Text: text, Style: widget.RichTextStyleInline}}
	t.rich = widget.NewRichText(t.segment)
	t.ExtendBaseWidget(t)
	return t
}

// Words is text that takes the width it needs: for fixed or short text.
func Words(text string) *Text { return newText(text) }

// Line is text that ends in an ellipsis where it runs out of room.
func Line(text string) *Text {
	t := newText(text)
	t.rich.Truncation = fyne.TextTruncateEllipsis
	return t
}

// Paragraph is text that wraps.
func Paragraph(text string) *Text {
	t := newText(text)
	t.rich.Wrapping = fyne.TextWrapWord
	return t
}

// Caption is the small muted title of a field or column.
func Caption(text string) *Text { return Line(text).Small().Tinted(Muted) }

// Heading is the title of a card.
func Heading(text string) *Text { return Line(text).Serif() }

// Bold makes the text bold.
func (t *Text) Bold() *Text { t.segment.Style.TextStyle.Bold = true; return t }

// Small makes the text small.
func (t *Text) Small() *Text { t.segment.Style.SizeName = theme.SizeNameCaptionText; return t }

// Serif sets the text as a heading.
func (t *Text) Serif() *Text {
	t.segment.Style.TextStyle, t.segment.Style.SizeName = headingStyle, theme.SizeNameSubHeadingText
	return t
}

// Large sets the text as a title.
func (t *Text) Large() *Text {
	t.Serif().segment.Style.SizeName = theme.SizeNameHeadingText
	return t
}

// Aligned aligns the text.
func (t *Text) Aligned(to fyne.TextAlign) *Text { t.segment.Style.Alignment = to; return t }

// Right sets the text flush right.
func (t *Text) Right() *Text { return t.Aligned(fyne.TextAlignTrailing) }

// Tinted colours the text.
func (t *Text) Tinted(name fyne.ThemeColorName) *Text { t.segment.Style.ColorName = name; return t }

// String is the text shown.
func (t *Text) String() string { return t.segment.Text }

// Set changes the text.
func (t *Text) Set(text string) { t.SetTinted(text, t.segment.Style.ColorName) }

// SetTinted changes the text and its colour.
func (t *Text) SetTinted(text string, name fyne.ThemeColorName) {
	if t.segment.Text != text || t.segment.Style.ColorName != name {
		t.segment.Text, t.segment.Style.ColorName = text, name
		t.Refresh()
	}
}

// SetOrHide changes the text, and hides the widget while there is none.
func (t *Text) SetOrHide(text string) {
	t.Set(text)
	ShowIf(text != "", t)
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.New(unpadded{}, t.rich))
}

// unpadded cancels the padding that Fyne puts round text.
type unpadded struct{}

func (unpadded) MinSize(text []fyne.CanvasObject) fyne.Size {
	pad := 2 * theme.InnerPadding()
	return text[0].MinSize().SubtractWidthHeight(pad, pad)
}

func (unpadded) Layout(text []fyne.CanvasObject, size fyne.Size) {
	// Text not yet given its width would wrap at every letter, and ask for a towering height.
	if rich := text[0].(*widget.RichText); rich.Wrapping != fyne.TextWrapOff && size.Width < 40 {
		size.Width = 400
	}
	pad := theme.InnerPadding()
	text[0].Move(fyne.NewPos(-pad, -pad))
	text[0].Resize(size.AddWidthHeight(2*pad, 2*pad))
}

// Problem is where a group of fields says what is wrong. It is hidden while nothing is.
type Problem struct {
	*Text
	// about is the field that the message concerns, if any.
	about *Field
}

// NewProblem makes a Problem with nothing to report.
func NewProblem() *Problem {
	p := &Problem{Text: Paragraph("").Tinted(theme.ColorNameError)}
	p.Hide()
	return p
}

// Report shows an error, or clears the last for nil, and reports whether it was nil.
func (p *Problem) Report(err error) bool {
	p.about = nil
	if err == nil {
		p.SetOrHide("")
	} else {
		p.SetOrHide(explain.Sentence(err.Error()))
	}
	return err == nil
}
