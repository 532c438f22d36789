package combat

import (
	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/entity"
)

// Replay is what it takes to play again, with other dice, all that followed
// the GM's last act in a fight. S is what changes as that game is fought.
type Replay[S any] struct {
	// Before is the fight as the act left it or, if very many dice followed, as it stood before the last of them.
	// It is replaced, never edited.
	Before    *S        `json:"before,omitzero"`
	Recording Recording `json:"take,omitzero"`
}

// Recording is one playing of what followed an act.
type Recording struct {
	Tape ask.Tape `json:"tape,omitzero"`
	// Dice is the campaign's generator as the recording began.
	Dice dice.Generator `json:"dice,omitzero"`
	// Entries are the log entries that it has made.
	Entries []entity.ID `json:"entries,omitempty"`
}

// IsMarked reports whether there is a point from which to play again.
func (r *Replay[S]) IsMarked() bool { return r.Before != nil }

// LastRecording is the playing that can still be changed. It has no dice if there is none.
func (r *Replay[S]) LastRecording() *Recording { return &r.Recording }

// Forget leaves nothing to play again.
func (r *Replay[S]) Forget() { *r = Replay[S]{} }
