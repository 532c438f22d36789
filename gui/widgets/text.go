package widgets

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Text is plain text with no padding of its own. Its styling methods are for
// use when it is made, and return it for chaining.
//
// It breaks its own lines. Fyne's RichText shapes its text anew at every
// change of size, and measures it several times in every frame.
type Text struct {
	widget.BaseWidget
	text  string
	face  typeface
	tint  fyne.ThemeColorName
	align fyne.TextAlign
	// fit makes the lines of one paragraph. It is nil for text that takes the width it needs.
	fit func(f typeface, paragraph string, width float32) []string
	// mostLines, unless 0, is the number of lines at which the text is cut short.
	mostLines int

	// These are the text as it was last typeset. lines is nil if it has changed since.
	lines   []string
	width   float32
	minSize fyne.Size
}

func newText(text string, fit func(typeface, string, float32) []string) *Text {
	t := &Text{text: text, tint: theme.ColorNameForeground, fit: fit, face: typeface{size: theme.SizeNameText}}
	t.ExtendBaseWidget(t)
	return t
}

// Words is text that takes the width it needs: for fixed or short text.
func Words(text string) *Text { return newText(text, nil) }

// Line is text that ends in an ellipsis where it runs out of room.
func Line(text string) *Text { return newText(text, typeface.shorten) }

// Paragraph is text that wraps.
func Paragraph(text string) *Text { return newText(text, typeface.wrap) }

// Caption is the small muted title of a field or column.
func Caption(text string) *Text { return Line(text).Small().Tinted(Muted) }

// Heading is the title of a card.
func Heading(text string) *Text { return Line(text).Serif() }

// Bold makes the text bold.
func (t *Text) Bold() *Text { t.face.style.Bold = true; return t }

// Small makes the text small.
func (t *Text) Small() *Text { t.face.size = theme.SizeNameCaptionText; return t }

// Serif sets the text as a heading.
func (t *Text) Serif() *Text {
	t.face = typeface{size: theme.SizeNameSubHeadingText, style: headingStyle}
	return t
}

// Large sets the text as a title.
func (t *Text) Large() *Text {
	t.face = typeface{size: theme.SizeNameHeadingText, style: headingStyle}
	return t
}

// Aligned aligns the text.
func (t *Text) Aligned(to fyne.TextAlign) *Text { t.align = to; return t }

// Right sets the text flush right.
func (t *Text) Right() *Text { return t.Aligned(fyne.TextAlignTrailing) }

// Tinted colours the text.
func (t *Text) Tinted(name fyne.ThemeColorName) *Text { t.tint = name; return t }

// String is the text shown.
func (t *Text) String() string { return t.text }

// Set changes the text.
func (t *Text) Set(text string) { t.SetTinted(text, t.tint) }

// SetTinted changes the text and its colour.
func (t *Text) SetTinted(text string, name fyne.ThemeColorName) {
	if t.text != text || t.tint != name {
		t.text = text
		t.tint = name
		t.lines = nil
		t.Refresh()
	}
}

// SetBold makes the text bold, or not.
func (t *Text) SetBold(bold bool) {
	if t.face.style.Bold != bold {
		t.face.style.Bold = bold
		t.lines = nil
		t.Refresh()
	}
}

// LimitLines has the text end in an ellipsis if it needs more than so many lines.
func (t *Text) LimitLines(most int) {
	if t.mostLines != most {
		t.mostLines = most
		t.lines = nil
		t.Refresh()
	}
}

// LineHeight is the height of one line.
func (t *Text) LineHeight() float32 { return t.face.measure("M").Height }

// FullWidth is the width in which the text would be one whole line.
func (t *Text) FullWidth() float32 { return t.face.measure(t.text).Width }

// SetOrHide changes the text, and hides the widget while there is none.
func (t *Text) SetOrHide(text string) {
	t.Set(text)
	ShowIf(text != "", t)
}

// typeset breaks the text into lines for the present width, unless that is done already.
func (t *Text) typeset() {
	width := t.Size().Width
	// Text not yet given its width would wrap at every letter, and ask for a towering height.
	if width < 12 {
		width = 400
	}
	if t.lines != nil && (t.fit == nil || t.width == width) {
		return
	}
	t.lines = nil
	t.width = width
	t.minSize = t.face.measure("M")
	if t.fit == nil {
		t.minSize.Width = 0
	}
	for paragraph := range strings.SplitSeq(t.text, "\n") {
		if t.fit == nil {
			t.lines = append(t.lines, paragraph)
			t.minSize.Width = max(t.minSize.Width, t.face.measure(paragraph).Width)
		} else {
			t.lines = append(t.lines, t.fit(t.face, paragraph, width)...)
		}
	}
	if last := t.mostLines - 1; last >= 0 && len(t.lines) > t.mostLines {
		t.lines = append(t.lines[:last], t.face.shorten(strings.Join(t.lines[last:], " "), width)...)
	}
	t.minSize.Height *= float32(len(t.lines))
}

// MinSize implements fyne.Widget.
func (t *Text) MinSize() fyne.Size {
	t.typeset()
	return t.minSize
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &textRenderer{text: t}
	r.Layout(t.Size())
	return r
}

type textRenderer struct {
	text  *Text
	lines []fyne.CanvasObject
}

func (r *textRenderer) Destroy()                     {}
func (r *textRenderer) MinSize() fyne.Size           { return r.text.MinSize() }
func (r *textRenderer) Objects() []fyne.CanvasObject { return r.lines }

func (r *textRenderer) Layout(size fyne.Size) {
	t := r.text
	height := t.MinSize().Height / float32(len(t.lines))
	for len(r.lines) < len(t.lines) {
		r.lines = append(r.lines, &canvas.Text{})
	}
	r.lines = r.lines[:len(t.lines)]
	ink := theme.Color(cmp.Or(t.tint, theme.ColorNameForeground))
	for i, text := range t.lines {
		line := r.lines[i].(*canvas.Text)
		line.Text = text
		line.Color = ink
		line.Alignment = t.align
		line.TextSize = theme.Size(t.face.size)
		line.TextStyle = t.face.style
		line.FontSource = t.face.font(text)
		line.Move(fyne.NewPos(0, height*float32(i)))
		line.Resize(fyne.NewSize(size.Width, height))
	}
}

func (r *textRenderer) Refresh() {
	r.Layout(r.text.Size())
	canvas.Refresh(r.text)
}

// Clip shortens a name to fit a button or a menu.
func Clip(text string, letters int) string {
	if runes := []rune(text); len(runes) > letters {
		return string(runes[:letters-1]) + "…"
	}
	return text
}
