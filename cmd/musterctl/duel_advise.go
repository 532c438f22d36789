package main

import (
	"fmt"

	"muster/domain/combat/duel"
)

type duelAdviseCmd struct {
	Name      string `arg:""`
	Character string `arg:""`
}

func (c *duelAdviseCmd) Show(s *session) error {
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	if fight.Game.IsMelee() {
		return fmt.Errorf("%s is a melee, which has no plot: duel act lists what a fighter can do", fight.Name)
	}
	side, err := s.findDuelist(fight.ID, c.Character)
	if err != nil {
		return err
	}
	advice, err := s.Campaign().Duels.Get(fight.ID).Advise(side)
	if err != nil {
		return err
	}
	plot, declared := advice.Plot, advice.Declared
	return s.print(adviceView{
		Position: plot.Position, Defence: plot.Defence, Guess: plot.Guess, Attack: plot.Attack, WithCloak: plot.WithCloak,
		Call: declared.Called, Stunt: string(declared.Stunt), Technique: declared.Technique,
		Question: advice.Question, Summary: advice.Summary, Reasons: advice.Reasons,
	})
}

type adviceView struct {
	Position  string      `json:"position"`
	Defence   string      `json:"defence"`
	Guess     string      `json:"guess"`
	Attack    string      `json:"attack"`
	WithCloak bool        `json:"with_cloak"`
	Call      string      `json:"call"`
	Stunt     string      `json:"stunt"`
	Technique string      `json:"technique"`
	Question  duel.Aspect `json:"question"`
	Summary   string      `json:"summary"`
	Reasons   []string    `json:"reasons"`
}

func (v adviceView) lines() []string {
	lines := []string{v.Summary}
	for _, reason := range v.Reasons {
		lines = append(lines, "  "+reason)
	}
	return lines
}
