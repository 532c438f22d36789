package entity

import (
	"slices"
	"testing"

	"muster/domain/must"
)

type thing struct{ id ID }

func (t thing) Key() ID { return t.id }

func TestWritingToACopyLeavesTheOriginalAndSinceFindsTheDifference(t *testing.T) {
	one, two, three, four := &thing{1}, &thing{2}, &thing{3}, &thing{4}
	newTwo := &thing{2}
	var old Table[thing]
	old.Apply(Delta[thing]{Put: []*thing{three, one, two}})
	next := old
	must.Hold(t, "an untouched copy does not differ", next.Since(old).IsEmpty())
	next.Put(four)
	next.Put(newTwo)
	next.Remove(1)
	must.Hold(t, "the original is as it was", slices.Equal(old.All(), []*thing{one, two, three}))
	must.Hold(t, "the copy has changed", next.Get(1) == nil && next.Get(2) == newTwo)
	d := next.Since(old)
	must.Hold(t, "the difference puts two and four", slices.Equal(d.Put, []*thing{newTwo, four}))
	must.Equal(t, "the removed", d.Removed, []ID{1})
	old.Apply(d)
	must.Hold(t, "the difference leads to the copy", slices.Equal(old.All(), next.All()))
}
