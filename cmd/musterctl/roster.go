package main

import (
	"errors"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/school"
)

type rosterCmd struct {
	Add     rosterAddCmd     `cmd:"" help:"Add a character. Only the name is needed."`
	Set     rosterSetCmd     `cmd:"" help:"Change a character's sheet."`
	List    rosterListCmd    `cmd:"" help:"List the characters."`
	Show    rosterShowCmd    `cmd:"" help:"Show a character."`
	Heal    rosterHealCmd    `cmd:"" help:"Restore a character's hit points and defence pool."`
	Treat   rosterTreatCmd   `cmd:"" help:"Have a healer use Mystic Medicine on a patient."`
	LevelUp rosterLevelUpCmd `cmd:"" help:"Give a character the next level, with every roll that it brings."`
	Remove  rosterRemoveCmd  `cmd:"" help:"Delete a character."`
}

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
	HP     *int          `name:"hp" help:"Full hit points; average for a new character."`
	DP     *int          `name:"dp" help:"The full defence pool."`
	AC     *int          `name:"ac" help:"In place of the AC from armour and Dexterity."`
	THAC0  *int          `name:"thac0" help:"In place of the class's."`
	Armour *string       `help:"The suit worn, such as chain mail."`
	Shield *bool         `negatable:"" help:"Whether a shield is carried."`
	XP     *int          `name:"xp"`
	Gold   *int
	Notes  *string
	Hidden *bool `negatable:"" help:"Whether the character is kept out of all that players see."`
	NPC    bool  `name:"npc" help:"An NPC rather than a PC."`

	Weapon        *string        `help:"The weapon wielded, and so a proficiency."`
	OffHand       *string        `help:"The weapon in the other hand, and so a proficiency."`
	Proficient    []string       `sep:"none" placeholder:"WEAPON" help:"A further weapon proficiency."`
	Skill         []string       `help:"A proficiency that is no weapon, such as tumbling."`
	Specialised   string         `enum:",single,double" default:"" help:"single or double specialisation in the wielded weapon."`
	AlsoClass     *string        `placeholder:"CLASSES" help:"The other classes of a multi-class character, such as 'thief 4'."`
	Size          *string        `help:"S, M, L, H or G."`
	Mount         *string        `help:"light, medium or heavy; empty for none."`
	Nature        []rules.Nature `help:"Such as undead, fiend, holy, incorporeal, inhuman or many-armed."`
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
}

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
	set(&c.Class, f.Class)
	set(&c.Level, f.Level)
	set(&c.Dex, f.Dex)
	set(&c.Con, f.Con)
	set(&c.Int, f.Int)
	set(&c.Wis, f.Wis)
	set(&c.Cha, f.Cha)
	set(&c.Armour, f.Armour)
	set(&c.Shield, f.Shield)
	set(&c.XP, f.XP)
	set(&c.Gold, f.Gold)
	set(&c.Notes, f.Notes)
	set(&c.Hidden, f.Hidden)
	set(&c.Arms.Weapon, f.Weapon)
	set(&c.Arms.OffHand, f.OffHand)
	set(&c.Arms.AlsoClass, f.AlsoClass)
	set(&c.Arms.Size, f.Size)
	set(&c.Arms.Mount, f.Mount)
	set(&c.Arms.Plus, f.Plus)
	set(&c.Arms.Silver, f.Silver)
	set(&c.Arms.ShieldSize, f.ShieldSize)
	set(&c.Arms.ShieldPlus, f.ShieldPlus)
	set(&c.Arms.Boss, f.Boss)
	set(&c.Arms.Helm, f.Helm)
	set(&c.Arms.Encumbered, f.Encumbered)
	set(&c.Arms.Weight, f.Weight)
	set(&c.Arms.DuelingPoints, f.DuelingPoints)
	set(&c.Arms.Waived, f.Allow)
	if f.Natural != nil {
		c.Arms.Natural = f.Natural
	}
	c.Arms.Natures = append(c.Arms.Natures, f.Nature...)
	for _, wielded := range []*string{f.Weapon, f.OffHand} {
		if wielded != nil && *wielded != "" {
			c.Arms.Proficient = append(c.Arms.Proficient, *wielded)
		}
	}
	c.Arms.Proficient, c.Arms.Skills = append(c.Arms.Proficient, f.Proficient...), append(c.Arms.Skills, f.Skill...)
	if f.Specialised != "" {
		if c.Arms.Weapon == "" {
			return errors.New("--specialised needs a weapon: give one with --weapon")
		}
		c.Arms.Specialty, c.Arms.Specialised = c.Arms.Weapon, map[string]int{"single": 1, "double": 2}[f.Specialised]
	}
	if f.NPC {
		c.Kind = roster.NPC
	}
	if f.HD != nil {
		c.Kind, c.HitDice = roster.Monster, *f.HD
	}
	if f.AC != nil {
		c.TypedAC = f.AC
	}
	if f.THAC0 != nil {
		c.TypedTHAC0 = f.THAC0
	}
	if f.DP != nil {
		c.SetMaxDP(*f.DP)
	}
	if f.HP != nil {
		if err := entity.CheckRange("full hit points", *f.HP, 1, roster.MaxHP); err != nil {
			return err
		}
		c.SetMaxHP(*f.HP)
	}
	if f.Str != nil {
		return c.SetStrength(*f.Str)
	}
	return nil
}

