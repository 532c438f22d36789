package rulebook

import (
	"strconv"
	"strings"
)

// Grid is a topic, or some entries, set out as a table.
type Grid struct {
	Headings []string
	Rows     [][]string
	// Entries has the entry that each row belongs to.
	Entries []Entry
}

func (g *Grid) add(e Entry, cells ...string) {
	g.Rows = append(g.Rows, cells)
	g.Entries = append(g.Entries, e)
}

// Grid sets out a topic.
func (b *Book) Grid(t *Topic) Grid {
	entries := b.entries(t)
	if t.table == nil {
		g := Grid{Headings: []string{"Figure", "Value", "Meaning"}}
		for _, e := range entries {
			g.add(e, e.Title, b.describe(e.Value), e.About())
		}
		return g
	}
	var g Grid
	list := b.valueAt(t.table.path)
	ranged := t.table.hasRanges()
	numbered := !t.hasNamedRows() && !ranged
	if numbered {
		g.Headings = []string{"Row"}
	}
	for _, field := range t.columns {
		g.Headings = append(g.Headings, strings.TrimSuffix(t.table.Item.Fields[field].Title, " up to"))
	}
	if t.columns == nil {
		g.Headings = append(g.Headings, t.Title)
	}
	for i, row := range list.Parts {
		var cells []string
		if numbered {
			cells = []string{strconv.Itoa(i + 1)}
		}
		for _, field := range t.columns {
			if ranged && field == 0 {
				cells = append(cells, rangeOfRow(list, i))
			} else {
				cells = append(cells, b.describe(row.Parts[field]))
			}
		}
		if t.columns == nil {
			cells = append(cells, b.describe(row))
		}
		g.add(entries[min(i, len(entries)-1)], cells...)
	}
	return g
}

// Index sets out entries from anywhere in the book, with a last column that describe fills in.
func Index(entries []Entry, heading string, describe func(Entry) string) Grid {
	g := Grid{Headings: []string{"Rule", "Where", heading}}
	for _, e := range entries {
		g.add(e, e.Title, e.Location(), describe(e))
	}
	return g
}
