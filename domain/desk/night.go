package desk

import (
	"fmt"

	"muster/domain/chronicle"
	"muster/domain/entity"
)

// BeginNight marks the start of a game night in the chronicle. Its title may be empty.
func (d *Desk) BeginNight(title string) error {
	return d.commit(func(e *draft) (string, error) {
		entries, err := d.Chronicle(0)
		if err != nil {
			return "", err
		}
		number := len(chronicle.Nights(entries)) + len(chronicle.Nights(e.logs.Chronicle.Put)) + 1
		text := fmt.Sprintf("Game night %d", number)
		if title = entity.Tidy(title); title != "" {
			text, err = text+": "+title, entity.CheckName("a game night", title)
		}
		e.addEntry(chronicle.Entry{Kind: chronicle.Night, Text: text})
		return fmt.Sprintf("Begin game night %d", number), err
	})
}
