package printout

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/domain/report"
)

// laid lays doc out with only the given font folders, and checks what holds
// for every page: marks stay inside the margins and no text covers other text.
func laid(t *testing.T, doc report.Document, size Size, fontFolders ...string) *Pages {
	t.Helper()
	p, err := lay(doc, size, fontFolders)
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
	case run:
		return point{m.at.x, m.at.y - 0.8*m.size}, point{m.at.x + m.width, m.at.y + 0.22*m.size}
	case line:
		return shape{corners: []point{m.from, m.to}}.bounds()
	}
	return m.(shape).bounds()
}

func runsOf(marks []mark) []run {
	var runs []run
	for _, m := range marks {
		if r, ok := m.(run); ok {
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
func find(t *testing.T, p *Pages, text string) (run, int) {
	t.Helper()
	for n, pg := range p.pages {
		for _, r := range runsOf(pg.body) {
			if r.text == text {
				return r, n
			}
		}
	}
	t.Fatalf("no run reads %q", text)
	return run{}, 0
}

func filler(lines int) report.Paragraph {
	return report.Paragraph{Text: strings.Repeat("filler\n", lines)}
}

func TestSmallBattleFitsOnePage(t *testing.T) {
	for _, size := range []Size{A4, Letter} {
		p := laid(t, smallBattle(), size)
		if p.Count() != 1 || len(p.Warnings()) != 0 {
			t.Errorf("%s: %d pages, warnings %q", size, p.Count(), p.Warnings())
		}
		if r, _ := find(t, p, "63* + 1 scouted - 2 demoralised = 62"); r.size < 7.75 {
			t.Errorf("%s: tables shrank to %.2f pt", size, r.size)
		}
	}
}

func TestUnknownSizeIsA4(t *testing.T) {
	for size, want := range map[Size]float64{"": 595.28, "folio": 595.28, A4: 595.28, Letter: 612} {
		if p := laid(t, report.Document{}, size); p.width != want || p.Count() != 1 {
			t.Errorf("%q: %d pages %v wide", size, p.Count(), p.width)
		}
	}
}

func TestLongTableRepeatsTitlesAndNumbersPages(t *testing.T) {
	p := laid(t, holding(numberedRows(200)), A4)
	if p.Count() < 3 {
		t.Fatalf("only %d pages", p.Count())
	}
	for n, pg := range p.pages {
		if texts := textsOf(pg.body); n > 0 && !slices.Equal(texts[:2], []string{"Soldier", "Pay"}) {
			t.Errorf("page %d opens with %q", n+1, texts[:2])
		}
		want := []string{"Sample", fmt.Sprintf("Page %d of %d", n+1, p.Count())}
		if got := textsOf(pg.footer); !slices.Equal(got, want) {
			t.Errorf("footer %q, want %q", got, want)
		}
	}
	for i := range 200 {
		find(t, p, fmt.Sprint("soldier", i))
	}
}

func TestRowTallerThanAPageSplits(t *testing.T) {
	table := report.Table{Columns: titled("Who", "Deeds"), Rows: []report.Row{cells("Odo", strings.Repeat("deed\n", 200))}}
	p := laid(t, holding(table), Letter)
	if _, n := find(t, p, "Odo"); n != 0 {
		t.Errorf("the row starts on page %d", n+1)
	}
	text := bodyText(p)
	if deeds, titles := strings.Count(text, "deed"), strings.Count(text, "Deeds"); deeds != 200 || titles != p.Count() {
		t.Errorf("%d lines and %d title rows on %d pages", deeds, titles, p.Count())
	}
}

func TestHeadingAndCaptionStayWithTheFirstRow(t *testing.T) {
	for lines := 50; lines < 75; lines++ {
		p := laid(t, holding(filler(lines), report.Heading{Text: "Roll call"}, numberedRows(40)), A4)
		_, heading := find(t, p, "Roll call")
		_, caption := find(t, p, "Muster roll")
		if _, row := find(t, p, "soldier0"); heading != row || caption != row {
			t.Errorf("after %d lines: heading on page %d, caption on %d, row on %d", lines, heading, caption, row)
		}
	}
}

func TestShortAndFigureColumnsNeverWrap(t *testing.T) {
	prose := strings.Repeat("a long tale ", 40)
	p := laid(t, holding(report.Table{
		Columns: titled("Day", "Tale", "#Men", "Sequel"),
		Rows:    []report.Row{cells("Day 12", prose, "12 000 / 3 400 AP", prose), cells("", "", "7")},
	}), A4)
	find(t, p, "Day 12")
	long, _ := find(t, p, "12 000 / 3 400 AP")
	short, _ := find(t, p, "7")
	if off := long.at.x + long.width - short.at.x - short.width; off*off > slack {
		t.Errorf("the figures' right edges differ by %v", off)
	}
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
		p := laid(t, holding(report.Pair{Left: []report.Block{c.left}, Right: []report.Block{army("Theirs", "Pikes")}}), A4)
		if r, _ := find(t, p, "Theirs"); (r.at.x > p.width/2) != c.beside {
			t.Errorf("%s: the right side starts at x = %v", name, r.at.x)
		}
	}
}

func TestPageBreakStartsATitledPage(t *testing.T) {
	next := report.PageBreak{Title: "Next"}
	for name, c := range map[string]struct {
		doc  report.Document
		page int
	}{
		"after text":    {holding(filler(1), next), 1},
		"inside a pair": {holding(report.Pair{Left: []report.Block{filler(1)}, Right: []report.Block{next}}), 1},
		"at the start":  {holding(next), 0},
	} {
		if r, n := find(t, laid(t, c.doc, A4), "Next"); n != c.page || r.size != titleStyle.size {
			t.Errorf("%s: on page %d at %v pt", name, n, r.size)
		}
	}
}

func TestOnlyASmallSpillIsShrunkOntoOnePage(t *testing.T) {
	for lines, want := range map[int]int{72: 1, 90: 2} {
		if got := laid(t, holding(filler(lines)), A4).Count(); got != want {
			t.Errorf("%d lines take %d pages, want %d", lines, got, want)
		}
	}
}

func TestEmptyAndRaggedBlocks(t *testing.T) {
	p := laid(t, holding(
		nil, report.Heading{}, report.Paragraph{}, report.List{}, report.Table{}, report.Chart{}, report.Pair{}, report.Panel{},
		report.Boxes{Count: -1}, report.Table{Columns: titled("Alone")}, report.Table{Rows: []report.Row{{}}},
		report.Chart{Labels: []string{"a"}, Series: []report.Series{{}}},
		report.Chart{Series: []report.Series{{Values: []int{0}}}},
		report.Table{Columns: titled("A", "B"), Rows: []report.Row{{}, cells("a"), cells("a", "b", "surplus")}},
	), A4)
	find(t, p, "Alone")
	find(t, p, "surplus")
}

func TestBoxesAreDrawnAndTicked(t *testing.T) {
	var edges, ticks int
	for _, m := range laid(t, report.Document{Blocks: []report.Block{report.Boxes{Label: "Days", Count: 90, Ticked: 41}}}, A4).pages[0].body {
		switch m.(type) {
		case line:
			edges++
		case shape:
			ticks++
		}
	}
	if edges != 4*90 || ticks != 41 {
		t.Errorf("%d edges and %d ticks", edges, ticks)
	}
}

// scribbler makes random documents and counts the letter q in them, a letter
// that the layout never adds by itself.
type scribbler struct {
	*rand.Rand
	qs int
}

func (s *scribbler) text(most int) string {
	var b strings.Builder
	for range s.IntN(most + 1) {
		b.WriteString([]string{"q", "quay ", "quartermaster ", "12 ", "\n", "李 ", "e\u0301\x00\t", strings.Repeat("Wq", 20)}[s.IntN(8)])
	}
	s.qs += strings.Count(b.String(), "q")
	return b.String()
}

func (s *scribbler) texts(count, most int) []string {
	texts := make([]string, count)
	for i := range texts {
		texts[i] = s.text(most)
	}
	return texts
}

func (s *scribbler) blocks(most int) []report.Block {
	blocks := make([]report.Block, s.IntN(most+1))
	for i := range blocks {
		switch s.IntN(10) {
		case 0:
			blocks[i] = report.Heading{Text: s.text(6)}
		case 1:
			blocks[i] = report.Paragraph{Text: s.text(200), Voice: report.Voice(s.IntN(3))}
		case 2:
			blocks[i] = report.List{Items: s.texts(s.IntN(8), 20)}
		case 3:
			blocks[i] = report.Panel{Title: s.text(5), Items: s.texts(s.IntN(30), 20)}
		case 4:
			blocks[i] = report.Boxes{Label: s.text(5), Count: s.IntN(80), Ticked: s.IntN(90)}
		case 5:
			blocks[i] = report.Pair{Left: s.blocks(most / 3), Right: s.blocks(most / 3)}
		case 6:
			blocks[i] = report.PageBreak{Title: s.text(5), Subtitle: s.text(9)}
		case 7:
			blocks[i] = s.chart()
		default:
			blocks[i] = s.table()
		}
	}
	return blocks
}

func (s *scribbler) table() report.Table {
	table := report.Table{Caption: s.text(4)}
	count, most := 1+s.IntN(14), 1+s.IntN(20)
	for range count {
		table.Columns = append(table.Columns, report.Column{Title: strings.Repeat("Title ", s.IntN(4)), Figures: s.IntN(3) == 0})
	}
	for range s.IntN(12) {
		// The first column may be printed more than once, so it is not counted.
		table.Rows = append(table.Rows, report.Row{Cells: append([]string{"Row"}, s.texts(s.IntN(count+1), most)...), Total: s.IntN(5) == 0})
	}
	return table
}

func (s *scribbler) chart() report.Chart {
	chart := report.Chart{Title: s.text(4)}
	for range s.IntN(60) {
		chart.Labels = append(chart.Labels, strings.Repeat("Turn ", s.IntN(8)))
	}
	for range 1 + s.IntN(6) {
		series := report.Series{Name: s.text(4)}
		for range 1 + s.IntN(60) {
			series.Values = append(series.Values, s.IntN(1<<s.IntN(30))-5)
		}
		chart.Series = append(chart.Series, series)
	}
	return chart
}

func TestRandomDocumentsLoseNothing(t *testing.T) {
	for seed := range uint64(60) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := scribbler{Rand: rand.New(rand.NewPCG(seed, 0))}
			doc := report.Document{Title: s.text(12), Subtitle: s.text(12), Blocks: s.blocks(9)}
			p := laid(t, doc, []Size{A4, Letter}[seed%2])
			if got := strings.Count(bodyText(p), "q"); got != s.qs {
				t.Errorf("%d of %d letters were printed", got, s.qs)
			}
			if _, err := p.pdf(); err != nil {
				t.Error(err)
			}
		})
	}
}
