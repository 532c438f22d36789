package main

import (
	"strings"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/school"
)

type rosterCmd struct {
	Add      rosterAddCmd      `cmd:"" help:"Add a character. Only the name is needed."`
	Enter    rosterEnterCmd    `cmd:"" help:"Add a character for each line, such as 'Mira, thief 5, 21 hp, leather, rapier, DEX 17'."`
	Set      rosterSetCmd      `cmd:"" help:"Change a character's sheet."`
	List     rosterListCmd     `cmd:"" help:"List the characters."`
	Show     rosterShowCmd     `cmd:"" help:"Show a character."`
	Heal     rosterHealCmd     `cmd:"" help:"Restore a character's hit points and defence pool."`
	Treat    rosterTreatCmd    `cmd:"" help:"Have a healer use Mystic Medicine on a patient."`
	Cast     rosterCastCmd     `cmd:"" help:"Have a character cast a healing spell, outside a fight."`
	LevelUp  rosterLevelUpCmd  `cmd:"" help:"Give a character the next level, with every roll that it brings."`
	Give     rosterGiveCmd     `cmd:"" help:"Give a character an item."`
	Take     rosterTakeCmd     `cmd:"" help:"Take an item from a character, break it, or hand it to another."`
	Unnamed  rosterUnnamedCmd  `cmd:"" help:"List the items of Battle Honours that are still to be named."`
	NameItem rosterNameItemCmd `cmd:"" help:"Say what one of a character's unnamed items is."`
	Rename   rosterRenameCmd   `cmd:"" help:"Give a character another name."`
	Copy     rosterCopyCmd     `cmd:"" help:"Add a numbered copy of a character, with their school and studies."`
	Remove   rosterRemoveCmd   `cmd:"" help:"Delete a character."`
}

// characterArg names the character whom a command changes and then shows.
type characterArg struct {
	Name string `arg:""`
}

func (c *characterArg) Show(s *session) error { return s.showCharacter(c.Name, combat.OSRIC) }

type rosterAddCmd struct {
	characterArg
	sheetFlags
}

func (c *rosterAddCmd) Change(s *session) error {
	sheet := roster.New(c.Name, roster.PC)
	sheet.FillBlanks(s.Rules().Characters)
	if err := c.fill(&sheet, s.Rules()); err != nil {
		return err
	}
	if err := s.refuseUnusedOnSheet(&sheet); err != nil {
		return err
	}
	return s.TogetherAs("Add "+entity.Tidy(c.Name), func() error {
		id, err := s.AddCharacter(sheet)
		if err != nil {
			return err
		}
		return c.teach(s, id)
	})
}

type rosterEnterCmd struct {
	Lines   []string `arg:"" name:"line"`
	entered []entity.ID
	remarks []string
}

func (c *rosterEnterCmd) Change(s *session) (err error) {
	c.entered, c.remarks, err = s.EnterCharacters(strings.Join(c.Lines, "\n"))
	return err
}

func (c *rosterEnterCmd) Show(s *session) error {
	view := func(id entity.ID) characterView {
		return s.viewCharacter(s.Campaign().Characters.Get(id), s.gameToUse(combat.OSRIC))
	}
	return s.print(enteredView{listOf(c.entered, view), orEmpty(c.remarks)})
}

type enteredView struct {
	Characters list[characterView] `json:"characters"`
	Notes      []string            `json:"notes"`
}

func (v enteredView) lines() []string { return append(v.Characters.lines(), v.Notes...) }

type rosterSetCmd struct {
	characterArg
	sheetFlags
	HPLeft *adjustment    `name:"hp-left" placeholder:"N" help:"Present hit points; +N heals, and +-N wounds."`
	Status *roster.Status `help:"active, captive, retired or dead."`
}

