package upgrade

import (
	"encoding/json"
	"slices"
)

// FormerName is a name that a character no longer has, as format 2 stores it.
type FormerName struct {
	Character     int64  `json:"character"`
	Name          string `json:"name"`
	DeletedHidden bool   `json:"deleted_hidden,omitzero"`
}

// oldCharacter is a row of the roster in format 1.
type oldCharacter struct {
	ID     int64  `json:"id"`
	Name   string `json:"name"`
	Hidden bool   `json:"hidden"`
}

// NoteCharacterStep recovers a former name from what a step of the history did to a character.
// Format 1 kept such names nowhere else. before is nil if the step added the character, and after if it deleted them.
func (c *Campaign) NoteCharacterStep(before, after Row) error {
	if before == nil {
		return nil
	}
	was, err := read[oldCharacter](before)
	if err != nil {
		return err
	}
	now, err := read[oldCharacter](after)
	if err != nil {
		return err
	}
	former := FormerName{Character: was.ID, Name: was.Name, DeletedHidden: after == nil && was.Hidden}
	renamed := after != nil && now.Name != was.Name
	if (renamed || former.DeletedHidden) && !slices.Contains(c.FormerNames, former) {
		c.FormerNames = append(c.FormerNames, former)
	}
	return nil
}

func settings(c Campaign, row Row) error {
	row["games"] = json.RawMessage("{}")
	row["calendar_events"] = json.RawMessage("null")
	return write(row, "former_names", c.FormerNames)
}
