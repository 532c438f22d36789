package main

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
)

type duelListCmd struct{}

func (*duelListCmd) Show(s *session) error {
	c := s.Campaign()
	fights := slices.DeleteFunc(c.Fights(), func(f *combat.Summary) bool {
		return f.Game == combat.Saga || c.FightSummary(f.ID) == nil
	})
	return s.print(listOf(fights, s.viewFight))
}

type duelRemoveCmd struct {
	Name string `arg:""`
}

func (c *duelRemoveCmd) Change(s *session) error {
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	return s.RemoveFight(fight.ID)
}

// duelArg names the duel or melee of a command.
type duelArg struct {
	Name string `arg:""`
}

// Show prints how the fight stands, after what the command added to its log or, if it changed nothing, the whole log.
func (c *duelArg) Show(s *session) error {
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	log, err := s.FightLog(fight.ID)
	if err != nil {
		return err
	}
	v := s.viewFight(fight)
	for _, e := range log {
		if e.ID > s.lastOldID {
			v.log = append(v.log, strings.Join(append([]string{e.Text}, e.Lines...), "\n  "))
		}
	}
	return s.print(v)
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
	v := duelView{
		Name: f.Name, Game: f.Game, Applied: f.Phase == combat.Applied, standing: f.Standing,
		Fighters: []duelistView{}, Notes: orEmpty(s.notes),
	}
	if f.Game == combat.OSRIC {
		return v.ofMelee(s.Campaign().Melees.Get(f.ID))
	}
	return v.ofDuel(s.Campaign().Duels.Get(f.ID))
}

func (v duelView) ofMelee(f *melee.Melee) duelView {
	state := &f.State
	v.Rounds = state.Round
	v.Outcome = string(state.Outcome)
	if state.Outcome != melee.Ongoing && state.Outcome != melee.Draw {
		v.Winner = f.SideName(state.Winner)
	}
	for i := range state.Fighters {
		c := &state.Fighters[i]
		shown := duelistView{Name: c.Name, Side: sideNames[c.Side], HP: c.HP, DP: c.DP, Conditions: orEmpty(f.States(c))}
		v.Fighters = append(v.Fighters, shown)
	}
	if f.Actor() != nil {
		v.standing += "; " + f.Doing()
	}
	return v
}

func (v duelView) ofDuel(d *duel.Duel) duelView {
	state := &d.State
	v.Rounds = state.Round
	v.Outcome = string(state.Outcome)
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
		shown := duelistView{Name: f.Name, Side: sideNames[side], HP: f.HP, DP: f.DP, Conditions: []string{}}
		shown.Advantage = state.Advantage != nil && state.Advantage.Holder == side
		for _, c := range f.Conditions {
			shown.Conditions = append(shown.Conditions, c.Describe(d.Rules.D20, state.Round))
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
