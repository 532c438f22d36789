package report

import (
	"fmt"
	"strings"

	"muster/domain/agenda"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/school"
)

// RecapSource is where a recap comes from: the desk.
type RecapSource interface {
	Campaign() *campaign.Campaign
	Chronicle(character entity.ID) ([]*chronicle.Entry, error)
	Party() []*school.Pupil
	Agenda() agenda.Items
}

// recap is a stretch of the chronicle being written up.
type recap struct {
	*campaign.Campaign
	chronicle.Excerpt
	reader Copy
}

// Recap tells what happened in a span, how the party stands today, and what
// falls due next. The players' copy knows only of the PCs, of battles'
// outcomes and of what the GM wrote for them.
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
	if c.players {
		r.Entries = r.publicEntries()
	}
	doc := Document{Title: recapTitle(span, entries), Subtitle: subtitle(c.label(), r.dates())}
	doc.add(Paragraph{r.lead(), Lead})
	doc.addTable("What happened", r.story())
	doc.addTable("The party on "+r.Date(), r.party(from.Party()))
	doc.add(Heading{"What falls due next"}, r.due(from.Agenda()))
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

// publicEntries is the excerpt as the players may read it, written afresh from its public events.
func (r recap) publicEntries() (public []*chronicle.Entry) {
	narrator := chronicle.Narrator{Calendar: r.Settings.Calendar, Hidden: r.reader.hidden}
	for _, e := range r.Entries {
		forEveryone := e.Character == 0 || e.Kind == chronicle.Story
		if !forEveryone && !r.reader.mayKnowAffairsOf(r.Characters.Get(e.Character)) {
			continue
		}
		if text := narrator.Tell(e.Who, event.OnlyPublic(e.Events)...); text != "" {
			public = append(public, &chronicle.Entry{Day: e.Day, Character: e.Character, Kind: e.Kind, Text: text, Gold: e.Gold})
		}
	}
	return public
}

// leadLines is the most that the opening paragraph retells.
const leadLines = 6

// lead retells the latest battles and the GM's story, and never a note: it is for reading aloud.
func (r recap) lead() string {
	var news []string
	quiet := true
	for _, e := range r.Entries {
		quiet = quiet && e.Kind == chronicle.Night
		if e.Kind == chronicle.Story || e.Kind == chronicle.Fighting && e.Character == 0 {
			news = append(news, explain.Sentence(e.Text))
		}
	}
	news = news[max(len(news)-leadLines, 0):]
	if days := int(r.Last - r.First); days > 0 {
		news = append(news, explain.Count(days, "day", "days")+" went by.")
	} else if len(news) == 0 {
		news = append(news, "It is "+r.Settings.Calendar.Format(r.Last)+".")
	}
	if quiet {
		news = append(news, "The chronicle has nothing to tell.")
	}
	return strings.Join(news, " ")
}

func (r recap) story() Table {
	table := newTable(words("Date", "Event"))
	lastDate := ""
	for _, e := range r.Entries {
		text := e.Text
		if e.Kind == chronicle.Note {
			text = "GM's note: " + text
		}
		for _, line := range e.Lines {
			text += " " + explain.Sentence(line)
		}
		if e.Note != "" {
			text += "\nGM's note: " + e.Note
		}
		date := r.Settings.Calendar.Format(e.Day)
		if date == lastDate && e.Kind != chronicle.Night {
			date = ""
		} else {
			lastDate = date
		}
		table.addRow(date, text)
		table.boldLastRowIf(e.Kind == chronicle.Night)
	}
	return table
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

func (r recap) due(items agenda.Items) Block {
	mayKnow := func(item agenda.Item) bool {
		return !r.reader.players || item.Public && (item.Character == 0 || r.reader.mayKnowAffairsOf(r.Characters.Get(item.Character)))
	}
	table := newTable(words("When", "Who", "What"))
	for _, item := range items.Where(mayKnow).Folded() {
		when := "Now"
		if !item.Now {
			when = r.Settings.Calendar.Format(item.Day)
		}
		table.addRow(when, item.Who, item.Text)
	}
	if len(table.Rows) == 0 {
		return Paragraph{Text: "Nothing is waiting, and nothing is coming."}
	}
	return table
}
