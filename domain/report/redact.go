package report

import (
	"slices"

	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/school"
)

// redactor keeps a campaign's hidden characters from the players. Its zero value hides nobody.
type redactor struct {
	hidden map[entity.ID]bool
	// knownPasses has the passes that a visible PC knows, is studying or has understood.
	knownPasses map[string]bool
	nameStriker
}

func newRedactor(c *campaign.Campaign) redactor {
	r := redactor{hidden: c.HiddenCharacters(), knownPasses: map[string]bool{}}
	for _, study := range c.Studies.All() {
		if study.Kind == school.Pass && c.Characters.Get(study.Character).IsVisiblePC() {
			r.knownPasses[study.Name] = true
		}
	}
	if len(r.hidden) == 0 {
		return r
	}
	var names knownNames
	for id, name := range c.Names() {
		switch {
		case r.hidden[id]:
			names.hidden = append(names.hidden, name)
		case c.NameOf(id) == name:
			names.visible = append(names.visible, name)
		default:
			names.formerlyVisible = append(names.formerlyVisible, name)
		}
	}
	for _, month := range c.Settings.Calendar.Months {
		names.months = append(names.months, month.Name)
	}
	r.nameStriker = newNameStriker(names)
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

// StrikeHidden is a text, such as the campaign's name, as the players may read it.
func StrikeHidden(c *campaign.Campaign, text string) string { return newRedactor(c).text(text) }

func (r redactor) texts(texts []string) []string {
	redacted := slices.Clone(texts)
	for i := range redacted {
		redacted[i] = r.text(redacted[i])
	}
	return redacted
}

// document strikes hidden names out of what the GM has typed, wherever a printout has it.
// Whatever composes a printout ends with it.
func (r redactor) document(doc Document) Document {
	if len(r.hidden) == 0 {
		return doc
	}
	return Document{
		Title: r.text(doc.Title), Subtitle: r.text(doc.Subtitle), RunningTitle: r.text(doc.RunningTitle), Blocks: r.blocks(doc.Blocks),
	}
}

func (r redactor) blocks(blocks []Block) []Block {
	var struck []Block
	for _, b := range blocks {
		struck = append(struck, r.block(b))
	}
	return struck
}

func (r redactor) block(b Block) Block {
	switch b := b.(type) {
	case Heading:
		return Heading{r.text(b.Text)}
	case Paragraph:
		return Paragraph{r.text(b.Text), b.Style}
	case Passage:
		return Passage{r.text(b.Margin), r.text(b.Title), r.text(b.Text), b.Aside}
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
			table.Rows = append(table.Rows, Row{r.texts(row.Cells), row.Total})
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
