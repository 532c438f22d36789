package chronicle

import (
	"slices"
	"strings"

	"muster/domain/calendar"
	"muster/domain/entity"
)

// Search picks out the entries of a date or, for any other text, those that hold every word of it.
func Search(entries []*Entry, c calendar.Calendar, text string) []*Entry {
	found := slices.Clone(entries)
	if day, err := c.Parse(text); err == nil {
		return slices.DeleteFunc(found, func(e *Entry) bool { return e.Day != day })
	}
	words := strings.Fields(entity.Fold(text))
	if len(words) == 0 {
		return found
	}
	return slices.DeleteFunc(found, func(e *Entry) bool {
		texts := append([]string{e.Text, e.Who, string(e.Kind), c.Format(e.Day)}, e.Lines...)
		whole := entity.Fold(strings.Join(texts, " ") + " " + e.Note)
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(whole, word) })
	})
}
