package main

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/saga"
)

type sagaGroupCmd struct {
	Name     string   `arg:""`
	Members  []string `arg:"" optional:"" sep:"none" help:"These replace the members."`
	Vanguard string   `placeholder:"CHARACTER"`
	Leader   string   `placeholder:"CHARACTER"`
	Seasons  *int     `placeholder:"N" help:"The seasons trained together so far."`
	Points   *int     `placeholder:"N" help:"The Training Points so far."`
	Drill    *string  `placeholder:"ABILITY" help:"Practise this as the calendar advances; empty to stop."`
}

func (c *sagaGroupCmd) Run(s *session) error {
	if c.Members == nil && c.Vanguard == "" && c.Leader == "" && c.Seasons == nil && c.Points == nil && c.Drill == nil {
		return s.readAndShow(c)
	}
	return s.changeAndShow(c)
}

func (c *sagaGroupCmd) Show(s *session) error {
	group, err := s.Campaign().GroupNames().Find(c.Name)
	if err != nil {
		return err
	}
	t := s.Campaign().Troop(group, s.Rules().Saga)
	v := groupView{
		Name: group.Name, Members: []string{}, Vanguard: t.Vanguard.Name, Leader: t.Leader.Name,
		Trained: t.WhyUntrained() == "", Points: group.Training.Points, TrainingBonus: t.TrainingBonus().Total(),
		Discipline: t.Discipline().Total(), Morale: t.Morale().Total(), Rally: t.Rally().Total(),
	}
	for _, m := range t.Members {
		v.Members = append(v.Members, m.Name)
	}
	if v.Trained {
		v.CombatBonus = t.UsualBonus().Total()
	}
	return s.print(v)
}

func (c *sagaGroupCmd) Change(s *session) error {
	members, err := s.findCharacters(c.Members)
	if err != nil {
		return err
	}
	id, err := findID(s.Campaign().GroupNames(), c.Name)
	if err != nil && members != nil {
		id, err = s.AddGroup(c.Name, members...)
	}
	if err != nil {
		return err
	}
	if members == nil {
		members = s.Campaign().Groups.Get(id).Members
	}
	vanguard, err := s.findMember(c.Vanguard, members)
	if err != nil {
		return err
	}
	leader, err := s.findMember(c.Leader, members)
	if err != nil {
		return err
	}
	return s.EditGroup(id, "the make-up", func(group *saga.Group) {
		group.Members = slices.Clone(members)
		group.Vanguard = cmp.Or(vanguard, group.Vanguard)
		group.Leader = cmp.Or(leader, group.Leader)
		setIfGiven(&group.Training.Seasons, c.Seasons)
		setIfGiven(&group.Training.Points, c.Points)
		setIfGiven(&group.Training.Drill, c.Drill)
	})
}

// findMember finds one of a group's members, and gives 0 for an empty name.
func (s *session) findMember(name string, members []entity.ID) (entity.ID, error) {
	id, err := s.findOptionalCharacter(name)
	if id != 0 && !slices.Contains(members, id) {
		return 0, fmt.Errorf("%s is not in the group", name)
	}
	return id, err
}

type groupView struct {
	Name          string   `json:"name"`
	Members       []string `json:"members"`
	Vanguard      string   `json:"vanguard"`
	Leader        string   `json:"leader"`
	Trained       bool     `json:"trained"`
	CombatBonus   int      `json:"combat_bonus"`
	Points        int      `json:"points"`
	TrainingBonus int      `json:"training_bonus"`
	Discipline    int      `json:"discipline"`
	Morale        int      `json:"morale"`
	Rally         int      `json:"rally"`
}

func (v groupView) lines() []string {
	training := "Untrained"
	if v.Trained {
		training = "Trained"
	}
	return []string{
		fmt.Sprintf("%s: %s. Vanguard %s, leader %s.", v.Name, explain.List(v.Members, "and"), v.Vanguard, v.Leader),
		fmt.Sprintf("%s, with a combat bonus of %+d. Training Points %d, Group Training Bonus %+d.",
			training, v.CombatBonus, v.Points, v.TrainingBonus),
		fmt.Sprintf("Discipline %+d, Morale %+d, Rally %+d.", v.Discipline, v.Morale, v.Rally),
	}
}
