package bestiarypage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/domain/bestiary"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// statBlock is the card beside the list.
type statBlock struct {
	page         *page
	box          *fyne.Container
	pages        widgets.Pages
	empty, full  fyne.CanvasObject
	name, origin *widgets.Text
	lines        *widgets.Rows[*blockLine]
	footnote     *widgets.Text
	remove       *widgets.Button
}

type blockLine struct {
	parts.Row
	label, text *widgets.Text
}

func newBlockLine() *blockLine {
	l := &blockLine{label: widgets.Line("").Tinted(widgets.Muted), text: widgets.Paragraph("")}
	l.Box = widgets.Columns{104, widgets.Rest}.Panes(l.label, l.text)
	return l
}

func newStatBlock(p *page) *statBlock {
	b := &statBlock{page: p, pages: widgets.NewPages(), name: widgets.Line("").Large(), origin: widgets.Caption("")}
	b.lines = widgets.NewRows(widgets.VBox(), newBlockLine)
	b.footnote = parts.Footnote("Muster plays the figures and the nature. The powers are for you to apply.")
	b.remove = widgets.NewButton("", func() {
		c := p.selected()
		p.report(p.change(c.Name, func() error { return p.env.RemoveCreatures(c.ID) }))
	})
	head := widgets.VBox(widgets.TightVBox(b.name, b.origin), widget.NewSeparator())
	buttons := widgets.HBox(widgets.NewButton("Change…", p.askChange), widgets.NewButton("Copy…", p.askCopy), b.remove)
	b.full = container.NewBorder(head, buttons, nil, nil, widgets.Scrolled(widgets.VBox(b.lines.Box, b.footnote)))
	b.empty = widgets.VBox(widgets.Heading("No such creature"), parts.Advice("Try fewer letters, or add it with “New creature…”."))
	b.box = widgets.Card(b.pages.Box)
	return b
}

func (b *statBlock) set(c *bestiary.Creature) {
	if c == nil {
		b.pages.ShowPage(b.empty)
		return
	}
	env := b.page.env
	origin := "from OSRIC 3.0"
	switch {
	case c.IsOwn() && env.StandardBestiary().Named(c.Name) != nil:
		origin = "as you have changed it"
		b.remove.Set("Reset to the standard")
	case c.IsOwn():
		origin = "your own"
		b.remove.Set("Remove")
	}
	if c.Group != "" {
		origin = c.Group + ", " + origin
	}
	b.name.Set(c.Name)
	b.origin.Set(explain.Capital(origin))
	widgets.ShowIf(c.IsOwn(), b.remove)
	widgets.ShowIf(len(c.PowersInWords()) > 0, b.footnote)
	block := c.Block(env.Rules())
	b.lines.Show(len(block), func(i int, line *blockLine) {
		line.label.Set(block[i].Label)
		line.text.Set(block[i].Text)
	})
	b.pages.ShowPage(b.full)
}
