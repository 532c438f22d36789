package printout

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-text/typesetting/fontscan"

	"muster/domain/must"
	"muster/domain/report"
)

// layOut lays doc out with only the given system fonts, and checks what holds
// for every page: marks stay inside the margins and no text covers other text.
func layOut(t *testing.T, doc report.Document, size Size, fonts ...fontscan.Footprint) *Pages {
	t.Helper()
	useFonts(t, fonts...)
	p, err := LayOut(doc, size)
	must.Succeed(t, err)
	const tolerance = 0.01
	for n, pg := range p.pages {
		for _, m := range pg.body {
			low, high := boundsOf(m)
			inside := low.x >= marginSide-tolerance && high.x <= p.width-marginSide+tolerance &&
				low.y >= marginTop-tolerance && high.y <= p.height-marginBottom+tolerance
			if !inside {
				t.Fatalf("page %d: a %T from %v to %v leaves the margins", n+1, m, low, high)
			}
		}
		runs := runsOf(pg.marks())
		for i, a := range runs {
			aLow, aHigh := boundsOf(a)
			for _, b := range runs[:i] {
				bLow, bHigh := boundsOf(b)
				if min(aHigh.x, bHigh.x)-max(aLow.x, bLow.x) > tolerance && min(aHigh.y, bHigh.y)-max(aLow.y, bLow.y) > tolerance {
					t.Fatalf("page %d: %q overlaps %q", n+1, a.text, b.text)
				}
			}
		}
	}
	return p
}

func boundsOf(m mark) (low, high point) {
	switch m := m.(type) {
	case textRun:
		return point{m.at.x, m.at.y - 0.8*m.size}, point{m.at.x + m.width, m.at.y + 0.22*m.size}
	case line:
		return shape{corners: []point{m.from, m.to}}.bounds()
	}
	return m.(shape).bounds()
}

func runsOf(marks []mark) []textRun {
	var runs []textRun
	for _, m := range marks {
		if r, ok := m.(textRun); ok {
			runs = append(runs, r)
		}
	}
	return runs
}

func textsOf(marks []mark) []string {
	var texts []string
	for _, r := range runsOf(marks) {
		texts = append(texts, r.text)
	}
	return texts
}

func bodyText(p *Pages) string {
	var texts []string
	for _, pg := range p.pages {
		texts = append(texts, textsOf(pg.body)...)
	}
	return strings.Join(texts, " ")
}

// find returns the first run that reads text, and its page.
func find(t *testing.T, p *Pages, text string) (textRun, int) {
	t.Helper()
	for n, pg := range p.pages {
		for _, r := range runsOf(pg.body) {
			if r.text == text {
				return r, n
			}
		}
	}
	t.Fatalf("no run reads %q", text)
	return textRun{}, 0
}

func pageOf(t *testing.T, p *Pages, text string) int {
	t.Helper()
	_, n := find(t, p, text)
	return n
}

func filler(lines int) report.Paragraph {
	return report.Paragraph{Text: strings.Repeat("filler\n", lines)}
}

func TestSmallBattleFitsOnePage(t *testing.T) {
	for _, size := range []Size{A4, Letter} {
		p := layOut(t, smallBattle(), size)
		must.Equal(t, "pages", p.Count(), 1)
		must.Equal(t, "warnings", p.Warnings(), nil)
		r, _ := find(t, p, "63* + 1 scouted - 2 demoralised = 62")
		must.Hold(t, "tables are at least 7.75 pt", r.size >= 7.75)
	}
}

func TestUnknownSizeIsA4(t *testing.T) {
	for size, want := range map[Size]float64{"": 595.28, "folio": 595.28, A4: 595.28, Letter: 612} {
		p := layOut(t, report.Document{}, size)
		must.Equal(t, "the width of "+string(size), p.width, want)
		must.Equal(t, "pages", p.Count(), 1)
	}
}

func TestLongTableRepeatsTitlesAndNumbersPages(t *testing.T) {
	p := layOut(t, documentOf(numberedRows(200)), A4)
	must.Hold(t, "there are three pages or more", p.Count() >= 3)
	for n, pg := range p.pages {
		if n > 0 {
			must.Equal(t, "the top of the page", textsOf(pg.body)[:2], []string{"Soldier", "Pay"})
		}
		want := []string{"Sample", fmt.Sprintf("Page %d of %d", n+1, p.Count())}
		must.Equal(t, "the footer", textsOf(pg.footer), want)
	}
	for i := range 200 {
		find(t, p, fmt.Sprint("soldier", i))
	}
}

