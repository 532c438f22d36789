package calendar

import (
	"slices"

	"muster/domain/entity"
)

// Pace is how some days are spent. Its zero value is days of rest and study at home.
type Pace struct {
	// Hard days heal nobody, and start the count of rest afresh.
	Hard bool `json:"hard,omitzero"`
	// Away days bring the party's courses no nearer their end.
	Away bool `json:"away,omitzero"`
	// InBed days heal faster, under the rules of healing that say so.
	InBed bool `json:"in_bed,omitzero"`
	// Only, if it is set, lists the characters and armies who spend the days so. The rest spend them at home.
	Only []entity.ID `json:"only,omitempty"`
}

// For is how one character or army spends the days.
func (p Pace) For(id entity.ID) Pace {
	if p.Only != nil && !slices.Contains(p.Only, id) {
		return Pace{}
	}
	return p
}
