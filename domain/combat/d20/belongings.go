package d20

import (
	"slices"

	"muster/domain/entity"
	"muster/domain/roster"
)

// Belongings are what a duel or a melee has that the campaign does not. They go with it to the plot and back.
type Belongings struct {
	// Foes are the fighters who are not on the roster. The list is replaced, never edited.
	Foes []Foe `json:"foes,omitempty"`
	// SideNames are the GM's own, and for the GM alone. A side with none goes by who is on it.
	SideNames [2]string `json:"side_names,omitzero"`
	Spoils    Spoils    `json:"spoils,omitzero"`
}

// Foe is the sheet of a fighter who belongs to their fight, as it was when they entered.
type Foe struct {
	ID    entity.ID        `json:"id"`
	Name  string           `json:"name"`
	Sheet roster.Character `json:"sheet"`
}

// Character is a copy of the foe's sheet, with their id and name.
func (f Foe) Character() *roster.Character {
	c := f.Sheet.Clone()
	c.ID, c.Name = f.ID, f.Name
	return c
}

func (b *Belongings) placeOf(id entity.ID) int {
	return slices.IndexFunc(b.Foes, func(f Foe) bool { return f.ID == id })
}

// HasFoe reports whether a fighter belongs to the fight.
func (b *Belongings) HasFoe(id entity.ID) bool { return b.placeOf(id) >= 0 }

// Foe is a copy of the sheet of one of the fight's own foes, or nil.
func (b *Belongings) Foe(id entity.ID) *roster.Character {
	if i := b.placeOf(id); i >= 0 {
		return b.Foes[i].Character()
	}
	return nil
}

// PutFoe adds or replaces a foe's sheet.
func (b *Belongings) PutFoe(c *roster.Character) {
	foe := Foe{ID: c.ID, Name: c.Name, Sheet: *c.Clone()}
	foe.Sheet.ID = 0
	foe.Sheet.Name = ""
	foe.Sheet.ImportedAs = ""
	b.Foes = slices.Clone(b.Foes)
	if i := b.placeOf(c.ID); i >= 0 {
		b.Foes[i] = foe
	} else {
		b.Foes = append(b.Foes, foe)
	}
}

// DropFoe forgets a foe's sheet, if the fight has it.
func (b *Belongings) DropFoe(id entity.ID) {
	var kept []Foe
	for _, f := range b.Foes {
		if f.ID != id {
			kept = append(kept, f)
		}
	}
	b.Foes = kept
}

// CheckNameFree refuses a character who has the name of one of the fight's own foes.
func (b *Belongings) CheckNameFree(c *roster.Character) error {
	if slices.ContainsFunc(b.Foes, func(f Foe) bool { return f.ID != c.ID && entity.Fold(f.Name) == entity.Fold(c.Name) }) {
		return entity.Refuse(entity.ErrNameTaken, "one of the fight's own foes is called %s too: rename the one on the roster", c.Name)
	}
	return nil
}

// NameSide gives a side a name or, with an empty one, takes it away.
func (b *Belongings) NameSide(side int, name string) error {
	name = entity.Tidy(name)
	if err := entity.CheckRange("the side", side, 0, 1); err != nil {
		return err
	}
	b.SideNames[side] = name
	if name == "" {
		return nil
	}
	return entity.CheckName("a side", name)
}
