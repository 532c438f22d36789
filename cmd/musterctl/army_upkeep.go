package main

import (
	"errors"
	"fmt"

	"muster/domain/army"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
)

type armyRecruitCmd struct {
	armyArg
	Unit string `arg:""`
	Men  int    `arg:""`
}

func (c *armyRecruitCmd) Change(s *session) error {
	return s.withUnit(c.Army, c.Unit, func(id entity.ID) error { return s.Recruit(id, c.Men) })
}

// withUnit runs an action on a unit of an army, both known by name.
func (s *session) withUnit(armyName, unitName string, action func(entity.ID) error) error {
	return s.withArmy(armyName, func(id entity.ID) error {
		unit, err := findID(s.Campaign().UnitNames(id), unitName)
		if err != nil {
			return err
		}
		return action(unit)
	})
}

// readDetachments reads the values of a flag of the form UNIT=MEN.
func readDetachments(flag string, texts []string, find func(unit string) (entity.ID, error)) (parts []army.Detachment, err error) {
	named := map[entity.ID]bool{}
	err = pairFlag{flag, "UNIT=MEN"}.each(texts, func(name, figure string) error {
		unit, unknown := find(name)
		men, notANumber := entity.ReadNumber(figure)
		if unknown == nil && named[unit] {
			return fmt.Errorf("%s names %s twice, and only one can count", flag, name)
		}
		named[unit] = true
		parts = append(parts, army.Detachment{Unit: unit, Men: men})
		return entity.FirstError(unknown, notANumber)
	})
	return parts, err
}

type armySplitCmd struct {
	Army string   `arg:""`
	New  string   `arg:"" help:"The name of the new army."`
	Unit []string `required:"" sep:"none" placeholder:"UNIT=MEN" help:"So many fit men of a unit go."`
}

func (c *armySplitCmd) Change(s *session) error {
	return s.withArmy(c.Army, func(id entity.ID) error {
		findUnit := func(name string) (entity.ID, error) { return findID(s.Campaign().UnitNames(id), name) }
		parts, err := readDetachments("--unit", c.Unit, findUnit)
		if err != nil {
			return err
		}
		_, err = s.SplitArmy(id, c.New, parts)
		return err
	})
}

func (c *armySplitCmd) Show(s *session) error { return s.showArmy(c.New) }

type armyMergeCmd struct {
	armyArg
	Other string `arg:"" help:"The army that joins it, and is disbanded."`
}

func (c *armyMergeCmd) Change(s *session) error {
	other, err := findID(s.Campaign().ArmyNames(), c.Other)
	if err != nil {
		return err
	}
	return s.withArmy(c.Army, func(id entity.ID) error { return s.MergeArmies(id, other) })
}

type armyPaymasterCmd struct {
	armyArg
	Character string `arg:"" optional:"" help:"With none, the army costs nothing."`
}

func (c *armyPaymasterCmd) Change(s *session) error {
	paymaster, err := s.findOptionalCharacter(c.Character)
	if err != nil {
		return err
	}
	return s.withArmy(c.Army, func(id entity.ID) error { return s.SetPaymaster(id, paymaster) })
}

type armyWageCmd struct {
	armyArg
	Unit   string `arg:""`
	Silver *int   `arg:"" optional:"" help:"Each man's silver pieces a month; with none, the usual wage."`
}

func (c *armyWageCmd) Change(s *session) error {
	return s.withUnit(c.Army, c.Unit, func(id entity.ID) error {
		return s.EditUnit(id, "the wage", func(u *army.Unit) error {
			u.OwnWage = c.Silver
			return nil
		})
	})
}

type armyPayCmd struct {
	armyArg
	Character string `arg:"" optional:"" help:"Who pays; by default the paymaster."`
	Debt      bool   `xor:"how" help:"Pay even if that leaves the purse in debt."`
	WriteOff  bool   `xor:"how" help:"Cancel what is owed, and take no gold."`
}

func (c *armyPayCmd) Change(s *session) error {
	if err := s.refuseUnused(unused{c.WriteOff, "CHARACTER", "nobody pays what is written off"}); err != nil {
		return err
	}
	a, unknownArmy := s.Campaign().ArmyNames().Find(c.Army)
	payer, unknownPayer := s.findOptionalCharacter(c.Character)
	if err := entity.FirstError(unknownArmy, unknownPayer); err != nil {
		return err
	}
	if c.WriteOff {
		return s.WriteOffArrears(a.ID)
	}
	if payer == 0 {
		payer = a.Pay.Paymaster
	}
	switch who := s.Campaign().Characters.Get(payer); {
	case a.Pay.Owed == 0:
	case who == nil:
		return fmt.Errorf("%s has no paymaster: name who pays", a.Name)
	case who.Gold < a.Pay.Owed && !c.Debt:
		const format = "%s is owed %s, and %s has %s: name another payer, or add --debt"
		return fmt.Errorf(format, a.Name, chronicle.FormatGold(a.Pay.Owed), who.Name, chronicle.FormatGold(max(who.Gold, 0)))
	}
	return s.PayArrears(a.ID, payer)
}

type armyPlaceCmd struct {
	armyArg
	Place string `arg:"" optional:"" help:"With none, it is nowhere in particular."`
}

func (c *armyPlaceCmd) Change(s *session) error {
	return s.withArmy(c.Army, func(id entity.ID) error { return s.SetPlace(id, c.Place) })
}

type armyMarchCmd struct {
	armyArg
	Place string  `arg:""`
	In    *int    `xor:"day" placeholder:"DAYS" help:"It arrives so many days from today."`
	On    *string `xor:"day" placeholder:"DATE"`
}

func (c *armyMarchCmd) Change(s *session) error {
	if c.In == nil && c.On == nil {
		return errors.New("say when it arrives: --in DAYS or --on DATE")
	}
	day, err := (&eventFlags{In: c.In, On: c.On}).day(s)
	if err != nil {
		return err
	}
	return s.withArmy(c.Army, func(id entity.ID) error { return s.March(id, c.Place, day) })
}

// addUpkeep fills in where an army is and how it is paid.
func (s *session) addUpkeep(v *armyView, force army.Force) {
	c, a := s.Campaign(), force.Army
	v.Pay = force.Wages(s.Rules()).Total()
	v.Owed = a.Pay.Owed
	v.Paymaster = c.NameOf(a.Pay.Paymaster)
	v.Place = a.Post.Place
	v.post = a.Post.Describe(c.Settings.Calendar, c.Settings.Today)
	if a.Post.Marching() {
		v.MarchingTo = a.Post.Goal
		v.Arrives = c.Settings.Calendar.Format(a.Post.Arrival)
	}
}

func (v armyView) upkeepLines() (lines []string) {
	if v.post != "" {
		lines = append(lines, explain.Sentence(v.post))
	}
	if v.Paymaster != "" {
		lines = append(lines, fmt.Sprintf("Paid %s a month by %s.", chronicle.FormatGold(v.Pay), v.Paymaster))
	}
	if v.Owed > 0 {
		lines = append(lines, "Owed "+chronicle.FormatGold(v.Owed)+".")
	}
	return lines
}
