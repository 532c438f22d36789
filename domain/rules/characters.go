package rules

import (
	"fmt"
	"reflect"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
)

// SaveCount is the number of kinds of saving throw.
const SaveCount = 5

// Characters are the figures that a character sheet is derived from.
type Characters struct {
	Armour                []Armour          `toml:"armour" rows:"1..2000"`
	Unarmoured            int               `toml:"unarmoured" range:"-20..30"`
	Shield                int               `toml:"shield" range:"-20..20"`
	DexterityAC           Thresholds        `toml:"dexterity_ac" range:"-20..20" rows:"1..200"`
	ConstitutionHP        Thresholds        `toml:"constitution_hp" range:"-20..20" rows:"1..200"`
	WarriorConstitutionHP Thresholds        `toml:"warrior_constitution_hp" range:"-20..20" rows:"1..200"`
	PrimeScore            int               `toml:"prime_score" range:"1..25"`
	PrimeBonus            int               `toml:"prime_bonus" range:"0..100"`
	MonsterHitDie         int               `toml:"monster_hit_die" range:"2..100"`
	MonstersFightAs       string            `toml:"monsters_fight_as"`
	SaveNames             [SaveCount]string `toml:"save_names"`
	Skills                []string          `toml:"skills" rows:"1..2000"`
	Kits                  []Kit             `toml:"kits" rows:"0..2000"`
	Healing               Healing           `toml:"healing"`
	DefeatXP              []DefeatXP        `toml:"defeat_xp" rows:"1..200"`
	Switches              Switches          `toml:"switches" rows:"0..100"`
	Groups                []Group           `toml:"groups" rows:"1..2000"`
	Classes               []Class           `toml:"classes" rows:"1..2000"`
}

// DefeatXP is the award for a foe, from so many Hit Dice or levels up.
type DefeatXP struct {
	From    int `toml:"from" range:"0..101"`
	Base    int `toml:"base" range:"0..1000000"`
	PerHP   int `toml:"per_hp" range:"0..1000"`
	Special int `toml:"special" range:"0..1000000"`
}

func (x DefeatXP) from() int { return x.From }

// DefeatXPAt is the award for a foe of so many Hit Dice or levels.
func (c *Characters) DefeatXPAt(hitDice int) DefeatXP {
	return rowFrom(c.DefeatXP, hitDice, DefeatXP.from)
}

// MonsterXP is the award for a monster of some Hit Dice. Any plus counts as a further die.
func (c *Characters) MonsterXP(h dice.HitDice) DefeatXP {
	switch {
	case h.Dice == 0 || h.Dice == 1 && h.Plus < -1:
		return c.DefeatXPAt(0)
	case h.Plus > 0:
		return c.DefeatXPAt(h.Dice + 1)
	}
	return c.DefeatXPAt(h.Dice)
}

// Armour is a suit of armour.
type Armour struct {
	Name string `toml:"name"`
	AC   int    `toml:"ac" range:"-20..30"`
}

// Group is a family of classes.
type Group struct {
	ID string `toml:"id"`
	// WeaponSlots and OtherSlots are the slots at first, and the levels to each further one.
	WeaponSlots [2]int `toml:"weapon_slots" range:"0..100 2=1..100"`
	OtherSlots  [2]int `toml:"other_slots" range:"0..100 2=1..100"`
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
	ID              string     `toml:"id"`
	Name            string     `toml:"name"`
	Like            string     `toml:"like"`
	Group           string     `toml:"group"`
	FencingSword    string     `toml:"fencing_sword"`
	HitDie          int        `toml:"hit_die" range:"0,2..100"`
	LastHitDie      int        `toml:"last_hit_die" range:"0..99"`
	ExtraFirstDie   bool       `toml:"extra_first_die"`
	HPLater         int        `toml:"hp_later" range:"0..100"`
	XP              []int      `toml:"xp" range:"0..500000000" rows:"0..99"`
	XPLater         int        `toml:"xp_later" range:"0..5000000"`
	PrimeRequisites []string   `toml:"prime_requisites" rows:"0..6"`
	NoPrimeBonus    bool       `toml:"no_prime_bonus"`
	THAC0           Thresholds `toml:"thac0" range:"-20..30" rows:"0..200"`
	Saves           []SaveRow  `toml:"saves" rows:"0..200"`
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
	From  int            `toml:"from" range:"0..99"`
	Saves [SaveCount]int `toml:"saves" range:"0..50"`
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
	if err := checkRising("defeat_xp", c.DefeatXP, DefeatXP.from); err != nil {
		return err
	}
	for i, class := range c.Classes {
		if class.Like != "" {
			model, err := c.Class(class.Like)
			if err != nil {
				return fmt.Errorf("%s: %w", class.ID, err)
			}
			class = class.inheriting(model)
			c.Classes[i] = class
		}
		if class.HitDie == 0 {
			return fmt.Errorf("%s needs a hit_die, or a class that it is like", class.ID)
		}
		for _, ability := range class.PrimeRequisites {
			if err := entity.CheckOneOf("a prime requisite of "+class.ID, ability, "str", "dex", "con", "int", "wis", "cha"); err != nil {
				return err
			}
		}
		_, noGroup := c.Group(class.Group)
		if err := entity.FirstError(
			noGroup,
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
		c.Switches.prepare(),
		c.DexterityAC.check("dexterity_ac"),
		c.ConstitutionHP.check("constitution_hp"),
		c.WarriorConstitutionHP.check("warrior_constitution_hp"),
	)
}
