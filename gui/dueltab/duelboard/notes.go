package duelboard

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/gui/widgets"
)

// cardNotes are the remarks on a duelist's card, the weightiest first. They share a fixed number of lines, so that
// the board stays still, and a click on any gives them all in full.
type cardNotes struct {
	box   *fyne.Container
	texts []*widgets.Text
	lines int
}

func newCardNotes() *cardNotes {
	n := new(cardNotes)
	n.box = container.New(n)
	for _, tint := range []fyne.ThemeColorName{theme.ColorNameError, theme.ColorNameWarning, widgets.Muted, widgets.Muted} {
		text := widgets.Paragraph("").Small().Tinted(tint)
		n.texts = append(n.texts, text)
		n.box.Add(widgets.NewLink(text, n.showAll))
	}
	return n
}

func (n *cardNotes) setCramped(cramped bool) {
	n.lines = 3
	if cramped {
		n.lines = 2
	}
}

func (n *cardNotes) set(conditions, declared, advantage, lastRound string) {
	for i, note := range []string{conditions, declared, advantage, lastRound} {
		n.texts[i].Set(note)
	}
}

func isBlank(t *widgets.Text) bool { return t.String() == "" }

func (n *cardNotes) showAll() {
	var notes []string
	for _, text := range slices.DeleteFunc(slices.Clone(n.texts), isBlank) {
		notes = append(notes, text.String())
	}
	widgets.PopOver(n.box, "How things stand", widgets.Paragraph(strings.Join(notes, "\n")))
}

// MinSize implements fyne.Layout.
func (n *cardNotes) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, float32(n.lines)*n.texts[0].LineHeight())
}

// Layout implements fyne.Layout.
func (n *cardNotes) Layout(links []fyne.CanvasObject, size fyne.Size) {
	lineHeight := n.texts[0].LineHeight()
	used := 0
	for i, text := range n.texts {
		shown := !isBlank(text) && used < n.lines
		widgets.ShowIf(shown, links[i])
		if !shown {
			continue
		}
		text.LimitLines(n.lines - used)
		text.Resize(fyne.NewSize(size.Width, text.Size().Height))
		height := text.MinSize().Height
		links[i].Move(fyne.NewPos(0, float32(used)*lineHeight))
		links[i].Resize(fyne.NewSize(size.Width, height))
		used += int(height/lineHeight + 0.5)
	}
}
