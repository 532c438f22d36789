package main

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
)

type duelListCmd struct{}

func (*duelListCmd) Run(s *session) error {
	campaign, err := s.read()
	if err != nil {
		return err
	}
	return s.show(listOf(slices.DeleteFunc(campaign.Fights(), func(f *combat.Summary) bool { return f.Game == combat.Saga || campaign.Fight(f.ID) == nil }), s.viewFight))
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
		found, err := s.fight(c.Name)
		if err != nil {
			return err
		}
		if found.Game == combat.OSRIC {
			return s.RemoveFight(found.ID)
		}
		return s.RemoveFight(found.ID)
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
	d, err := s.fight(name)
	if err != nil {
		return err
	}
	log, err := s.FightLog(d.ID)
	if err != nil {
		return err
	}
	v := s.viewFight(d)
	for _, e := range log {
		if e.ID > after {
			v.log = append(v.log, strings.Join(append([]string{e.Text}, e.Lines...), "\n  "))
		}
	}
	return s.show(v)
}

type duelView struct {
	Name string      `json:"name"`
	Game combat.Game `json:"game"`
	// Rounds counts those that have been fought, or begun to be.
	Rounds   int           `json:"rounds"`
	Outcome  string        `json:"outcome"`
	Winner   string        `json:"winner"`
	Applied  bool          `json:"applied"`
	Fighters []duelistView `json:"fighters"`
	Notes    []string      `json:"notes"`

	standing string
	log      []string
}

type duelistView struct {
	Name       string   `json:"name"`
	Side       string   `json:"side"`
	HP         int      `json:"hp"`
	DP         int      `json:"dp"`
	Advantage  bool     `json:"advantage"`
	Conditions []string `json:"conditions"`
}

// sideNames are the sides as duel start names them.
var sideNames = [2]string{"a", "b"}

func (s *session) viewFight(f *combat.Summary) duelView {
	v := duelView{Name: f.Name, Game: f.Game, Applied: f.Phase == combat.Applied, Fighters: []duelistView{}, Notes: append([]string{}, s.notes...), standing: f.Standing}
	if f.Game == combat.OSRIC {
		return v.ofMelee(s.Campaign().Melees.Get(f.ID))
	}
	return v.ofDuel(s.Campaign().Duels.Get(f.ID))
}

func (v duelView) ofMelee(f *melee.Melee) duelView {
	state := &f.State
	if v.Rounds, v.Outcome = state.Round, string(state.Outcome); state.Outcome != melee.Ongoing && state.Outcome != melee.Draw {
		v.Winner = f.SideName(state.Winner)
	}
	for i := range state.Fighters {
		c := &state.Fighters[i]
		v.Fighters = append(v.Fighters, duelistView{Name: c.Name, Side: sideNames[c.Side], HP: c.HP, DP: c.DP, Conditions: append([]string{}, f.States(c)...)})
	}
	if f.Actor() != nil {
		v.standing += "; " + f.Doing()
	}
	return v
}

func (v duelView) ofDuel(d *duel.Duel) duelView {
	state := &d.State
	v.Rounds, v.Outcome = state.Round, string(state.Outcome)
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
		shown := duelistView{Name: f.Name, Side: sideNames[side], HP: f.HP, DP: f.DP, Advantage: state.Advantage != nil && state.Advantage.Holder == side, Conditions: []string{}}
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
