// Package roster holds the campaign's characters and derives their figures.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Kind says who plays a character.
type Kind string

// The kinds of character. A monster has Hit Dice in place of class and level.
const (
	PC      Kind = "pc"
	NPC     Kind = "npc"
	Monster Kind = "monster"
)

// Kinds lists the kinds of character.
func Kinds() []Kind { return []Kind{PC, NPC, Monster} }

// Label is the kind as the GM reads it.
func (k Kind) Label() string { return map[Kind]string{PC: "PC", NPC: "NPC", Monster: "Monster"}[k] }

// Status says whether a character is in play.
type Status string

// The statuses.
const (
	Active  Status = "active"
	Captive Status = "captive"
	Retired Status = "retired"
	Dead    Status = "dead"
)

// Statuses lists the statuses.
func Statuses() []Status { return []Status{Active, Captive, Retired, Dead} }

// Label is the status as the GM reads it.
func (s Status) Label() string { return explain.Capital(string(s)) }

const (
	// MaxLevel is the highest level of a character or caster.
	MaxLevel = 99
	// MaxHP bounds hit points and the defence pool.
	MaxHP    = 9999
	lowestHP = -10
	// MaxXPOrGold bounds XP and gold.
	MaxXPOrGold = 1_000_000_000
	maxGear     = 500
)

// Character is one sheet. A figure that is a pointer is derived unless typed.
// The JSON names are the keys of a spreadsheet's "Rest of the sheet", so they never change.
type Character struct {
	ID        entity.ID    `json:"-"`
	Name      string       `json:"-"`
	Kind      Kind         `json:"Kind"`
	Class     string       `json:"Class"`
	Level     int          `json:"Level"`
	HitDice   dice.HitDice `json:"HitDice"`
	Abilities `json:"Abilities"`
	HP        int `json:"HP"`
	MaxHP     int `json:"MaxHP"`
	// DP is the defence pool, which is lost before hit points.
	DP         int                   `json:"DP"`
	MaxDP      int                   `json:"MaxDP"`
	Armour     string                `json:"Armour"`
	Shield     bool                  `json:"Shield"`
	TypedAC    *int                  `json:"TypedAC"`
	TypedTHAC0 *int                  `json:"TypedTHAC0"`
	TypedSaves [rules.SaveCount]*int `json:"TypedSaves"`
	Arms       Arms                  `json:"Arms"`
	Wounds     []Wound               `json:"Wounds"`
	// Gear is what is owned and not in use, an item a line.
	Gear []string `json:"Gear"`
	// XP is that of all the character's classes together.
	XP int `json:"XP"`
	// Gold below zero is a debt.
	Gold   int    `json:"Gold"`
	Status Status `json:"Status"`
	// Ransom is what a captive is held for, if anything.
	Ransom int    `json:"Ransom"`
	Notes  string `json:"Notes"`
	// Hidden keeps the character out of the players' window and their printouts.
	Hidden  bool    `json:"Hidden"`
	Untyped Untyped `json:"Untyped"`
	// ImportedAs is the character's name in the file that they came from, if the import had to number them.
	ImportedAs string `json:"-"`
}

// New is a first-level fighter of average abilities. Its hit points and XP are left for FillBlanks.
func New(name string, kind Kind) Character {
	return Character{
		Name: name, Kind: kind, Class: "fighter", Level: 1, HitDice: dice.HitDice{Dice: 1}, Status: Active,
		Abilities: Abilities{Str: 10, Dex: 10, Con: 10, Int: 10, Wis: 10, Cha: 10},
		Untyped:   Untyped{XP: true},
	}
}

// IsBlank reports whether the character's class, level, scores and arms are still those of a new sheet.
func (c *Character) IsBlank() bool {
	fresh := New(c.Name, c.Kind)
	unarmed := c.Arms.Weapon == "" && c.Armour == ""
	sameClass := c.Class == fresh.Class && c.Level == fresh.Level && c.HitDice == fresh.HitDice && !c.IsMultiClass()
	return unarmed && sameClass && c.Abilities == fresh.Abilities
}

// IsVisiblePC reports whether the character is one whose affairs the players know.
func (c *Character) IsVisiblePC() bool { return c.Kind == PC && !c.Hidden }

// Key is the character's id.
func (c Character) Key() entity.ID { return c.ID }

// Clone returns a copy that is safe to edit.
func (c *Character) Clone() *Character {
	clone := *c
	clone.Gear = slices.Clone(c.Gear)
	clone.Arms = c.Arms.clone()
	clone.Wounds = slices.Clone(c.Wounds)
	return &clone
}

// EffectiveLevel is the character's level, the highest if they have several, or a monster's whole Hit Dice.
func (c *Character) EffectiveLevel() int {
	if c.Kind == Monster {
		return c.HitDice.Dice
	}
	level := c.Level
	for _, other := range c.Arms.OtherClasses {
		level = max(level, other.Level)
	}
	return level
}

