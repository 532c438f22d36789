package exchange

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"muster/domain/desk"
	"muster/domain/importplan"
	"muster/persistence/printout"
)

// Part is what a spreadsheet is to hold.
type Part int

// The parts. Only a workbook can hold Both.
const (
	Roster Part = iota
	Armies
	Both
)

const houseHeading = "# House rules for Muster: only what differs from the standard rules.\n\n"

// Export writes a file of the kind that its name ends in: the whole campaign as .json, house rules
// as .toml, or a part as .csv, .tsv or .xlsx. A file already there is replaced only by a complete one.
func Export(d *desk.Desk, path string, part Part) error {
	data, err := compose(d, strings.ToLower(filepath.Ext(path)), part)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return printout.WriteBytes(path, data)
}

func compose(d *desk.Desk, extension string, part Part) ([]byte, error) {
	switch extension {
	case ".json":
		return d.ImportExporter().Export()
	case ".toml":
		text, err := d.HouseRules()
		return []byte(houseHeading + text), err
	case ".csv", ".tsv", ".xlsx":
	default:
		return nil, errors.New("its name must end in .json, .csv, .tsv, .xlsx or .toml")
	}
	var tables []importplan.Rows
	if part != Armies {
		roster, err := importplan.Roster(d.Campaign(), d.Rules())
		if err != nil {
			return nil, err
		}
		tables = append(tables, roster)
	}
	if part != Roster {
		tables = append(tables, importplan.Armies(d.Campaign(), d.Rules()))
	}
	switch {
	case extension == ".xlsx":
		return writeWorkbook(tables)
	case part == Both:
		return nil, errors.New("only .xlsx can hold both the roster and the armies")
	case extension == ".tsv":
		return writeDelimited(tables[0], '\t')
	}
	return writeDelimited(tables[0], ',')
}

// writeDelimited starts with the mark by which Excel knows UTF-8.
func writeDelimited(t importplan.Rows, separator rune) ([]byte, error) {
	text := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(text)
	w.Comma, w.UseCRLF = separator, true
	rows := make([][]string, 1, 1+len(t.Rows))
	for _, f := range t.Fields {
		rows[0] = append(rows[0], string(f))
	}
	for _, row := range t.Rows {
		for i, cell := range row {
			row[i] = guard(cell)
		}
		rows = append(rows, row)
	}
	err := w.WriteAll(rows)
	return text.Bytes(), err
}
