package main

import (
	"context"

	"muster/domain/odds"
	"muster/domain/report"
)

type duelOddsCmd struct {
	Name string `arg:""`
}

type duelOddsView struct {
	A        float64       `json:"a"`
	B        float64       `json:"b"`
	Draw     float64       `json:"draw"`
	Margin   float64       `json:"margin"`
	Playings int           `json:"playings"`
	Rounds   float64       `json:"rounds"`
	Deaths   []deathView   `json:"deaths"`
	Even     *evenFoesView `json:"even,omitempty"`

	text []string
}

type deathView struct {
	Name   string  `json:"name"`
	Chance float64 `json:"chance"`
}

type evenFoesView struct {
	Kind    string `json:"kind"`
	Count   int    `json:"count"`
	TooMany bool   `json:"too_many"`
	TooFew  bool   `json:"too_few"`
}

func (v duelOddsView) lines() []string { return v.text }

func (c *duelOddsCmd) Show(s *session) error {
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	contest, err := s.Contest(fight.ID)
	if err != nil {
		return err
	}
	t, err := contest.Forecast(context.Background(), odds.Playings, nil)
	if err != nil {
		return err
	}
	v := duelOddsView{
		A: t.Chance(0), B: t.Chance(1), Draw: t.Chance(odds.DrawOutcome),
		Margin: t.WidestMargin(), Playings: t.Played, Rounds: t.Rounds(), Deaths: []deathView{},
	}
	for who, name := range contest.AtRisk {
		v.Deaths = append(v.Deaths, deathView{name, t.Death(who)})
	}
	v.text = append([]string{fight.Name + ": " + fight.Standing, report.ContestAssumptions(t)}, tabulate(report.ContestTable(contest, t))...)
	if contest.Foes != nil {
		even, err := contest.Foes.EvenFight(context.Background(), odds.Playings)
		if err != nil {
			return err
		}
		v.Even = new(evenFoesView(even))
		v.text = append(v.text, "", report.EvenFight(even))
	}
	return s.print(v)
}
