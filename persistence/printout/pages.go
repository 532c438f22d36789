// Package printout sets a report.Document on pages and saves it as PDF or
// Markdown.
//
// Layout turns each block into strips, the slices between which a page may
// end, and deals the strips onto pages as marks: runs of text, lines and
// filled shapes. The PDF and the preview draw those marks and decide nothing
// themselves, so they cannot disagree. Lengths are in points, measured from
// the top left corner.
//
// Letters are set one by one from left to right, without shaping.
package printout

import (
	"fmt"
	"slices"

	"muster/domain/report"
)

// Size is a paper size. An empty or unknown Size is A4.
type Size string

// The paper sizes.
const (
	A4     Size = "a4"
	Letter Size = "letter"
)

func (s Size) points() (width, height float64) {
	if s == Letter {
		return 612, 792
	}
	return 595.28, 841.89
}

const (
	marginSide   = 40.0
	marginTop    = 36.0
	marginBottom = 46.0 // holds the footer
	footerRise   = 39.0 // from the bottom edge to the top of the footer
)

// Pages is a document laid out. It is safe for concurrent use.
type Pages struct {
	title         string
	width, height float64
	pages         []page
	warnings      []string
}

type page struct{ body, footer []mark }

func (p page) marks() []mark { return slices.Concat(p.body, p.footer) }

// Count is the number of pages.
func (p *Pages) Count() int { return len(p.pages) }

// Warnings tells, in words for the user, what could not be printed as written.
func (p *Pages) Warnings() []string { return slices.Clone(p.warnings) }

// LayOut lays doc out once, on at least one page. The pages are drawn on demand,
// exactly as the PDF has them.
func LayOut(doc report.Document, size Size) (*Pages, error) {
	faces, err := builtinFaces()
	if err != nil {
		return nil, fmt.Errorf("cannot load the built-in fonts: %w", err)
	}
	t := newTypesetter(faces, nil)
	pages := t.document(doc, size)
	// Setting the text reveals which letters are missing, so the system's fonts
	// are searched at most once, and for most documents never.
	if borrowed := borrowLetters(t.missingLetters()); len(borrowed) > 0 {
		t = newTypesetter(faces, borrowed)
		pages = t.document(doc, size)
	}
	pages.warnings = t.warnings()
	return pages, nil
}

func (t *typesetter) document(doc report.Document, size Size) *Pages {
	p := &Pages{title: oneLine(doc.Name())}
	p.width, p.height = size.points()
	area := frame{p.width - 2*marginSide, p.height - marginTop - marginBottom}
	for _, blocks := range sections(doc) {
		for _, body := range t.section(blocks, area) {
			p.pages = append(p.pages, page{body: moved(body, marginSide, marginTop)})
		}
	}
	if len(p.pages) == 0 {
		p.pages = []page{{}}
	}
	for i := range p.pages {
		footer := t.footer(p.title, i+1, len(p.pages), area.width)
		p.pages[i].footer = moved(footer, marginSide, p.height-footerRise)
	}
	return p
}

// sections cuts doc into runs that each start a page with their title. A break
// at the very start is passed over: it would leave the title alone on page one.
func sections(doc report.Document) [][]report.Block {
	all := [][]report.Block{{report.PageBreak{Title: doc.Title, Subtitle: doc.Subtitle}}}
	for i, b := range liftPageBreaks(doc.Blocks) {
		if isBreak(b) && i > 0 {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], b)
	}
	return all
}

// liftPageBreaks stacks every pair that holds a page break.
func liftPageBreaks(blocks []report.Block) []report.Block {
	var lifted []report.Block
	for _, b := range blocks {
		if pair, ok := b.(report.Pair); ok {
			if inner := liftPageBreaks(slices.Concat(pair.Left, pair.Right)); slices.ContainsFunc(inner, isBreak) {
				lifted = append(lifted, inner...)
				continue
			}
		}
		lifted = append(lifted, b)
	}
	return lifted
}

func isBreak(b report.Block) bool {
	_, ok := b.(report.PageBreak)
	return ok
}

// section returns the marks of each page. A section that just spills onto a
// second page is set up to a tenth smaller, to save a nearly empty sheet.
func (t *typesetter) section(blocks []report.Block, area frame) [][]mark {
	pages := paginate(t.blocks(blocks, area), area.height)
	if len(pages) != 2 {
		return pages
	}
	for _, scale := range []float64{0.975, 0.95, 0.925, 0.9} {
		roomier := frame{area.width / scale, area.height / scale}
		if one := paginate(t.blocks(blocks, roomier), roomier.height); len(one) == 1 {
			return [][]mark{transform{scale: scale}.all(one[0])}
		}
	}
	return pages
}

// footer has room for two lines of the title; the first page has all of it.
func (t *typesetter) footer(title string, number, count int, width float64) []mark {
	const numberRoom = 90
	const top = 3
	lines := t.wrap(title, smallStyle, width-numberRoom)
	if len(lines) > 2 {
		lines = []string{lines[0], lines[1] + "…"}
	}
	marks := []mark{hairline(0, width, 0)}
	for i, text := range lines {
		marks = append(marks, t.setLine(text, smallStyle, 0, top+float64(i)*smallStyle.leading)...)
	}
	return append(marks, t.setRight(fmt.Sprintf("Page %d of %d", number, count), smallStyle, width, top)...)
}
