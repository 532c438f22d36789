package d20

import (
	"muster/domain/entity"
	"muster/domain/roster"
)

// Underway is a spell that has been begun, and has yet to take effect.
type Underway struct {
	Spell       string      `json:"spell,omitzero"`
	CasterLevel int         `json:"caster_level,omitzero"`
	Targets     []entity.ID `json:"targets,omitzero"`
	// SegmentsLeft are those that it still takes once this round, or this segment of surprise, is over.
	SegmentsLeft int `json:"segments_left,omitzero"`
	// Thrown has its dice thrown at the table, whatever the campaign's setting.
	Thrown bool `json:"thrown,omitzero"`
}

// BeginSpell makes the start of a spell the headline.
func (a *Action) BeginSpell(f *Fighter, spell roster.KnownSpell) {
	a.SetHeadline(f.Event(beganSpell).About(spell.Title()))
}

// SpoilSpell ends any spell that a fighter is casting, for a reason that follows their name. Its slot stays spent.
func (a *Action) SpoilSpell(f *Fighter, why string) {
	if f.Underway == nil {
		return
	}
	a.Log("%s %s, and %s is lost with its slot.", f.Name, why, f.Underway.Spell)
	f.Underway = nil
	if a.title != "" {
		a.Show(f.Event(lostSpell))
	} else {
		a.AddToHeadline(f.Event(lostSpell))
	}
}
