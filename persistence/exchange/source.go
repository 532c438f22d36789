// Package exchange reads and writes the files by which a campaign meets other programs:
// spreadsheets, stat blocks, Foundry actors, house rules and the whole campaign as JSON.
package exchange

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
)

// The limits of an import.
const (
	megabyte    = 1 << 20
	maxFile     = 50 * megabyte
	maxUnpacked = 250 * megabyte
	// maxCampaign is the limit for a whole campaign, with all its logs.
	maxCampaign = 500 * megabyte
	maxRows     = 100_000
	maxColumns  = 500
	maxCells    = 5_000_000
	// sheetHeight is the most rows that a spreadsheet has, empty ones included.
	sheetHeight = 1 << 20
)

var (
	errTooLong = fmt.Errorf("it has more than the limit of %s rows or %s cells", explain.Number(maxRows), explain.Number(maxCells))
	errTooWide = fmt.Errorf("it has more than the limit of %d columns", maxColumns)
	errTooBig  = fmt.Errorf("it is larger than the limit of %d MB", maxFile/megabyte)
)

// Source is a file, or pasted text, read as far as it can be without a campaign. It holds
// tables, stat blocks, actors, a Campaign or House rules.
type Source struct {
	Name   string
	Tables []*Table
	// Campaign is a whole campaign as JSON, and House is house rules as TOML.
	Campaign []byte
	House    string
	// Encoding is how text that is not Unicode was read.
	Encoding string

	blocks  []paragraph
	actors  []actor
	remarks []string
	data    []byte
}

// Options are the GM's choices about records.
type Options struct {
	// Kind is that of new characters who have a class, where the source does not say.
	Kind roster.Kind
	// Army, if set, makes each stat block or row one unit of that army.
	Army string
}

// Open reads a file.
func Open(ctx context.Context, path string) (*Source, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot import %s: %w", path, err)
	}
	return Read(ctx, filepath.Base(path), data, "")
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no such file")
	} else if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil || info.IsDir() {
		return nil, errors.New("it is a folder, not a file")
	}
	// A pipe has no size, so the limit is also kept while reading.
	data := bytes.NewBuffer(nil)
	if _, err := data.ReadFrom(io.LimitReader(file, 1024)); err != nil {
		return nil, err
	}
	limit := int64(maxFile)
	if campaignMark.Match(data.Bytes()) {
		limit = maxCampaign
	}
	if info.Size() <= limit {
		data.Grow(int(info.Size()))
		_, err = data.ReadFrom(io.LimitReader(file, limit))
	}
	if max(info.Size(), int64(data.Len())) > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", limit/megabyte)
	}
	return data.Bytes(), err
}

// Read reads a file's content, or pasted text. The content says what it is; the name only
// settles doubts. An encoding is one of Encodings, or empty for the likeliest.
func Read(ctx context.Context, name string, data []byte, encoding string) (*Source, error) {
	s := &Source{Name: name}
	if err := s.read(ctx, data, encoding); err != nil {
		return nil, fmt.Errorf("cannot import %s: %w", name, err)
	}
	return s, nil
}

// Reread reads the source again in another encoding.
func (s *Source) Reread(ctx context.Context, encoding string) (*Source, error) {
	return Read(ctx, s.Name, s.data, encoding)
}

var (
	campaignMark = regexp.MustCompile(`"muster_campaign"\s*:`)
	jsonStart    = regexp.MustCompile(`^\s*(\[\s*)?\{`)
	tomlStart    = regexp.MustCompile(`^(\s*#.*\n)*\s*\[\[?[a-z.-]+[a-z_.-]*\]\]?[ \t]*(#.*)?\n\s*[\w"]+ *=`)
)

