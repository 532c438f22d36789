package importplan

import (
	"slices"

	"muster/domain/entity"
	"muster/domain/figure"
	"muster/domain/roster"
)

const (
	// fewestInBestiary is more kinds of monster than a GM would want in the roster at once.
	fewestInBestiary = 20
	// mostInParty is as many characters as could be one party.
	mostInParty = 10
)

// LookLikeBestiary reports whether some records are many kinds of monster, and none of them anyone whom the campaign has.
func LookLikeBestiary(base Base, records []Record) bool {
	known := map[string]bool{}
	for _, c := range base.Campaign.Characters.All() {
		known[entity.Fold(c.Name)] = true
	}
	var kinds, others, inRoster int
	for i := range records {
		r := &records[i]
		switch {
		case r.Skip != "":
		case r.Text(Army) != "", r.Text(Rest) != "", r.Saga != nil, r.Kind == roster.PC && !r.lacks(Class):
			return false
		case r.Numbered || r.lacks(HitDice) || !r.lacks(Class):
			others++
		case known[entity.Fold(r.name())]:
			inRoster++
		default:
			kinds++
		}
	}
	// A bestiary may have a few entries of another sort, or share a name or two with the roster.
	return kinds >= fewestInBestiary && kinds >= 4*(others+inRoster)
}

// LookLikeParty reports whether some records are a few characters with classes, for a campaign that has no PC yet.
// A stat block is how a module gives an NPC.
func LookLikeParty(base Base, records []Record) bool {
	if slices.ContainsFunc(base.Campaign.Characters.All(), func(c *roster.Character) bool { return c.Kind == roster.PC }) {
		return false
	}
	members := 0
	for i := range records {
		r := &records[i]
		if !r.TakesKind() {
			continue
		}
		if r.lacks(Class) || r.Origin == FromStatBlock {
			return false
		}
		members++
	}
	return members > 1 && members <= mostInParty
}

// HasAscendingAC reports whether the record's armour class can only have been counted upwards.
func (r *Record) HasAscendingAC() bool {
	read, err := figure.AC(r.Text(AC), roster.WorstAC)
	return err == nil && read.Doubt != "" && r.Skip == "" && r.Text(Rest) == ""
}

// SetAsideAscendingAC leaves such an armour class for the notes, where it would otherwise be converted.
func (r *Record) SetAsideAscendingAC() {
	if r.HasAscendingAC() {
		r.Warn("AC %s is ascending, from another game, and is only in the notes", Quote(r.Text(AC)))
		r.Cells = slices.Clone(r.Cells)
		r.replace(AC, "")
	}
}
