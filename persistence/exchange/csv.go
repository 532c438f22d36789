package exchange

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	"muster/domain/importplan"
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
		return readCSV(text[len(m[0]):], rune(m[1][0]), maxRows+maxTitleRows)
	}
	best, bestScore := ',', -1
	for _, separator := range ",;\t|" {
		// A separator that cannot split the first rows is judged on those that it could.
		rows, err := readCSV(startOf(text), separator, maxTitleRows)
		if errors.Is(err, errTooWide) && len(rows) == 0 {
			return nil, err
		}
		// Known headings count for most, and the number of cells breaks a tie.
		score := 0
		for _, row := range rows {
			score = max(score, countHeadings(row)*(maxColumns+1)+len(row))
		}
		if score > bestScore {
			best, bestScore = separator, score
		}
	}
	return readCSV(text, best, maxRows+maxTitleRows)
}

// readCSV keeps empty rows, so that rows have the numbers that a spreadsheet shows. With an error it returns the rows before it.
func readCSV(text string, separator rune, rowLimit int) (rows [][]string, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true // A stat block has inches: MV 12".
	reader.TrimLeadingSpace = !unicode.IsSpace(separator)
	size := sheetSize{rowLimit: rowLimit}
	for {
		start := reader.InputOffset()
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return rows, err
		}
		written := text[start:reader.InputOffset()]
		emptyRows := len(written) - len(strings.TrimLeft(written, "\n"))
		rows = append(rows, make([][]string, min(emptyRows, sheetHeight))...)
		for i, cell := range row[:min(len(row), maxColumns)] {
			// After a quotation mark that is never closed, the reader takes the cells that follow for part of this one.
			if strings.ContainsAny(cell, string(separator)+"\n") && !strings.Contains(written, quoteCell(cell)) {
				return rows, fmt.Errorf("row %d, column %s opens a quotation mark that is never closed", len(rows)+1, columnName(i))
			}
			row[i] = unescapeFormula(cell)
		}
		rows, err = size.appendRow(rows, row)
		if err != nil {
			return rows, err
		}
	}
}

func quoteCell(cell string) string { return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"` }

// writeCSV starts with the byte order mark, by which Excel knows UTF-8.
func writeCSV(t importplan.Table, separator rune) ([]byte, error) {
	text := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(text)
	w.Comma = separator
	w.UseCRLF = true
	rows := make([][]string, 1, 1+len(t.Rows))
	for _, f := range t.Fields {
		rows[0] = append(rows[0], string(f))
	}
	for _, row := range t.Rows {
		for i, cell := range row {
			row[i] = escapeFormula(cell)
		}
		rows = append(rows, row)
	}
	err := w.WriteAll(rows)
	return text.Bytes(), err
}

// escapeFormula keeps a spreadsheet from taking text for a formula.
func escapeFormula(cell string) string {
	if formulaStart.MatchString(cell) && !plainFigure.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

// unescapeFormula undoes escapeFormula, and the ="1-1" by which other programs keep a figure as text.
func unescapeFormula(cell string) string {
	switch {
	case strings.HasPrefix(cell, "'") && formulaStart.MatchString(cell):
		return cell[1:]
	case len(cell) > 3 && strings.HasPrefix(cell, `="`) && strings.HasSuffix(cell, `"`):
		return cell[2 : len(cell)-1]
	}
	return cell
}
