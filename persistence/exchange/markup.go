package exchange

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markdownhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"muster/domain/entity"
	"muster/domain/importplan"
	"muster/domain/statblock"
)

// maxMarkupSize is the limit for a page of Markdown or HTML.
const maxMarkupSize = 5 * megabyte

var (
	htmlMark     = regexp.MustCompile(`(?i)^\s*<(?:!doctype html|html|body|table|div|p|h[1-6]|meta)\b`)
	markdownMark = regexp.MustCompile(`(?m)^[ |:]*-{2,}[ :]*\|[ |:-]*$|(?i:<table\b)`)
	// wikiLink is "[[Holt]]" or "[[people/holt|Holt]]", as programs for notes write a link.
	wikiLink      = regexp.MustCompile(`\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]+)\]\]`)
	ordinalEnding = regexp.MustCompile(`^(?:st|nd|rd|th|d)$`)
	dieHeading    = regexp.MustCompile(`(?i)^(?:\d*d(?:\d+|%)|roll|die|die roll)$`)
	fewWords      = regexp.MustCompile(`^[^\s.:]+(?: [^\s.:]+){0,4}$`)
)

// isMarkup reports whether a text is Markdown or HTML.
func isMarkup(name, head string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	isNamedSo := slices.Contains([]string{".md", ".markdown", ".html", ".htm"}, extension)
	return isNamedSo || htmlMark.MatchString(head) || markdownMark.MatchString(head)
}

// readMarkup reads the tables and stat blocks of a page. Markdown is first made into HTML.
func (s *Source) readMarkup(text string) error {
	if len(text) > maxMarkupSize {
		return errTooBig(maxMarkupSize)
	}
	rendered := text
	if !htmlMark.MatchString(startOf(text)) {
		text = wikiLink.ReplaceAllString(text, "$1")
		var out strings.Builder
		// The HTML is only parsed, so the page's own tags may stay in it.
		options := goldmark.WithRendererOptions(markdownhtml.WithUnsafe(), markdownhtml.WithHardWraps())
		extensions := goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.Footnote)
		if err := goldmark.New(extensions, options).Convert([]byte(text), &out); err != nil {
			return err
		}
		rendered = out.String()
	}
	root, err := html.Parse(strings.NewReader(rendered))
	if err != nil {
		return fmt.Errorf("the page is damaged: %w", err)
	}
	var p page
	p.read(root)
	plain := p.text.String()
	switch {
	case p.err != nil:
		return p.err
	case len(p.tables) == 0 && strings.Contains(plain, "|") && isTabular(startOf(plain)):
		// A table whose ruled line is too short is still cells between bars.
		return s.readCells(plain)
	}
	s.Tables = p.tables
	s.blocks, err = statblock.Split(plain)
	for i := range s.blocks {
		s.blocks[i].Place = fmt.Sprint("paragraph ", i+1)
	}
	if len(s.Tables) > 0 {
		return s.checkTables()
	}
	return err
}

// page gathers the tables that have a creature to a row, and the rest as plain text.
type page struct {
	tables     []*Table
	tablesSeen int
	text       strings.Builder
	err        error
}

// textAround is what stands before and after an element's text.
var textAround = map[string][2]string{
	"h1": {"\n\n# ", "\n\n"}, "h2": {"\n\n# ", "\n\n"}, "h3": {"\n\n# ", "\n\n"}, "h4": {"\n\n# ", "\n\n"},
	"h5": {"\n\n# ", "\n\n"}, "h6": {"\n\n# ", "\n\n"}, "p": {"\n\n", "\n\n"}, "pre": {"\n\n", "\n\n"}, "hr": {"\n\n"},
	"ul": {"\n", "\n"}, "ol": {"\n", "\n"}, "li": {"\n"}, "div": {"\n"}, "br": {"\n"}, "dt": {"\n", "\t"}, "tr": {"\n"}, "td": {"\n"},
}

var unseen = []string{"head", "script", "style", "nav", "template", "footer"}

func (p *page) read(n *html.Node) {
	switch {
	case n.Type == html.TextNode && (n.Parent.Data == "pre" || n.Parent.Data == "code"):
		p.text.WriteString(n.Data)
	case n.Type == html.TextNode:
		p.text.WriteString(strings.ReplaceAll(n.Data, "\n", " "))
	case n.Type == html.CommentNode, slices.Contains(unseen, n.Data), isFootnoteMark(n):
	case isBoldTitle(n):
		p.text.WriteString("\n# " + n.FirstChild.Data)
	case n.Data == "table" && !holdsTable(n):
		p.readTable(n)
	default:
		p.text.WriteString(textAround[n.Data][0])
		for child := range n.ChildNodes() {
			p.read(child)
		}
		p.text.WriteString(textAround[n.Data][1])
	}
}

