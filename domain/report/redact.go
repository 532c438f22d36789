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

// hiddenName stands for the name of a hidden character.
const hiddenName = "someone unseen"

// redactor keeps a campaign's hidden characters from the players.
type redactor struct {
	hidden map[entity.ID]bool
	// secret has every name that a character has gone by, and whether it is a hidden one's.
	secret map[string]bool
	// names has the same names, longest first, so that "Guard 2" is not taken for "Guard".
	names []string
}

func newRedactor(c *campaign.Campaign) redactor {
	r := redactor{hidden: map[entity.ID]bool{}, secret: map[string]bool{}}
	for _, who := range c.Characters.Where(func(who *roster.Character) bool { return who.Hidden }) {
		r.hidden[who.ID] = true
	}
	if len(r.hidden) == 0 {
		return r
	}
	for id, name := range c.Names() {
		r.secret[name] = r.secret[name] || r.hidden[id]
	}
	r.names = slices.SortedFunc(maps.Keys(r.secret), func(a, b string) int { return len(b) - len(a) })
	return r
}

// isHidden reports whether the players must not learn of a character.
func (r redactor) isHidden(id entity.ID) bool { return r.hidden[id] }

// name is what the players call a character whom a fight or an entry knows by a name.
func (r redactor) name(id entity.ID, known string) string {
	if r.isHidden(id) {
		return hiddenName
	}
	return known
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// text strikes the hidden names out of a text.
func (r redactor) text(text string) string {
	if !slices.ContainsFunc(r.names, func(name string) bool { return r.secret[name] && strings.Contains(text, name) }) {
		return text
	}
	var out strings.Builder
	for at := 0; at < len(text); {
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		i := slices.IndexFunc(r.names, func(name string) bool {
			rest, starts := strings.CutPrefix(text[at:], name)
			after, _ := utf8.DecodeRuneInString(rest)
			return name != "" && starts && !isWordRune(before) && !isWordRune(after)
		})
		if i < 0 {
			out.WriteByte(text[at])
			at++
			continue
		}
		switch name := r.names[i]; {
		case !r.secret[name]:
			out.WriteString(name)
		case at == 0 || before == '\n' || strings.HasSuffix(text[:at], ". "):
			out.WriteString(explain.Capital(hiddenName))
		default:
			out.WriteString(hiddenName)
		}
		at += len(r.names[i])
	}
	return out.String()
}

func (r redactor) texts(texts []string) []string {
	redacted := slices.Clone(texts)
	for i := range redacted {
		redacted[i] = r.text(redacted[i])
	}
	return redacted
}

// RedactHidden strikes a campaign's hidden characters out of a printout for the players. A panel or a row
// that is about one is left out, and elsewhere they go unnamed. A character's own sheet keeps its name.
func RedactHidden(c *campaign.Campaign, doc Document) Document {
	r := newRedactor(c)
	if len(r.hidden) == 0 {
		return doc
	}
	delete(r.secret, doc.Title)
	return Document{
		Title: r.text(doc.Title), Subtitle: r.text(doc.Subtitle), RunningTitle: r.text(doc.RunningTitle), Blocks: r.blocks(doc.Blocks),
	}
}

func (r redactor) blocks(blocks []Block) []Block {
	var kept []Block
	for _, b := range blocks {
		if panel, is := b.(Panel); !is || !r.secret[panel.Title] {
			kept = append(kept, r.block(b))
		}
	}
	return kept
}

func (r redactor) block(b Block) Block {
	switch b := b.(type) {
	case Heading:
		return Heading{r.text(b.Text)}
	case Paragraph:
		return Paragraph{r.text(b.Text), b.Style}
	case List:
		return List{r.texts(b.Items)}
	case Pair:
		return Pair{r.blocks(b.Left), r.blocks(b.Right)}
	case Panel:
		return Panel{r.text(b.Title), r.texts(b.Items)}
	case Boxes:
		return Boxes{r.text(b.Label), b.Count, b.Ticked}
	case PageBreak:
		return PageBreak{r.text(b.Title), r.text(b.Subtitle)}
	case Chart:
		return r.chart(b)
	case Diagram:
		cells := slices.Clone(b.Cells)
		for i, c := range cells {
			cells[i].Title = r.text(c.Title)
			cells[i].Text = r.text(c.Text)
		}
		return Diagram{cells}
	case Table:
		table := Table{Caption: r.text(b.Caption), Columns: slices.Clone(b.Columns)}
		for i, c := range b.Columns {
			table.Columns[i].Title = r.text(c.Title)
		}
		for _, row := range b.Rows {
			if subject, _, _ := strings.Cut(row.Cells[0], "\n"); !r.secret[subject] {
				table.Rows = append(table.Rows, Row{r.texts(row.Cells), row.Total})
			}
		}
		return table
	}
	return b
}

func (r redactor) chart(c Chart) Chart {
	c.Title = r.text(c.Title)
	c.Series = slices.Clone(c.Series)
	for i := range c.Series {
		c.Series[i].Name = r.text(c.Series[i].Name)
	}
	return c
}
