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

func (c *sagaGroupCmd) Run(s *session) (err error) {
	if c.Members == nil && c.Vanguard+c.Leader == "" && c.Seasons == nil && c.Points == nil && c.Drill == nil {
		_, err = s.read()
	} else {
		err = s.change(func() error { return c.change(s) })
	}
	if err != nil {
		return err
	}
	b, err := s.Campaign().BandNames().Find(c.Name)
	if err != nil {
		return err
	}
	t := s.Campaign().Troop(b, s.Rules().Saga)
	v := groupView{
		Name: b.Name, Members: []string{}, Vanguard: t.Vanguard.Name, Leader: t.Leader.Name, Trained: t.Untrained() == "", Points: b.Training.Points,
		TrainingBonus: t.TrainingBonus().Total(), Discipline: t.Discipline().Total(), Morale: t.Morale().Total(), Rally: t.Rally().Total(),
	}
	for _, m := range t.Members {
		v.Members = append(v.Members, m.Name)
	}
	if v.Trained {
		v.CombatBonus = t.UsualBonus().Total()
	}
	return s.show(v)
}

func (c *sagaGroupCmd) change(s *session) error {
	var members []entity.ID
	if err := each(c.Members, func(name string) error {
		id, err := s.character(name)
		members = append(members, id)
		return err
	}); err != nil {
		return err
	}
	id, err := idOf(s.Campaign().BandNames(), c.Name)
	if err != nil && members != nil {
		id, err = s.AddGroup(c.Name, members...)
	}
	if err != nil {
		return err
	}
	if members == nil {
		members = s.Campaign().Groups.Get(id).Members
	}
	var roles [2]entity.ID
	for i, name := range []string{c.Vanguard, c.Leader} {
		if name == "" {
			continue
		}
		if roles[i], err = s.character(name); err != nil || !slices.Contains(members, roles[i]) {
			return cmp.Or(err, fmt.Errorf("%s is not in the group", name))
		}
	}
	return s.EditGroup(id, "the make-up", func(b *saga.Group) {
		b.Members, b.Vanguard, b.Leader = slices.Clone(members), cmp.Or(roles[0], b.Vanguard), cmp.Or(roles[1], b.Leader)
		set(&b.Training.Seasons, c.Seasons)
		set(&b.Training.Points, c.Points)
		set(&b.Training.Drill, c.Drill)
	})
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
	return []string{
		fmt.Sprintf("%s: %s. Vanguard %s, leader %s.", v.Name, explain.List(v.Members, "and"), v.Vanguard, v.Leader),
		fmt.Sprintf("%s, with a combat bonus of %+d. Training Points %d, Group Training Bonus %+d.", map[bool]string{true: "Trained", false: "Untrained"}[v.Trained], v.CombatBonus, v.Points, v.TrainingBonus),
		fmt.Sprintf("Discipline %+d, Morale %+d, Rally %+d.", v.Discipline, v.Morale, v.Rally),
	}
}
