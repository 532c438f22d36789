package importplan

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/figure"
	"muster/domain/roster"
	"muster/domain/rules"
)

// planCharacter adds a character, or updates the one whom its line names.
func (p *planner) planCharacter(line *Line, record *Record) error {
	if err := entity.CheckName("a character", record.name()); err != nil {
		return err
	}
	old := p.characters[entity.Fold(line.Name)]
	start := newCharacter(line.Name, record)
	start.ImportedAs = importedAs(record, line.Name)
	if old != nil {
		start = *old
	}
	c, warnings := readCharacter(p.rules, record.equipped(p.rules, start), record)
	if err := c.Normalise(p.rules); err != nil {
		return err
	}
	line.Reading = describeCharacter(c, p.rules.Characters)
	line.Warnings = append(line.Warnings, warnings...)
	inFile := entity.Fold(record.name())
	p.inFile[inFile] = cmp.Or(p.inFile[inFile], c)
	switch {
	case old == nil:
		line.Verdict = Added
		c.ID = p.newID()
	case reflect.DeepEqual(c, old):
		line.Verdict = Unchanged
		return nil
	default:
		line.Verdict = Updated
		changes := describeChanges(&characterRow{*old, p.rules, record}, &characterRow{*c, p.rules, record}, characterColumns)
		line.Reading = cmp.Or(changes, line.Reading)
	}
	p.characters[entity.Fold(c.Name)] = c
	p.Characters = append(p.Characters, c)
	return nil
}

// newCharacter is the character that a record makes before any figure is read.
func newCharacter(name string, record *Record) roster.Character {
	onlyHitDice := record.lacks(Level) && !record.lacks(HitDice)
	heading := lettersAndDigits(record.Cell(Name).Heading)
	c := roster.New(name, cmp.Or(record.Kind, roster.NPC))
	if record.lacks(Class) && (onlyHitDice || heading == "monster" || heading == "creature") {
		c.Kind = roster.Monster
	}
	// What a record gives counts as typed.
	c.Untyped = roster.Untyped{}
	return c
}

// AverageHPWarning is the warning for a new character whose record has no hit points.
const AverageHPWarning = "hit points are not given, so they are the average"

var characterFields = append(fieldsOf(characterColumns), Name, Notes)

// readCharacter reads a record over a character, who is new if they have no id. It also returns the warnings.
func readCharacter(r *rules.Set, start roster.Character, record *Record) (*roster.Character, []string) {
	c, left := fill(characterRow{start, r, record}, record, characterColumns, characterRow.clone, (*characterRow).validate)
	left.noteOtherCells(record, characterFields)
	c.Notes = left.fitNotes(mergeNotes(c.Notes, record.Text(Notes), left.notes))
	if start.ID == 0 {
		if c.MaxHP == 0 && record.lacks(HP) && record.lacks(MaxHP) {
			left.warn(AverageHPWarning)
		}
		if record.lacks(Level) && record.lacks(HitDice) && !digits.MatchString(record.Text(Class)) {
			left.warn("no level or Hit Dice are given, so it has 1")
		}
		c.FillHitPoints(r.Characters)
		if record.Text(XP) == "" {
			c.SetLeastXP(r.Characters)
		}
	}
	return &c.Character, left.warnings
}

func describeCharacter(c *roster.Character, r *rules.Characters) string {
	class := c.ClassAndLevel(r)
	hp := fmt.Sprintf("%d hp", c.MaxHP)
	if c.HP != c.MaxHP {
		hp = fmt.Sprintf("%d of %s", c.HP, hp)
	}
	combat := fmt.Sprintf("AC %d, THAC0 %d", c.AC(r).Total(), c.THAC0(r).Total())
	parts := []string{class, hp, combat, c.Arms.Weapon, figure.WriteDice(c.Arms.Natural)}
	usual := roster.New("", c.Kind).Abilities
	butForInt := usual
	butForInt.Int = c.Int
	switch c.Abilities {
	case usual:
	case butForInt:
		parts = append(parts, fmt.Sprintf("Int %d", c.Int))
	default:
		parts = append(parts, fmt.Sprintf("S %s D %d C %d I %d W %d Ch %d", c.Strength(), c.Dex, c.Con, c.Int, c.Wis, c.Cha))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
