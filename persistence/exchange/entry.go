package exchange

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/rules"
	"muster/domain/sagablock"
)

// entry is one creature in another program's file, or something there that is not one.
type entry struct {
	place, name string
	// skip says why the entry cannot be read, if it cannot.
	skip string
	// takesKind and takesArmy are set if those Options bear on it.
	takesKind, takesArmy bool
	// read gives a record the entry's values, as text for the grammar of each figure.
	read func(*rules.Set, *importplan.Record)
}

func (e entry) record(r *rules.Set, o Options) importplan.Record {
	record := importplan.Record{Place: e.place, Skip: e.skip}
	record.Add(importplan.Name, e.name)
	if e.skip != "" {
		return record
	}
	if e.takesKind {
		record.Kind = o.Kind
	}
	e.read(r, &record)
	switch {
	case record.Text(importplan.Army) != "":
		record.Origin = importplan.FromArmyRow
	case e.takesArmy:
		record.Add(importplan.Army, o.Army)
	}
	return record
}

// readEntries reads a text that is in one of the formats of entries. It gives none, and no error, for any other.
func readEntries(name, text string) ([]entry, error) {
	head := startOf(text)
	extension := strings.ToLower(filepath.Ext(name))
	switch {
	case strings.TrimSpace(text) == "":
		return nil, nil
	case extension == ".json" || extension == ".csv" || extension == ".tsv" || extension == ".toml":
		return nil, nil
	case fantasyGroundsStart.MatchString(head):
		return readFantasyGrounds(text)
	case extension == ".xml":
		return nil, errors.New("it is XML, but not from Fantasy Grounds")
	case sagablock.FoundIn(text):
		return readSagaBlocks(text)
	}
	if documents := findYAML(extension, text); documents != nil {
		return readYAML(strings.TrimSuffix(name, filepath.Ext(name)), documents)
	}
	return nil, nil
}

func readSagaBlocks(text string) ([]entry, error) {
	var entries []entry
	for _, block := range sagablock.Split(text) {
		e := entry{place: fmt.Sprintf("line %d", block.Line), name: block.Name, takesKind: true, read: block.Read}
		if block.Name == "" {
			e.skip = "the stat block has no name: put one on the line above it"
		}
		entries = append(entries, e)
	}
	return checkEntries(entries, "it has no Ars Magica stat block")
}

// checkEntries refuses too many entries, and a file with none that can be read. ifNone says what such a file is.
func checkEntries(entries []entry, ifNone string) ([]entry, error) {
	switch {
	case len(entries) > maxRows:
		return nil, fmt.Errorf("it has more than the limit of %s creatures", explain.Number(maxRows))
	case len(entries) == 0:
		return nil, errors.New(ifNone)
	case !slices.ContainsFunc(entries, func(e entry) bool { return e.skip == "" }):
		return nil, errors.New(entries[0].skip)
	}
	return entries, nil
}

func addRemark(record *importplan.Record, heading, text string) {
	if text != "" {
		record.Cells = append(record.Cells, importplan.Cell{Heading: heading, Text: text})
	}
}

// addLabelled gives a record a value under its label, which goes to the notes unless it is a field's.
func addLabelled(record *importplan.Record, label, text string) {
	if text != "" {
		field, _ := importplan.FieldOf(label)
		record.Cells = append(record.Cells, importplan.Cell{Field: field, Heading: label, Text: text})
	}
}

// addSaves gives a record the five saving throws at some paths, in the order of a sheet, if all are there.
func addSaves(record *importplan.Record, saves *tree, paths ...string) {
	var figures []string
	for _, path := range paths {
		figures = append(figures, saves.unlessZero(path))
	}
	if !slices.Contains(figures, "") {
		record.Add(importplan.Saves, strings.Join(figures, "/"))
	}
}

// addHitPoints gives a record the hit points under "value" and "max", unless they are yet to be rolled.
func addHitPoints(record *importplan.Record, hp *tree) {
	if full := hp.unlessZero("max"); full != "" {
		record.Add(importplan.MaxHP, full)
		record.Add(importplan.HP, hp.text("value"))
	}
}

// addRoutine gives a record the damage of each attack of a round.
func addRoutine(record *importplan.Record, blows []string) {
	record.Add(importplan.Damage, strings.Join(blows, "/"))
}

// repeatBlow is a blow so many times, and at least once. Too many are left for the grammar of damage to refuse.
func repeatBlow(damage string, times int) []string {
	const tooMany = 101
	return slices.Repeat([]string{damage}, min(max(times, 1), tooMany))
}
