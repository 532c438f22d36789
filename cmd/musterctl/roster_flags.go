package main

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/school"
)

// sheetFlags are the figures of a sheet. One not given is left as it is.
type sheetFlags struct {
	Class  *string       `help:"Such as fighter, kung-fu-monk or magic-user."`
	Level  *int          `help:"0 for an ordinary man."`
	HD     *dice.HitDice `name:"hd" placeholder:"HD" help:"Hit Dice, which make the character a monster."`
	Str    *string       `placeholder:"SCORE" help:"Such as 16 or 18/76."`
	Dex    *int          `placeholder:"SCORE"`
	Con    *int          `placeholder:"SCORE"`
	Int    *int          `placeholder:"SCORE"`
	Wis    *int          `placeholder:"SCORE"`
	Cha    *int          `placeholder:"SCORE"`
	HP     *adjustment   `name:"hp" placeholder:"N" help:"Full hit points; average for a new character."`
	DP     *adjustment   `name:"dp" placeholder:"N" help:"The full defence pool."`
	AC     *int          `name:"ac" help:"In place of the AC from armour and Dexterity."`
	THAC0  *int          `name:"thac0" help:"In place of the class's."`
	Armour *string       `help:"The suit worn, such as chain mail."`
	Shield *bool         `negatable:"" help:"Whether a shield is carried."`
	XP     *adjustment   `name:"xp" placeholder:"N" help:"The XP; +N adds to it. It is the first class's, and moves any other's alike."`
	Gold   *adjustment   `placeholder:"N" help:"The purse; +N adds to it, and +-N takes from it."`
	Notes  *string
	Hidden *bool `negatable:"" help:"Whether the character is kept out of all that players see."`
	NPC    bool  `name:"npc" help:"An NPC rather than a PC."`

	Weapon        *string        `help:"The weapon wielded, and so a proficiency."`
	OffHand       *string        `help:"The weapon in the other hand, and so a proficiency."`
	Proficient    []string       `sep:"none" placeholder:"WEAPON" help:"A further weapon proficiency."`
	Skill         []string       `help:"A proficiency that is no weapon, such as tumbling."`
	Specialised   string         `enum:",single,double" default:"" help:"single or double specialisation in the wielded weapon."`
	AlsoClass     *string        `placeholder:"CLASSES" help:"The other classes of a multi-class character, such as 'thief 4'."`
	ClassXP       []adjustment   `name:"class-xp" placeholder:"N" help:"The XP of each class in order, such as 9000,11000; +N adds to one."`
	Size          *string        `help:"S, M, L, H or G."`
	Mount         *string        `help:"light, medium or heavy; empty for none."`
	Nature        []rules.Nature `help:"Such as undead, fiend, holy, incorporeal, inhuman or many-armed."`
	Humanoid      *bool          `negatable:"" help:"Whether the character has a human shape, as passes and some techniques need of a foe."`
	Plus          *int           `help:"The magic of the wielded weapon."`
	Silver        *bool          `negatable:"" help:"Whether the wielded weapon is silvered."`
	ShieldSize    *string        `placeholder:"SIZE" help:"S, M or L."`
	ShieldPlus    *int           `help:"The magic of the shield."`
	Boss          *bool          `negatable:"" help:"Whether the shield has an iron boss."`
	Helm          *bool          `negatable:"" help:"Whether a helm is worn."`
	Encumbered    *bool          `negatable:"" help:"Whether the character is burdened, which bars some techniques."`
	Weight        *int           `placeholder:"POUNDS" help:"For throws; 0 goes by size."`
	Natural       []dice.Expr    `placeholder:"DICE" help:"The damage of each of a creature's own attacks, such as 1d3,1d3,1d6."`
	DuelingPoints *int           `help:"Points bought on the dueling proficiency."`
	Allow         *string        `placeholder:"REASON" help:"Allow a specialisation or second weapon that a rule bars."`
	Style         []string       `help:"A dueling style already known."`
	Slots         *int           `help:"The proficiency slots left free after all of these."`
	spellFlags
}

