package main

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/duel"
	"muster/domain/entity"
)

type duelListCmd struct{}

func (*duelListCmd) Run(s *session) error {
	campaign, err := s.read()
	if err != nil {
		return err
	}
	return s.show(listOf(campaign.Duels.All(), s.viewDuel))
}

type duelShowCmd struct {
	Name string `arg:""`
}

func (c *duelShowCmd) Run(s *session) error {
	if _, err := s.read(); err != nil {
		return err
	}
	return s.showDuel(c.Name, 0)
}

type duelRemoveCmd struct {
	Name string `arg:""`
}

func (c *duelRemoveCmd) Run(s *session) error {
	return s.finish(func() error {
		id, err := idOf(s.Campaign().FightNames(), c.Name)
		if err != nil {
			return err
		}
		return s.RemoveDuel(id)
	})
}

// reportDuel changes a duel and shows it with what that added to its log.
func (s *session) reportDuel(name string, actions func() error) error {
	var before entity.ID
	if err := s.change(func() error { before = s.History().LastID; return actions() }); err != nil {
		return err
	}
	return s.showDuel(name, before)
}

func (s *session) showDuel(name string, after entity.ID) error {
	d, err := s.duel(name)
	if err != nil {
		return err
	}
	log, err := s.FightLog(d.ID)
	if err != nil {
		return err
	}
	v := s.viewDuel(d)
	for _, e := range log {
		if e.ID > after {
			v.log = append(v.log, strings.Join(append([]string{e.Text}, e.Lines...), "\n  "))
		}
	}
	return s.show(v)
}

type duelView struct {
	Name string `json:"name"`
	// Rounds counts those that have been fought, or begun to be.
	Rounds   int           `json:"rounds"`
	Outcome  duel.Outcome  `json:"outcome"`
	Winner   string        `json:"winner"`
	Applied  bool          `json:"applied"`
	Fighters []duelistView `json:"fighters"`
	Notes    []string      `json:"notes"`

	standing string
	log      []string
}

type duelistView struct {
	Name       string   `json:"name"`
	HP         int      `json:"hp"`
	DP         int      `json:"dp"`
	Advantage  bool     `json:"advantage"`
	Conditions []string `json:"conditions"`
}

func (s *session) viewDuel(d *duel.Duel) duelView {
	state := &d.State
	v := duelView{
		Name: d.Name, Rounds: state.Round, Outcome: state.Outcome, Applied: d.Stage == duel.Applied,
		Fighters: []duelistView{}, Notes: append([]string{}, s.notes...), standing: d.Standing(),
	}
	if d.Stage == duel.Planning {
		return v
	}
	if d.Stage == duel.Plotting {
		v.Rounds--
	}
	if state.Outcome != duel.Ongoing && state.Outcome != duel.Draw {
		v.Winner = d.Fighter(state.Winner).Name
	}
	for _, side := range duel.Sides() {
		f := d.Fighter(side)
		shown := duelistView{Name: f.Name, HP: f.HP, DP: f.DP, Advantage: state.Advantage != nil && state.Advantage.Holder == side, Conditions: []string{}}
		for _, c := range f.Conditions {
			shown.Conditions = append(shown.Conditions, c.Describe(d.Rules.Melee, state.Round))
		}
		v.Fighters = append(v.Fighters, shown)
	}
	return v
}

func (v duelView) row() string { return v.Name + "\t" + v.standing }

func (v duelView) lines() []string {
	lines := append(slices.Clip(v.log), "", v.Name+": "+v.standing)
	for _, f := range v.Fighters {
		lines = append(lines, fmt.Sprintf("  %s\t%d hp, %d DP\t%s", f.Name, f.HP, f.DP, strings.Join(f.Conditions, "; ")))
	}
	return append(lines, v.Notes...)
}
