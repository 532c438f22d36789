// Package palette is the command palette: a search over everything that can be done or turned to.
package palette

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/domain/entity"
	"muster/gui/widgets"
)

type palette struct {
	commands, found []widgets.Command
	// folded has each command's label and place as they are searched.
	folded []searchText
	// more adds what can be listed only once there is a search.
	more     func(search string) []widgets.Command
	selected int
	pop      *widget.PopUp
	list     *widgets.List
	nothing  *widgets.Text
}

type searchText struct{ label, where string }

// Open shows the palette. Of commands that match alike, the earlier comes first.
func Open(w fyne.Window, commands []widgets.Command, more func(search string) []widgets.Command) {
	p := &palette{commands: commands, more: more, nothing: widgets.Line("Nothing matches.").Tinted(widgets.Muted)}
	for _, c := range commands {
		p.folded = append(p.folded, searchText{entity.Fold(strings.TrimSuffix(c.Label, "…")), entity.Fold(c.Where)})
	}
	search := widgets.NewInput("").Hinted("An action, a character, a rule, or dice such as 3d6")
	search.OnChanged = p.search
	search.OnEnter = func() { p.run(p.selected) }
	search.OnArrow = func(step int) { p.show(min(max(p.selected+step, 0), len(p.found)-1)) }
	p.list = widgets.NewList(widgets.Columns{-3, -2}, p.run)
	hint := widgets.Caption("Up and Down choose, Enter does it, Escape closes.")
	body := container.NewBorder(widgets.VBox(search, p.nothing), hint, nil, nil, p.list.Widget)
	p.pop = widget.NewModalPopUp(widgets.Inset(10, body), w.Canvas())
	p.pop.Resize(fyne.NewSize(720, 440))
	p.pop.Show()
	p.search("")
	w.Canvas().Focus(search)
}

// The ways in which a command can match a search, best first.
const (
	wholeLabel = iota
	startOfLabel
	wordsOfLabel
	wordsOfLabelOrPlace
	anywhere
	noMatch
)

func (t searchText) match(words []string) int {
	phrase := strings.Join(words, " ")
	// hasAll reports whether the text has every word after a prefix. With a space, each must begin a word of the text.
	hasAll := func(text, prefix string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(" "+text, prefix+word) })
	}
	switch both := t.label + " " + t.where; {
	case t.label == phrase:
		return wholeLabel
	case strings.HasPrefix(t.label, phrase):
		return startOfLabel
	case hasAll(t.label, " "):
		return wordsOfLabel
	case hasAll(both, " "):
		return wordsOfLabelOrPlace
	case hasAll(both, ""):
		return anywhere
	}
	return noMatch
}

func (p *palette) search(text string) {
	words := strings.Fields(entity.Fold(text))
	var ranked [noMatch][]widgets.Command
	for i, c := range p.commands {
		if rank := p.folded[i].match(words); rank != noMatch {
			ranked[rank] = append(ranked[rank], c)
		}
	}
	p.found = slices.Concat(ranked[:]...)
	if len(words) > 0 {
		p.found = append(p.found, p.more(text)...)
	}
	widgets.ShowIf(len(p.found) == 0, p.nothing)
	p.show(0)
}

func (p *palette) show(selected int) {
	p.selected = selected
	p.list.Set(len(p.found), min(selected, len(p.found)-1), func(row int) []widgets.Cell {
		return []widgets.Cell{{Text: p.found[row].Label}, {Text: p.found[row].Where, Tint: widgets.Muted}}
	})
}

func (p *palette) run(row int) {
	if row >= 0 && row < len(p.found) {
		p.pop.Hide()
		p.found[row].Do()
	}
}
