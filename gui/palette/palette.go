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
	// words has each command's label and place as they are searched.
	words [][2]string
	// more adds what can be listed only once there is a search.
	more     func(search string) []widgets.Command
	selected int
	pop      *widget.PopUp
	list     *widgets.List
	nothing  *widgets.Text
}

// Open shows the palette. Of commands that match alike, the earlier comes first.
func Open(w fyne.Window, commands []widgets.Command, more func(search string) []widgets.Command) {
	p := &palette{commands: commands, more: more, nothing: widgets.Line("Nothing matches.").Tinted(widgets.Muted)}
	for _, c := range commands {
		p.words = append(p.words, [2]string{entity.Fold(strings.TrimSuffix(c.Label, "…")), entity.Fold(c.Where)})
	}
	search := widgets.NewInput("").Hinted("An action, a character, a rule, or dice such as 3d6")
	search.OnChanged, search.OnEnter = p.search, func() { p.run(p.selected) }
	search.OnArrow = func(step int) { p.show(min(max(p.selected+step, 0), len(p.found)-1)) }
	p.list = widgets.NewList(widgets.Columns{-3, -2}, p.run)
	hint := widgets.Caption("Up and Down choose, Enter does it, Escape closes.")
	p.pop = widget.NewModalPopUp(widgets.Inset(10, container.NewBorder(widgets.Down(search, p.nothing), hint, nil, nil, p.list.Widget)), w.Canvas())
	p.pop.Resize(fyne.NewSize(720, 440))
	p.pop.Show()
	p.search("")
	w.Canvas().Focus(search)
}

// rank is lower the better a command matches every word of a search, and -1 if it does not.
func rank(label, where string, words []string) int {
	phrase, whole := strings.Join(words, " "), label+" "+where
	all := func(text, edge string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(" "+text, edge+word) })
	}
	return slices.Index([]bool{label == phrase, strings.HasPrefix(label, phrase), all(label, " "), all(whole, " "), all(whole, "")}, true)
}

func (p *palette) search(text string) {
	words := strings.Fields(entity.Fold(text))
	var ranked [5][]widgets.Command
	for i, c := range p.commands {
		if r := rank(p.words[i][0], p.words[i][1], words); r >= 0 {
			ranked[r] = append(ranked[r], c)
		}
	}
	if p.found = slices.Concat(ranked[:]...); len(words) > 0 {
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
