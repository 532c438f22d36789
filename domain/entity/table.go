package entity

import (
	"cmp"
	"slices"
)

// Entity is a thing with an id.
type Entity interface{ Key() ID }

// Table holds entities in the order they were made. Copying a table is cheap,
// and writing to the copy leaves the original as it was. The entities that it
// hands out are shared and must not be edited: clone one and Put the clone.
type Table[T Entity] struct{ rows []*T }

// Delta is the difference between two tables.
type Delta[T Entity] struct {
	Put     []*T
	Removed []ID
}

func (t Table[T]) search(id ID) (int, bool) {
	return slices.BinarySearchFunc(t.rows, id, func(row *T, id ID) int { return cmp.Compare((*row).Key(), id) })
}

// All lists the entities, oldest first.
func (t Table[T]) All() []*T { return slices.Clip(t.rows) }

// Where lists the entities that pass a test, oldest first.
func (t Table[T]) Where(keep func(*T) bool) []*T {
	var kept []*T
	for _, row := range t.rows {
		if keep(row) {
			kept = append(kept, row)
		}
	}
	return kept
}

// Get returns an entity, or nil.
func (t Table[T]) Get(id ID) *T {
	if i, found := t.search(id); found {
		return t.rows[i]
	}
	return nil
}

// Put adds or replaces an entity.
func (t *Table[T]) Put(row *T) { t.Apply(Delta[T]{Put: []*T{row}}) }

// Remove drops entities.
func (t *Table[T]) Remove(ids ...ID) { t.Apply(Delta[T]{Removed: ids}) }

// Apply makes the changes of a delta.
func (t *Table[T]) Apply(d Delta[T]) {
	if d.IsEmpty() {
		return
	}
	t.rows = slices.Clone(t.rows)
	for _, id := range d.Removed {
		if i, found := t.search(id); found {
			t.rows = slices.Delete(t.rows, i, i+1)
		}
	}
	for _, row := range d.Put {
		if i, found := t.search((*row).Key()); found {
			t.rows[i] = row
		} else {
			t.rows = slices.Insert(t.rows, i, row)
		}
	}
}

// Since returns what was put and removed to make this table from an older copy.
func (t Table[T]) Since(old Table[T]) Delta[T] {
	var d Delta[T]
	now, was := t.rows, old.rows
	if len(now) > 0 && len(now) == len(was) && &now[0] == &was[0] {
		return d
	}
	for len(now) > 0 || len(was) > 0 {
		switch {
		case len(now) > 0 && len(was) > 0 && now[0] == was[0]:
			now, was = now[1:], was[1:]
		case len(now) == 0 || len(was) > 0 && (*was[0]).Key() < (*now[0]).Key():
			d.Removed = append(d.Removed, (*was[0]).Key())
			was = was[1:]
		default:
			if len(was) > 0 && (*was[0]).Key() == (*now[0]).Key() {
				was = was[1:]
			}
			d.Put = append(d.Put, now[0])
			now = now[1:]
		}
	}
	return d
}

// IsEmpty reports whether the delta changes nothing.
func (d Delta[T]) IsEmpty() bool { return len(d.Put) == 0 && len(d.Removed) == 0 }
