package report

import (
	"slices"

	"muster/domain/army"
	"muster/domain/battle"
)

// warLine is one line of the timeline.
type warLine struct {
	army.Entry
	date string
	// counted is set if the reader may know the line's men and losses, and mustered if also the army's strength afterwards.
	counted, mustered bool
	// months is how many paydays in a row the line stands for.
	months int
}

// allegiance says whether the army fought a battle on the players' side, or against it. In doubt it was neither.
func (w war) allegiance(part army.Engagement) (friend, foe bool) {
	b := w.Battles.Get(part.ID)
	if b == nil {
		// Nobody can tell any more whose side the players took.
		return false, true
	}
	ours := w.reader.battleSide(b)
	if ours == nil {
		return false, false
	}
	friend = part.Attacked == (*ours == battle.Attacker)
	return friend, !friend
}

// battleLine is a battle under its present name, with whether the reader may know its figures.
func (w war) battleLine(e army.Entry, date string) warLine {
	if b := w.Battles.Get(e.Battle.ID); b != nil {
		e.Name = b.Name
	}
	friend, foe := w.allegiance(e.Battle)
	return warLine{Entry: e, date: date, counted: !w.reader.players || friend || w.open && !foe}
}

// earlierBattles are those that the army fought before its campaign kept records.
func (w war) earlierBattles() (lines []warLine) {
	a := w.force.Army
	for _, b := range w.Battles.Where(func(b *battle.Battle) bool { return b.Phase == battle.Closed }) {
		recorded := slices.ContainsFunc(a.Record, func(e army.Entry) bool { return e.Battle.ID == b.ID })
		for _, side := range battle.Sides() {
			if !recorded && slices.Contains(b.Armies(side), a.ID) {
				lines = append(lines, w.battleLine(w.BattleEntry(b, side, a.ID), b.Date))
			}
		}
	}
	return lines
}

// firstKnown is the first entry of the record whose strength the reader may know: none while the army was their enemy.
func (w war) firstKnown() int {
	record := w.force.Army.Record
	if !w.open {
		return len(record)
	}
	for i, e := range slices.Backward(record) {
		if w.reader.players && e.Kind == army.Fought && !w.battleLine(e, "").counted {
			return i + 1
		}
	}
	return 0
}

// recordedLines is the army's own record. Men who came or went unrecorded, as by an import, get a line, so that the strength adds up.
func (w war) recordedLines() (lines []warLine) {
	first := w.firstKnown()
	strength := 0
	accountFor := func(men int) {
		if men != strength {
			lines = append(lines, warLine{Entry: army.Entry{Men: men - strength, Fit: men}, counted: true, mustered: true})
		}
	}
	for i, e := range w.force.Army.Record {
		line := warLine{Entry: e, date: w.Settings.Calendar.Format(e.Day), counted: true, months: 1}
		if e.Kind == army.Fought {
			line = w.battleLine(e, line.date)
		}
		line.mustered = i >= first
		secretPay := e.Gold > 0 && !w.reader.mayKnowAffairsOf(w.Characters.Get(e.Payer))
		if secretPay || !line.mustered && e.Kind != army.Fought {
			continue
		}
		if line.mustered {
			accountFor(e.Living() - e.Men)
			strength = e.Living()
		}
		lines = appendLine(lines, line)
	}
	if w.open {
		accountFor(w.living())
	}
	return lines
}

// appendLine adds a line to a timeline. Paydays in a row that went alike share one.
func appendLine(lines []warLine, line warLine) []warLine {
	last := len(lines) - 1
	isPayday := line.Kind == army.Paid || line.Kind == army.Unpaid
	if last < 0 || !isPayday || lines[last].Kind != line.Kind || lines[last].Payer != line.Payer {
		return append(lines, line)
	}
	line.months += lines[last].months
	line.Gold += lines[last].Gold
	lines[last] = line
	return lines
}
