package campaign

import (
	"slices"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/saga"
)

// GroupNames indexes the names of the saga's groups.
func (c *Campaign) GroupNames() NameIndex[saga.Group] {
	return NameIndex[saga.Group]{"group", c.Groups.All(), func(group *saga.Group) string { return group.Name }}
}

// Clock is the campaign's time, as the saga reads it.
func (c *Campaign) Clock() saga.Clock {
	return saga.Clock{Calendar: c.Settings.Calendar, Today: c.Settings.Today}
}

// Body reads a saga sheet, or a clone of one, under its character's name.
func (c *Campaign) Body(sheet *saga.Sheet, r *rules.Saga) saga.Body {
	who := c.Characters.Get(sheet.Character)
	return sheet.Body(r, who.Name, who.Kind == roster.PC)
}

// Troop gathers a group's people.
func (c *Campaign) Troop(group *saga.Group, r *rules.Saga) saga.Troop {
	troop := saga.Troop{Rules: r, Training: group.Training}
	for _, id := range group.Members {
		body := c.Body(c.SagaSheets.Get(id), r)
		troop.Members = append(troop.Members, body)
		if id == group.Vanguard {
			troop.Vanguard = body
		}
		if id == group.Leader {
			troop.Leader = body
		}
	}
	return troop
}

// GroupOf is the group that a character is in, or nil.
func (c *Campaign) GroupOf(character entity.ID) *saga.Group {
	for _, group := range c.Groups.All() {
		if slices.Contains(group.Members, character) {
			return group
		}
	}
	return nil
}

// EntrantName is the name of a character or a group.
func (c *Campaign) EntrantName(id entity.ID) string {
	if group := c.Groups.Get(id); group != nil {
		return group.Name
	}
	return c.NameOf(id)
}

// SagaOnly reports whether a character has a saga sheet and nothing on the other.
func (c *Campaign) SagaOnly(ch *roster.Character) bool {
	return ch.IsBlank() && c.SagaSheets.Get(ch.ID) != nil
}
