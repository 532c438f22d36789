package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/persistence/exchange"
)

// exchangeCommands bring things into a campaign and take them out.
type exchangeCommands struct {
	Import importCmd `cmd:"" help:"Import a spreadsheet, stat blocks, another program's file, house rules or an exported campaign."`
	Export exportCmd `cmd:"" help:"Export the campaign (.json), the roster or armies (.csv, .tsv, .xlsx) or the house rules (.toml)."`
}

type importCmd struct {
	File      string   `arg:""`
	DryRun    bool     `help:"Show what would be done, and change nothing."`
	Column    []string `sep:"none" placeholder:"COLUMN=FIELD" help:"Read a column, named by its heading or letter, as a field such as name, hp, notes or leave-out."`
	Army      *string  `placeholder:"NAME" help:"Make each stat block or row a unit of this army."`
	PC        bool     `name:"pc" help:"New characters are PCs, where the file does not say."`
	Encoding  *string  `placeholder:"NAME" help:"Read text that is not Unicode as Windows-1252, Windows-1250, Windows-1251, 'Mac Roman' or 'DOS 850'."`
	Add       bool     `help:"Number newcomers on from those of the same name, in place of updating them."`
	Bestiary  bool     `help:"Make them the campaign's own kinds of creature, in place of characters."`
	NoConvert bool     `help:"Keep an ascending AC in the notes, in place of converting it."`
	Replace   bool     `help:"Let an exported campaign overwrite and remove what this one has."`
}

type importView struct {
	Added     int            `json:"added"`
	Updated   int            `json:"updated"`
	Unchanged int            `json:"unchanged"`
	Skipped   int            `json:"skipped"`
	NewArmies int            `json:"new_armies"`
	Warnings  []string       `json:"warnings"`
	Entries   list[lineView] `json:"entries"`

	summary string
}

type lineView struct {
	Verdict string `json:"verdict"`
	Name    string `json:"name"`
	Reading string `json:"reading"`
	Why     string `json:"why"`
}

func viewLine(l importplan.Line) lineView {
	return lineView{strings.ToLower(string(l.Verdict)), l.Name, l.Reading, l.Why}
}

func (v lineView) row() string {
	row := v.Verdict + "\t" + v.Name + "\t" + v.Reading
	if v.Why != "" {
		row += " (" + v.Why + ")"
	}
	return row
}

func (v importView) lines() []string {
	const most = 200
	var lines []string
	for _, entry := range v.Entries[:min(len(v.Entries), most)] {
		lines = append(lines, entry.row())
	}
	if len(v.Entries) > most {
		lines = append(lines, "and "+explain.Number(len(v.Entries)-most)+" more")
	}
	return slices.Concat(lines, v.Warnings, []string{v.summary})
}

func (c *importCmd) Run(s *session) error {
	if err := s.openToRead(); err != nil {
		return err
	}
	source, err := c.source()
	if err != nil {
		return err
	}
	options, err := c.options()
	if err != nil {
		return err
	}
	p, err := source.Propose(s.Desk, options)(context.Background(), progressTo(s.errOut))
	if err == nil {
		err = c.checkFlagsApply(source, p)
	}
	switch {
	case errors.Is(err, exchange.ErrNoNames):
		return fmt.Errorf("%w: say which holds the names, as in --column A=name", err)
	case err != nil:
	case c.DryRun:
		err = p.Check(s.Desk)
	case p.Replaces && !c.Replace:
		err = errNeedsReplace(c.File, p.SettingsLost)
	default:
		err = p.Apply(s.Desk)
	}
	if err != nil {
		return err
	}
	v := importView{
		Added: p.Added, Updated: p.Updated, Unchanged: p.Unchanged, Skipped: p.Skipped, NewArmies: p.NewArmies,
		Warnings: p.Warnings(),
		Entries:  listOf(p.Lines, viewLine),
		summary:  "Imported " + source.Name + ": " + p.Summary() + ".",
	}
	if c.DryRun {
		v.summary = "A dry run, so nothing is changed: " + p.Summary() + "."
	}
	return s.print(v)
}

func (c *importCmd) options() (exchange.Options, error) {
	options := exchange.Options{AddAll: c.Add, Bestiary: c.Bestiary, NoConvert: c.NoConvert}
	if c.PC {
		options.Kind = roster.PC
	}
	if c.Army == nil {
		return options, nil
	}
	options.Army = entity.Tidy(*c.Army)
	return options, entity.CheckName("--army", options.Army)
}

