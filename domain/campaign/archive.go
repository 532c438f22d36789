package campaign

import (
	"cmp"
	"slices"

	"muster/domain/combat"
	"muster/domain/entity"
)

// Unread is a finished battle or fight of which only the summary has been read.
type Unread[T entity.Entity] struct {
	combat.Summary
	// Read gives the same entity each time, on any goroutine, or nil if it is damaged.
	Read func() *T
}

// Archive is a table of battles or fights, in which those that were finished
// when the campaign was opened stay unread until they are asked for.
type Archive[T entity.Entity] struct {
	loaded entity.Table[T]
	unread entity.Table[Unread[T]]
}

// Loaded holds those that are already in memory. Every unfinished one is among them.
func (a Archive[T]) Loaded() entity.Table[T] { return a.loaded }

// Where lists those that pass a test, oldest first. Like All, it reads every one.
func (a Archive[T]) Where(keep func(*T) bool) []*T {
	return slices.DeleteFunc(a.All(), func(row *T) bool { return !keep(row) })
}

// All lists every one, oldest first. It reads those that are unread, which in a long campaign takes a moment.
func (a Archive[T]) All() []*T {
	all := slices.Clone(a.loaded.All())
	for _, f := range a.unread.All() {
		if read := f.Read(); read != nil {
			all = append(all, read)
		}
	}
	return sortByID(all)
}

// Get returns one, or nil.
func (a Archive[T]) Get(id entity.ID) *T {
	if f := a.unread.Get(id); f != nil {
		return f.Read()
	}
	return a.loaded.Get(id)
}

// Put adds or replaces one.
func (a *Archive[T]) Put(row *T) { a.apply(ArchiveChange[T]{Delta: entity.Delta[T]{Put: []*T{row}}}) }

// Remove drops one.
func (a *Archive[T]) Remove(id entity.ID) {
	a.apply(ArchiveChange[T]{Delta: entity.Delta[T]{Removed: []entity.ID{id}}})
}

// ArchiveChange is the difference between two archives. Only opening a campaign adds unread ones.
type ArchiveChange[T entity.Entity] struct {
	entity.Delta[T]
	Unread []*Unread[T]
}

func (a *Archive[T]) apply(change ArchiveChange[T]) {
	gone := slices.Clone(change.Removed)
	for _, row := range change.Put {
		gone = append(gone, (*row).Key())
	}
	gone = slices.DeleteFunc(gone, func(id entity.ID) bool { return a.unread.Get(id) == nil })
	a.unread.Apply(entity.Delta[Unread[T]]{Put: change.Unread, Removed: gone})
	a.loaded.Apply(change.Delta)
}

func (a Archive[T]) since(old Archive[T]) ArchiveChange[T] {
	change := a.loaded.Since(old.loaded)
	for _, id := range a.unread.Since(old.unread).Removed {
		if a.loaded.Get(id) == nil {
			change.Removed = append(change.Removed, id)
		}
	}
	return ArchiveChange[T]{Delta: change}
}

// nameLookup gives the name of the character or army with an id.
type nameLookup = func(entity.ID) string

// summaries lists every one without reading any.
func (a Archive[T]) summaries(summarise func(*T, nameLookup) combat.Summary, name nameLookup) []*combat.Summary {
	var all []*combat.Summary
	for _, f := range a.unread.All() {
		all = append(all, &f.Summary)
	}
	for _, row := range a.loaded.All() {
		all = append(all, new(summarise(row, name)))
	}
	return all
}

func sortByID[T entity.Entity](rows []*T) []*T {
	slices.SortFunc(rows, func(a, b *T) int { return cmp.Compare((*a).Key(), (*b).Key()) })
	return rows
}
