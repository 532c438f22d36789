package exchange

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/xuri/excelize/v2"

	"muster/domain/explain"
	"muster/domain/importplan"
)

// maxMendedCells is the size of the largest sheet that is looked at cell by cell, which is slow.
const maxMendedCells = 100_000

// sheet is one sheet of a workbook, as its cells show.
type sheet struct {
	book *excelize.File
	name string
	rows [][]string
	// hidden are the numbers of the hidden rows that hold anything, and unworked the formulas that have no value.
	hidden, unworked []string
}

var (
	// threeDecimals would be read as thousands, if it were text.
	threeDecimals = regexp.MustCompile(`^-?\d{1,3}\.\d{3}$`)
	// abridged is a number that its format has cut short: "13k" or "1.23E+06".
	abridged       = regexp.MustCompile(`^[\d.,]+(?: ?[kKM]|E\+\d+)$`)
	wholeOfNothing = regexp.MustCompile(`^0? +(\d+/\d+) *$`)
)

// mend gives cells the values that their text alone does not tell.
func (s *sheet) mend() error {
	width := 0
	for _, row := range s.rows {
		width = max(width, len(row))
	}
	if width*len(s.rows) > maxMendedCells {
		return nil
	}
	if err := s.fillMergedCells(width); err != nil {
		return err
	}
	for r, row := range s.rows {
		for c := 0; c < width && len(row) > 0; c++ {
			if err := s.mendCell(row, c, columnName(c)+strconv.Itoa(r+1)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *sheet) mendCell(row []string, column int, cell string) error {
	if column >= len(row) || row[column] == "" {
		formula, err := s.book.GetCellFormula(s.name, cell)
		if formula != "" {
			s.unworked = append(s.unworked, cell)
		}
		return err
	}
	// A cell formatted as a fraction shows half a die as "0 1/2".
	row[column] = wholeOfNothing.ReplaceAllString(row[column], "$1")
	if abridged.MatchString(row[column]) {
		value, err := s.book.GetCellValue(s.name, cell, excelize.Options{RawCellValue: true})
		row[column] = value
		return err
	}
	if !threeDecimals.MatchString(row[column]) {
		return nil
	}
	kind, err := s.book.GetCellType(s.name, cell)
	if kind == excelize.CellTypeUnset || kind == excelize.CellTypeNumber {
		row[column] += "0"
	}
	return err
}

// fillMergedCells gives a cell that spans several rows to each of them that holds anything.
func (s *sheet) fillMergedCells(width int) error {
	merged, err := s.book.GetMergeCells(s.name, true)
	if err != nil {
		return err
	}
	for _, m := range merged {
		column, top, err := excelize.CellNameToCoordinates(m.GetStartAxis())
		if err != nil {
			return err
		}
		_, bottom, err := excelize.CellNameToCoordinates(m.GetEndAxis())
		if err != nil {
			return err
		}
		if top > len(s.rows) || column > min(width, len(s.rows[top-1])) {
			continue
		}
		for r := top; r < min(bottom, len(s.rows)); r++ {
			if row := s.rows[r]; len(row) > 0 {
				s.rows[r] = append(row, make([]string, max(column-len(row), 0))...)
				s.rows[r][column-1] = s.rows[top-1][column-1]
			}
		}
	}
	return nil
}

func (s *sheet) remarks() (remarks []string) {
	name := importplan.Quote(s.name)
	if len(s.hidden) > 0 {
		remarks = append(remarks, fmt.Sprintf("The sheet %s has hidden rows, which are imported too: %s.", name, listSome(s.hidden)))
	}
	if len(s.unworked) > 0 {
		const remark = "The sheet %s has formulas with no stored value, which are read as blank: %s. Save it again in a spreadsheet."
		remarks = append(remarks, fmt.Sprintf(remark, name, listSome(s.unworked)))
	}
	return remarks
}

// listSome names the first few of a list, and counts the rest.
func listSome(all []string) string {
	const few = 5
	if len(all) > few+1 {
		all = append(all[:few:few], explain.Number(len(all)-few)+" more")
	}
	return explain.List(all, "and")
}
