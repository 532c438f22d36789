package rulebook

import (
	"slices"
	"strings"

	"muster/domain/explain"
)

// Faults says in a sentence or two each what is out of bounds in an entry, and what Muster plays by instead.
func (b *Book) Faults(e Entry) (faults []string) {
	place := strings.Split(e.path, ".")
	if e.row >= 0 {
		place = append(place, placeOf(e.Value, e.row))
	}
	for _, fault := range b.rules.Faults {
		if len(fault.Place) < len(place) || !slices.Equal(fault.Place[:len(place)], place) {
			continue
		}
		// The entry's own title is in view already, and titlesOfPlace leaves out the document's.
		fault.Place = b.titlesOfPlace(fault.Place)[len(place)-1:]
		faults = append(faults, explain.Capital(strings.TrimPrefix(fault.Describe(), ": ")))
	}
	return faults
}

// FaultsFirst puts the entries that are out of bounds before the rest.
func (b *Book) FaultsFirst(entries []Entry) []Entry {
	var faulty, sound []Entry
	for _, e := range entries {
		if b.Faults(e) != nil {
			faulty = append(faulty, e)
		} else {
			sound = append(sound, e)
		}
	}
	return append(faulty, sound...)
}
