package report

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/entity"
)

func errNoRecord(fight string) error {
	return entity.Refuse(ErrNothingToPrint, "%s has not begun, so it has no record", fight)
}

// roundsFor has a row for each entry of a log. Only the GM's copy has the working.
func roundsFor(log []*combat.LogEntry, c Copy) Table {
	table := workedRounds(log, c)
	if c.players {
		table.Columns = table.Columns[:2]
		for i := range table.Rows {
			table.Rows[i].Cells = table.Rows[i].Cells[:2]
		}
	}
	return table
}

// workedRounds has a row for each entry, with its working.
func workedRounds(log []*combat.LogEntry, c Copy) Table {
	table := newTable(figures("Round"), words("What happened", "Working"))
	for i, e := range log {
		round := ""
		if i == 0 || e.Round != log[i-1].Round {
			round = fmt.Sprint(e.Round)
		}
		working := slices.Clone(e.Lines)
		if e.Note != "" && !c.players {
			working = append(working, "Note: "+e.Note)
		}
		table.addRow(round, e.Text, strings.Join(append(working, thrownDice(e)...), "\n"))
	}
	return table
}

func thrownDice(e *combat.LogEntry) []string {
	var faces []string
	for _, roll := range e.Rolls {
		if roll.Thrown {
			faces = append(faces, fmt.Sprint(roll.Pips))
		}
	}
	if faces == nil {
		return nil
	}
	return []string{"Thrown at the table: " + strings.Join(faces, ", ") + "."}
}
