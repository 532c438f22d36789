package report

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// stranger stands for the name of a hidden character.
const stranger = "someone unseen"

// veil keeps a campaign's hidden characters from the players.
type veil struct {
	hidden map[entity.ID]bool
	// secret has every name that a character has gone by, and whether it is a hidden one's.
	secret map[string]bool
	// names has the same names, longest first, so that "Guard 2" is not taken for "Guard".
	names []string
}

func newVeil(c *campaign.Campaign) veil {
	v := veil{hidden: map[entity.ID]bool{}, secret: map[string]bool{}}
	for _, who := range c.Characters.Where(func(who *roster.Character) bool { return who.Hidden }) {
		v.hidden[who.ID] = true
	}
	if len(v.hidden) == 0 {
		return v
	}
	for id, name := range c.Names() {
		v.secret[name] = v.secret[name] || v.hidden[id]
	}
	v.names = slices.SortedFunc(maps.Keys(v.secret), func(a, b string) int { return len(b) - len(a) })
	return v
}

func wordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// text strikes the hidden names out of a text.
func (v veil) text(text string) string {
	if !slices.ContainsFunc(v.names, func(name string) bool { return v.secret[name] && strings.Contains(text, name) }) {
		return text
	}
	var out strings.Builder
	for at := 0; at < len(text); {
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		i := slices.IndexFunc(v.names, func(name string) bool {
			rest, starts := strings.CutPrefix(text[at:], name)
			after, _ := utf8.DecodeRuneInString(rest)
			return name != "" && starts && !wordy(before) && !wordy(after)
		})
		if i < 0 {
			out.WriteByte(text[at])
			at++
			continue
		}
		switch name := v.names[i]; {
		case !v.secret[name]:
			out.WriteString(name)
		case at == 0 || before == '\n' || strings.HasSuffix(text[:at], ". "):
			out.WriteString(explain.Capital(stranger))
		default:
			out.WriteString(stranger)
		}
		at += len(v.names[i])
	}
	return out.String()
}

func (v veil) texts(texts []string) []string {
	veiled := slices.Clone(texts)
	for i := range veiled {
		veiled[i] = v.text(veiled[i])
	}
	return veiled
}

// RedactHidden strikes a campaign's hidden characters out of a printout for the players. A panel or a row
// that is about one is left out, and elsewhere they go unnamed. A character's own sheet keeps its name.
func RedactHidden(c *campaign.Campaign, doc Document) Document {
	v := newVeil(c)
	if len(v.hidden) == 0 {
		return doc
	}
	if v.secret[doc.Title] {
		v.secret[doc.Title] = false
	}
	return Document{Title: v.text(doc.Title), Subtitle: v.text(doc.Subtitle), Running: v.text(doc.Running), Blocks: v.blocks(doc.Blocks)}
}

func (v veil) blocks(blocks []Block) []Block {
	var kept []Block
	for _, b := range blocks {
		if panel, is := b.(Panel); !is || !v.secret[panel.Title] {
			kept = append(kept, v.block(b))
		}
	}
	return kept
}

func (v veil) block(b Block) Block {
	switch b := b.(type) {
	case Heading:
		return Heading{v.text(b.Text)}
	case Paragraph:
		return Paragraph{v.text(b.Text), b.Voice}
	case List:
		return List{v.texts(b.Items)}
	case Pair:
		return Pair{v.blocks(b.Left), v.blocks(b.Right)}
	case Panel:
		return Panel{v.text(b.Title), v.texts(b.Items)}
	case Boxes:
		return Boxes{v.text(b.Label), b.Count, b.Ticked}
	case PageBreak:
		return PageBreak{v.text(b.Title), v.text(b.Subtitle)}
	case Chart:
		return v.chart(b)
	case Diagram:
		cells := slices.Clone(b.Cells)
		for i, c := range cells {
			cells[i].Title, cells[i].Text = v.text(c.Title), v.text(c.Text)
		}
		return Diagram{cells}
	case Table:
		table := Table{Caption: v.text(b.Caption), Columns: slices.Clone(b.Columns)}
		for i, c := range b.Columns {
			table.Columns[i].Title = v.text(c.Title)
		}
		for _, row := range b.Rows {
			if subject, _, _ := strings.Cut(row.Cells[0], "\n"); !v.secret[subject] {
				table.Rows = append(table.Rows, Row{v.texts(row.Cells), row.Total})
			}
		}
		return table
	}
	return b
}

func (v veil) chart(c Chart) Chart {
	c.Title, c.Series = v.text(c.Title), slices.Clone(c.Series)
	for i := range c.Series {
		c.Series[i].Name = v.text(c.Series[i].Name)
	}
	return c
}