func (c *rosterSetCmd) Change(s *session) error {
	id, err := s.findCharacter(c.Name)
	if err != nil {
		return err
	}
	err = s.EditCharacter(id, "the sheet", func(sheet *roster.Character) error {
		if err := c.fill(sheet, s.Rules()); err != nil {
			return err
		}
		if c.HPLeft != nil {
			sheet.HP = c.HPLeft.ApplyUpTo(sheet.HP, sheet.MaxHP)
		}
		setIfGiven(&sheet.Status, c.Status)
		return s.refuseUnusedOnSheet(sheet)
	})
	if err != nil {
		return err
	}
	return c.teach(s, id)
}

type rosterLevelUpCmd struct {
	Name string `arg:""`
	HP   *int   `name:"hp" placeholder:"GAIN" help:"The hit points gained, in place of the hit die."`
}

func (c *rosterLevelUpCmd) Change(s *session) error {
	return s.learn(c.Name, school.Request{Act: school.LevelUp, HP: c.HP}, "")
}

func (c *rosterLevelUpCmd) Show(s *session) error {
	return s.showWithChronicle(func() error { return s.showCharacter(c.Name, combat.OSRIC) })
}

type rosterHealCmd struct {
	characterArg
	Wounds     bool `help:"End lasting wounds too, except those that need regeneration."`
	Regenerate bool `help:"End every lasting wound, even a lost eye or arm or a carved mark."`
}

func (c *rosterHealCmd) Change(s *session) error {
	id, err := s.findCharacter(c.Name)
	if err != nil {
		return err
	}
	wounds := s.Campaign().Characters.Get(id).Wounds
	if len(wounds) == 0 {
		s.noteUnneeded("--regenerate", "there is no lasting wound")
	}
	if err := each(wounds, func(w roster.Wound) error { return c.mend(s, id, w) }); err != nil {
		return err
	}
	return s.Heal(id)
}

// mend ends a lasting wound, if the flags ask for that and are enough for it.
func (c *rosterHealCmd) mend(s *session, id entity.ID, w roster.Wound) error {
	switch {
	case c.Regenerate:
		return s.Regenerate(id, w.Condition)
	case c.Wounds && w.IsPermanent(s.Rules()):
		s.note(w.Rule(s.Rules()).Name + ": only regeneration ends it. Give that with --regenerate.")
	case c.Wounds:
		return s.HealWound(id, w.Condition)
	}
	return nil
}

type rosterRenameCmd struct {
	Character string `arg:""`
	Name      string `arg:"" help:"The new name."`
}

func (c *rosterRenameCmd) Change(s *session) error {
	return s.withCharacter(c.Character, func(id entity.ID) error {
		return s.EditCharacter(id, "the name", func(sheet *roster.Character) error {
			sheet.Name = c.Name
			return nil
		})
	})
}

func (c *rosterRenameCmd) Show(s *session) error { return s.showCharacter(c.Name, combat.OSRIC) }

type rosterCopyCmd struct {
	Character string `arg:""`
	copyID    entity.ID
}

func (c *rosterCopyCmd) Change(s *session) error {
	return s.withCharacter(c.Character, func(id entity.ID) (err error) {
		c.copyID, err = s.DuplicateCharacter(id)
		return err
	})
}

func (c *rosterCopyCmd) Show(s *session) error {
	return s.showCharacter(s.Campaign().NameOf(c.copyID), combat.OSRIC)
}

type rosterRemoveCmd struct {
	Name string `arg:""`
}

func (c *rosterRemoveCmd) Change(s *session) error { return s.withCharacter(c.Name, s.RemoveCharacter) }

type rosterTreatCmd struct {
	Healer  string `arg:""`
	Patient string `arg:""`
}

func (c *rosterTreatCmd) Change(s *session) error {
	patient, err := s.findCharacter(c.Patient)
	if err != nil {
		return err
	}
	return s.withCharacter(c.Healer, func(healer entity.ID) error {
		outcome, err := s.Treat(healer, patient, "")
		s.note(outcome)
		return err
	})
}

func (c *rosterTreatCmd) Show(s *session) error { return s.showCharacter(c.Patient, combat.OSRIC) }
