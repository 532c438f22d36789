package statblock

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/bestiary"
	"muster/domain/entity"
	"muster/domain/importplan"
	"muster/domain/phrase"
	"muster/domain/rules"
)

const (
	maxTroopLines = 2000
	unnamedArmy   = "New army"
)

var headcount = regexp.MustCompile(`^(?:[-*•] |\d\d?[.)] )?\d[\d,]*[x×]? +\pL|\pL(?:[:,] ?| [x×] ?| \(|\t)\d[\d,]*\)?$`)

// splitOrderOfBattle makes a paragraph of each line such as "40 longbowmen", under the army that a line above names.
// It gives none unless at least half the lines have a headcount.
func splitOrderOfBattle(text string) (troops []Paragraph) {
	army := unnamedArmy
	number, others := 0, 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(typography.Replace(line))
		switch {
		case line == "":
		case len(troops) == maxTroopLines:
			return nil
		case headcount.MatchString(line):
			troops = append(troops, Paragraph{Place: placeOfLine(number), text: line, army: army})
		default:
			others++
			if name := entity.Tidy(strings.Trim(line, "#*: ")); name != "" && isTitle(line) {
				army = name
			}
		}
	}
	if len(troops) < others {
		return nil
	}
	return troops
}

// troopRecords reads a line of an order of battle as typed troops are read.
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
		record.Add(importplan.Army, cmp.Or(army, p.army))
		records = append(records, record)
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
