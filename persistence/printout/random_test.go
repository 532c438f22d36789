package printout

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/domain/report"
)

// generator makes random documents and counts the letter q in them, a letter
// that the layout never adds by itself.
type generator struct {
	*rand.Rand
	count int
}

func (s *generator) text(most int) string {
	words := []string{"q", "quay ", "quartermaster ", "12 ", "\n", "李 ", "e\u0301\x00\t", strings.Repeat("Wq", 20)}
	var b strings.Builder
	for range s.IntN(most + 1) {
		b.WriteString(words[s.IntN(len(words))])
	}
	s.count += strings.Count(b.String(), "q")
	return b.String()
}

func (s *generator) texts(count, most int) []string {
	texts := make([]string, count)
	for i := range texts {
		texts[i] = s.text(most)
	}
	return texts
}

func (s *generator) blocks(most int) []report.Block {
	blocks := make([]report.Block, s.IntN(most+1))
	for i := range blocks {
		switch s.IntN(11) {
		case 0:
			blocks[i] = report.Heading{Text: s.text(6)}
		case 1:
			blocks[i] = report.Paragraph{Text: s.text(200), Style: report.ParagraphStyle(s.IntN(3))}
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
		case 8:
			blocks[i] = report.Passage{Margin: s.text(6), Title: s.text(5), Text: s.text(200), Aside: s.IntN(2) == 0}
		default:
			blocks[i] = s.table()
		}
	}
	return blocks
}

func (s *generator) table() report.Table {
	table := report.Table{Caption: s.text(4)}
	count := 1 + s.IntN(14)
	most := 1 + s.IntN(20)
	for range count {
		title := strings.Repeat("Title ", s.IntN(4))
		table.Columns = append(table.Columns, report.Column{Title: title, Figures: s.IntN(3) == 0})
	}
	for range s.IntN(12) {
		// The first column may be printed more than once, so it is not counted.
		texts := append([]string{"Row"}, s.texts(s.IntN(count+1), most)...)
		table.Rows = append(table.Rows, report.Row{Cells: texts, Total: s.IntN(5) == 0})
	}
	return table
}

func (s *generator) chart() report.Chart {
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
			s := generator{Rand: rand.New(rand.NewPCG(seed, 0))}
			doc := report.Document{Title: s.text(12), Subtitle: s.text(12), Blocks: s.blocks(9)}
			p := layOut(t, doc, []Size{A4, Letter}[seed%2])
			must.Equal(t, "letters printed", strings.Count(bodyText(p), "q"), s.count)
			must.Have(p.pdf())
		})
	}
}
