// Package report composes printouts as headings, paragraphs, tables and
// charts. It decides what a printout says; persistence/printout decides how that
// looks on a page. All text is plain: nothing in it is markup.
package report

import (
	"cmp"
	"errors"
)

// ErrNothingToPrint is the kind of error for a fight that has not begun, or a party with nobody in it.
var ErrNothingToPrint = errors.New("there is nothing to print")

// Document is one printout.
type Document struct {
	Title    string
	Subtitle string
	// RunningTitle names a document of several titled parts in its footer and its file name, in place of Title.
	RunningTitle string
	Blocks       []Block
}

// Name is what the document as a whole is called.
func (d Document) Name() string { return cmp.Or(d.RunningTitle, d.Title) }

// Block is a Heading, Paragraph, Passage, List, Table, Chart, Pair, Panel, Boxes, Diagram, Scores or PageBreak.
type Block interface{ block() }

// Heading opens a section.
type Heading struct{ Text string }

// ParagraphStyle is the weight of a paragraph.
type ParagraphStyle int

// The voices of a paragraph.
const (
	Body     ParagraphStyle = iota
	Lead                    // to be read aloud
	Footnote                // small print
)

// Paragraph is running text. A newline in it starts a new line.
type Paragraph struct {
	Text  string
	Style ParagraphStyle
}

// Passage is a paragraph of a story, under a title if it has one, with a few words beside it in the margin.
type Passage struct {
	Margin, Title, Text string
	// Aside marks what is not for reading aloud.
	Aside bool
}

// List is a bulleted list.
type List struct{ Items []string }

// Table is a grid whose column titles repeat on every page it reaches.
type Table struct {
	Caption string
	Columns []Column
	Rows    []Row
}

// Column titles a table column. Figures are set flush right.
type Column struct {
	Title   string
	Figures bool
}

// Row has one cell a column. A newline in a cell starts a new line.
type Row struct {
	Cells []string
	Total bool
}

// Chart is a line chart from zero, with one value a label in each series.
type Chart struct {
	Title  string
	Labels []string
	Series []Series
}

// Series is one line of a chart.
type Series struct {
	Name   string
	Values []int
}

// Pair sets two runs of blocks side by side, or one above the other when they
// do not fit that way.
type Pair struct{ Left, Right []Block }

// Panel is a framed list under a title.
type Panel struct {
	Title string
	Items []string
}

// Boxes is a label followed by a row of tick boxes, the first Ticked of them ticked.
type Boxes struct {
	Label  string
	Count  int
	Ticked int
}

// Diagram is framed cells on a grid as wide as the page.
type Diagram struct{ Cells []Cell }

// Cell is one frame of a diagram, placed by column and row from 0.
type Cell struct {
	Across, Down int
	Title, Text  string
}

// Scores is a row of framed figures, as wide as the page.
type Scores []Score

// Score is a short figure, set large, between its name and a few words on it.
type Score struct{ Name, Figure, Note string }

// PageBreak starts a new page under a title of its own.
type PageBreak struct{ Title, Subtitle string }

func (Heading) block()   {}
func (Paragraph) block() {}
func (Passage) block()   {}
func (List) block()      {}
func (Table) block()     {}
func (Chart) block()     {}
func (Pair) block()      {}
func (Panel) block()     {}
func (Diagram) block()   {}
func (Scores) block()    {}
func (Boxes) block()     {}
func (PageBreak) block() {}
