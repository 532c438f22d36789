package importplan

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/figure"
	"muster/domain/roster"
	"muster/domain/rules"
)

// creature is what a record says of who it describes. What it does not say is empty, and differs from nobody.
type creature struct {
	// kind is the one that a new character would have.
	kind         roster.Kind
	kindIsStated bool
	class        string
	// unknownClass is a class that the rules lack, which an import keeps in the notes.
	unknownClass string
	hitDice      string
	level        int
	hasLevel     bool
	// fixedLevel is set if the level stands for Hit Dice, as in a stat block, and is not a figure that is kept up to date.
	fixedLevel bool
	// exportedAs is what the row described before any edit, if Muster wrote it.
	exportedAs string
}

func readCreature(r *rules.Characters, record *Record) creature {
	c := creature{exportedAs: readExported(record).As}
	c.kind, c.kindIsStated = record.kind()
	c.readClassAndLevel(r, record.Text(Class))
	if c.class == "" && !record.lacks(Class) {
		c.unknownClass = entity.Fold(record.Text(Class))
	}
	c.readClassAndLevel(r, record.Text(Level))
	c.fixedLevel = record.Origin == FromStatBlock
	hitDice, err := readHitDice(cmp.Or(record.Text(HitDice), record.Text(Level)))
	if !wasRead(err) {
		return c
	}
	c.hitDice = hitDice.String()
	if !c.hasLevel {
		c.level = hitDice.Dice
		c.hasLevel = true
		c.fixedLevel = true
	}
	return c
}

func (c *creature) readClassAndLevel(r *rules.Characters, text string) {
	// A cell that cannot be read says nothing here, and is reported when the sheet is filled.
	read, _ := figure.Class(r, text)
	classes, levels := read.Value.Classes, read.Value.Levels
	if len(classes) > 0 {
		c.class = classes[0].ID
	}
	if len(levels) > 0 {
		c.level = levels[0]
		c.hasLevel = true
	}
}

// kind is the kind of character that the record would make. Unless it is stated, it is the GM's choice.
func (r *Record) kind() (kind roster.Kind, stated bool) {
	kind = roster.Kind(figure.Normalise(r.Text(Kind)))
	if slices.Contains(roster.Kinds(), kind) {
		return kind, true
	}
	kind = newCharacter("", r).Kind
	return kind, kind == roster.Monster || r.Origin == FromActor
}

// TakesKind reports whether the record is a character whose kind is left to the GM.
func (r *Record) TakesKind() bool {
	_, stated := r.kind()
	return r.Skip == "" && r.Text(Army) == "" && !stated
}

// couldBe reports whether reading the record over a sheet would leave the character the creature that they are.
func (c creature) couldBe(old *roster.Character) bool {
	switch {
	case c.exportedAs == exportedAs(old):
		return true
	case old.Kind == roster.Monster:
		hasClass := c.kindIsStated || c.class != ""
		return (c.kind == roster.Monster || !hasClass) && (c.hitDice == "" || c.hitDice == old.HitDice.String())
	case c.kind == roster.Monster, c.class != "" && c.class != old.Class:
		return false
	case c.unknownClass != "" && !strings.Contains(entity.Fold(old.Notes), c.unknownClass):
		return false
	case old.Kind == roster.PC && c.kind == roster.PC:
		return true
	case old.Kind == roster.PC:
		return !c.kindIsStated && (!c.fixedLevel || c.hasLevel && c.level == old.Level)
	}
	return !c.fixedLevel || !c.hasLevel || c.level == old.Level
}

// couldBeUnit is couldBe for a unit. A row that names its own army is about that army's unit, whatever its Hit Dice.
func (c creature) couldBeUnit(old *army.Unit, origin Origin) bool {
	return origin == FromArmyRow || c.hitDice == "" || c.hitDice == old.HitDice.String()
}

// describeKind says what sort of creature a character is: "HD 3", "a PC, Fighter 7".
func describeKind(c *roster.Character, r *rules.Characters) string {
	switch c.Kind {
	case roster.PC:
		return "a PC, " + c.ClassAndLevel(r)
	case roster.NPC:
		return "an NPC, " + c.ClassAndLevel(r)
	}
	return c.ClassAndLevel(r)
}
