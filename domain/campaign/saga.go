package campaign

import (
	"slices"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/saga"
)

// UsesSaga reports whether the campaign has anything of the saga, which otherwise stays out of sight.
func (c *Campaign) UsesSaga() bool { return len(c.SagaSheets.All())+len(c.Groups.All()) > 0 }

// BandNames is the register of the saga's groups.
func (c *Campaign) BandNames() Register[saga.Group] {
	return Register[saga.Group]{"group", c.Groups.All(), func(b *saga.Group) string { return b.Name }}
}

// Clock is the campaign's time, as the saga reads it.
func (c *Campaign) Clock() saga.Clock {
	return saga.Clock{Calendar: c.Settings.Calendar, Today: c.Settings.Today}
}

// Body reads a saga sheet, or a clone of one, under its character's name.
func (c *Campaign) Body(sheet *saga.Sheet, r *rules.Saga) saga.Body {
	who := c.Characters.Get(sheet.Character)
	return sheet.Under(r, who.Name, who.Kind == roster.PC)
}

// Troop gathers a group's people.
func (c *Campaign) Troop(b *saga.Group, r *rules.Saga) saga.Troop {
	t := saga.Troop{Rules: r, Training: b.Training}
	for _, id := range b.Members {
		body := c.Body(c.SagaSheets.Get(id), r)
		if t.Members = append(t.Members, body); id == b.Vanguard {
			t.Vanguard = body
		}
		if id == b.Leader {
			t.Leader = body
		}
	}
	return t
}

// BandOf is the group that a character is in, or nil.
func (c *Campaign) BandOf(character entity.ID) *saga.Group {
	for _, b := range c.Groups.All() {
		if slices.Contains(b.Members, character) {
			return b
		}
	}
	return nil
}

// EntrantName is the name of a character or a group.
func (c *Campaign) EntrantName(id entity.ID) string {
	if b := c.Groups.Get(id); b != nil {
		return b.Name
	}
	return c.NameOf(id)
}
