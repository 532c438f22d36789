// Package explain holds numbers together with their working, and the few
// turns of phrase that every working shares.
package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Term is one named part of a number.
type Term struct {
	Label string `json:"label"`
	Value int    `json:"value"`
}

// Sum is a number as its terms. The total is never stored, so it cannot
// disagree with the working.
type Sum []Term

// Of starts a sum with a term that is kept even when it is zero.
func Of(label string, value int) Sum { return Sum{{label, value}} }

// Add returns the sum with one more term, unless that term is zero. It leaves
// the receiver's terms alone, so sums can be shared.
func (s Sum) Add(label string, value int) Sum {
	if value == 0 {
		return s
	}
	return s.joined(Term{label, value})
}

// Append is Add that uses any room which the sum has to spare, as append does. It is for a sum that nobody else holds yet.
func (s Sum) Append(label string, value int) Sum {
	if value == 0 {
		return s
	}
	return append(s, Term{label, value})
}

// AppendAll is Append for all the terms of another sum.
func (s Sum) AppendAll(other Sum) Sum {
	if len(other) == 0 {
		return s
	}
	return append(s, other...)
}

// joined is a new sum with no room to spare, which is cheaper than one that append has grown.
func (s Sum) joined(terms ...Term) Sum {
	sum := make(Sum, len(s)+len(terms))
	copy(sum, s)
	copy(sum[len(s):], terms)
	return sum
}

// Join returns the sum with all the terms of another.
func (s Sum) Join(other Sum) Sum {
	switch {
	case len(other) == 0:
		return slices.Clip(s)
	case len(s) == 0:
		return slices.Clip(other)
	}
	return s.joined(other...)
}

// AdjustTo adds the term that brings the total to the given figure.
func (s Sum) AdjustTo(label string, total int) Sum { return s.Add(label, total-s.Total()) }

// Clamp adds the term, if any, that keeps the total between two bounds.
func (s Sum) Clamp(low, high int) Sum {
	return s.AdjustTo(fmt.Sprintf("to stay within %d-%d", low, high), min(max(s.Total(), low), high))
}

// Total adds the terms up.
func (s Sum) Total() int {
	total := 0
	for _, t := range s {
		total += t.Value
	}
	return total
}

// String writes the working on one line: "53 + 1 scouted - 2 demoralised = 52".
func (s Sum) String() string {
	if len(s) == 0 {
		return "0"
	}
	var b strings.Builder
	for i, t := range s {
		switch {
		case i == 0:
			b.WriteString(Number(t.Value))
		case t.Value < 0:
			b.WriteString(" - " + Number(-t.Value))
		default:
			b.WriteString(" + " + Number(t.Value))
		}
		if t.Label != "" {
			b.WriteString(" " + t.Label)
		}
	}
	if len(s) > 1 {
		b.WriteString(" = " + Number(s.Total()))
	}
	return b.String()
}

// Number writes a whole number with its thousands grouped.
func Number(n int) string {
	if n < 0 {
		return "-" + Number(-n)
	}
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// Signed writes a modifier with its sign.
func Signed(n int) string {
	if n < 0 {
		return Number(n)
	}
	return "+" + Number(n)
}