// fill writes the flags that were given onto a sheet.
func (f *sheetFlags) fill(c *roster.Character, r *rules.Set) error {
	for _, name := range f.Style {
		// The two-weapon style is a proficiency rather than a dueling style.
		if _, noStyle := r.Fencing.Style(name); noStyle != nil {
			if _, err := r.Characters.Skill(name); err != nil {
				return noStyle
			}
			c.Arms.Skills = append(c.Arms.Skills, name)
		}
	}
	if err := f.fillCalling(c, r.Characters); err != nil {
		return err
	}
	setIfGiven(&c.Dex, f.Dex)
	setIfGiven(&c.Int, f.Int)
	setIfGiven(&c.Wis, f.Wis)
	setIfGiven(&c.Cha, f.Cha)
	adjustIfGiven(c.AdjustXP, f.XP)
	for place, xp := range f.ClassXP {
		if err := c.AdjustClassXP(place, xp.Adjustment); err != nil {
			return fmt.Errorf("--class-xp: %w", err)
		}
	}
	adjustIfGiven(c.AdjustGold, f.Gold)
	setIfGiven(&c.Notes, f.Notes)
	setIfGiven(&c.Hidden, f.Hidden)
	if err := f.equip(c, r); err != nil {
		return err
	}
	setIfGiven(&c.Arms.Size, f.Size)
	setIfGiven(&c.Arms.Mount, f.Mount)
	setIfGiven(&c.Arms.Plus, f.Plus)
	setIfGiven(&c.Arms.Silver, f.Silver)
	setIfGiven(&c.Arms.ShieldSize, f.ShieldSize)
	setIfGiven(&c.Arms.ShieldPlus, f.ShieldPlus)
	setIfGiven(&c.Arms.Boss, f.Boss)
	setIfGiven(&c.Arms.Encumbered, f.Encumbered)
	setIfGiven(&c.Arms.Weight, f.Weight)
	setIfGiven(&c.Arms.DuelingPoints, f.DuelingPoints)
	setIfGiven(&c.Arms.WaiverReason, f.Allow)
	f.fillSpells(c)
	if f.Natural != nil {
		c.Arms.Natural = f.Natural
	}
	for _, nature := range f.Nature {
		c.SetNature(nature, true)
	}
	if f.Humanoid != nil {
		c.SetNature(rules.Inhuman, !*f.Humanoid)
	}
	c.Arms.BecomeProficient(f.Proficient...)
	c.Arms.Skills = append(c.Arms.Skills, f.Skill...)
	if f.Specialised != "" {
		if c.Arms.Weapon == "" {
			return errors.New("--specialised needs a weapon: give one with --weapon")
		}
		c.Arms.Specialise(c.Arms.Weapon, slices.Index([]string{"", "single", "double"}, f.Specialised))
	}
	if f.AC != nil {
		c.TypedAC = f.AC
	}
	if f.THAC0 != nil {
		c.TypedTHAC0 = f.THAC0
	}
	adjustIfGiven(c.AdjustMaxDP, f.DP)
	if f.HP != nil {
		c.AdjustMaxHP(f.HP.Adjustment)
		if err := entity.CheckRange("full hit points", c.MaxHP, 1, roster.MaxHP); err != nil {
			return err
		}
	}
	if f.Str != nil {
		return c.SetStrength(*f.Str)
	}
	return nil
}

// fillCalling writes the flags that untyped hit points and XP follow. It comes first, so that --hp +N and --xp +N add to those.
func (f *sheetFlags) fillCalling(c *roster.Character, r *rules.Characters) error {
	before := c.Clone()
	setIfGiven(&c.Class, f.Class)
	setIfGiven(&c.Level, f.Level)
	setIfGiven(&c.Con, f.Con)
	if f.NPC {
		c.Kind = roster.NPC
	}
	if f.HD != nil {
		c.Kind = roster.Monster
		c.HitDice = *f.HD
	}
	if f.AlsoClass != nil {
		if err := importplan.ReadOtherClasses(r, c, *f.AlsoClass); err != nil {
			return err
		}
	}
	c.FollowEdit(before, r)
	return nil
}

// refuseUnusedOnSheet refuses the flags that count for nothing on a sheet that they have filled.
func (s *session) refuseUnusedOnSheet(c *roster.Character) error {
	const noWeapon, noShield = "no weapon is wielded: add --weapon", "no shield is carried: add --shield"
	monster := c.Kind == roster.Monster
	return s.refuseUnused(
		unused{s.gave("--class-xp"), "--xp", "--class-xp gives the XP"},
		unused{monster, "--npc", "--hd makes a monster"},
		unused{monster, "--class --level --also-class --class-xp", "a monster goes by its Hit Dice, which --hd gives"},
		unused{c.Arms.Weapon == "" && c.Arms.Plus != 0, "--plus", noWeapon},
		unused{c.Arms.Weapon == "" && c.Arms.Silver, "--silver", noWeapon},
		unused{!c.Shield && c.Arms.ShieldSize != "", "--shield-size", noShield},
		unused{!c.Shield && c.Arms.ShieldPlus != 0, "--shield-plus", noShield},
		unused{!c.Shield && c.Arms.Boss, "--boss", noShield},
	)
}

// teach records the styles and free slots of a character who is on the roster.
func (f *sheetFlags) teach(s *session, id entity.ID) error {
	for _, name := range f.Style {
		style, err := s.Rules().Fencing.Style(name)
		if err != nil {
			continue // fill has entered it as a proficiency
		}
		if err := s.Learn(school.Request{Act: school.RecordKnown, Character: id, Subject: style.Name}); err != nil {
			return err
		}
	}
	if f.Slots == nil {
		return nil
	}
	return s.SetFreeSlots(id, *f.Slots)
}
