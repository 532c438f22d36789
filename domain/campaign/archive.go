package campaign

import (
	"cmp"
	"slices"

	"muster/domain/combat"
	"muster/domain/entity"
)

// Filed is a finished battle or fight of which only the summary has been read.
type Filed[T entity.Entity] struct {
	combat.Summary
	// Read gives the same entity each time, on any goroutine, or nil if it is damaged.
	Read func() *T
}

// Archive is a table of battles or fights, in which those that were finished
// when the campaign was opened stay unread until they are asked for.
type Archive[T entity.Entity] struct {
	atHand entity.Table[T]
	filed  entity.Table[Filed[T]]
}

// AtHand holds those that need no reading. Every unfinished one is among them.
func (a Archive[T]) AtHand() entity.Table[T] { return a.atHand }

// Where lists those that pass a test, oldest first. Like All, it reads every one.
func (a Archive[T]) Where(keep func(*T) bool) []*T {
	return slices.DeleteFunc(a.All(), func(row *T) bool { return !keep(row) })
}

// All lists every one, oldest first. It reads those that are filed, which in a long campaign takes a moment.
func (a Archive[T]) All() []*T {
	all := slices.Clone(a.atHand.All())
	for _, f := range a.filed.All() {
		if read := f.Read(); read != nil {
			all = append(all, read)
		}
	}
	return byID(all)
}

// Get returns one, or nil.
func (a Archive[T]) Get(id entity.ID) *T {
	if f := a.filed.Get(id); f != nil {
		return f.Read()
	}
	return a.atHand.Get(id)
}

// Put adds or replaces one.
func (a *Archive[T]) Put(row *T) { a.apply(Filing[T]{Delta: entity.Delta[T]{Put: []*T{row}}}) }

// Remove drops one.
func (a *Archive[T]) Remove(id entity.ID) {
	a.apply(Filing[T]{Delta: entity.Delta[T]{Removed: []entity.ID{id}}})
}

// Filing is the difference between two archives. Only opening a campaign files anything.
type Filing[T entity.Entity] struct {
	entity.Delta[T]
	Filed []*Filed[T]
}

func (a *Archive[T]) apply(change Filing[T]) {
	gone := slices.Clone(change.Removed)
	for _, row := range change.Put {
		gone = append(gone, (*row).Key())
	}
	gone = slices.DeleteFunc(gone, func(id entity.ID) bool { return a.filed.Get(id) == nil })
	a.filed.Apply(entity.Delta[Filed[T]]{Put: change.Filed, Removed: gone})
	a.atHand.Apply(change.Delta)
}

func (a Archive[T]) since(old Archive[T]) Filing[T] {
	change := a.atHand.Since(old.atHand)
	for _, id := range a.filed.Since(old.filed).Removed {
		if a.atHand.Get(id) == nil {
			change.Removed = append(change.Removed, id)
		}
	}
	return Filing[T]{Delta: change}
}

// summaries lists every one without reading any.
func (a Archive[T]) summaries(of func(*T, func(entity.ID) string) combat.Summary, name func(entity.ID) string) []*combat.Summary {
	var all []*combat.Summary
	for _, f := range a.filed.All() {
		all = append(all, &f.Summary)
	}
	for _, row := range a.atHand.All() {
		all = append(all, new(of(row, name)))
	}
	return all
}

func byID[T entity.Entity](rows []*T) []*T {
	slices.SortFunc(rows, func(a, b *T) int { return cmp.Compare((*a).Key(), (*b).Key()) })
	return rows
}
