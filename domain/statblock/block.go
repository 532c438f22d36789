package statblock

import (
	"fmt"
	"slices"
	"strconv"

	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
)

// maxMembers is the most characters that one stat block makes.
const maxMembers = 1000

// block is a stat block being read.
type block struct {
	importplan.Record
	rules *rules.Set
	name  string
	// count is 0 if the block gives none.
	count int
	// hp and xp are dealt to the block's members in order.
	hp, xp []string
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
	b := &block{rules: r}
	b.Record = importplan.Record{Place: "line " + strconv.Itoa(p.firstLine), Kind: kind, Origin: importplan.FromStatBlock}
	if len(p.text) > MaxLength || !FoundIn(p.text) {
		return b.skip(importplan.Quote(p.text) + " is not a stat block")
	}
	head, body := cutHead(p.text)
	b.readHead(head)
	for _, c := range splitClauses(putLabelsFirst(body)) {
		b.readClause(c)
	}
	b.setOnce(importplan.Damage, damageAmongAttacks(b.Text(importplan.Attacks)))
	if b.count == 0 {
		b.count = max(len(b.hp), 1)
	}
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
	switch {
	case len(b.hp) > b.count:
		b.Warn("it gives %d lots of hit points for %d, and the rest are only in the notes", len(b.hp), b.count)
	case len(b.hp) > 1 && len(b.hp) < b.count:
		b.Warn("it gives %d lots of hit points for %d", len(b.hp), b.count)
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
		member.Add(importplan.HP, valueFor(i, b.hp))
		member.Add(importplan.XP, valueFor(i, b.xp))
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