// teach records the styles and free slots of a character who is on the roster.
func (f *sheetFlags) teach(s *session, id entity.ID) error {
	if err := each(f.Style, func(name string) error {
		if style, err := s.Rules().Fencing.Style(name); err == nil {
			return s.Learn(school.Request{Act: school.Grant, Character: id, Subject: style.Name})
		}
		return nil
	}); err != nil || f.Slots == nil {
		return err
	}
	return s.SetFreeSlots(id, *f.Slots)
}

type rosterAddCmd struct {
	Name string `arg:""`
	sheetFlags
}

func (c *rosterAddCmd) Run(s *session) error {
	if err := s.change(func() error {
		sheet := roster.New(c.Name, roster.PC)
		if err := c.fill(&sheet, s.Rules()); err != nil {
			return err
		}
		return s.TogetherAs("Add "+entity.Tidy(c.Name), func() error {
			id, err := s.AddCharacter(sheet)
			if err != nil {
				return err
			}
			return c.teach(s, id)
		})
	}); err != nil {
		return err
	}
	return s.showCharacter(c.Name)
}

type rosterSetCmd struct {
	Name string `arg:""`
	sheetFlags
	HPLeft *int           `name:"hp-left" help:"Present hit points."`
	Status *roster.Status `help:"active, captive, retired or dead."`
}

func (c *rosterSetCmd) Run(s *session) error {
	return s.changeCharacter(c.Name, func(id entity.ID) error {
		if err := s.EditCharacter(id, "the sheet", func(sheet *roster.Character) error {
			err := c.fill(sheet, s.Rules())
			set(&sheet.HP, c.HPLeft)
			set(&sheet.Status, c.Status)
			return err
		}); err != nil {
			return err
		}
		return c.teach(s, id)
	})
}

type rosterLevelUpCmd struct {
	Name string `arg:""`
	HP   *int   `name:"hp" placeholder:"GAIN" help:"The hit points gained, in place of the hit die."`
}

func (c *rosterLevelUpCmd) Run(s *session) error {
	if err := s.learn(s.onCharacter(c.Name, func(id entity.ID) error {
		return s.Learn(school.Request{Act: school.LevelUp, Character: id, HP: c.HP})
	})); err != nil {
		return err
	}
	return s.showCharacter(c.Name)
}

type rosterHealCmd struct {
	Name   string `arg:""`
	Wounds bool   `help:"End lasting wounds too."`
}

func (c *rosterHealCmd) Run(s *session) error {
	return s.changeCharacter(c.Name, func(id entity.ID) error {
		if c.Wounds {
			if err := each(s.Campaign().Characters.Get(id).Wounds, func(w roster.Wound) error { return s.HealWound(id, w.Condition) }); err != nil {
				return err
			}
		}
		return s.Heal(id)
	})
}

// onCharacter makes an action on a character named on the command line.
func (s *session) onCharacter(name string, action func(entity.ID) error) func() error {
	return func() error {
		id, err := s.character(name)
		if err != nil {
			return err
		}
		return action(id)
	}
}

func (s *session) changeCharacter(name string, action func(entity.ID) error) error {
	if err := s.change(s.onCharacter(name, action)); err != nil {
		return err
	}
	return s.showCharacter(name)
}

type rosterRemoveCmd struct {
	Name string `arg:""`
}

func (c *rosterRemoveCmd) Run(s *session) error {
	return s.finish(s.onCharacter(c.Name, func(id entity.ID) error { return s.RemoveCharacter(id) }))
}

type rosterTreatCmd struct {
	Healer  string `arg:""`
	Patient string `arg:""`
}

func (c *rosterTreatCmd) Run(s *session) error {
	return s.changeCharacter(c.Patient, func(patient entity.ID) error {
		return s.onCharacter(c.Healer, func(healer entity.ID) error {
			told, err := s.Treat(healer, patient, "")
			s.note(told)
			return err
		})()
	})
}
