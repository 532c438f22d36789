package skirmish

import (
	"muster/domain/ask"
	"muster/domain/combat"
)

// Snapshot is a skirmish as it stood, to be played on from again.
type Snapshot struct {
	Phase   combat.Phase `json:"phase,omitzero"`
	State   State        `json:"state,omitzero"`
	Pending *ask.Pending `json:"pending,omitzero"`
	Until   int          `json:"until,omitzero"`
	ToEnd   bool         `json:"to_end,omitzero"`
}

// Mark notes the skirmish as it stands, for Rewind.
func (s *Skirmish) Mark() {
	s.Before = &Snapshot{s.Phase, s.Clone().State, s.Pending, s.autoUntil, s.toEnd}
}

// Rewind puts the skirmish back as it was marked.
func (s *Skirmish) Rewind() {
	before := s.Before
	s.Phase = before.Phase
	s.State = before.State
	s.Pending = before.Pending
	s.autoUntil = before.Until
	s.toEnd = before.ToEnd
	*s = *s.Clone()
}
