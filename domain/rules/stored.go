package rules

import "encoding/json"

// Stored is the rules that a battle or fight keeps: a pointer to a MassBattle, Duel, OSRIC or Saga.
type Stored interface {
	comparable
	document
	mending() *Mending
}

// Mending is what was out of bounds in stored rules, as it may be in those that an earlier release stored.
type Mending struct {
	Faults []Fault
	// original is the rules' JSON with their faults.
	original []byte
}

func (m *Mending) mending() *Mending { return m }

// MendStored makes rules that have just been decoded safe to play by, and notes what it changed in their Faults.
func MendStored[S Stored](stored S) error {
	standard, err := Standard()
	if err != nil {
		return err
	}
	original, err := json.Marshal(stored)
	if err != nil {
		return err
	}
	filled := fillInMorale(stored, standard)
	if faults := mendFaults(stored, standard.documentLike(stored)); faults != nil || filled {
		*stored.mending() = Mending{Faults: faults, original: original}
	}
	// The first release stored no spells.
	if osric, is := any(stored).(*OSRIC); is && osric.Magic == nil {
		osric.Magic = standard.Magic
		osric.original = original
	}
	return nil
}

// StoredJSON encodes rules as their battle or fight began with them, without any mending.
func StoredJSON[S Stored](stored S) ([]byte, error) {
	if original := stored.mending().original; original != nil {
		return original, nil
	}
	return json.Marshal(stored)
}
