package printout

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/report"
)

// markdown writes doc as CommonMark with GitHub's tables.
func markdown(doc report.Document) []byte {
	parts := slices.Concat(markdownTitle(doc.Title, doc.Subtitle), markdownBlocks(doc.Blocks))
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return []byte(strings.Join(parts, "\n\n") + "\n")
}

func markdownBlocks(blocks []report.Block) []string {
	var parts []string
	for _, b := range blocks {
		switch b := b.(type) {
		case report.PageBreak:
			parts = append(append(parts, "---"), markdownTitle(b.Title, b.Subtitle)...)
		case report.Heading:
			parts = append(parts, markdownHeading("##", b.Text))
		case report.Paragraph:
			parts = append(parts, markdownParagraph(b))
		case report.Passage:
			parts = append(parts, markdownPassage(b))
		case report.List:
			parts = append(parts, markdownList(b.Items))
		case report.Table:
			parts = append(parts, strong(escapeInline(b.Caption)), markdownTable(b))
		case report.Chart:
			parts = append(parts, strong(escapeInline(b.Title)), markdownTable(chartTable(b)))
		case report.Pair:
			parts = append(parts, markdownBlocks(slices.Concat(b.Left, b.Right))...)
		case report.Panel:
			parts = append(parts, strong(escapeInline(b.Title)), markdownList(b.Items))
		case report.Diagram:
			cells := make([]string, len(b.Cells))
			for i, c := range b.Cells {
				cells[i] = c.Title + ": " + c.Text
			}
			parts = append(parts, markdownList(cells))
		case report.Scores:
			items := make([]string, len(b))
			for i, s := range b {
				items[i] = s.Name + " " + s.Figure
				if s.Note != "" {
					items[i] += " (" + s.Note + ")"
				}
			}
			parts = append(parts, markdownList(items))
		case report.Boxes:
			parts = append(parts, markdownBoxes(b))
		}
	}
	return parts
}

func markdownTitle(title, subtitle string) []string {
	return []string{markdownHeading("#", title), escapeLines(subtitle, "")}
}

func markdownHeading(hashes, text string) string {
	text = escapeInline(text)
	if text == "" {
		return ""
	}
	return hashes + " " + closingHashes.ReplaceAllString(text, `$1\$2`)
}

func markdownParagraph(p report.Paragraph) string {
	text := escapeLines(p.Text, "")
	if p.Style == report.Lead && text != "" {
		return "> " + strings.ReplaceAll(text, "\n", "\n> ")
	}
	return text
}

// markdownPassage runs the margin and the title in before the text.
func markdownPassage(p report.Passage) string {
	labels := slices.DeleteFunc([]string{p.Margin, p.Title}, func(label string) bool { return oneLine(label) == "" })
	label := strong(escapeInline(strings.Join(labels, " · ")))
	text := escapeLines(p.Text, "")
	if label == "" || text == "" {
		return label + text
	}
	return label + "  \n" + text
}

func markdownList(items []string) string {
	var lines []string
	for _, item := range items {
		if text := escapeLines(item, "  "); text != "" {
			lines = append(lines, "- "+text)
		}
	}
	return strings.Join(lines, "\n")
}

func markdownBoxes(b report.Boxes) string {
	count := max(b.Count, 0)
	ticked := min(max(b.Ticked, 0), count)
	return strings.TrimSpace(escapeLines(b.Label, "") + strings.Repeat(" [x]", ticked) + strings.Repeat(" [ ]", count-ticked))
}

func markdownTable(table report.Table) string {
	columns := tableColumns(table)
	if len(columns) == 0 {
		return ""
	}
	var lines []string
	add := func(text func(i int) string) {
		cells := make([]string, len(columns))
		for i := range cells {
			cells[i] = text(i)
		}
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
	}
	add(func(i int) string { return escapeInline(columns[i].Title) })
	add(func(i int) string {
		if columns[i].Figures {
			return "---:"
		}
		return "---"
	})
	for _, row := range table.Rows {
		add(func(i int) string {
			if row.Total {
				return strong(escapeInline(cellText(row, i)))
			}
			return escapeInline(cellText(row, i))
		})
	}
	return strings.Join(lines, "\n")
}

// chartTable has a row for each label and a column for each series.
func chartTable(c report.Chart) report.Table {
	if len(c.Series) == 0 {
		return report.Table{}
	}
	table := report.Table{Columns: []report.Column{{}}}
	for _, s := range c.Series {
		table.Columns = append(table.Columns, report.Column{Title: s.Name, Figures: true})
	}
	for i := range chartLength(c) {
		cells := make([]string, len(table.Columns))
		if i < len(c.Labels) {
			cells[0] = c.Labels[i]
		}
		for n, s := range c.Series {
			if i < len(s.Values) {
				cells[n+1] = strconv.Itoa(s.Values[i])
			}
		}
		table.Rows = append(table.Rows, report.Row{Cells: cells})
	}
	return table
}

func strong(escaped string) string {
	if escaped == "" {
		return ""
	}
	return "**" + escaped + "**"
}

var (
	inlineMarkup  = regexp.MustCompile("[\\\\|*_`\\[\\]<>~]|&#?[0-9A-Za-z]+;")
	blockOpener   = regexp.MustCompile(`^(#|[-+]( |$)|[-=:][-=: ]*$)`)
	listNumber    = regexp.MustCompile(`^(\d{1,9})([.)]( |$))`)
	closingHashes = regexp.MustCompile(`(^| )(#+)$`)
)

// escaped returns the lines of text that are not blank, with inline markup disarmed.
func escaped(text string) []string {
	text = inlineMarkup.ReplaceAllString(cleanText(text), `\$0`)
	if strings.Count(text, "$") > 1 { // a pair would enclose a formula
		text = strings.ReplaceAll(text, "$", `\$`)
	}
	var lines []string
	for l := range strings.SplitSeq(text, "\n") {
		l = strings.TrimSpace(l)
		if l != "" {
			lines = append(lines, l)
		}
	}
	return lines
}

// escapeInline is for cells and headings, which must stay on one source line.
func escapeInline(text string) string { return strings.Join(escaped(text), "<br>") }

// escapeLines is for running text, where the start of a line could open a
// heading, a list or a rule. Later lines get the indent.
func escapeLines(text, indent string) string {
	lines := escaped(text)
	for i, l := range lines {
		lines[i] = listNumber.ReplaceAllString(blockOpener.ReplaceAllString(l, `\$0`), `$1\$2`)
	}
	return strings.Join(lines, "  \n"+indent)
}
