package rules

import (
	"fmt"
	"reflect"
	"strings"

	"muster/domain/entity"
)

// SaveCount is the number of kinds of saving throw.
const SaveCount = 5

// Characters are the figures that a character sheet is derived from.
type Characters struct {
	Armour                []Armour          `toml:"armour"`
	Unarmoured            int               `toml:"unarmoured"`
	Shield                int               `toml:"shield"`
	DexterityAC           Thresholds        `toml:"dexterity_ac"`
	ConstitutionHP        Thresholds        `toml:"constitution_hp"`
	WarriorConstitutionHP Thresholds        `toml:"warrior_constitution_hp"`
	MonsterHitDie         int               `toml:"monster_hit_die"`
	MonstersFightAs       string            `toml:"monsters_fight_as"`
	SaveNames             [SaveCount]string `toml:"save_names"`
	Skills                []string          `toml:"skills"`
	Groups                []Group           `toml:"groups"`
	Classes               []Class           `toml:"classes"`
}

// Armour is a suit of armour.
type Armour struct {
	Name string `toml:"name"`
	AC   int    `toml:"ac"`
}

// Group is a family of classes.
type Group struct {
	ID string `toml:"id"`
	// WeaponSlots and OtherSlots are the slots at first, and the levels to each further one.
	WeaponSlots [2]int `toml:"weapon_slots"`
	OtherSlots  [2]int `toml:"other_slots"`
}

// Group finds a group by id.
func (c *Characters) Group(id string) (Group, error) {
	return entity.Find("group", id, c.Groups, func(g Group) string { return g.ID })
}

// Skill finds a skill by name.
func (c *Characters) Skill(name string) (string, error) {
	return findLoosely("skill", name, c.Skills, func(s string) string { return s })
}

// Warrior is the group of the fighter and its sub-classes.
const Warrior = "warrior"

// Class is a character class. One that is Like another has that one's figures, where it gives none.
type Class struct {
	ID            string     `toml:"id"`
	Name          string     `toml:"name"`
	Like          string     `toml:"like"`
	Group         string     `toml:"group"`
	HitDie        int        `toml:"hit_die"`
	LastHitDie    int        `toml:"last_hit_die"`
	ExtraFirstDie bool       `toml:"extra_first_die"`
	HPLater       int        `toml:"hp_later"`
	XP            []int      `toml:"xp"`
	XPLater       int        `toml:"xp_later"`
	THAC0         Thresholds `toml:"thac0"`
	Saves         []SaveRow  `toml:"saves"`
}

// inheriting returns the class with its blank fields filled in from another.
func (c Class) inheriting(model Class) Class {
	own := reflect.ValueOf(&c).Elem()
	for field, value := range reflect.ValueOf(model).Fields() {
		if mine := own.FieldByIndex(field.Index); mine.IsZero() {
			mine.Set(value)
		}
	}
	return c
}

// SaveRow is a class's saving throws from a level up.
type SaveRow struct {
	From  int            `toml:"from"`
	Saves [SaveCount]int `toml:"saves"`
}

func (r SaveRow) from() int { return r.From }

// SavesAt reads the class's saving throws.
func (c Class) SavesAt(level int) [SaveCount]int { return rowFrom(c.Saves, level, SaveRow.from).Saves }

// XPFor gives the XP that a level needs, or false if the class stops short of it.
func (c Class) XPFor(level int) (int, bool) {
	if level <= len(c.XP) {
		return c.XP[max(level, 1)-1], true
	}
	return c.XP[len(c.XP)-1] + (level-len(c.XP))*c.XPLater, c.XPLater > 0
}

// Class finds a class by its id or name.
func (c *Characters) Class(name string) (Class, error) {
	for _, class := range c.Classes {
		if class.ID == name {
			return class, nil
		}
	}
	return entity.Find("class", hyphenated(name), c.Classes, func(c Class) string { return c.ID })
}

// Suit finds a suit of armour by its name or by its first word: "chain" is chain mail.
func (c *Characters) Suit(name string) (Armour, error) {
	want := strings.TrimSuffix(strings.ReplaceAll(entity.Fold(name), " ", ""), "mail")
	for _, suit := range c.Armour {
		have := entity.Fold(suit.Name)
		if first, _, _ := strings.Cut(have, " "); first == want || strings.ReplaceAll(have, " ", "") == want {
			return suit, nil
		}
	}
	return entity.Find("armour", name, c.Armour, func(a Armour) string { return a.Name })
}

func (c *Characters) prepare() error {
	for i, class := range c.Classes {
		if class.Like != "" {
			model, err := c.Class(class.Like)
			if err != nil {
				return fmt.Errorf("%s: %w", class.ID, err)
			}
			class = class.inheriting(model)
			c.Classes[i] = class
		}
		group, noGroup := c.Group(class.Group)
		if err := entity.FirstError(
			noGroup,
			entity.CheckRange(group.ID+": the levels to a slot", min(group.WeaponSlots[1], group.OtherSlots[1]), 1, 100),
			entity.CheckRange(class.ID+" hit_die", class.HitDie, 2, 100),
			checkRising(class.ID+" xp", class.XP, func(xp int) int { return xp }),
			class.THAC0.check(class.ID+" thac0"),
			checkRising(class.ID+" saves", class.Saves, SaveRow.from),
		); err != nil {
			return err
		}
	}
	_, err := c.Class(c.MonstersFightAs)
	return entity.FirstError(
		err,
		c.DexterityAC.check("dexterity_ac"),
		c.ConstitutionHP.check("constitution_hp"),
		c.WarriorConstitutionHP.check("warrior_constitution_hp"),
	)
}
