package exchange

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

var (
	separatorLine = regexp.MustCompile(`(?i)^"?sep=(.)"?[,;\t]*\n`)
	// formulaStart is what a spreadsheet would work out, and the apostrophe that stops it.
	formulaStart = regexp.MustCompile(`^'*\s*[=+\-@]`)
	plainFigure  = regexp.MustCompile(`^-?\d+$`)
)

// readDelimited splits text into rows at whichever separator gives the best row of headings.
func readDelimited(text string) ([][]string, error) {
	if m := separatorLine.FindStringSubmatch(text); m != nil && len(m[1]) == 1 {
		return split(text[len(m[0]):], m[1][0], maxRows+headingDepth)
	}
	best, bestScore := byte(','), -1
	for _, separator := range []byte(",;\t|") {
		// A separator that cannot split the first rows is judged on those that it could.
		rows, err := split(text[:min(len(text), 1<<16)], separator, headingDepth)
		if errors.Is(err, errTooWide) && len(rows) == 0 {
			return nil, err
		}
		score := 0
		for _, row := range rows {
			score = max(score, known(row)*(maxColumns+1)+len(row))
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	return split(text, best, maxRows+headingDepth)
}

// split reads delimited text. Unlike encoding/csv it keeps empty rows, so that rows have the numbers
// that a spreadsheet shows, and takes a quotation mark that encloses no whole cell as a letter.
func split(text string, separator byte, most int) (rows [][]string, err error) {
	var row []string
	filled, cells := 0, 0
	for text != "" {
		var cell string
		var closed bool
		if cell, text, closed = nextCell(text, separator); !closed {
			return rows, fmt.Errorf("row %d, column %s opens a quotation mark that is never closed", len(rows)+1, columnName(len(row)))
		}
		if cell = unguard(cell); len(row) < maxColumns {
			row = append(row, cell)
		} else if strings.TrimSpace(cell) != "" {
			return rows, errTooWide
		}
		if text == "" || text[0] == '\n' || len(text) == 1 {
			if row = trimRow(row); len(row) > 0 {
				filled, cells = filled+1, cells+len(row)
			}
			if rows, row = append(rows, row), nil; filled > most || len(rows) > sheetHeight || cells > maxCells {
				return rows, errTooLong
			}
		}
		text = text[min(len(text), 1):]
	}
	return rows, nil
}

// nextCell takes one cell, and leaves the separator or line end that follows it.
func nextCell(text string, separator byte) (cell, rest string, closed bool) {
	if quoted := strings.TrimLeft(text, " "); strings.HasPrefix(quoted, `"`) {
		for i := 1; ; i += 2 {
			mark := strings.IndexByte(quoted[i:], '"')
			if mark < 0 {
				return "", "", false
			}
			if i += mark; strings.HasPrefix(quoted[i+1:], `"`) {
				continue
			}
			if rest = strings.TrimLeft(quoted[i+1:], " "); rest == "" || rest[0] == separator || rest[0] == '\n' {
				return strings.ReplaceAll(quoted[1:i], `""`, `"`), rest, true
			}
			// A mark on a later line belongs to another cell, so this one's was never closed.
			if strings.Contains(quoted[:i], "\n") {
				return "", "", false
			}
			break
		}
	}
	end := 0
	for end < len(text) && text[end] != separator && text[end] != '\n' {
		end++
	}
	return text[:end], text[end:], true
}

// trimRow drops the empty cells at the end of a row.
func trimRow(row []string) []string {
	for len(row) > 0 && strings.TrimSpace(row[len(row)-1]) == "" {
		row = row[:len(row)-1]
	}
	return row
}

// guard keeps a spreadsheet from taking text for a formula.
func guard(cell string) string {
	if formulaStart.MatchString(cell) && !plainFigure.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

// unguard undoes guard, and the ="1-1" by which other programs keep a figure as text.
func unguard(cell string) string {
	switch {
	case strings.HasPrefix(cell, "'") && formulaStart.MatchString(cell):
		return cell[1:]
	case len(cell) > 3 && strings.HasPrefix(cell, `="`) && strings.HasSuffix(cell, `"`):
		return cell[2 : len(cell)-1]
	}
	return cell
}
