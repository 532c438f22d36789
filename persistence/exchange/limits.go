package exchange

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/explain"
)

// The limits of an import.
const (
	megabyte        = 1 << 20
	maxFileSize     = 50 * megabyte
	maxUnpackedSize = 250 * megabyte
	// maxCampaignSize is the limit for a whole campaign, with all its logs.
	maxCampaignSize = 500 * megabyte
	maxRows         = 100_000
	maxColumns      = 500
	maxCells        = 5_000_000
	// sheetHeight is the most rows that a spreadsheet has, empty ones included.
	sheetHeight = 1 << 20
)

var (
	errTooLong = fmt.Errorf("it has more than the limit of %s rows or %s cells",
		explain.Number(maxRows), explain.Number(maxCells))
	errTooWide = fmt.Errorf("it has more than the limit of %d columns", maxColumns)
)

// sheetSize counts the rows and cells of a file that hold anything.
type sheetSize struct{ rows, cells, rowLimit int }

// appendRow adds a row, less the empty cells at its end, unless that would pass a limit.
func (s *sheetSize) appendRow(rows [][]string, row []string) ([][]string, error) {
	for len(row) > 0 && strings.TrimSpace(row[len(row)-1]) == "" {
		row = row[:len(row)-1]
	}
	if len(row) > maxColumns {
		return rows, errTooWide
	}
	if len(row) > 0 {
		s.rows++
	}
	s.cells += len(row)
	if s.rows > s.rowLimit || s.cells > maxCells || len(rows) >= sheetHeight {
		return rows, errTooLong
	}
	return append(rows, slices.Clone(row)), nil
}

// sizeLimit is the most bytes that a file may have, judged by how it starts.
func sizeLimit(start []byte) int64 {
	if campaignMark.Match(start[:min(len(start), 1024)]) {
		return maxCampaignSize
	}
	return maxFileSize
}

func errTooBig(limit int64) error {
	return fmt.Errorf("it is larger than the limit of %d MB", limit/megabyte)
}
