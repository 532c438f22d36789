package main

import (
	"fmt"
	"strconv"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/roster"
)

type rosterCmd struct {
	Add    rosterAddCmd    `cmd:"" help:"Add a character. Only the name is needed."`
	Set    rosterSetCmd    `cmd:"" help:"Change a character's sheet."`
	List   rosterListCmd   `cmd:"" help:"List the characters."`
	Show   rosterShowCmd   `cmd:"" help:"Show a character."`
	Heal   rosterHealCmd   `cmd:"" help:"Restore a character's hit points and defence pool."`
	Remove rosterRemoveCmd `cmd:"" help:"Delete a character."`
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
	NPC    bool `name:"npc" help:"An NPC rather than a PC."`
}

func (f *sheetFlags) fill(c *roster.Character) error {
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

type rosterAddCmd struct {
	Name string `arg:""`
	sheetFlags
}

func (c *rosterAddCmd) Run(s *session) error {
	if err := s.change(func() error {
		sheet := roster.New(c.Name, roster.PC)
		if err := c.fill(&sheet); err != nil {
			return err
		}
		_, err := s.AddCharacter(sheet)
		return err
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
		return s.EditCharacter(id, "the sheet", func(sheet *roster.Character) error {
			err := c.fill(sheet)
			set(&sheet.HP, c.HPLeft)
			set(&sheet.Status, c.Status)
			return err
		})
	})
}

type rosterHealCmd struct {
	Name string `arg:""`
}

func (c *rosterHealCmd) Run(s *session) error {
	return s.changeCharacter(c.Name, func(id entity.ID) error { return s.Heal(id) })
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

type rosterListCmd struct{}

func (*rosterListCmd) Run(s *session) error {
	campaign, err := s.read()
	if err != nil {
		return err
	}
	return s.show(listOf(campaign.Characters.All(), s.viewCharacter))
}

type rosterShowCmd struct {
	Name string `arg:""`
}

func (c *rosterShowCmd) Run(s *session) error {
	if _, err := s.read(); err != nil {
		return err
	}
	return s.showCharacter(c.Name)
}

func (s *session) showCharacter(name string) error {
	c, err := s.Campaign().CharacterNames().Find(name)
	if err != nil {
		return err
	}
	return s.show(s.viewCharacter(c))
}

type characterView struct {
	Name   string        `json:"name"`
	Kind   roster.Kind   `json:"kind"`
	Class  string        `json:"class"`
	Level  int           `json:"level"`
	HD     string        `json:"hd"`
	HP     int           `json:"hp"`
	MaxHP  int           `json:"max_hp"`
	DP     int           `json:"dp"`
	AC     int           `json:"ac"`
	THAC0  int           `json:"thac0"`
	XP     int           `json:"xp"`
	Gold   int           `json:"gold"`
	Status roster.Status `json:"status"`

	calling string
	details []string
}

func (s *session) viewCharacter(c *roster.Character) characterView {
	r := s.Rules().Characters
	v := characterView{
		Name: c.Name, Kind: c.Kind, Class: c.Class, Level: c.Rank(), HD: strconv.Itoa(c.Level), HP: c.HP, MaxHP: c.MaxHP, DP: c.DP,
		AC: c.AC(r).Total(), THAC0: c.THAC0(r).Total(), XP: c.XP, Gold: c.Gold, Status: c.Status, calling: c.Calling(r),
	}
	if c.Kind == roster.Monster {
		v.Class, v.HD = "monster", c.HitDice.String()
	}
	v.details = []string{
		fmt.Sprintf("Abilities\tSTR %s, DEX %d, CON %d, INT %d, WIS %d, CHA %d", c.Strength(), c.Dex, c.Con, c.Int, c.Wis, c.Cha),
		fmt.Sprintf("Hit points\t%d of %d, defence pool %d of %d", c.HP, c.MaxHP, c.DP, c.MaxDP),
		"AC\t" + c.AC(r).String(),
		"THAC0\t" + c.THAC0(r).String(),
		fmt.Sprintf("XP\t%d", c.XP),
		fmt.Sprintf("Gold\t%d", c.Gold),
	}
	for kind, name := range r.SaveNames {
		v.details = append(v.details, fmt.Sprintf("%s\t%d", name, c.Save(r, kind).Total()))
	}
	for _, item := range c.Gear {
		v.details = append(v.details, "Gear\t"+item)
	}
	return v
}

func (v characterView) row() string {
	return fmt.Sprintf("%s\t%s\t%s\t%d/%d hp\tAC %d\t%s", v.Name, v.Kind.Label(), v.calling, v.HP, v.MaxHP, v.AC, v.Status)
}

func (v characterView) lines() []string {
	return append([]string{fmt.Sprintf("%s (%s, %s, %s)", v.Name, v.Kind.Label(), v.calling, v.Status)}, v.details...)
}