// LevelOrHitDice writes the level of each class, as "4" or "4/5", or a monster's Hit Dice.
func (c *Character) LevelOrHitDice() string {
	if c.Kind == Monster {
		return c.HitDice.String()
	}
	text := strconv.Itoa(c.Level)
	for _, other := range c.Arms.OtherClasses {
		text += "/" + strconv.Itoa(other.Level)
	}
	return text
}

// ClassName names the class, or all of them: "Fighter/thief". A monster has none.
func (c *Character) ClassName(r *rules.Characters) string {
	if c.Kind == Monster {
		return ""
	}
	classes := c.Classes(r)
	name := classes[0].Name
	for _, other := range classes[1:] {
		name += "/" + explain.Lower(other.Name)
	}
	return name
}

// ClassAndLevel names classes and levels, or Hit Dice: "Fighter 4", "Fighter 4/thief 5", "HD 3+1".
func (c *Character) ClassAndLevel(r *rules.Characters) string {
	if c.IsMultiClass() {
		return fmt.Sprintf("%s %d/%s", classOrFighter(r, c.Class).Name, c.Level, c.OtherClassesText(r))
	}
	return cmp.Or(c.ClassName(r), "HD") + " " + c.LevelOrHitDice()
}

// CheckCanFight returns an error if the character cannot fight, being out of play or out of hit points.
func (c *Character) CheckCanFight() error {
	switch {
	case c.Status != Active:
		return fmt.Errorf("%s is %s", c.Name, c.Status)
	case c.HP <= 0:
		return fmt.Errorf("%s has no hit points left", c.Name)
	}
	return nil
}

// Normalise gives everything on the sheet its proper name, and refuses a figure that is out of bounds.
func (c *Character) Normalise(set *rules.Set) error {
	r := set.Characters
	if c.Status != Captive {
		c.Ransom = 0
	}
	c.Arms.Subdual = min(c.Arms.Subdual, max(c.MaxHP-c.HP, 0))
	if c.MortallyHurt(set) {
		c.Status = Dead
		c.Ransom = 0
	}
	c.Arms.Buckler = c.Arms.Buckler && c.Shield
	c.Name = entity.Tidy(c.Name)
	if err := c.normaliseClasses(r); err != nil {
		return err
	}
	if c.Armour != "" {
		suit, err := r.Suit(c.Armour)
		if err != nil {
			return err
		}
		c.Armour = suit.Name
	}
	var gear []string
	for _, item := range c.Gear {
		if tidy := entity.Tidy(item); tidy != "" {
			gear = append(gear, tidy)
		}
	}
	c.Gear = gear
	if err := c.Arms.normalise(set); err != nil {
		return err
	}
	return entity.FirstError(c.normaliseSpells(set), c.check())
}

func (c *Character) check() error {
	checks := []error{
		entity.CheckName("a character", c.Name),
		entity.CheckOneOf("the kind", c.Kind, Kinds()...),
		entity.CheckOneOf("the status", c.Status, Statuses()...),
		entity.CheckRange("level", c.Level, 0, MaxLevel),
		c.Abilities.check(),
		entity.CheckRange("full hit points", c.MaxHP, 1, MaxHP),
		entity.CheckRange("hit points", c.HP, lowestHP, c.MaxHP),
		entity.CheckRange("the full defence pool", c.MaxDP, 0, MaxHP),
		entity.CheckRange("the defence pool", c.DP, 0, c.MaxDP),
		checkTyped("AC", c.TypedAC, -20, 20),
		checkTyped("THAC0", c.TypedTHAC0, -20, 30),
		entity.CheckRange("XP", c.XP, 0, MaxXPOrGold),
		entity.CheckRange("gold", c.Gold, -MaxXPOrGold, MaxXPOrGold),
		entity.CheckRange("the number of items of gear", len(c.Gear), 0, maxGear),
		entity.CheckText("notes", c.Notes),
	}
	for _, save := range c.TypedSaves {
		checks = append(checks, checkTyped("a saving throw", save, 1, 30))
	}
	for _, item := range c.Gear {
		checks = append(checks, entity.CheckText("an item of gear", item))
	}
	return entity.FirstError(checks...)
}

func checkTyped(what string, typed *int, low, high int) error {
	if typed == nil {
		return nil
	}
	return entity.CheckRange(what, *typed, low, high)
}

// ErrNotOnRoster is the error for an id that names no character.
var ErrNotOnRoster = errors.New("that character is no longer on the roster")

// Matches reports whether every word of a search is somewhere on the sheet.
func (c *Character) Matches(r *rules.Characters, search string) bool {
	words := strings.Fields(entity.Fold(search))
	if len(words) == 0 {
		return true
	}
	texts := append([]string{c.Name, c.ClassAndLevel(r), c.Kind.Label(), string(c.Status), c.Notes}, c.Gear...)
	titles := c.Arms.Inscriptions
	texts = append(texts, titles.Weapon.Title, titles.OffHand.Title, titles.Armour.Title, titles.Shield.Title)
	sheet := entity.Fold(strings.Join(texts, " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(sheet, word) })
}
