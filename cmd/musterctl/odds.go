package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/domain/school"
)

type battleOddsCmd struct {
	Name     string `arg:""`
	WhatIf   bool   `xor:"span" help:"Also compare this turn's orders, and find what would make the fight even."`
	ToTheEnd bool   `xor:"span" help:"Estimate how the battle ends, over as many days as it takes."`
}

type oddsView struct {
	chancesView
	Exact       bool         `json:"exact"`
	Margin      float64      `json:"margin"`
	Assumptions string       `json:"assumptions"`
	Stances     []stanceView `json:"stances"`
	Orders      []orderView  `json:"orders,omitempty"`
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

type stanceView struct {
	Character string        `json:"character"`
	Stance    battle.Stance `json:"stance"`
	Death     float64       `json:"death"`
	Capture   float64       `json:"capture"`
	Encounter float64       `json:"encounter"`
	Honours   float64       `json:"honours"`
	Wounds    float64       `json:"wounds"`
	Foes      float64       `json:"foes"`
	Falls     float64       `json:"falls"`
}

type orderView struct {
	Side  battle.Side  `json:"side"`
	Order battle.Order `json:"order"`
	chancesView
}

type evenView struct {
	Side  battle.Side       `json:"side"`
	AP    int               `json:"ap"`
	Units []extraTroopsView `json:"units"`
}

type extraTroopsView struct {
	Unit string `json:"unit"`
	Men  int    `json:"men"`
}

func viewChances(f odds.Forecast) chancesView {
	return chancesView{
		Attacker: f.Wins[battle.Attacker], Defender: f.Wins[battle.Defender], Draw: f.Draw, Nightfall: f.Nightfall,
		AttackerAP: f.Losses[battle.Attacker].MeanLeft(), DefenderAP: f.Losses[battle.Defender].MeanLeft(),
	}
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

func (c *battleOddsCmd) Show(s *session) error {
	b, err := s.Campaign().FindBattle(c.Name)
	if err != nil {
		return err
	}
	matchup := odds.Underway(b)
	if b.Phase == battle.Planning {
		matchup, err = odds.Planned(b.Plan, s.PlanInputs(&b.Plan))
		if err != nil {
			return err
		}
	}
	if c.ToTheEnd {
		return s.showProspect(b, matchup)
	}
	position := matchup.Position().WithNormalOrders()
	if err := s.refuseUnused(unused{position.Outcome != battle.Ongoing, "--what-if", "the day is over"}); err != nil {
		return err
	}
	forecast, err := odds.ForecastDay(context.Background(), position)
	if err != nil {
		return err
	}
	v := oddsView{chancesView: viewChances(forecast), Exact: forecast.DaysPlayed == 0,
		Margin: forecast.Margin(), Stances: []stanceView{}}
	v.Assumptions = report.Assumptions(position, forecast)
	if position.Outcome != battle.Ongoing {
		v.Assumptions = "The day is over. " + b.Verdict()
	}
	heroes := s.BattleRisks(matchup.Battle)
	for i := range heroes {
		// Someone whose sheet cannot fight an encounter keeps the exact figures.
		if counted, err := heroes[i].CountEncounters(context.Background(), odds.Playings); err == nil {
			heroes[i] = counted
		}
		for _, p := range heroes[i].Risks {
			v.Stances = append(v.Stances, stanceView{heroes[i].Hero.Name, p.Stance, p.Death,
				p.Capture, p.Encounter, p.Honours, p.Wounds, p.Foes, p.Falls()})
		}
	}
	draw := report.Chance(forecast, forecast.Draw)
	nightfall := report.Chance(forecast, forecast.Nightfall)
	v.text = slices.Concat(
		[]string{b.Name + ": " + b.Standing(), v.Assumptions},
		tabulate(report.ForecastTable(matchup.Battle, forecast)),
		[]string{fmt.Sprintf("A draw %s, nightfall %s.", draw, nightfall)},
		tabulate(report.StanceRiskTable(heroes)),
	)
	if len(v.Stances) > 0 {
		v.text = append(v.text, report.StanceRiskCaveat)
	}
	if c.WhatIf {
		if err := v.whatIf(matchup, position); err != nil {
			return err
		}
	}
	return s.print(v)
}

type prospectView struct {
	chancesView
	Days        float64 `json:"days"`
	Exact       bool    `json:"exact"`
	Margin      float64 `json:"margin"`
	Assumptions string  `json:"assumptions"`

	text []string
}

func (v prospectView) lines() []string { return v.text }

func (s *session) showProspect(b *battle.Battle, m odds.Matchup) error {
	course := m.Course()
	course.Position = course.WithNormalOrders()
	p, err := odds.ForecastToEnd(context.Background(), course)
	if err != nil {
		return err
	}
	v := prospectView{Days: p.Days, Exact: course.Over, Margin: p.Margin(), Assumptions: report.ProspectAssumptions(p)}
	v.chancesView = chancesView{
		Attacker: p.Wins[battle.Attacker], Defender: p.Wins[battle.Defender], Draw: p.Draw, Nightfall: p.Undecided,
		AttackerAP: p.MeanAP[battle.Attacker], DefenderAP: p.MeanAP[battle.Defender],
	}
	if course.Over {
		v.Assumptions = "The battle is over. " + b.Verdict()
	}
	v.text = []string{b.Name + ": " + b.Standing(), v.Assumptions, "", report.ToTheEnd(p)}
	return s.print(v)
}

func (v *oddsView) whatIf(m odds.Matchup, p battle.Position) error {
	gambits, err := odds.ForecastOrders(context.Background(), p)
	if err != nil {
		return err
	}
	for _, g := range gambits {
		v.Orders = append(v.Orders, orderView{g.Side, g.Order, viewChances(g.Forecast)})
	}
	short, err := m.Shortfall(context.Background())
	v.Even = &evenView{short.Side, short.AP, []extraTroopsView{}}
	for _, levy := range short.Units {
		v.Even.Units = append(v.Even.Units, extraTroopsView(levy))
	}
	v.text = slices.Concat(v.text, tabulate(report.OrdersTable(p, gambits)), []string{"", report.Shortfall(m.Battle, short)})
	return err
}

type schoolPlanCmd struct {
	Character string `arg:""`
	Subject   string `arg:""`
	Worth     bool   `help:"Also estimate what it is worth in a duel with a likely rival."`
	Against   string `placeholder:"CHARACTER" help:"As --worth, against this rival."`
}

type planView struct {
	Steps    []string   `json:"steps"`
	Least    effortView `json:"least"`
	Expected effortView `json:"expected"`
	Needs    []string   `json:"needs"`
	Worth    *worthView `json:"worth,omitempty"`

	text []string
}

type worthView struct {
	Rival    string  `json:"rival"`
	Without  float64 `json:"without"`
	With     float64 `json:"with"`
	Margin   float64 `json:"margin"`
	Playings int     `json:"playings"`
}

type effortView struct {
	Months float64 `json:"months"`
	Gold   float64 `json:"gold"`
	Slots  int     `json:"slots"`
	Levels float64 `json:"levels"`
}

func (v planView) lines() []string { return v.text }

func (c *schoolPlanCmd) Show(s *session) error {
	id, err := s.findCharacter(c.Character)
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
	plan := odds.PlanStudy(path)
	effort := func(e odds.Effort) effortView { return effortView{e.Months, e.Gold, plan.Slots, e.Levels} }
	v := planView{Least: effort(plan.Least), Expected: effort(plan.Expected), Needs: orEmpty(plan.Needs)}
	for _, step := range plan.Steps {
		v.Steps = append(v.Steps, step.What)
	}
	v.text = slices.Concat(
		[]string{pupil.Sheet.Name + ": the way to " + subject.Name},
		tabulate(report.StudySteps(plan)),
		tabulate(report.StudyCosts(plan)),
		[]string{"", report.StudyOutlook(plan)},
		plan.Needs,
		[]string{report.StudyAssumptions},
	)
	if c.Worth || c.Against != "" {
		if err := v.weigh(s, id, subject, c.Against); err != nil {
			return err
		}
	}
	return s.print(v)
}

// weigh adds what a subject is worth against the rival who is named or, with no name, the one proposed.
func (v *planView) weigh(s *session, pupil entity.ID, subject school.Subject, against string) (err error) {
	rival := s.ProposeRival(pupil)
	if against != "" {
		rival, err = s.findCharacter(against)
		if err != nil {
			return err
		}
	}
	rivalry, err := s.Rivalry(pupil, subject, rival)
	if err != nil {
		return err
	}
	gain, err := rivalry.Weigh(context.Background(), odds.Playings, func(odds.Gain) {})
	v.Worth = &worthView{Rival: rivalry.Rival, Without: gain.Without, With: gain.With, Margin: gain.Margin, Playings: gain.Played}
	v.text = append(v.text, "", report.StudyWorth(rivalry, gain), report.RivalryAssumptions(rivalry))
	return err
}
