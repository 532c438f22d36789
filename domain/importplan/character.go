package importplan

import (
	"cmp"
	"slices"

	"muster/domain/roster"
	"muster/domain/rules"
)

// newSheet is the character that a record makes before any figure is read.
func newSheet(name string, record *Record) roster.Character {
	kind := cmp.Or(roster.Kind(record.Kind), roster.NPC)
	classless := blank(record.Cell(Class).Text) && blank(record.Cell(Level).Text)
	if classless && !blank(record.Cell(HitDice).Text) || blank(record.Cell(Class).Text) && slices.Contains([]string{"monster", "creature"}, squeeze(record.Cell(Name).Heading)) {
		kind = roster.Monster
	}
	return roster.New(name, kind)
}

var sheetFields = append(fieldsOf(sheetColumns), Name, Notes)

// readSheet reads a record over a character, who is new if they have no id.
func readSheet(r *rules.Set, was roster.Character, record *Record) (*roster.Character, []string) {
	s, left := fill(sheet{was, r, record}, record, sheetColumns, sheet.clone, (*sheet).settle)
	left.leftovers(record, sheetFields)
	s.Notes = left.fitNotes(mergeNotes(s.Notes, record.Cell(Notes).Text, left.notes))
	if was.ID == 0 {
		if s.MaxHP == 0 && blank(record.Cell(HP).Text) && blank(record.Cell(MaxHP).Text) {
			left.warnings = append(left.warnings, "hit points are not given, so they are the average")
		}
		if blank(record.Cell(Level).Text) && blank(record.Cell(HitDice).Text) && !digits.MatchString(record.Cell(Class).Text) {
			left.warnings = append(left.warnings, "no level or Hit Dice are given, so it has 1")
		}
		s.Complete(r.Characters)
		if record.Cell(XP).Text == "" {
			s.SetLeastXP(r.Characters)
		}
	}
	return &s.Character, left.warnings
}
