package main

import (
	"fmt"
	"strings"

	"muster/domain/army"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
)

type armyCmd struct {
	Add    armyAddCmd    `cmd:"" help:"Raise an army."`
	Raise  armyRaiseCmd  `cmd:"" help:"Add units to an army, as you would say them."`
	Unit   armyUnitCmd   `cmd:"" help:"Add a unit to an army, by its figures."`
	Caster armyCasterCmd `cmd:"" help:"Add spellcasters to an army, by level."`
	Leader armyLeaderCmd `cmd:"" help:"Give an army a leader, or none."`

	Recruit   armyRecruitCmd   `cmd:"" help:"Add new men to a unit."`
	Split     armySplitCmd     `cmd:"" help:"Make a new army of some of an army's men."`
	Merge     armyMergeCmd     `cmd:"" help:"Have an army take in another, which is disbanded."`
	Place     armyPlaceCmd     `cmd:"" help:"Say where an army is."`
	March     armyMarchCmd     `cmd:"" help:"Send an army to a place, and put its arrival on the calendar."`
	Paymaster armyPaymasterCmd `cmd:"" help:"Have a character pay an army on the first of each month, or nobody."`
	Wage      armyWageCmd      `cmd:"" help:"Give a unit a wage of your own, or the usual one again."`
	Pay       armyPayCmd       `cmd:"" help:"Pay the wages that an army is owed."`

	List   armyListCmd   `cmd:"" help:"List the armies."`
	Show   armyShowCmd   `cmd:"" help:"Show an army and the working of its Army Points."`
	Remove armyRemoveCmd `cmd:"" help:"Disband an army."`
}

// armyArg names the army that a command changes and then shows.
type armyArg struct {
	Army string `arg:""`
}

func (c *armyArg) Show(s *session) error { return s.showArmy(c.Army) }

// withArmy runs an action on the army of that name.
func (s *session) withArmy(name string, action func(entity.ID) error) error {
	id, err := findID(s.Campaign().ArmyNames(), name)
	if err != nil {
		return err
	}
	return action(id)
}

type armyAddCmd struct {
	armyShowCmd
	Leader string `placeholder:"CHARACTER"`
}

func (c *armyAddCmd) Change(s *session) error {
	leader, err := s.findOptionalCharacter(c.Leader)
	if err != nil {
		return err
	}
	_, err = s.AddArmy(army.Army{Name: c.Name, Leader: leader})
	return err
}

type armyRaiseCmd struct {
	armyArg
	Lines []string `arg:"" name:"line" sep:"none" help:"Each in quotes, such as '30 knights, 3 HD, plate, warhorses' or '2d6 gnolls'."`
}

func (c *armyRaiseCmd) Change(s *session) error {
	text := strings.Join(c.Lines, "\n")
	if err := s.withArmy(c.Army, func(id entity.ID) error { return s.RaiseUnits(id, text) }); err != nil {
		return err
	}
	s.noteUnknownWords(text)
	for _, note := range s.notes {
		_, _ = fmt.Fprintln(s.errOut, "musterctl: warning:", note) // there is nowhere else to report to
	}
	return nil
}

// noteUnknownWords tells of any words in typed lines that were not understood.
func (s *session) noteUnknownWords(text string) {
	for _, remark := range s.ReadPhrase(text).Remarks() {
		s.note(remark)
	}
}

