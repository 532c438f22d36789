package report

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/explain"
)

// Skirmish writes the record of a skirmish, as far as it has been fought. The
// players' copy has what happened without its working, the GM's notes or the scores of NPCs.
func Skirmish(s *skirmish.Skirmish, log []*combat.LogEntry, c Copy) (Document, error) {
	if s.Phase == combat.Planning {
		return Document{}, errNoRecord(s.Name)
	}
	doc := Document{Title: s.Name, Subtitle: subtitle("Skirmish", s.Date, c.label())}
	doc.add(Paragraph{s.Verdict(), Lead}, skirmishers(s, c))
	if c.players {
		log = slices.DeleteFunc(slices.Clone(log), skirmish.IsGMOnly)
	}
	doc.addTable("Round by round", roundsFor(log, c))
	doc.add(Paragraph{sagaCredit, Footnote})
	return c.document(doc), nil
}

// skirmishers lists everyone under their side. The players' copy leaves out those who have yet to arrive.
func skirmishers(s *skirmish.Skirmish, c Copy) Table {
	table := newTable(words("Who", "Group", "Fought with", "What it cost"))
	sides := make([][]Row, len(s.Setup.Sides))
	for _, f := range s.State.Fighters {
		party := s.PartyOf(f)
		if c.players && party.Arrives > s.State.Round {
			continue
		}
		group := ""
		if party.Group {
			group = party.Name
		}
		arms := s.Line(f).String() + ", Soak " + explain.Signed(s.Body(f).Soak("").Total())
		if c.players && !f.Player {
			arms = explain.Capital(s.Line(f).Weapon)
		}
		sides[party.Side] = append(sides[party.Side], Row{Cells: []string{f.Name, group, arms, explain.Capital(s.Losses(f))}})
	}
	for side, rows := range sides {
		if rows != nil {
			table.addTotal(s.Setup.Sides[side], "", "", "")
			table.Rows = append(table.Rows, rows...)
		}
	}
	return table
}
