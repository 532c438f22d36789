package main

import (
	"fmt"

	"muster/domain/army"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
)

type armyCmd struct {
	Add    armyAddCmd    `cmd:"" help:"Raise an army."`
	Unit   armyUnitCmd   `cmd:"" help:"Add a unit to an army."`
	Caster armyCasterCmd `cmd:"" help:"Add spellcasters to an army, by level."`
	Leader armyLeaderCmd `cmd:"" help:"Give an army a leader, or none."`
	List   armyListCmd   `cmd:"" help:"List the armies."`
	Show   armyShowCmd   `cmd:"" help:"Show an army and the working of its Army Points."`
	Remove armyRemoveCmd `cmd:"" help:"Disband an army."`
}

type armyAddCmd struct {
	Name   string `arg:""`
	Leader string `placeholder:"CHARACTER"`
}

func (c *armyAddCmd) Run(s *session) error {
	if err := s.change(func() error {
		leader, err := s.characterOrNone(c.Leader)
		if err == nil {
			_, err = s.AddArmy(army.Army{Name: c.Name, Leader: leader})
		}
		return err
	}); err != nil {
		return err
	}
	return s.showArmy(c.Name)
}

func (s *session) characterOrNone(name string) (entity.ID, error) {
	if name == "" {
		return 0, nil
	}
	return s.character(name)
}

func (s *session) onArmy(name string, action func(entity.ID) error) func() error {
	return func() error {
		id, err := s.army(name)
		if err != nil {
			return err
		}
		return action(id)
	}
}

func (s *session) changeArmy(name string, action func(entity.ID) error) error {
	if err := s.change(s.onArmy(name, action)); err != nil {
		return err
	}
	return s.showArmy(name)
}

type armyUnitCmd struct {
	Army    string       `arg:""`
	Name    string       `arg:""`
	Count   int          `default:"1" help:"How many men."`
	HD      dice.HitDice `name:"hd" default:"1" help:"Hit Dice or level, such as 0, 1-1 or 4+1."`
	Armour  string       `default:"light" help:"unarmoured, light, armoured or heavy; or an AC, or a suit such as plate."`
	Polearm bool
	Missile bool
	Mount   string `help:"light, heavy, special or aerial."`
	Extra   int    `help:"The GM's own AP a man."`
	AP      int    `name:"ap" help:"The whole unit's AP, in place of any working."`
}

func (c *armyUnitCmd) Run(s *session) error {
	return s.changeArmy(c.Army, func(id entity.ID) error {
		u := army.NewUnit(c.Name, c.Count)
		u.HitDice, u.Armour, u.Polearm, u.Missile, u.Mount, u.Extra, u.StatedAP = c.HD, c.Armour, c.Polearm, c.Missile, c.Mount, c.Extra, c.AP
		_, err := s.AddUnit(id, u)
		return err
	})
}

type armyCasterCmd struct {
	Army   string `arg:""`
	Levels []int  `arg:"" name:"level"`
}

func (c *armyCasterCmd) Run(s *session) error {
	return s.changeArmy(c.Army, func(id entity.ID) error {
		return s.EditArmy(id, "the casters", func(a *army.Army) error { a.Casters = append(a.Casters, c.Levels...); return nil })
	})
}

type armyLeaderCmd struct {
	Army      string `arg:""`
	Character string `arg:"" optional:""`
}

func (c *armyLeaderCmd) Run(s *session) error {
	return s.changeArmy(c.Army, func(id entity.ID) error {
		return s.EditArmy(id, "the leader", func(a *army.Army) (err error) {
			a.Leader, err = s.characterOrNone(c.Character)
			return err
		})
	})
}

type armyRemoveCmd struct {
	Name string `arg:""`
}

func (c *armyRemoveCmd) Run(s *session) error {
	return s.finish(s.onArmy(c.Name, func(id entity.ID) error { return s.RemoveArmy(id) }))
}

type armyListCmd struct{}

func (*armyListCmd) Run(s *session) error {
	campaign, err := s.read()
	if err != nil {
		return err
	}
	return s.show(listOf(campaign.Armies.All(), s.viewArmy))
}

type armyShowCmd struct {
	Name string `arg:""`
}

func (c *armyShowCmd) Run(s *session) error {
	if _, err := s.read(); err != nil {
		return err
	}
	return s.showArmy(c.Name)
}

func (s *session) showArmy(name string) error {
	a, err := s.Campaign().ArmyNames().Find(name)
	if err != nil {
		return err
	}
	return s.show(s.viewArmy(a))
}

type armyView struct {
	Name      string      `json:"name"`
	Leader    string      `json:"leader"`
	AP        int         `json:"ap"`
	Headcount int         `json:"headcount"`
	Terms     explain.Sum `json:"terms"`
	Units     []unitView  `json:"units"`
}

type unitView struct {
	Name    string `json:"name"`
	Full    int    `json:"full"`
	Present int    `json:"present"`
	Wounded int    `json:"wounded"`
	HD      string `json:"hd"`
}

func (s *session) viewArmy(a *army.Army) armyView {
	f := s.Campaign().Force(a.ID)
	points := f.Points(s.Rules().Mass)
	v := armyView{Name: a.Name, AP: points.Total(), Headcount: f.Headcount(), Terms: explain.Sum{}.Join(points), Units: []unitView{}}
	if f.Leader != nil {
		v.Leader = f.Leader.Name
	}
	for _, u := range f.Units {
		v.Units = append(v.Units, unitView{u.Name, u.Full, u.Present, u.Wounded, u.HitDice.String()})
	}
	return v
}

func (v armyView) row() string {
	return fmt.Sprintf("%s\t%d AP\t%s\t%s", v.Name, v.AP, army.Men(v.Headcount), v.Leader)
}

func (v armyView) lines() []string {
	lines := []string{fmt.Sprintf("%s: %d AP, %s", v.Name, v.AP, army.Men(v.Headcount))}
	for _, term := range v.Terms {
		lines = append(lines, fmt.Sprintf("  %s\t%d", term.Label, term.Value))
	}
	return lines
}