// isFootnoteMark tells a raised number or sign from the "th" of a level.
func isFootnoteMark(n *html.Node) bool {
	if n.Type != html.ElementNode || n.Data != "sup" {
		return false
	}
	isFraction := n.NextSibling != nil && strings.IndexAny(n.NextSibling.Data, "/⁄") == 0
	return !isFraction && !ordinalEnding.MatchString(textOf(n))
}

// isBoldTitle reports whether a node is a few bold words that are a paragraph of their own.
func isBoldTitle(n *html.Node) bool {
	isBold := n.Type == html.ElementNode && (n.Data == "b" || n.Data == "strong")
	isAlone := isBold && n.Parent.Data == "p" && n.PrevSibling == nil && n.NextSibling == nil
	return isAlone && n.FirstChild != nil && n.FirstChild == n.LastChild && n.FirstChild.Type == html.TextNode &&
		fewWords.MatchString(n.FirstChild.Data) && !statblock.IsLabel(n.FirstChild.Data)
}

func textOf(n *html.Node) string {
	var inside page
	for child := range n.ChildNodes() {
		inside.read(child)
	}
	return strings.TrimPrefix(entity.Tidy(inside.text.String()), "# ")
}

// holdsTable reports whether a table only lays out others.
func holdsTable(table *html.Node) bool {
	for n := range table.Descendants() {
		if n.Type == html.ElementNode && n.Data == "table" {
			return true
		}
	}
	return false
}

func (p *page) readTable(table *html.Node) {
	p.tablesSeen++
	rows, err := cellsOf(table)
	top := findHeadings(rows)
	switch {
	case err != nil:
		p.err = err
	case !isSideways(rows) && top >= 0 && countHeadings(rows[top]) > 1 && slices.ContainsFunc(rows[top], isNameHeading):
		p.tables = append(p.tables, findTables(fmt.Sprint("table ", p.tablesSeen), rows)...)
	case len(rows) == 2 && top == 0 && countHeadings(rows[0]) >= sureHeadings:
		// One creature's figures, under their labels.
		p.text.WriteString("\n\n")
		for i, value := range rows[1][:min(len(rows[0]), len(rows[1]))] {
			p.text.WriteString(rows[0][i] + ": " + value + "\n")
		}
		p.text.WriteString("\n")
	case !isSideways(rows) && len(rows) > 0 && len(rows[0]) > 1 && dieHeading.MatchString(rows[0][0]):
		// A table to roll on has an encounter to a row.
		for _, row := range rows[1:] {
			p.text.WriteString("\n\n" + strings.Join(row[min(1, len(row)):], " ") + "\n\n")
		}
	default:
		p.text.WriteString("\n\n" + linesOf(rows) + "\n")
	}
}

func isNameHeading(cell string) bool {
	field, _ := importplan.FieldOf(cell)
	return field == importplan.Name
}

// cellsOf gives a table's rows. A cell that spans several rows counts for each, and one that spans columns keeps the rest in their places.
func cellsOf(table *html.Node) (rows [][]string, err error) {
	size := sheetSize{rowLimit: maxRows + maxTitleRows}
	// spans has, by column, the cell above and the number of rows that it has still to fill.
	type span struct {
		text string
		rows int
	}
	spans := map[int]span{}
	for n := range table.Descendants() {
		if n.Type != html.ElementNode || n.Data != "tr" {
			continue
		}
		var row []string
		fillFromAbove := func() {
			for above := spans[len(row)]; above.rows > 0; above = spans[len(row)] {
				spans[len(row)] = span{above.text, above.rows - 1}
				row = append(row, above.text)
			}
		}
		for cell := range n.ChildNodes() {
			fillFromAbove()
			if cell.Type == html.ElementNode && len(row) <= maxColumns {
				text := textOf(cell)
				spans[len(row)] = span{text, spanOf(cell, "rowspan") - 1}
				row = append(row, text)
				row = append(row, make([]string, spanOf(cell, "colspan")-1)...)
			}
		}
		fillFromAbove()
		rows, err = size.appendRow(rows, row)
		if err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// spanOf is how many rows or columns a cell spans.
func spanOf(cell *html.Node, attribute string) int {
	for _, a := range cell.Attr {
		if n, err := strconv.Atoi(a.Val); a.Key == attribute && err == nil {
			return min(max(n, 1), maxColumns)
		}
	}
	return 1
}
