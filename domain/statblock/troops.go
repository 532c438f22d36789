package statblock

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/bestiary"
	"muster/domain/entity"
	"muster/domain/importplan"
	"muster/domain/phrase"
	"muster/domain/roster"
	"muster/domain/rules"
)

const (
	maxTroopLines = 2000
	unnamedArmy   = "New army"
)

// A line gives its headcount first, as in "- 40 archers", or last, as in "Archers: 40".
const (
	headcountFirst = `^(?:[-*•] |\d\d?[.)] )?\d[\d,]*[x×]? +\pL`
	headcountLast  = `\pL(?:[:,] ?| [x×] ?| \(|\t)\d[\d,]*\)?$`
)

var (
	headcount = regexp.MustCompile(`(?i)` + headcountFirst + `|` + headcountLast)
	// division is a part of an army, and no army of its own.
	division = regexp.MustCompile(`(?i)^(?:the )?(?:van|vanguard|rear|rear ?guard|main (?:body|battle)|cent(?:re|er)|reserves?|` +
		`(?:left|right)(?: wing| flank)?|infantry|cavalry|foot|horse|missile troops)$`)
)

// splitOrderOfBattle makes a paragraph of each line such as "40 longbowmen", under the army that a line above names.
// It gives none unless at least half the lines have a headcount, and most of those no figures.
func splitOrderOfBattle(lines []line) (troops []Paragraph) {
	if len(lines) > maxTroopLines {
		return nil
	}
	army := unnamedArmy
	withFigures := 0
	for _, l := range lines {
		if l.isVital() {
			withFigures++
		}
		name := entity.Tidy(strings.Trim(l.text, "*: "))
		switch {
		case !l.hasLabel() && (headcount.MatchString(l.text) || l.startsBlock()):
			troops = append(troops, Paragraph{Place: l.place(), text: l.text, army: army})
		case l.isTitle() && name != "" && (army == unnamedArmy || !division.MatchString(name)):
			army = name
		}
	}
	if 2*len(troops) < len(lines) || 2*withFigures >= len(troops) {
		return nil
	}
	return troops
}

// CheckTroops refuses a list whose lines have numbers, as an order of battle does, but are mostly not troops.
func CheckTroops(paragraphs []Paragraph, records []importplan.Record) error {
	if len(paragraphs) == 0 || paragraphs[0].army == "" {
		return nil
	}
	skipped := 0
	for _, record := range records {
		if isSkipped(record) {
			skipped++
		}
	}
	if 2*skipped <= len(records) {
		return nil
	}
	things := "things other than troops"
	if slices.ContainsFunc(paragraphs, func(p Paragraph) bool { return coins.MatchString(p.text) }) {
		things = "treasure or prices"
	}
	first := slices.IndexFunc(records, isSkipped)
	return fmt.Errorf("it looks like a list of %s: %s", things, records[first].Skip)
}

func isSkipped(record importplan.Record) bool { return record.Skip != "" }

// troopRecords reads a line of an order of battle as typed troops are read or, failing that, as a stat block.
func (p Paragraph) troopRecords(r *rules.Set, army string) (records []importplan.Record) {
	creatures, err := bestiary.Standard()
	if err != nil {
		return []importplan.Record{{Place: p.Place, Skip: err.Error()}}
	}
	for _, g := range phrase.Read(r, creatures, p.text).Groups {
		record := importplan.Record{Place: p.Place, Origin: importplan.FromStatBlock}
		if why := addTroops(&record, g, r); why != "" {
			record.Skip = importplan.Quote(p.text) + " is not read as troops: " + why
		}
		record.Add(importplan.Army, army)
		records = append(records, record)
	}
	if slices.ContainsFunc(records, isSkipped) && p.isBlock() {
		return p.blockRecords(r, roster.NPC, army)
	}
	return records
}

// addTroops gives a record a group's figures, or says why it cannot.
func addTroops(record *importplan.Record, g *phrase.Group, r *rules.Set) (whyNot string) {
	switch {
	case g.Err != nil:
		return g.Err.Error()
	case g.Count.Count > 0:
		return "their number is dice"
	case !g.HasSubject() && g.Weapons == nil && g.Steed == nil && g.Suit == "" && g.HitDice == nil:
		return "it names no known troops, creature or kit"
	}
	u, err := g.Unit(r, g.Count.Plus)
	if err != nil {
		return err.Error()
	}
	record.Add(importplan.Name, u.Name)
	record.Add(importplan.Count, strconv.Itoa(u.Full))
	record.Add(importplan.HitDice, u.HitDice.String())
	record.Add(importplan.Armour, u.Armour)
	record.Add(importplan.Polearm, strconv.FormatBool(u.Polearm))
	record.Add(importplan.Missile, strconv.FormatBool(u.Missile))
	record.Add(importplan.Mount, u.Mount)
	record.Add(importplan.ExtraAP, strconv.Itoa(u.Extra))
	record.Add(importplan.StatedAP, strconv.Itoa(u.StatedAP))
	if len(g.Unknown) > 0 {
		record.Warn("%s is not understood, and is kept only in the name", importplan.Quote(strings.Join(g.Unknown, ", ")))
	}
	return ""
}
