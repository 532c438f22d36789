package exchange

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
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
	data, err := exportedBytes(d, strings.ToLower(filepath.Ext(path)), part)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return printout.WriteBytes(path, data)
}

// IsSpreadsheet reports whether an export to a path would hold a Part.
func IsSpreadsheet(path string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx"}, strings.ToLower(filepath.Ext(path)))
}

func exportedBytes(d *desk.Desk, extension string, part Part) ([]byte, error) {
	switch extension {
	case ".json":
		return d.ImportExporter().Export()
	case ".toml":
		text, err := d.HouseRules()
		return []byte(houseHeading + text), err
	}
	if !IsSpreadsheet(extension) {
		return nil, errors.New("its name must end in .json, .csv, .tsv, .xlsx or .toml")
	}
	var tables []importplan.Table
	if part != Armies {
		roster, err := importplan.RosterTable(d.Campaign(), d.Rules())
		if err != nil {
			return nil, err
		}
		tables = append(tables, roster)
	}
	if part != Roster {
		tables = append(tables, importplan.ArmiesTable(d.Campaign()))
	}
	switch {
	case extension == ".xlsx":
		return writeWorkbook(tables)
	case part == Both:
		return nil, errors.New("only .xlsx can hold both the roster and the armies")
	case extension == ".tsv":
		return writeCSV(tables[0], '\t')
	}
	return writeCSV(tables[0], ',')
}
