package exchange

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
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
	wikiLink = regexp.MustCompile(`\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]+)\]\]`)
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
		if err := goldmark.New(goldmark.WithExtensions(extension.Table), options).Convert([]byte(text), &out); err != nil {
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

var unseen = []string{"head", "script", "style", "nav", "template"}

func (p *page) read(n *html.Node) {
	switch {
	case n.Type == html.TextNode && (n.Parent.Data == "pre" || n.Parent.Data == "code"):
		p.text.WriteString(n.Data)
	case n.Type == html.TextNode:
		p.text.WriteString(strings.ReplaceAll(n.Data, "\n", " "))
	case n.Type == html.CommentNode, slices.Contains(unseen, n.Data):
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
	default:
		p.text.WriteString("\n\n" + linesOf(rows) + "\n")
	}
}

func isNameHeading(cell string) bool {
	field, _ := importplan.FieldOf(cell)
	return field == importplan.Name
}

func cellsOf(table *html.Node) (rows [][]string, err error) {
	size := sheetSize{rowLimit: maxRows + maxTitleRows}
	for n := range table.Descendants() {
		if n.Type != html.ElementNode || n.Data != "tr" {
			continue
		}
		var row []string
		for cell := range n.ChildNodes() {
			if cell.Type == html.ElementNode {
				var inside page
				inside.read(cell)
				row = append(row, entity.Tidy(inside.text.String()))
			}
		}
		rows, err = size.appendRow(rows, row)
		if err != nil {
			return nil, err
		}
	}
	return rows, nil
}
