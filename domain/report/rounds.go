package report

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
)

func errNoRecord(fight string) error {
	return entity.Refuse(ErrNothingToPrint, "%s has not begun, so it has no record", fight)
}

// roundsFor tells a log round by round. Only the GM's copy has the working.
func roundsFor(log []*combat.LogEntry, c Copy) Table {
	if !c.players {
		return workedRounds(log, c)
	}
	var lines []storyLine
	for _, e := range log {
		lines = append(lines, storyLine{round: e.Round, text: e.Text})
	}
	return toldRounds(lines, "\n")
}

// toldRounds has a row for each round, with its lines joined by a separator.
func toldRounds(lines []storyLine, separator string) Table {
	table := newTable(figures("Round"), words("What happened"))
	var told []string
	for i, line := range lines {
		if line.text != fmt.Sprintf("Round %d begins.", line.round) && line.text != fmt.Sprintf("Round %d ends.", line.round) {
			told = append(told, withoutRound(line.text, line.round))
		}
		isLast := i+1 == len(lines) || lines[i+1].round != line.round
		if isLast && told != nil {
			table.addRow(fmt.Sprint(line.round), strings.Join(told, separator))
			told = nil
		}
	}
	return table
}

// withoutRound takes the round's number from the start of a line, for a table that has a column for it.
func withoutRound(text string, round int) string {
	if rest, numbered := strings.CutPrefix(text, fmt.Sprintf("Round %d: ", round)); numbered {
		return explain.Capital(rest)
	}
	return text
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
		table.addRow(round, withoutRound(e.Text, e.Round), strings.Join(append(working, thrownDice(e)...), "\n"))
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
