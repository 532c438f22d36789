package importplan

import (
	"regexp"
	"strconv"

	"muster/domain/entity"
)

// namer numbers the names that the records repeat, the same way each time. Its maps are keyed by nameKey.
type namer struct {
	inRecords, given map[string]bool
	lastNumber       map[string]int
}

// nameKey identifies a unit within its army or, with no army, a character.
func nameKey(armyName, name string) string { return entity.Fold(armyName) + "\n" + entity.Fold(name) }

func newNamer(records []Record) namer {
	n := namer{inRecords: map[string]bool{}, given: map[string]bool{}, lastNumber: map[string]int{}}
	for _, record := range records {
		n.inRecords[nameKey(record.Text(Army), record.Text(Name))] = true
	}
	return n
}

var trailingNumber = regexp.MustCompile(` \d+$`)

// unique gives a name as it is the first time. After that it numbers the name, and warns of it on the line.
func (n namer) unique(armyName, name string, line *Line) string {
	if key := nameKey(armyName, name); !n.given[key] {
		n.given[key] = true
		return name
	}
	stem := clip(trailingNumber.ReplaceAllString(name, ""), 72)
	stemKey := nameKey(armyName, stem)
	for {
		n.lastNumber[stemKey] = max(n.lastNumber[stemKey], 1) + 1
		numbered := stem + " " + strconv.Itoa(n.lastNumber[stemKey])
		if key := nameKey(armyName, numbered); !n.inRecords[key] && !n.given[key] {
			n.given[key] = true
			line.Warnings = append(line.Warnings, "the name "+Quote(stem)+" is used above, so the numbers go on from there")
			return numbered
		}
	}
}