// checkFlagsApply refuses a flag that would have no effect on the file, whatever the campaign holds.
func (c *importCmd) checkFlagsApply(source *exchange.Source, p *exchange.Proposal) error {
	switch {
	case c.Replace && source.Campaign == nil:
		return errNoEffect("--replace", c.File, "it is not an exported campaign")
	case c.Add && !source.HoldsRecords():
		return errNoEffect("--add", c.File, "it holds no characters or units")
	case c.Bestiary && !source.HoldsRecords():
		return errNoEffect("--bestiary", c.File, "it holds no creatures")
	case c.Bestiary && (c.Army != nil || c.PC):
		return errNoEffect("--army or --pc", c.File, "--bestiary makes neither units nor characters")
	case c.Army != nil && !p.UsesArmy:
		return errNoEffect("--army", c.File, "it has no stat block, and no row without an army")
	case c.PC && !p.UsesKind:
		return errNoEffect("--pc", c.File, "it gives no character who could be either a PC or an NPC")
	case c.NoConvert && !p.HasAscendingAC:
		return errNoEffect("--no-convert", c.File, "it has no ascending AC")
	case c.Encoding != nil && source.Encoding == "":
		return errNoEffect("--encoding", c.File, "it is Unicode, or a workbook")
	}
	return nil
}

func errNoEffect(flag, file, why string) error {
	return fmt.Errorf("%s has no effect on %s, since %s: leave it out", flag, file, why)
}

func errNeedsReplace(file string, settingsLost []string) error {
	lost := "what this one has"
	if len(settingsLost) > 0 {
		lost += ", including " + explain.List(settingsLost, "and")
	}
	return fmt.Errorf("%s is a whole campaign, and would overwrite %s: import it into a new campaign, or give --replace", file, lost)
}

func (c *importCmd) source() (*exchange.Source, error) {
	source, err := exchange.Open(context.Background(), c.File)
	if err != nil {
		return nil, err
	}
	if c.Encoding != nil {
		encoding, err := entity.Find("encoding", *c.Encoding, exchange.Encodings(), func(name string) string { return name })
		if err == nil && source.Encoding != "" {
			source, err = source.Reread(context.Background(), encoding)
		}
		if err != nil {
			return nil, err
		}
	}
	return source, pairFlag{"--column", "COLUMN=FIELD"}.each(c.Column, func(name, value string) error {
		field, known := importplan.FieldOf(value)
		if !known {
			return fmt.Errorf("--column: there is no field called %q", value)
		}
		return remap(source, name, field)
	})
}

// remap finds a column by its heading or, if no table has that heading, by its letter.
func remap(source *exchange.Source, name string, field importplan.Field) error {
	heading := func(c exchange.Column) string { return c.Heading }
	letter := func(c exchange.Column) string { return c.Letter }
	for _, nameOf := range []func(exchange.Column) string{heading, letter} {
		isNamed := func(c exchange.Column) bool { return entity.Fold(nameOf(c)) == entity.Fold(name) }
		found := false
		for _, t := range source.Tables {
			if i := slices.IndexFunc(t.Columns, isNamed); i >= 0 {
				t.Remap(i, field)
				found = true
			}
		}
		if found {
			return nil
		}
	}
	return fmt.Errorf("--column: %s has no column %q", source.Name, name)
}

// progressTo counts off a long import on a terminal. A script's standard error is left for errors.
func progressTo(w io.Writer) func(done, all int) {
	const long = 5000
	onTerminal := false
	if file, isFile := w.(*os.File); isFile {
		info, err := file.Stat()
		onTerminal = err == nil && info.Mode()&os.ModeCharDevice != 0
	}
	return func(done, all int) {
		if onTerminal && all >= long {
			// Progress that cannot be shown is no reason to stop.
			_, _ = fmt.Fprintf(w, "Read %s of %s\r", explain.Number(done), explain.Number(all))
		}
	}
}

type exportCmd struct {
	Output string  `short:"o" required:"" placeholder:"FILE" help:"The file to write; its extension says what it holds."`
	Part   *string `enum:"roster,armies,both" help:"What a spreadsheet holds: roster (the default), armies or, in .xlsx, both."`
}

type exportView struct {
	File string `json:"file"`
}

func (v exportView) lines() []string { return []string{"Wrote " + v.File + "."} }

func (c *exportCmd) Show(s *session) error {
	part := exchange.Roster
	if c.Part != nil {
		if !exchange.IsSpreadsheet(c.Output) {
			return errNoEffect("--part", c.Output, "it is not a .csv, .tsv or .xlsx")
		}
		part = map[string]exchange.Part{"roster": exchange.Roster, "armies": exchange.Armies, "both": exchange.Both}[*c.Part]
	}
	if err := exchange.Export(s.Desk, c.Output, part); err != nil {
		return err
	}
	return s.print(exportView{c.Output})
}
