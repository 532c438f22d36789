package report

import (
	"fmt"
	"strings"

	"muster/domain/agenda"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/school"
)

// RecapSource is where a recap comes from: the desk.
type RecapSource interface {
	Campaign() *campaign.Campaign
	Chronicle(character entity.ID) ([]*chronicle.Entry, error)
	Party() []*school.Pupil
	Agenda() agenda.Items
	Rules() *rules.Set
}

// recap is a stretch of the chronicle being written up.
type recap struct {
	*campaign.Campaign
	chronicle.Excerpt
	reader Copy
}

// Recap tells the story of a span, and then how the party and the armies stand today and what is still open.
// The players' copy knows only of the PCs, of their armies, of battles' outcomes and of what the GM wrote for them.
func Recap(from RecapSource, span chronicle.Span, c Copy) (Document, error) {
	entries, err := from.Chronicle(0)
	if err != nil {
		return Document{}, err
	}
	r := recap{Campaign: from.Campaign(), reader: c}
	r.Excerpt, err = span.Excerpt(entries, r.Settings.Today)
	if err != nil {
		return Document{}, err
	}
	doc := Document{Title: recapTitle(span, entries), Subtitle: subtitle(c.label(), r.dates())}
	doc.add(r.story()...)
	doc.addTable("The party on "+r.Date(), r.party(from.Party()))
	doc.addTable("The armies", r.armies(from.Rules()))
	doc.add(Heading{"What is still open"}, r.open(from.Agenda()))
	return c.document(doc), nil
}

func recapTitle(span chronicle.Span, entries []*chronicle.Entry) string {
	switch {
	case span == chronicle.LastTime(entries) && span.Night > 0:
		return "Since last time"
	case span == chronicle.Span{}:
		return "The story so far"
	case span.Night == 0:
		return "From the chronicle"
	case span.OneNight:
		return fmt.Sprintf("Game night %d", span.Night)
	}
	return fmt.Sprintf("Since game night %d", span.Night)
}

func (r recap) dates() string {
	dates := r.Settings.Calendar.Format(r.First)
	if r.Last > r.First {
		dates += " to " + r.Settings.Calendar.Format(r.Last)
	}
	return dates
}

// playersKnow reports whether an entry is about a visible PC or about nobody, or was written for the players.
func (r recap) playersKnow(e *chronicle.Entry) bool {
	who := r.Characters.Get(e.Character)
	return e.Character == 0 || e.Kind == chronicle.Story || who != nil && who.IsVisiblePC()
}

// story has a passage for each thing that mattered. What the players do not know is an aside.
func (r recap) story() (blocks []Block) {
	narrator := chronicle.Narrator{Calendar: r.Settings.Calendar, Hidden: r.reader.hidden}
	teller := chronicle.Storyteller{Narrator: narrator, PlayersKnow: r.playersKnow, WithSecrets: !r.reader.players}
	lastWhen := ""
	// titled is the last paragraph whose title was printed. What else came of the same thing needs none.
	var titled chronicle.Paragraph
	for _, p := range teller.Story(r.Entries) {
		if p.BeginsNight {
			blocks = append(blocks, Heading{p.Text})
			lastWhen = ""
			titled = chronicle.Paragraph{}
			continue
		}
		passage := Passage{Title: p.Title, Text: p.Text, Aside: p.Secret}
		if strings.EqualFold(p.Title, titled.Title) && p.Day == titled.Day && (p.Secret || !titled.Secret) {
			passage.Title = ""
		} else if p.Title != "" {
			titled = p
		}
		when := strings.TrimSpace(p.Reach + " " + r.Settings.Calendar.FormatFrom(r.Last, p.Day))
		if when != lastWhen {
			passage.Margin = when
			lastWhen = when
		}
		if p.Secret {
			passage.Text = "GM only: " + p.Text
		}
		blocks = append(blocks, passage)
	}
	if blocks == nil {
		return []Block{Paragraph{r.quiet(), Lead}}
	}
	return blocks
}

// quiet is the story of a span in which nothing mattered.
func (r recap) quiet() string {
	if days := int(r.Last - r.First); days > 0 {
		return explain.Capital(explain.SpelledCount(days, "quiet day", "quiet days")) + " went by, with nothing to tell."
	}
	return "There is nothing to tell yet."
}

func (r recap) party(party []*school.Pupil) Table {
	table := newTable(words("Character", "Class"), figures("Hit points", "XP", "Next level", "Gold in and out", "Purse"))
	moved := map[entity.ID]int{}
	for _, e := range r.Entries {
		moved[e.Character] += e.Gold
	}
	for _, p := range party {
		c := p.Sheet
		if !r.reader.mayKnowAffairsOf(c) {
			continue
		}
		name := c.Name
		if c.Status != roster.Active {
			name += " (" + string(c.Status) + ")"
		}
		gold := dash
		if moved[c.ID] != 0 {
			gold = explain.Signed(moved[c.ID])
		}
		need, _ := c.NextLevelXP(p.Rules.Characters) // 0 if there is no next level
		table.addRow(name, c.ClassAndLevel(p.Rules.Characters), fmt.Sprintf("%d of %d", c.HP, c.MaxHP),
			explain.Number(c.XP), numberOrDash(need), gold, chronicle.FormatGold(c.Gold))
	}
	return table
}

// armies lists every army for the GM, and for the players those that a PC leads.
func (r recap) armies(set *rules.Set) Table {
	table := newTable(words("Army", "Led by"), figures("Fit", "Wounded", "Lost"))
	if !r.reader.players {
		table = newTable(table.Columns, figures("AP"))
	}
	for _, a := range r.Armies.All() {
		force := r.Force(a.ID)
		if !r.reader.mayKnowAffairsOf(force.Leader) {
			continue
		}
		wounded, lost := force.Absent()
		cells := []string{a.Name, dash, explain.Number(force.Troops()), numberOrDash(wounded), numberOrDash(lost)}
		if force.Leader != nil {
			cells[1] = force.Leader.Name
		}
		if !r.reader.players {
			cells = append(cells, explain.Number(force.Points(set.Mass).Total()))
		}
		table.addRow(cells...)
	}
	return table
}

func (r recap) open(items agenda.Items) Block {
	mayKnow := func(item agenda.Item) bool {
		return !r.reader.players || item.Public && (item.Character == 0 || r.reader.mayKnowAffairsOf(r.Characters.Get(item.Character)))
	}
	table := newTable(words("When", "Who", "What"))
	for _, item := range items.Where(mayKnow).Folded() {
		when := "Now"
		if !item.Now {
			when = r.Settings.Calendar.Format(item.Day)
		}
		last := len(table.Rows) - 1
		sharesRow := last >= 0 && table.Rows[last].Cells[0] == when && table.Rows[last].Cells[1] == item.Who
		if sharesRow {
			table.Rows[last].Cells[2] += "\n" + item.Text
		} else {
			table.addRow(when, item.Who, item.Text)
		}
	}
	for _, row := range table.Rows {
		row.Cells[2] = strings.Join(withRepeatsCounted(strings.Split(row.Cells[2], "\n")), "\n")
	}
	if len(table.Rows) == 0 {
		return Paragraph{Text: "Nothing is waiting, and nothing is coming."}
	}
	return table
}
