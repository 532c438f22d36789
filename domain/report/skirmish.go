package report

import (
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/explain"
)

// Skirmish writes the record of a skirmish, as far as it has been fought. The players' copy is built from public events.
func Skirmish(s *skirmish.Skirmish, log []*combat.LogEntry, c Copy) (Document, error) {
	if s.Phase == combat.Planning {
		return Document{}, errNoRecord(s.Name)
	}
	doc := Document{Title: s.Name, Subtitle: subtitle("Skirmish", s.Date, c.label())}
	describe := func(f *skirmish.Fighter) (string, string, bool) { return scoresOf(s, f), s.Losses(f), true }
	if c.players {
		p := newPlayersSkirmish(c.redactor, s)
		describe = p.skirmisher
		log = p.publicLog(log)
	}
	doc.add(Paragraph{s.Verdict(), Lead}, skirmishers(s, describe))
	doc.addTable(roundsHeading, roundsFor(log, c))
	doc.add(Paragraph{sagaCredit, Footnote})
	return c.document(doc), nil
}

func scoresOf(s *skirmish.Skirmish, f *skirmish.Fighter) string {
	return s.Line(f).String() + ", Soak " + explain.Signed(s.Body(f).Soak("").Total())
}

// skirmishers lists under their sides those whom the reader has seen.
func skirmishers(s *skirmish.Skirmish, describe func(*skirmish.Fighter) (arms, losses string, seen bool)) Table {
	table := newTable(words("Who", "Group", "Fought with", "What it cost"))
	sides := make([][]Row, len(s.Setup.Sides))
	for _, f := range s.State.Fighters {
		arms, losses, seen := describe(f)
		if !seen {
			continue
		}
		party := s.PartyOf(f)
		group := ""
		if party.Group {
			group = party.Name
		}
		sides[party.Side] = append(sides[party.Side], Row{Cells: []string{f.Name, group, arms, explain.Capital(losses)}})
	}
	for side, rows := range sides {
		if rows != nil {
			table.addTotal(s.Setup.Sides[side], "", "", "")
			table.Rows = append(table.Rows, rows...)
		}
	}
	return table.withoutEmptyColumns()
}