type armyUnitCmd struct {
	armyArg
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

func (c *armyUnitCmd) Change(s *session) error {
	if err := s.refuseUnused(unused{c.AP != 0, "--extra", "--ap takes the place of all working"}); err != nil {
		return err
	}
	unit := army.NewUnit(c.Name, c.Count)
	unit.HitDice = c.HD
	unit.Armour = c.Armour
	unit.Polearm = c.Polearm
	unit.Missile = c.Missile
	unit.Mount = c.Mount
	unit.Extra = c.Extra
	unit.StatedAP = c.AP
	return s.withArmy(c.Army, func(id entity.ID) error {
		_, err := s.AddUnit(id, unit)
		return err
	})
}

type armyCasterCmd struct {
	armyArg
	Levels []int `arg:"" name:"level"`
}

func (c *armyCasterCmd) Change(s *session) error {
	return s.withArmy(c.Army, func(id entity.ID) error {
		return s.EditArmy(id, "the casters", func(a *army.Army) error {
			a.Casters = append(a.Casters, c.Levels...)
			return nil
		})
	})
}

type armyLeaderCmd struct {
	armyArg
	Character string `arg:"" optional:""`
}

func (c *armyLeaderCmd) Change(s *session) error {
	return s.withArmy(c.Army, func(id entity.ID) error {
		return s.EditArmy(id, "the leader", func(a *army.Army) (err error) {
			a.Leader, err = s.findOptionalCharacter(c.Character)
			return err
		})
	})
}

type armyRemoveCmd struct {
	Name string `arg:""`
}

func (c *armyRemoveCmd) Change(s *session) error { return s.withArmy(c.Name, s.RemoveArmy) }

type armyListCmd struct{}

func (*armyListCmd) Show(s *session) error {
	return s.print(listOf(s.Campaign().Armies.All(), s.viewArmy))
}

type armyShowCmd struct {
	Name string `arg:""`
}

func (c *armyShowCmd) Show(s *session) error { return s.showArmy(c.Name) }

func (s *session) showArmy(name string) error {
	a, err := s.Campaign().ArmyNames().Find(name)
	if err != nil {
		return err
	}
	return s.print(s.viewArmy(a))
}

type armyView struct {
	Name      string      `json:"name"`
	Leader    string      `json:"leader"`
	AP        int         `json:"ap"`
	Headcount int         `json:"headcount"`
	Terms     explain.Sum `json:"terms"`
	Units     []unitView  `json:"units"`
	// Pay is a month's wages in gold, whether or not anyone pays them, and Owed those that have been left unpaid.
	Pay       int    `json:"pay"`
	Owed      int    `json:"owed"`
	Paymaster string `json:"paymaster"`
	Place     string `json:"place"`
	// MarchingTo and Arrives are empty unless it is on the march.
	MarchingTo string `json:"marching_to"`
	Arrives    string `json:"arrives"`

	post string
}

type unitView struct {
	Name    string `json:"name"`
	Full    int    `json:"full"`
	Present int    `json:"present"`
	Wounded int    `json:"wounded"`
	HD      string `json:"hd"`
	Armour  string `json:"armour"`
	Polearm bool   `json:"polearm"`
	Missile bool   `json:"missile"`
	Mount   string `json:"mount"`
	AP      int    `json:"ap"`
	// Wage is a man's silver a month, and Battles how many most of the men have fought.
	Wage    int `json:"wage"`
	Battles int `json:"battles"`
}

func (s *session) viewArmy(a *army.Army) armyView {
	force := s.Campaign().Force(a.ID)
	points := force.Points(s.Rules().Mass)
	v := armyView{Name: a.Name, AP: points.Total(), Headcount: force.Headcount(), Terms: orEmpty(points), Units: []unitView{}}
	if force.Leader != nil {
		v.Leader = force.Leader.Name
	}
	s.addUpkeep(&v, force)
	for _, u := range force.Units {
		v.Units = append(v.Units, unitView{
			Name: u.Name, Full: u.Full, Present: u.Present, Wounded: u.Wounded, HD: u.HitDice.String(),
			Armour: u.Armour, Polearm: u.Polearm, Missile: u.Missile, Mount: u.Mount, AP: u.Points(s.Rules().Mass).Total(),
			Wage: u.Wage(s.Rules()), Battles: u.Battles(),
		})
	}
	return v
}

func (v armyView) row() string {
	return fmt.Sprintf("%s\t%d AP\t%s\t%s", v.Name, v.AP, army.CountMen(v.Headcount), v.Leader)
}

func (v armyView) lines() []string {
	lines := []string{fmt.Sprintf("%s: %d AP, %s", v.Name, v.AP, army.CountMen(v.Headcount))}
	for _, term := range v.Terms {
		lines = append(lines, fmt.Sprintf("  %s\t%d", term.Label, term.Value))
	}
	return append(lines, v.upkeepLines()...)
}
