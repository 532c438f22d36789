package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// MaxClasses is the most classes that one character can have.
const MaxClasses = 4

// ErrClassTwice is the kind of a refusal of a sheet that names one class twice.
var ErrClassTwice = errors.New("a class is named twice")

// OtherClass is a class of a multi-class character, after the first.
type OtherClass struct {
	Class string `json:"class"`
	Level int    `json:"level"`
	// XPLead is how much more XP the class has than the first, whose XP is the sheet's own.
	XPLead int `json:"xp_lead,omitzero"`
}

// ClassLevel is one of a character's classes, with how far they have come in it.
type ClassLevel struct {
	rules.Class
	Level int
	XP    int
	// place is 0 for the first class, and counts on through the others.
	place int
}

// String names class and level inside a sentence: "thief 4".
func (k ClassLevel) String() string { return fmt.Sprintf("%s %d", explain.Lower(k.Name), k.Level) }

// WithArticle names the class inside a sentence: "a thief", "an assassin".
func (k ClassLevel) WithArticle() string { return explain.WithArticle(explain.Lower(k.Name)) }

// IsWarrior reports whether the class is the fighter or one of its sub-classes.
func (k ClassLevel) IsWarrior() bool { return k.Group == rules.Warrior }

// IsMultiClass reports whether the character has several classes.
func (c *Character) IsMultiClass() bool { return c.Kind != Monster && len(c.Arms.OtherClasses) > 0 }

// Classes lists the character's classes in the order of the sheet. A monster counts as a fighter of its Hit Dice.
func (c *Character) Classes(r *rules.Characters) []ClassLevel {
	if c.Kind == Monster {
		return []ClassLevel{{Class: classOrFighter(r, r.MonstersFightAs), Level: c.HitDice.Dice, XP: c.XP}}
	}
	shares := c.xpShares()
	classes := []ClassLevel{{Class: classOrFighter(r, c.Class), Level: c.Level, XP: shares[0]}}
	for i, other := range c.Arms.OtherClasses {
		classes = append(classes, ClassLevel{Class: classOrFighter(r, other.Class), Level: other.Level, XP: shares[i+1], place: i + 1})
	}
	return classes
}

// classOrFighter finds a class. One that the house rules no longer have reads a fighter's tables.
func classOrFighter(r *rules.Characters, id string) rules.Class {
	class, err := r.Class(id)
	if err != nil {
		class, _ = r.Class(r.MonstersFightAs)
	}
	return class
}

// BestClass is the class that scores highest. Ties go by level and then by name, so the sheet's order never counts.
func (c *Character) BestClass(r *rules.Characters, score func(ClassLevel) int) ClassLevel {
	return slices.MaxFunc(c.Classes(r), func(a, b ClassLevel) int {
		return cmp.Or(cmp.Compare(score(a), score(b)), cmp.Compare(a.Level, b.Level), cmp.Compare(b.ID, a.ID))
	})
}

// LevelAmong is the character's highest level among the classes that qualify, or false if none does.
func (c *Character) LevelAmong(r *rules.Characters, qualifies func(ClassLevel) bool) (level int, found bool) {
	for _, class := range c.Classes(r) {
		if qualifies(class) {
			level = max(level, class.Level)
			found = true
		}
	}
	return level, found
}

// HasClass reports whether any of the character's classes has an id. A monster has none.
func (c *Character) HasClass(id string) bool {
	isIt := func(other OtherClass) bool { return other.Class == id }
	return c.Kind != Monster && (c.Class == id || slices.ContainsFunc(c.Arms.OtherClasses, isIt))
}

// OtherClassesText names the classes after the first, with their levels: "thief 4/cleric 3".
func (c *Character) OtherClassesText(r *rules.Characters) string {
	var names []string
	for _, class := range c.Classes(r)[1:] {
		names = append(names, class.String())
	}
	return strings.Join(names, "/")
}

// SetOtherClasses replaces the classes after the first. If only their levels change, each keeps its XP.
// Otherwise each has as much as the first.
func (c *Character) SetOtherClasses(others []OtherClass) {
	old := c.Arms.OtherClasses
	others = slices.Clone(others)
	if slices.EqualFunc(old, others, func(a, b OtherClass) bool { return a.Class == b.Class }) {
		for i := range others {
			others[i].XPLead = old[i].XPLead
		}
	}
	c.Arms.OtherClasses = others
}

// normaliseClasses gives every class its id, and refuses one that is unknown, repeated or out of bounds.
func (c *Character) normaliseClasses(r *rules.Characters) error {
	first, err := r.Class(c.Class)
	if err != nil {
		return err
	}
	c.Class = first.ID
	seen := []string{first.ID}
	for i, other := range c.Arms.OtherClasses {
		class, err := r.Class(other.Class)
		if err != nil {
			return err
		}
		if slices.Contains(seen, class.ID) {
			return entity.Refuse(ErrClassTwice, "%s cannot have the class %s twice", c.Name, explain.Lower(class.Name))
		}
		seen = append(seen, class.ID)
		c.Arms.OtherClasses[i].Class = class.ID
		if err := entity.CheckRange("level", other.Level, 0, MaxLevel); err != nil {
			return err
		}
	}
	c.keepXPFromFallingShort()
	return entity.CheckRange("the number of classes", len(seen), 1, MaxClasses)
}
