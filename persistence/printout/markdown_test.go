package printout

import (
	"testing"

	"muster/domain/must"
	"muster/domain/report"
)

func TestMarkupInTextIsEscaped(t *testing.T) {
	for text, want := range map[string]string{
		"a|b *c* _d_ `e` ~f~": "a\\|b \\*c\\* \\_d\\_ \\`e\\` \\~f\\~",
		`[a](b) <i> c\d`:      `\[a\](b) \<i\> c\\d`,
		"&amp; &#35;":         `\&amp; \&#35;`,
		"$1 and $2":           `\$1 and \$2`,
		"# one":               `\# one`,
		"    - one":           `\- one`,
		"+ one":               `\+ one`,
		"12. one":             `12\. one`,
		"1) one":              `1\) one`,
		"---":                 `\---`,
		"one\r\n===":          "one  \n\\===",
		"e\u0301\x00":         "é",
	} {
		must.Equal(t, text, escapeLines(text, ""), want)
	}
}

func TestOrdinaryTextIsLeftAlone(t *testing.T) {
	for _, text := range []string{
		"Day 1, turn 2 (won) - 53 + 1 = 54.", "D&D, sword & board!", "-2 to hit", "+1 sword", "1.5 miles", "Unit #3 costs $4",
	} {
		must.Equal(t, text, escapeLines(text, ""), text)
	}
}

func TestMarkdownOfEveryBlock(t *testing.T) {
	got := markdown(report.Document{Title: "Ford #", Subtitle: "Day 1", Blocks: []report.Block{
		report.Paragraph{Text: "We won.\nThey fled.", Style: report.Lead},
		report.Heading{Text: "Losses"},
		report.Pair{
			Left: []report.Block{report.Table{Caption: "Ours", Columns: columnsOf("Unit", "#Dead"), Rows: []report.Row{
				rowOf("a|b\nc", "-"), {Cells: []string{"Total"}, Total: true},
			}}},
			Right: []report.Block{report.List{Items: []string{"one\n- two"}}, report.Table{}, report.Chart{}},
		},
		report.Chart{Title: "Men", Labels: []string{"1", "2"}, Series: []report.Series{{Name: "Ours", Values: []int{9}}}},
		report.PageBreak{Title: "Odo"},
		report.Panel{Title: "Next", Items: []string{"Rest"}},
		report.Boxes{Label: "Months", Count: 3, Ticked: 1},
	}})
	want := "# Ford \\#\n\nDay 1\n\n> We won.  \n> They fled.\n\n## Losses\n\n" +
		"**Ours**\n\n| Unit | Dead |\n| --- | ---: |\n| a\\|b<br>c | - |\n| **Total** |  |\n\n" +
		"- one  \n  \\- two\n\n" +
		"**Men**\n\n|  | Ours |\n| --- | ---: |\n| 1 | 9 |\n| 2 |  |\n\n" +
		"---\n\n# Odo\n\n**Next**\n\n- Rest\n\nMonths [x] [ ] [ ]\n"
	must.Equal(t, "the Markdown", string(got), want)
}
