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
