package campaign

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/roster"
)

// Place is a battle or a fight, as somewhere that a character can be.
// Each keeps its own harm until its results are applied, so that no wound is counted twice.
type Place interface {
	entity.Entity
	Summary(name func(entity.ID) string) combat.Summary
	Running() bool
	Has(character entity.ID) bool
	// Harm is what the place itself has done to a character whom it has.
	Harm(character entity.ID) roster.Harm
}

// Places are some battles and fights.
type Places []Place

// RunningPlaces lists the running battles, and then the running fights.
func (c *Campaign) RunningPlaces() Places {
	return slices.Concat(running(c.Battles), running(c.Duels), running(c.Melees), running(c.Skirmishes))
}

func running[T entity.Entity, P interface {
	*T
	Place
}](a Archive[T]) (places Places) {
	for _, row := range a.Loaded().All() {
		if P(row).Running() {
			places = append(places, P(row))
		}
	}
	return places
}

// Except leaves one place out.
func (ps Places) Except(id entity.ID) Places {
	return slices.DeleteFunc(slices.Clone(ps), func(p Place) bool { return p.Key() == id })
}

// With picks out the places that have a character.
func (ps Places) With(character entity.ID) Places {
	return slices.DeleteFunc(slices.Clone(ps), func(p Place) bool { return !p.Has(character) })
}

// Harmed is a sheet with all that the places have done to its character. Its figures may be out of their bounds.
// Like the sheet, it must not be edited. No sheet gives none.
func (ps Places) Harmed(sheet *roster.Character) *roster.Character {
	for _, p := range ps {
		if sheet != nil && p.Has(sheet.ID) {
			sheet = sheet.Clone()
			sheet.Suffer(p.Harm(sheet.ID))
		}
	}
	return sheet
}

// Wounded is a sheet with the hit points that its character has now, in the places. It must not be edited.
func (ps Places) Wounded(sheet *roster.Character) *roster.Character {
	harmed := ps.Harmed(sheet)
	if harmed == sheet {
		return sheet
	}
	wounded := sheet.Clone()
	wounded.SetHealth(harmed.Health())
	return wounded
}

// AsTheyStand is a copy of a sheet with the wounds, capture or death that running battles and fights have yet to write on it.
func (c *Campaign) AsTheyStand(sheet *roster.Character) *roster.Character {
	now := c.RunningPlaces().Harmed(sheet).Clone()
	now.SetHealth(now.Health())
	return now
}
