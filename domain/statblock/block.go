package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/figure"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
)

// maxMembers is the most characters that one stat block makes.
const maxMembers = figure.MaxListed

// block is a stat block being read.
type block struct {
	importplan.Record
	rules *rules.Set
	name  string
	// count is 0 if the block gives none.
	count int
	// hp and xp may be lists, which are dealt to the block's members in order.
	hp string
	xp importplan.Cell
	// namedAttacks are those that have no label.
	namedAttacks []string
}

// setOnce gives a field its value, unless it has one: of alternatives, the first is taken.
func (b *block) setOnce(f importplan.Field, value string) {
	if b.Text(f) == "" {
		b.Add(f, value)
	}
}

// Records reads a paragraph as numbered characters or, if an army is named, as one unit of it. Characters
// with a class are of the given kind. The whole paragraph goes to the notes, so whatever is not read is still there.
func (p Paragraph) Records(r *rules.Set, kind roster.Kind, army string) []importplan.Record {
	if p.army != "" {
		return p.troopRecords(r, cmp.Or(army, p.army))
	}
	return p.blockRecords(r, kind, army)
}

func (p Paragraph) blockRecords(r *rules.Set, kind roster.Kind, army string) []importplan.Record {
	b := &block{rules: r}
	b.Record = importplan.Record{Place: p.Place, Kind: kind, Origin: importplan.FromStatBlock, Warnings: slices.Clone(p.warnings)}
	cut := p.cut()
	if !p.describesCreature(cut) {
		return b.skip(importplan.Quote(p.text) + " is not a stat block")
	}
	b.read(cut)
	switch {
	case b.name == "":
		return b.skip(importplan.Quote(p.text) + " has no name before its figures")
	case army != "":
		return []importplan.Record{b.unit(army, p.text)}
	case b.count > maxMembers:
		b.Add(importplan.Name, b.name)
		return b.skip(fmt.Sprintf("%s is more than the %s characters that one block may make: import it as a unit",
			explain.Number(b.count), explain.Number(maxMembers)))
	}
	return b.members(p.text)
}

func (b *block) read(cut parts) {
	const longestClassLine = 7
	b.readHead(cut.head)
	for _, l := range cut.subtitles {
		isShort := len(strings.Fields(l.text)) <= longestClassLine
		if isShort && (digits.MatchString(l.text) || !strings.HasSuffix(l.text, ".")) {
			b.readClass(l.text)
		}
	}
	for _, c := range cut.clauses {
		b.readClause(c)
	}
	if attacks := strings.Join(b.namedAttacks, ", "); attacks != "" && b.Text(importplan.Damage) != "" {
		b.Warn("%s is not read, and is kept in the notes", importplan.Quote(attacks))
	} else {
		b.Add(importplan.Damage, attacks)
	}
	if countOf(importplan.AC, cut.clauses) > 1 && countOf(importplan.HitDice, cut.clauses) > 1 {
		b.Warn("it also gives another creature's figures, which are only in the notes: put an empty line between them")
	}
	b.readAttacksAs(cut.attacksAs)
	if b.count == 0 {
		b.count = max(len(figure.List(b.hp, 0)), 1)
	}
}

func countOf(f importplan.Field, clauses []clause) (count int) {
	for _, c := range clauses {
		if c.field == f {
			count++
		}
	}
	return count
}

// readAttacksAs takes the Hit Dice with which a creature attacks for its own or, if it has others, for its THAC0.
func (b *block) readAttacksAs(text string) {
	hitDice, err := dice.ParseHitDice(text)
	switch {
	case err != nil:
	case b.Text(importplan.HitDice) == "" && b.Text(importplan.Class) == "":
		b.Add(importplan.HitDice, text)
	default:
		like := roster.New(b.name, roster.Monster)
		like.HitDice = hitDice
		b.setOnce(importplan.THAC0, strconv.Itoa(like.THAC0(b.rules.Characters).Total()))
	}
}

func (b *block) skip(why string) []importplan.Record {
	b.Skip = why
	return []importplan.Record{b.Record}
}

func (b *block) unit(army, text string) importplan.Record {
	b.Cells = slices.DeleteFunc(b.Cells, func(c importplan.Cell) bool {
		return c.Field != importplan.HitDice && c.Field != importplan.AC && c.Field != importplan.Class
	})
	level := digits.FindString(b.Text(importplan.Class))
	b.setOnce(importplan.HitDice, level)
	b.Add(importplan.Army, army)
	b.Add(importplan.Name, b.name)
	b.Add(importplan.Count, strconv.Itoa(b.count))
	b.Add(importplan.ArmyNotes, text)
	return b.Record
}

func (b *block) members(text string) []importplan.Record {
	if b.Text(importplan.Class) == "" {
		b.Kind = roster.Monster
	}
	hp := figure.List(b.hp, b.count)
	xp := []string{b.xp.Text}
	if !strings.Contains(b.xp.Text, "/") && b.count > 1 {
		xp = figure.List(b.xp.Text, b.count)
	}
	switch {
	case len(hp) > b.count:
		b.Warn("it gives %d lots of hit points for %d, and the rest are only in the notes", len(hp), b.count)
	case len(hp) > 1 && len(hp) < b.count:
		b.Warn("it gives %d lots of hit points for %d", len(hp), b.count)
	}
	records := make([]importplan.Record, b.count)
	for i := range records {
		member := b.Record
		member.Cells = slices.Clone(b.Cells)
		name := b.name
		if b.count > 1 {
			name += " " + strconv.Itoa(i+1)
			member.Numbered = true
		}
		member.Add(importplan.Name, name)
		member.Add(importplan.HP, valueFor(i, hp))
		if worth := valueFor(i, xp); worth != "" {
			member.Cells = append(member.Cells, importplan.Cell{Field: importplan.XP, Heading: b.xp.Heading, Text: worth})
		}
		member.Add(importplan.Notes, text)
		records[i] = member
		b.Warnings = nil // Only the first member carries them.
	}
	return records
}

// valueFor gives a member its own value from a list, or the one value that all share.
func valueFor(member int, values []string) string {
	switch {
	case len(values) == 1:
		return values[0]
	case member < len(values):
		return values[member]
	}
	return ""
}
