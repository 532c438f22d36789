package exchange

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"muster/domain/importplan"
)

// readWorkbook reads every sheet's cells as the spreadsheet shows them.
func (s *Source) readWorkbook(ctx context.Context, data []byte) (err error) {
	if err := checkArchive(data); err != nil {
		return err
	}
	defer func() {
		// The library indexes by what a damaged workbook claims.
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the workbook is damaged: %v", fault)
		}
	}()
	limits := excelize.Options{UnzipSizeLimit: maxUnpackedSize, UnzipXMLSizeLimit: maxUnpackedSize}
	book, err := excelize.OpenReader(bytes.NewReader(data), limits)
	if err != nil {
		return fmt.Errorf("the workbook is damaged: %w", err)
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	size := sheetSize{rowLimit: maxRows + maxTitleRows}
	names := book.GetSheetList()
	for _, name := range names {
		if shown, _ := book.GetSheetVisible(name); !shown {
			s.remarks = append(s.remarks, "The hidden sheet "+importplan.Quote(name)+" is left out.")
			continue
		}
		cells := &sheet{book: book, name: name}
		if err := cells.read(ctx, &size); err != nil {
			return err
		}
		if err := cells.mend(); err != nil {
			return fmt.Errorf("the sheet %s is damaged: %w", importplan.Quote(name), err)
		}
		s.remarks = append(s.remarks, cells.remarks()...)
		if len(names) == 1 {
			name = ""
		}
		if err := s.addSheet(name, cells.rows); err != nil {
			return err
		}
	}
	return nil
}

// checkArchive refuses, before anything is unpacked, what is no workbook or too large a one.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return fmt.Errorf("the workbook is damaged or cut short: %w", err)
	}
	var unpacked uint64
	for _, file := range archive.File {
		unpacked += min(file.UncompressedSize64, maxUnpackedSize+1)
		if unpacked > maxUnpackedSize {
			return fmt.Errorf("it unpacks to more than the limit of %d MB", maxUnpackedSize/megabyte)
		}
	}
	if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == "xl/workbook.xml" }) {
		return errors.New("it is not an XLSX workbook: save it as .xlsx or .csv")
	}
	return nil
}

func (s *sheet) read(ctx context.Context, size *sheetSize) (err error) {
	reader, err := s.book.Rows(s.name)
	if err != nil {
		return fmt.Errorf("the sheet %s is damaged: %w", importplan.Quote(s.name), err)
	}
	defer func() { err = errors.Join(err, reader.Error(), reader.Close()) }()
	for reader.Next() {
		number := len(s.rows) + 1
		isHidden := reader.GetRowOpts().Hidden
		row, err := reader.Columns()
		if err != nil {
			return fmt.Errorf("row %d of the sheet %s is damaged: %w", number, importplan.Quote(s.name), err)
		}
		if isHidden && len(row) > 0 {
			s.hidden = append(s.hidden, strconv.Itoa(number))
		}
		s.rows, err = size.appendRow(s.rows, row)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// writeWorkbook writes a sheet for each table. Only whole numbers are stored as numbers: all
// else is text in a text cell, so it is neither worked out nor turned into a date when edited.
func writeWorkbook(tables []importplan.Table) (data []byte, err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	const textFormat = 49
	headingStyle, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	if err != nil {
		return nil, err
	}
	textStyle, err := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	if err != nil {
		return nil, err
	}
	if err := book.SetSheetName("Sheet1", tables[0].Title); err != nil {
		return nil, err
	}
	for _, t := range tables {
		if _, err := book.NewSheet(t.Title); err != nil {
			return nil, err
		}
		if err := writeSheet(book, t, headingStyle, textStyle); err != nil {
			return nil, err
		}
	}
	buffer, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return buffer.Bytes(), nil
}

// textFields are stored as text even when they look like whole numbers.
var textFields = []importplan.Field{
	importplan.Name, importplan.Army, importplan.Leader, importplan.HitDice, importplan.Str,
	importplan.Damage, importplan.Casters, importplan.Gear, importplan.Notes, importplan.ArmyNotes,
}

func writeSheet(book *excelize.File, t importplan.Table, headingStyle, textStyle int) error {
	w, err := book.NewStreamWriter(t.Title)
	if err != nil {
		return err
	}
	cells := make([]any, len(t.Fields))
	for i, f := range t.Fields {
		width := len(f)
		for _, row := range t.Rows {
			width = max(width, min(utf8.RuneCountInString(row[i]), 40))
		}
		if err := w.SetColWidth(i+1, i+1, float64(width+2)); err != nil {
			return err
		}
		cells[i] = excelize.Cell{StyleID: headingStyle, Value: string(f)}
	}
	if err := w.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return err
	}
	if err := w.SetRow("A1", cells); err != nil {
		return err
	}
	for r, row := range t.Rows {
		for i, value := range row {
			if utf8.RuneCountInString(value) > excelize.TotalCellChars {
				return fmt.Errorf("the %s of %s is longer than a spreadsheet's cell can hold", t.Fields[i], row[0])
			}
			cells[i] = excelize.Cell{StyleID: textStyle, Value: value}
			if n, err := strconv.Atoi(value); err == nil && !slices.Contains(textFields, t.Fields[i]) {
				cells[i] = n
			}
		}
		if err := w.SetRow("A"+strconv.Itoa(r+2), cells); err != nil {
			return err
		}
	}
	return w.Flush()
}
