package importing

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/gui/widgets"
	"muster/persistence/exchange"
)

// lineList lists what an import would do, over what could not be read.
type lineList struct {
	box          *fyne.Container
	list         *widgets.List
	onlyProblems *widgets.CheckBox
	heading      *widgets.Text
	warnings     *widgets.Text
	panel        *fyne.Container
	proposal     *exchange.Proposal
	shown        []importplan.Line
}

func newLineList() *lineList {
	l := &lineList{heading: widgets.Line("").Bold(), warnings: widgets.Paragraph("")}
	widths := widgets.Columns{56, -2, -6, -2, 100}
	l.list = widgets.NewList(widths, func(row int) {
		line := l.shown[row]
		l.showWarnings(line.Name+", "+line.Place, append([]string{line.Reading}, line.Warnings...))
	})
	l.onlyProblems = widgets.NewCheckBox("List only these", func(on bool) {
		l.onlyProblems.Bind(on)
		l.set(l.proposal)
	})
	l.panel = widgets.Notice(widgets.TightVBox(widgets.LeadRow(l.heading, l.onlyProblems), widgets.ScrollPast(130, l.warnings)))
	l.box = container.NewBorder(widgets.ListRow(widths.Titles("", "Name", "Read as", "Why", "From")), l.panel, nil, nil, l.list.Widget)
	return l
}

func isSound(line importplan.Line) bool {
	return line.Verdict != importplan.Skipped && len(line.Warnings) == 0
}

func (l *lineList) set(p *exchange.Proposal) {
	l.proposal = p
	if p == nil {
		p = new(exchange.Proposal)
	}
	anyProblems := slices.ContainsFunc(p.Lines, func(line importplan.Line) bool { return !isSound(line) })
	l.shown = p.Lines
	if l.onlyProblems.Checked && anyProblems {
		l.shown = slices.DeleteFunc(slices.Clone(p.Lines), isSound)
	}
	widgets.ShowIf(anyProblems, l.onlyProblems)
	l.list.Set(len(l.shown), -1, l.cells)
	warnings := p.Warnings()
	l.showWarnings(explain.Count(len(warnings), "thing", "things")+" to check", warnings)
}

func (l *lineList) showWarnings(heading string, sentences []string) {
	const most = 40
	shown := make([]string, min(len(sentences), most))
	for i := range shown {
		shown[i] = explain.Sentence(widgets.Clip(sentences[i], 600))
	}
	if len(sentences) > most {
		shown = append(shown, "And "+explain.Number(len(sentences)-most)+" more: pick a line to see its own.")
	}
	l.heading.Set(heading)
	l.warnings.Set(strings.Join(shown, "\n"))
	widgets.ShowIf(len(shown) > 0, l.panel)
	l.box.Refresh()
}

var verdictTints = map[importplan.Verdict]fyne.ThemeColorName{
	importplan.Added:     theme.ColorNameSuccess,
	importplan.Unchanged: widgets.Muted,
	importplan.Skipped:   theme.ColorNameError,
}

func (l *lineList) cells(row int) []widgets.Cell {
	line := l.shown[row]
	place := widgets.Cell{Text: line.Place, Tint: widgets.Muted}
	if len(line.Warnings) > 0 {
		place = widgets.Cell{Text: "Check " + line.Place, Tint: theme.ColorNameWarning}
	}
	verdict := widgets.Cell{Text: string(line.Verdict), Tint: verdictTints[line.Verdict]}
	return []widgets.Cell{verdict, {Text: line.Name}, {Text: line.Reading}, {Text: line.Why, Tint: widgets.Muted}, place}
}
