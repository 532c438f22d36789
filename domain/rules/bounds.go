package rules

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"muster/domain/explain"
)

// Bounds are what the two tags of a field allow. Every figure and every list in the rules has them.
//
//	range:"1..100"              a number, every total of some dice, or each of those in a list or map
//	range:"0,2..100"            the same, or 0 for none
//	range:"0..9 cost,up=0..99"  with other bounds for some keys of a map, places in a list or kinds of step
//	rows:"1..20", rows:"6"      the length of a list
//
// A field with no range takes that of the field which holds it, so that tables of one type can differ.
type Bounds struct{ figures, rows string }

// OfField gives the bounds of a field of the value that has these bounds.
func (b Bounds) OfField(field reflect.StructField) Bounds {
	return Bounds{figures: cmp.Or(field.Tag.Get("range"), b.figures), rows: field.Tag.Get("rows")}
}

// OfItems gives the bounds of a list's items. A list within a list may be as long as its holder, or empty.
func (b Bounds) OfItems() Bounds {
	return Bounds{figures: b.figures, rows: "0.." + strconv.Itoa(b.Rows().Most)}
}

// For gives the bounds for one key of a map, place in a list or kind of step.
func (b Bounds) For(key string) Bounds {
	for part := range strings.FieldsSeq(b.figures) {
		keys, figures, isException := strings.Cut(part, "=")
		if isException && slices.Contains(strings.Split(keys, ","), key) {
			b.figures = figures
		}
	}
	return b
}

// Figures is the range of a figure.
func (b Bounds) Figures() Range {
	usual, _, _ := strings.Cut(b.figures, " ")
	return parseRange(usual)
}

// Rows is the range of a list's length.
func (b Bounds) Rows() Range { return parseRange(b.rows) }

// Range is the whole numbers from Least to Most and, with OrZero, 0 as well.
type Range struct {
	Least, Most int
	OrZero      bool
}

// parseRange reads a tag. One that is missing or mistyped allows only 0, which a test catches.
func parseRange(tag string) Range {
	tag, orZero := strings.CutPrefix(tag, "0,")
	from, to, _ := strings.Cut(tag, "..")
	least, errLeast := strconv.Atoi(from)
	most, errMost := strconv.Atoi(cmp.Or(to, from))
	if errLeast != nil || errMost != nil {
		return Range{}
	}
	return Range{Least: least, Most: most, OrZero: orZero}
}

// allows reports whether everything from low to high is in the range.
func (r Range) allows(low, high float64) bool {
	return low >= float64(r.Least) && high <= float64(r.Most) || r.OrZero && low == 0 && high == 0
}

func (r Range) nearest(n int) int { return min(max(n, r.Least), r.Most) }

// String writes the range to follow "must be" or "must have".
func (r Range) String() string {
	if r.Least == r.Most {
		return explain.Number(r.Least)
	}
	span := "from " + explain.Number(r.Least) + " to " + explain.Number(r.Most)
	if r.OrZero {
		return "0, or " + span
	}
	return span
}
