package battle

import (
	"slices"
	"strings"

	"muster/domain/entity"
)

// Place is where in the story of a battle one of the GM's passages stands.
type Place string

// The places.
const (
	AtOpening Place = "opening"
	InMiddle  Place = "middle"
	AtEnd     Place = "end"
)

// Places lists the places, in the order of the story.
func Places() []Place { return []Place{AtOpening, InMiddle, AtEnd} }

var placeLabels = map[Place]string{AtOpening: "Before the battle", InMiddle: "In the thick of it", AtEnd: "Afterwards"}

// Label is the place as the GM reads it.
func (p Place) Label() string { return placeLabels[p] }

// Passages are the GM's own words for the players' summary.
type Passages struct {
	Opening string `json:"opening,omitempty"`
	Middle  string `json:"middle,omitempty"`
	End     string `json:"end,omitempty"`
}

// At is the passage in a place.
func (p *Passages) At(place Place) *string {
	switch place {
	case AtOpening:
		return &p.Opening
	case InMiddle:
		return &p.Middle
	}
	return &p.End
}

func (p *Passages) normalise() error {
	for _, place := range Places() {
		text := p.At(place)
		*text = strings.TrimSpace(*text)
		if err := entity.CheckText("a passage", *text); err != nil {
			return err
		}
	}
	return nil
}

// PresentPlace is the place in its story that a battle has come to.
func (b *Battle) PresentPlace(log []*Entry) Place {
	switch {
	case b.Phase == InAftermath || b.Phase == Closed || b.Phase == Fighting && b.State.Outcome != Ongoing && !b.Undecided():
		return AtEnd
	case slices.ContainsFunc(log, func(e *Entry) bool { return e.Kind == TurnEntry }):
		return InMiddle
	}
	return AtOpening
}
