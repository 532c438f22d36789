package importplan

import (
	"regexp"
	"strconv"
	"strings"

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

var trailingNumber = regexp.MustCompile(` \d{1,6}$`)

// stemOf is a name without its number, and with room for one.
func stemOf(name string) string { return clip(trailingNumber.ReplaceAllString(name, ""), 72) }

// unique gives a name as it is the first time. After that it numbers the name, and warns of it on the line.
func (n namer) unique(armyName, name string, line *Line) string {
	if key := nameKey(armyName, name); !n.given[key] {
		n.given[key] = true
		return name
	}
	stem := stemOf(name)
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

// namesInUse has the names that are taken, and the highest number that follows each stem. Its maps are keyed by nameKey.
type namesInUse struct {
	taken   map[string]bool
	highest map[string]int
}

// take notes a name, given by its nameKey. One with no number counts as the first.
func (n namesInUse) take(key string) {
	n.taken[key] = true
	armyName, name, _ := strings.Cut(key, "\n")
	number, _ := strconv.Atoi(strings.TrimSpace(trailingNumber.FindString(name)))
	stemKey := nameKey(armyName, stemOf(name))
	n.highest[stemKey] = max(n.highest[stemKey], number, 1)
}

// numberOn takes the name that has the same stem, and the first free number past the highest.
func (n namesInUse) numberOn(armyName, name string) string {
	stem := stemOf(name)
	for number := n.highest[nameKey(armyName, stem)] + 1; ; number++ {
		name = stem + " " + strconv.Itoa(number)
		if key := nameKey(armyName, name); !n.taken[key] {
			n.take(key)
			return name
		}
	}
}

// importedAs is a record's own name, if what it makes is given another.
func importedAs(record *Record, given string) string {
	if given == record.name() {
		return ""
	}
	return record.name()
}