func (s *Source) read(ctx context.Context, data []byte, encoding string) (err error) {
	switch start := string(data[:min(len(data), 16)]); {
	case len(data) > maxFile && !campaignMark.Match(data[:1024]):
		return errTooBig
	case strings.HasPrefix(start, "PK\x03\x04"):
		s.Tables, s.remarks, err = readWorkbook(data, ctx.Err)
		return entity.FirstError(err, s.checkTables())
	case strings.HasPrefix(start, "\xd0\xcf\x11\xe0"):
		return errors.New("it is an old .xls workbook, or has a password: save it as .xlsx or .csv, without one")
	case strings.HasPrefix(start, "SQLite format 3"):
		return errors.New("it is a campaign file or another database: open it, rather than import it")
	case strings.HasPrefix(start, "%PDF"), strings.HasPrefix(start, `{\rtf`):
		return errors.New("it is a document: copy the stat blocks from it and paste them")
	case encoding != "" && !slices.Contains(Encodings(), encoding):
		return entity.CheckOneOf("the encoding", encoding, Encodings()...)
	}
	text, page, err := decode(data, encoding)
	if err != nil {
		return err
	}
	if s.Encoding = page; page != "" {
		s.data = data
	}
	head := text[:min(len(text), 1<<16)]
	switch extension := strings.ToLower(filepath.Ext(s.Name)); {
	case strings.TrimSpace(text) == "":
		return errors.New("it is empty")
	case jsonStart.MatchString(head) && campaignMark.MatchString(text):
		s.Campaign = []byte(text)
	case extension == ".json" || jsonStart.MatchString(head):
		s.actors, err = readActors(text)
	case extension == ".toml" || tomlStart.MatchString(head):
		s.House = text
	case extension == ".csv" || extension == ".tsv" || isTabular(head):
		var rows [][]string
		if rows, err = readDelimited(text); err == nil {
			s.Tables = tablesOf("", rows)
			err = s.checkTables()
		}
	default:
		s.blocks, err = readParagraphs(text)
	}
	return err
}

// isTabular tells cells copied from a spreadsheet from stat blocks, by a row of headings.
func isTabular(head string) bool {
	rows, _ := readDelimited(head)
	return slices.ContainsFunc(rows[:min(len(rows), headingDepth)], func(row []string) bool {
		n := known(row)
		return n >= 2 && (2*n > len(row) || n >= 4) || len(row) > 2 && strings.Contains(head, strings.Join(row, "\t")) && !opening.MatchString(head)
	})
}

func (s *Source) checkTables() error {
	rows := 0
	for _, t := range s.Tables {
		for _, row := range t.rows {
			rows += min(len(row), 1)
		}
	}
	switch {
	case rows > maxRows:
		return errTooLong
	case len(s.Tables) == 0:
		return errors.New("it is empty")
	}
	return nil
}

// Clone returns a copy whose columns can be remapped while the original is being read.
func (s *Source) Clone() *Source {
	clone := *s
	clone.Tables = make([]*Table, len(s.Tables))
	for i, t := range s.Tables {
		clone.Tables[i] = new(*t)
		clone.Tables[i].Columns = slices.Clone(t.Columns)
	}
	return &clone
}

// ErrNoNames is the error for a spreadsheet in which no column is known to hold the names.
var ErrNoNames = errors.New("no column is headed Name, Character, Monster or Unit")

// Records gives the characters and units, and remarks on the source as a whole.
// progress, if set, hears how many stat blocks are read, and may stop the work with an error.
func (s *Source) Records(r *rules.Set, o Options, progress func(done, all int) error) (records []importplan.Record, remarks []string, err error) {
	remarks = slices.Clone(s.remarks)
	if s.Encoding != "" {
		remarks = append(remarks, "The text is not Unicode, and is read as "+s.Encoding+".")
	}
	if len(s.Tables) > 0 && !slices.ContainsFunc(s.Tables, func(t *Table) bool { return t.has(importplan.Name) }) {
		return nil, remarks, ErrNoNames
	}
	for _, t := range s.Tables {
		if !t.has(importplan.Name) {
			remarks = append(remarks, fmt.Sprintf("The table from %s is left out: %v.", t.place(t.first), ErrNoNames))
			continue
		}
		for i, title := range t.titles {
			if len(title) > 0 {
				remarks = append(remarks, fmt.Sprintf("%s, %s, stands above the headings and is left out.", explain.Capital(t.place(i+1)), importplan.Quote(strings.Join(title, " "))))
			}
		}
		records = append(records, t.records(o)...)
	}
	for i, p := range s.blocks {
		if i%200 == 199 && progress != nil {
			if err := progress(i, len(s.blocks)); err != nil {
				return nil, remarks, err
			}
		}
		if records = append(records, p.records(r, o)...); len(records) > maxRows {
			return nil, remarks, fmt.Errorf("the stat blocks make more than the limit of %s characters", explain.Number(maxRows))
		}
	}
	for i, a := range s.actors {
		records = append(records, a.record(r, i))
	}
	if len(records) == 0 {
		err = errors.New("there are headings but no rows under them")
	}
	return records, remarks, err
}

// TakesOptions reports whether Options would make any difference.
func (s *Source) TakesOptions() bool {
	return len(s.blocks) > 0 || slices.ContainsFunc(s.Tables, func(t *Table) bool { return !t.HoldsUnits() })
}
