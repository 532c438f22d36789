package importing

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/explain"
	"muster/domain/intake"
	"muster/gui/kit"
	"muster/persistence/exchange"
)

// lines lists what an import would do, over what could not be read.
type lines struct {
	box      *fyne.Container
	list     *kit.List
	troubled *kit.Tick
	heading  *kit.Text
	warnings *kit.Text
	panel    *fyne.Container
	proposal *exchange.Proposal
	shown    []intake.Line
}

func newLines() *lines {
	l := &lines{heading: kit.Line("").Bold(), warnings: kit.Paragraph("")}
	widths := kit.Columns{56, 200, kit.Rest, 100}
	l.list = kit.NewList(widths, func(row int) {
		line := l.shown[row]
		l.tell(line.Name+", "+line.Place, append([]string{line.Reading}, line.Warnings...))
	})
	l.troubled = kit.NewTick("List only these", func(on bool) {
		l.troubled.Bind(on)
		l.set(l.proposal)
	})
	l.panel = kit.Notice(kit.Tight(kit.Lead(l.heading, l.troubled), kit.Capped(130, l.warnings)))
	l.box = container.NewBorder(kit.ListRow(widths.Titles("", "Name", "Read as", "From")), l.panel, nil, nil, l.list.Widget)
	return l
}

func sound(line intake.Line) bool { return line.Verdict != intake.Skipped && len(line.Warnings) == 0 }

func (l *lines) set(p *exchange.Proposal) {
	if l.proposal = p; p == nil {
		p = new(exchange.Proposal)
	}
	anyTroubled := slices.ContainsFunc(p.Lines, func(line intake.Line) bool { return !sound(line) })
	if l.shown = p.Lines; l.troubled.Checked && anyTroubled {
		l.shown = slices.DeleteFunc(slices.Clone(p.Lines), sound)
	}
	kit.ShowIf(anyTroubled, l.troubled)
	l.list.Set(len(l.shown), -1, l.cells)
	warnings := p.Warnings()
	l.tell(explain.Count(len(warnings), "thing", "things")+" to check", warnings)
}

func (l *lines) tell(heading string, sentences []string) {
	const most = 40
	shown := make([]string, min(len(sentences), most))
	for i := range shown {
		shown[i] = explain.Sentence(kit.Clip(sentences[i], 600))
	}
	if len(sentences) > most {
		shown = append(shown, "And "+explain.Number(len(sentences)-most)+" more: pick a line to see its own.")
	}
	l.heading.Set(heading)
	l.warnings.Set(strings.Join(shown, "\n"))
	kit.ShowIf(len(shown) > 0, l.panel)
	l.box.Refresh()
}

func (l *lines) cells(row int) []kit.Cell {
	line := l.shown[row]
	tint := map[intake.Verdict]fyne.ThemeColorName{intake.Added: theme.ColorNameSuccess, intake.Unchanged: kit.Muted, intake.Skipped: theme.ColorNameError}[line.Verdict]
	place := kit.Cell{Text: line.Place, Tint: kit.Muted}
	if len(line.Warnings) > 0 {
		place = kit.Cell{Text: "Check " + line.Place, Tint: theme.ColorNameWarning}
	}
	return []kit.Cell{{Text: string(line.Verdict), Tint: tint}, {Text: line.Name}, {Text: line.Reading}, place}
}
