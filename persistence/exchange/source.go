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
	"muster/domain/statblock"
)

// Source is a file, or pasted text, read as far as it can be without a campaign. It holds
// tables, stat blocks, entries, a Campaign or House rules.
type Source struct {
	Name   string
	Tables []*Table
	// Campaign is a whole campaign as JSON, and House is house rules as TOML.
	Campaign []byte
	House    string
	// Encoding is the code page in which the text was read. It is empty for Unicode.
	Encoding string

	blocks  []statblock.Paragraph
	entries []entry
	remarks []string
	// data is kept for Reread, if the text is not Unicode.
	data []byte
}

// Options are the GM's choices about records.
type Options struct {
	// Kind is that of new characters who have a class, where the source does not say.
	Kind roster.Kind
	// Army, if set, makes each stat block or row one unit of that army.
	Army string
	// AddAll makes every record a newcomer, numbered on from any of the same name.
	AddAll bool
	// Bestiary makes each record one of the campaign's own kinds of creature.
	Bestiary bool
	// NoConvert leaves an ascending armour class for the notes.
	NoConvert bool
}

// Open reads a file.
func Open(ctx context.Context, path string) (*Source, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, importError(path, err)
	}
	return Read(ctx, filepath.Base(path), data, "")
}

// importError names the source in an error. It is nil if err is.
func importError(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot import %s: %w", name, err)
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
	limit := sizeLimit(data.Bytes())
	if info.Size() <= limit {
		data.Grow(int(info.Size()))
		_, err = data.ReadFrom(io.LimitReader(file, limit))
	}
	if max(info.Size(), int64(data.Len())) > limit {
		return nil, errTooBig(limit)
	}
	return data.Bytes(), err
}

// Read reads a file's content, or pasted text. The content says what it is; the name only
// settles doubts. An encoding is one of Encodings, or empty for the default.
func Read(ctx context.Context, name string, data []byte, encoding string) (*Source, error) {
	s := &Source{Name: name}
	if err := s.read(ctx, data, encoding); err != nil {
		return nil, importError(name, err)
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
	case int64(len(data)) > sizeLimit(data):
		return errTooBig(sizeLimit(data))
	case strings.HasPrefix(start, "PK\x03\x04"):
		if module := moduleData(data); module != nil {
			s.entries, err = readModule(module)
			return err
		}
		if err := s.readWorkbook(ctx, data); err != nil {
			return err
		}
		return s.checkTables()
	case strings.HasPrefix(start, "\xd0\xcf\x11\xe0"):
		return errors.New("it is an old .xls workbook, or has a password: save it as .xlsx or .csv, without one")
	case strings.HasPrefix(start, "SQLite format 3"):
		return errors.New("it is a campaign file or another database: open it, rather than import it")
	case strings.HasPrefix(start, "%PDF"), strings.HasPrefix(start, `{\rtf`):
		return errors.New("it is a document: copy the stat blocks from it and paste them")
	case encoding != "" && codePages[encoding] == nil:
		return entity.CheckOneOf("the encoding", encoding, Encodings()...)
	}
	text, codePage, err := decode(data, encoding)
	if err != nil {
		return err
	}
	if codePage != "" {
		s.Encoding = codePage
		s.data = data
	}
	return s.readText(text)
}

// startOf is as much of a text as is looked at to tell what kind it is.
func startOf(text string) string { return text[:min(len(text), 1<<16)] }

func (s *Source) readText(text string) (err error) {
	head := startOf(text)
	if !jsonStart.MatchString(head) {
		s.entries, err = readEntries(s.Name, text)
		if s.entries != nil || err != nil {
			return err
		}
	}
	switch extension := strings.ToLower(filepath.Ext(s.Name)); {
	case strings.TrimSpace(text) == "":
		return errors.New("it is empty")
	case jsonStart.MatchString(head) && campaignMark.MatchString(text):
		s.Campaign = []byte(text)
	case extension == ".json" || jsonStart.MatchString(head):
		s.entries, err = readJSON(text)
	case extension == ".toml" || tomlStart.MatchString(head):
		s.House = text
	case isMarkup(s.Name, head):
		return s.readMarkup(text)
	case extension == ".csv" || extension == ".tsv" || isTabular(head):
		return s.readCells(text)
	default:
		s.blocks, err = statblock.Split(text)
	}
	return err
}

