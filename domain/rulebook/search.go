package rulebook

import (
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/entity"
)

// index is the text of every entry of a book, put together at its first search.
type index struct {
	entries []Entry
	texts   []string
}

func searchable(text string) string { return strings.ReplaceAll(strings.ToLower(text), "’", "'") }

// Search lists the entries that have every word of a search, those with them in their titles first.
func (b *Book) Search(search string) []Entry {
	if b.index == nil {
		b.index = &index{entries: b.entriesWhere(func(Entry) bool { return true })}
		for _, e := range b.index.entries {
			text := strings.Join([]string{e.Title, e.Topic.Chapter, e.Topic.Title, e.About(), b.describe(e.Value)}, " ")
			b.index.texts = append(b.index.texts, searchable(text))
		}
	}
	words := strings.Fields(entity.Fold(search))
	hasAll := func(text string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	var exact, inTitle, elsewhere []Entry
	for i, e := range b.index.entries {
		switch {
		case !hasAll(b.index.texts[i]):
		case strings.EqualFold(e.Title, strings.Join(words, " ")):
			exact = append(exact, e)
		case hasAll(searchable(e.Title)):
			inTitle = append(inTitle, e)
		default:
			elsewhere = append(elsewhere, e)
		}
	}
	return slices.Concat(exact, inTitle, elsewhere)
}

// SearchFor is Search among the pages that some games read.
func (b *Book) SearchFor(games combat.Games, search string) []Entry {
	return slices.DeleteFunc(b.Search(search), func(e Entry) bool { return !e.Topic.isReadBy(games) })
}
