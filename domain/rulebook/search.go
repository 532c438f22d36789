package rulebook

import (
	"slices"
	"strings"

	"muster/domain/entity"
)

// index is the words of every entry of one book, put together at its first search.
type index struct {
	of      *Book
	entries []Entry
	words   []string
}

func searchable(text string) string { return strings.ReplaceAll(strings.ToLower(text), "’", "'") }

// Search lists the entries that have every word of a search, those with them in their titles first.
func (b *Book) Search(search string) []Entry {
	if b.index.of != b {
		b.index = index{of: b, entries: b.where(func(Entry) bool { return true })}
		for _, e := range b.index.entries {
			b.index.words = append(b.index.words, searchable(strings.Join([]string{e.Title, e.Topic.Chapter, e.Topic.Title, e.About(), b.say(e.Value)}, " ")))
		}
	}
	words := strings.Fields(entity.Fold(search))
	hasAll := func(text string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	var ranked [3][]Entry
	for i, e := range b.index.entries {
		if hasAll(b.index.words[i]) {
			rank := slices.Index([]bool{strings.EqualFold(e.Title, strings.Join(words, " ")), hasAll(searchable(e.Title)), true}, true)
			ranked[rank] = append(ranked[rank], e)
		}
	}
	return slices.Concat(ranked[:]...)
}
