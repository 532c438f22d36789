package entity

import (
	"slices"
	"testing"
)

type thing struct{ id ID }

func (t thing) Key() ID { return t.id }

func TestWritingToACopyLeavesTheOriginalAndSinceFindsTheDifference(t *testing.T) {
	one, two, three, newTwo, four := &thing{1}, &thing{2}, &thing{3}, &thing{2}, &thing{4}
	var old Table[thing]
	old.Apply(Delta[thing]{Put: []*thing{three, one, two}})
	next := old
	if d := next.Since(old); !d.IsEmpty() {
		t.Errorf("an untouched copy differs by %v", d)
	}
	next.Put(four)
	next.Put(newTwo)
	next.Remove(1)
	if !slices.Equal(old.All(), []*thing{one, two, three}) {
		t.Errorf("the original became %v", old.All())
	}
	if next.Get(1) != nil || next.Get(2) != newTwo {
		t.Errorf("the copy holds %v", next.All())
	}
	d := next.Since(old)
	if !slices.Equal(d.Put, []*thing{newTwo, four}) || !slices.Equal(d.Removed, []ID{1}) {
		t.Errorf("the difference is %v", d)
	}
	if old.Apply(d); !slices.Equal(old.All(), next.All()) {
		t.Errorf("applying the difference gives %v", old.All())
	}
}
