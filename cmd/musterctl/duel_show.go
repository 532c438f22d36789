package main

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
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
	// Plot is true only on the dueling plot.
	Plot bool `json:"plot"`
	// Rounds counts those that have been fought, or begun to be.
	Rounds   int           `json:"rounds"`
	Outcome  string        `json:"outcome"`
	Winner   string        `json:"winner"`
	Applied  bool          `json:"applied"`
	Fighters []duelistView `json:"fighters"`
	Passes   []passUseView `json:"passes"`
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
	// Powers are a creature's, in words.
	Powers []string `json:"powers,omitempty"`
}

// passUseView is a pass that has been made, and so may be stolen.
type passUseView struct {
	Name   string `json:"name"`
	By     string `json:"by"`
	Weapon string `json:"weapon"`
}

// sideNames are the sides as duel start names them.
var sideNames = [2]string{"a", "b"}

func (s *session) viewFight(f *combat.Summary) duelView {
	v := duelView{
		Name: f.Name, Game: f.Game, Applied: f.Phase == combat.Applied, standing: f.Standing,
		Fighters: []duelistView{}, Notes: orEmpty(s.notes),
	}
	if f.Game.IsMelee() {
		return v.ofMelee(s.Campaign().Melees.Get(f.ID))
	}
	return v.ofDuel(s.Campaign().Duels.Get(f.ID))
}

func viewPasses(seen []d20.PassUse, nameOf func(entity.ID) string) []passUseView {
	views := []passUseView{}
	for _, use := range seen {
		views = append(views, passUseView{Name: use.Pass, By: nameOf(use.By), Weapon: use.Weapon})
	}
	return views
}

func (v duelView) ofMelee(f *melee.Melee) duelView {
	state := &f.State
	if f.Setup.SouthSeas {
		v.Game = combat.SouthSeas
	}
	v.Passes = viewPasses(f.PassesSeen(), f.NameOf)
	v.Rounds = state.Round
	v.Outcome = string(state.Outcome)
	if state.Outcome != melee.Ongoing && state.Outcome != melee.Draw {
		v.Winner = f.SideName(state.Winner)
	}
	for i := range state.Fighters {
		c := &state.Fighters[i]
		shown := duelistView{Name: c.Name, Side: sideNames[c.Side], HP: c.HP, DP: c.DP, Conditions: orEmpty(f.States(c))}
		shown.Powers = c.AsFoe.Powers
		v.Fighters = append(v.Fighters, shown)
	}
	if f.Actor() != nil {
		v.standing += "; " + f.Doing()
	}
	return v
}

func (v duelView) ofDuel(d *duel.Duel) duelView {
	state := &d.State
	v.Plot = true
	v.Passes = viewPasses(d.PassesSeen(), d.NameOf)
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
	for _, f := range state.Fallen {
		fate := []string{explain.Capital(string(f.Fate))}
		v.Fighters = append(v.Fighters, duelistView{Name: f.Name, Side: sideNames[f.Side], HP: f.HP, DP: f.DP, Conditions: fate})
	}
	return v
}

func (v duelView) row() string { return v.Name + "\t" + v.standing }

func (v duelView) lines() []string {
	lines := append(slices.Clip(v.log), "", v.Name+": "+v.standing)
	for _, f := range v.Fighters {
		notes := strings.Join(slices.Concat(f.Conditions, f.Powers), "; ")
		lines = append(lines, fmt.Sprintf("  %s\t%d hp, %d DP\t%s", f.Name, f.HP, f.DP, notes))
	}
	// A melee's log gives the warnings of its set-up too, and once is enough.
	log := strings.Join(v.log, "\n")
	for _, note := range v.Notes {
		if !strings.Contains(log, note) {
			lines = append(lines, note)
		}
	}
	return lines
}