func TestRowTallerThanAPageSplits(t *testing.T) {
	table := report.Table{Columns: columnsOf("Who", "Deeds"), Rows: []report.Row{rowOf("Odo", strings.Repeat("deed\n", 200))}}
	p := layOut(t, documentOf(table), Letter)
	must.Equal(t, "the row's first page", pageOf(t, p, "Odo"), 0)
	text := bodyText(p)
	must.Equal(t, "lines", strings.Count(text, "deed"), 200)
	must.Equal(t, "title rows", strings.Count(text, "Deeds"), p.Count())
}

func TestHeadingAndCaptionStayWithTheFirstRow(t *testing.T) {
	for lines := 50; lines < 75; lines++ {
		p := layOut(t, documentOf(filler(lines), report.Heading{Text: "Roll call"}, numberedRows(40)), A4)
		must.Equal(t, "the heading's page", pageOf(t, p, "Roll call"), pageOf(t, p, "soldier0"))
		must.Equal(t, "the caption's page", pageOf(t, p, "Muster roll"), pageOf(t, p, "soldier0"))
	}
}

func TestShortAndFigureColumnsNeverWrap(t *testing.T) {
	prose := strings.Repeat("a long tale ", 40)
	p := layOut(t, documentOf(report.Table{
		Columns: columnsOf("Day", "Tale", "#Men", "Sequel"),
		Rows:    []report.Row{rowOf("Day 12", prose, "12 000 / 3 400 AP", prose), rowOf("", "", "7")},
	}), A4)
	find(t, p, "Day 12")
	long, _ := find(t, p, "12 000 / 3 400 AP")
	short, _ := find(t, p, "7")
	off := long.at.x + long.width - short.at.x - short.width
	must.Hold(t, "the figures' right edges are level", off*off <= slack)
}

func TestPairStacksOnlyWhenItMust(t *testing.T) {
	for name, c := range map[string]struct {
		left   report.Block
		beside bool
	}{
		"small":    {army("Ours", "Spears"), true},
		"too wide": {army("Ours", strings.Repeat("W", 40)), false},
		"too tall": {numberedRows(80), false},
	} {
		p := layOut(t, documentOf(report.Pair{Left: []report.Block{c.left}, Right: []report.Block{army("Theirs", "Pikes")}}), A4)
		r, _ := find(t, p, "Theirs")
		must.Equal(t, name+": side by side", r.at.x > p.width/2, c.beside)
	}
}

func TestPageBreakStartsATitledPage(t *testing.T) {
	next := report.PageBreak{Title: "Next"}
	for name, c := range map[string]struct {
		doc  report.Document
		page int
	}{
		"after text":    {documentOf(filler(1), next), 1},
		"inside a pair": {documentOf(report.Pair{Left: []report.Block{filler(1)}, Right: []report.Block{next}}), 1},
		"at the start":  {documentOf(next), 0},
	} {
		r, n := find(t, layOut(t, c.doc, A4), "Next")
		must.Equal(t, name+": the page", n, c.page)
		must.Equal(t, name+": the size", r.size, titleStyle.size)
	}
}

func TestOnlyASmallSpillIsShrunkOntoOnePage(t *testing.T) {
	for lines, want := range map[int]int{72: 1, 90: 2} {
		must.Equal(t, "pages", layOut(t, documentOf(filler(lines)), A4).Count(), want)
	}
}

func TestEmptyAndRaggedBlocks(t *testing.T) {
	p := layOut(t, documentOf(
		nil, report.Heading{}, report.Paragraph{}, report.List{}, report.Table{}, report.Chart{}, report.Pair{}, report.Panel{},
		report.Boxes{Count: -1}, report.Table{Columns: columnsOf("Alone")}, report.Table{Rows: []report.Row{{}}},
		report.Chart{Labels: []string{"a"}, Series: []report.Series{{}}},
		report.Chart{Series: []report.Series{{Values: []int{0}}}},
		report.Table{Columns: columnsOf("A", "B"), Rows: []report.Row{{}, rowOf("a"), rowOf("a", "b", "surplus")}},
	), A4)
	find(t, p, "Alone")
	find(t, p, "surplus")
}

func TestBoxesAreDrawnAndTicked(t *testing.T) {
	var edges, ticks int
	doc := report.Document{Blocks: []report.Block{report.Boxes{Label: "Days", Count: 90, Ticked: 41}}}
	for _, m := range layOut(t, doc, A4).pages[0].body {
		switch m.(type) {
		case line:
			edges++
		case shape:
			ticks++
		}
	}
	must.Equal(t, "edges", edges, 4*90)
	must.Equal(t, "ticks", ticks, 41)
}
