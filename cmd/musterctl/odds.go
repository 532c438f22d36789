package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"muster/domain/battle"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/domain/school"
)

type battleOddsCmd struct {
	Name   string `arg:""`
	WhatIf bool   `help:"Also compare this turn's orders, and find what would make the fight even."`
}

type oddsView struct {
	chancesView
	Exact       bool         `json:"exact"`
	Margin      float64      `json:"margin"`
	Assumptions string       `json:"assumptions"`
	Stances     []perilView  `json:"stances"`
	Orders      []gambitView `json:"orders,omitempty"`
	Even        *evenView    `json:"even,omitempty"`

	text []string
}

type chancesView struct {
	Attacker   float64 `json:"attacker"`
	Defender   float64 `json:"defender"`
	Draw       float64 `json:"draw"`
	Nightfall  float64 `json:"nightfall"`
	AttackerAP float64 `json:"attacker_ap"`
	DefenderAP float64 `json:"defender_ap"`
}

type perilView struct {
	Character string        `json:"character"`
	Stance    battle.Stance `json:"stance"`
	Death     float64       `json:"death"`
	Capture   float64       `json:"capture"`
	Encounter float64       `json:"encounter"`
	Honours   float64       `json:"honours"`
	Wounds    float64       `json:"wounds"`
	Foes      float64       `json:"foes"`
}

type gambitView struct {
	Side  battle.Side  `json:"side"`
	Order battle.Order `json:"order"`
	chancesView
}

type evenView struct {
	Side  battle.Side `json:"side"`
	AP    int         `json:"ap"`
	Units []levyView  `json:"units"`
}

type levyView struct {
	Unit string `json:"unit"`
	Men  int    `json:"men"`
}

func viewChances(f odds.Forecast) chancesView {
	return chancesView{f.Wins[battle.Attacker], f.Wins[battle.Defender], f.Draw, f.Nightfall, f.Losses[battle.Attacker].MeanLeft(), f.Losses[battle.Defender].MeanLeft()}
}

func (v oddsView) lines() []string { return v.text }

// tabulate writes a table after a blank line, or nothing if it has no rows.
func tabulate(t report.Table) []string {
	if len(t.Rows) == 0 {
		return nil
	}
	var titles []string
	for _, c := range t.Columns {
		titles = append(titles, c.Title)
	}
	lines := []string{"", strings.Join(titles, "\t")}
	for _, r := range t.Rows {
		lines = append(lines, strings.Join(r.Cells, "\t"))
	}
	return lines
}

func (c *battleOddsCmd) Run(s *session) error {
	campaign, err := s.read()
	if err != nil {
		return err
	}
	b, err := campaign.FindBattle(c.Name)
	if err != nil {
		return err
	}
	m := odds.Underway(b)
	if b.Phase == battle.Planning {
		if m, err = odds.Planned(b.Plan, s.Muster(&b.Plan)); err != nil {
			return err
		}
	}
	p := m.Position().Plain()
	f, err := odds.Day(context.Background(), p)
	if err != nil {
		return err
	}
	v := oddsView{chancesView: viewChances(f), Exact: f.Days == 0, Margin: f.Margin(), Assumptions: report.Assumptions(p, f), Stances: []perilView{}}
	if p.Outcome != battle.Ongoing {
		v.Assumptions = "The day is over. " + b.Verdict()
	}
	for _, h := range m.State.Heroes {
		for _, peril := range odds.Perils(m.Battle, h) {
			v.Stances = append(v.Stances, perilView{h.Name, peril.Stance, peril.Death, peril.Capture, peril.Encounter, peril.Honours, peril.Wounds, peril.Foes})
		}
	}
	v.text = slices.Concat([]string{b.Name + ": " + b.Standing(), v.Assumptions}, tabulate(report.Prospects(m.Battle, f)),
		[]string{fmt.Sprintf("A draw %s, nightfall %s.", report.Chance(f, f.Draw), report.Chance(f, f.Nightfall))}, tabulate(report.Perils(m.Battle, m.State.Heroes...)))
	if c.WhatIf && p.Outcome == battle.Ongoing {
		if err := v.whatIf(m, p); err != nil {
			return err
		}
	}
	return s.show(v)
}

func (v *oddsView) whatIf(m odds.Matchup, p battle.Position) error {
	gambits, err := odds.Gambits(context.Background(), p)
	if err != nil {
		return err
	}
	for _, g := range gambits {
		v.Orders = append(v.Orders, gambitView{g.Side, g.Order, viewChances(g.Forecast)})
	}
	short, err := m.Shortfall(context.Background())
	v.Even = &evenView{short.Side, short.AP, []levyView{}}
	for _, levy := range short.Units {
		v.Even.Units = append(v.Even.Units, levyView(levy))
	}
	v.text = slices.Concat(v.text, tabulate(report.Gambits(p, gambits)), []string{"", report.Shortfall(m.Battle, short)})
	return err
}

type schoolPlanCmd struct {
	Character string `arg:""`
	Subject   string `arg:""`
}

type planView struct {
	Steps    []string   `json:"steps"`
	Least    effortView `json:"least"`
	Expected effortView `json:"expected"`
	Needs    []string   `json:"needs"`

	text []string
}

type effortView struct {
	Months float64 `json:"months"`
	Gold   float64 `json:"gold"`
	Slots  int     `json:"slots"`
	Levels float64 `json:"levels"`
}

func (v planView) lines() []string { return v.text }

func (c *schoolPlanCmd) Run(s *session) error {
	if _, err := s.read(); err != nil {
		return err
	}
	id, err := s.character(c.Character)
	if err != nil {
		return err
	}
	subject, err := school.FindSubject(s.Rules(), c.Subject)
	if err != nil {
		return err
	}
	pupil := s.Pupil(id)
	path, err := pupil.PathTo(subject)
	if err != nil {
		return err
	}
	plan := odds.Study(path)
	effort := func(e odds.Effort) effortView { return effortView{e.Months, e.Gold, plan.Slots, e.Levels} }
	v := planView{Least: effort(plan.Least), Expected: effort(plan.Expected), Needs: append([]string{}, plan.Needs...)}
	for _, step := range plan.Steps {
		v.Steps = append(v.Steps, step.What)
	}
	v.text = slices.Concat([]string{pupil.Sheet.Name + ": the way to " + subject.Name}, tabulate(report.StudySteps(plan)), tabulate(report.StudyCosts(plan)),
		[]string{"", report.StudyOutlook(plan)}, plan.Needs, []string{report.StudyAssumptions})
	return s.show(v)
}