// isTabular tells cells copied from a spreadsheet from stat blocks, by a row of headings or by its tabs.
func isTabular(head string) bool {
	rows, _ := readDelimited(head)
	above := ""
	for _, row := range rows[:min(len(rows), maxTitleRows)] {
		headings := countHeadings(row)
		// A line of a stat block that has wrapped may be little but labels.
		if headings >= 2 && 2*headings > len(row) && !statblock.FoundIn(above) || headings >= 4 {
			return true
		}
		above += strings.Join(row, ",") + " "
	}
	hasTabs := func(row []string) bool { return len(row) > 2 && strings.Contains(head, strings.Join(row, "\t")) }
	return slices.ContainsFunc(rows[:min(len(rows), maxTitleRows)], hasTabs) && !statblock.FoundIn(head)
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
	case len(s.Tables)+len(s.blocks) == 0:
		return errors.New("it is empty")
	}
	return nil
}

// clone returns a copy whose columns can be remapped while the original is being read.
func (s *Source) clone() *Source {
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

// Records gives the characters and units.
// progress, if set, hears how many stat blocks are read, and may stop the work with an error.
func (s *Source) Records(r *rules.Set, o Options, progress func(done, all int) error) ([]importplan.Record, error) {
	if len(s.Tables) > 0 && len(s.blocks) == 0 && !slices.ContainsFunc(s.Tables, (*Table).hasNames) {
		return nil, ErrNoNames
	}
	if len(s.Tables) > 0 && len(s.blocks) == 0 && !slices.ContainsFunc(s.Tables, (*Table).mayHoldCreatures) {
		return nil, errors.New("it looks like a list of " + s.Tables[0].otherList() + ": no column gives Hit Dice or hit points")
	}
	var records []importplan.Record
	for _, t := range s.Tables {
		if t.hasNames() {
			records = append(records, t.records(o)...)
		}
	}
	for i, block := range s.blocks {
		if i%200 == 199 && progress != nil {
			if err := progress(i, len(s.blocks)); err != nil {
				return nil, err
			}
		}
		records = append(records, block.Records(r, o.Kind, o.Army)...)
		if len(records) > maxRows {
			return nil, fmt.Errorf("the stat blocks make more than the limit of %s characters", explain.Number(maxRows))
		}
	}
	if err := statblock.CheckTroops(s.blocks, records); err != nil {
		return nil, err
	}
	for i, e := range s.entries {
		if i%200 == 199 && progress != nil {
			if err := progress(i, len(s.entries)); err != nil {
				return nil, err
			}
		}
		records = append(records, e.record(r, o))
	}
	if len(records) == 0 {
		return nil, errors.New("there are headings but no rows under them")
	}
	return records, nil
}

// allRemarks tells the GM how the source as a whole is read, and what is left out.
func (s *Source) allRemarks() []string {
	remarks := slices.Clone(s.remarks)
	if s.Encoding != "" {
		remarks = append(remarks, "The text is not Unicode, and is read as "+s.Encoding+".")
	}
	for _, t := range s.Tables {
		remarks = append(remarks, t.remarks()...)
	}
	return remarks
}

// HoldsRecords reports whether the source is of characters or units, not a whole campaign or house rules.
func (s *Source) HoldsRecords() bool { return len(s.Tables)+len(s.blocks)+len(s.entries) > 0 }

// TakesOptions reports whether the source may leave a character's kind, or an army, to Options.
func (s *Source) TakesOptions() bool {
	if slices.ContainsFunc(s.entries, func(e entry) bool { return e.takesKind || e.takesArmy }) {
		return true
	}
	return len(s.blocks) > 0 || slices.ContainsFunc(s.Tables, func(t *Table) bool { return !t.HoldsUnits() })
}
