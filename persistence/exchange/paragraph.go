package exchange

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
)

// longestBlock is the most letters of a paragraph that is read as a stat block.
const longestBlock = 10_000

// paragraph is one stat block, or the prose between two.
type paragraph struct {
	// line is the number of its first line.
	line int
	text string
}

var (
	// typography is what books, PDFs and web pages put in place of plain letters.
	typography = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‐", "-", "‑", "-", "“", `"`, "”", `"`, "″", `"`, "’", "'", "‘", "'", "′", "'",
		"ﬁ", "fi", "ﬂ", "fl", "ﬀ", "ff", "\u00ad", "", "；", ";", "：", ":", "，", ",", "**", "", "__", "")
	// opening finds a label that surely belongs to a stat block, with its figure after or before it.
	opening = regexp.MustCompile(`(?i)(?:^|[^\pL#])((?:a\.?c\.?|armou?r class|h\.?d\.?|hit dice|hp|hit points|thac[0o]|mv)[\s:=]*-? ?(?:[\d½]|[lIO]\b)|frequency ?:|climate/terrain ?:|\d[\d+/-]* ?(?:hd|hp)\s*(?:each)?[;,)])`)
	// fresh is a line that starts with a name and goes on to an armour class or Hit Dice.
	fresh   = regexp.MustCompile(`^[\d\s.)*•-]*\p{Lu}[^;:]*[:(\[].*\b(?:AC|HD)[ :]*-?\d`)
	hasAC   = regexp.MustCompile(`\bAC[ :]*-?\d`)
	wrapped = regexp.MustCompile(`(\d[-/+])\n(\d)|(\p{Ll})-\n(\p{Ll})`)
)

// readParagraphs splits text at empty lines, and where a list has a stat block to a line.
func readParagraphs(text string) ([]paragraph, error) {
	var all []paragraph
	var lines []string
	number, first, blocks, sawAC := 0, 0, 0, false
	finish := func() {
		if len(lines) == 0 {
			return
		}
		p := paragraph{first, entity.Tidy(wrapped.ReplaceAllString(strings.Join(lines, "\n"), "$1$2$3$4"))}
		lines, sawAC = nil, false
		if at := opening.FindStringIndex(p.text[:min(len(p.text), longestBlock)]); at != nil {
			blocks++
			// A name may stand alone, above an empty line.
			if n := len(all) - 1; at[0] == 0 && n >= 0 && len(all[n].text) <= 80 && !opening.MatchString(all[n].text) {
				all[n].text = strings.TrimSuffix(all[n].text, ":") + ": " + p.text
				return
			}
		}
		all = append(all, p)
	}
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(strings.TrimLeft(typography.Replace(line), "> \t"))
		withAC := strings.Contains(line, "AC") && hasAC.MatchString(line)
		if line == "" || withAC && sawAC && fresh.MatchString(line) {
			finish()
		}
		if line != "" {
			if len(lines) == 0 {
				first = number
			}
			lines, sawAC = append(lines, line), sawAC || withAC
		}
		if len(all) > maxRows {
			return nil, fmt.Errorf("it has more than the limit of %s paragraphs", explain.Number(maxRows))
		}
	}
	if finish(); blocks == 0 {
		return nil, errors.New(`it has no stat block, such as "4 Orcs: AC 6; HD 1; hp 5 each", and no row of headings`)
	}
	return all, nil
}
