package main

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/report"
)

type battleListCmd struct{}

func (*battleListCmd) Show(s *session) error {
	return s.print(listOf(s.Campaign().Battles.All(), s.viewBattle))
}

type battleRemoveCmd struct {
	Name string `arg:""`
}

func (c *battleRemoveCmd) Change(s *session) error {
	id, err := findID(s.Campaign().BattleNames(), c.Name)
	if err != nil {
		return err
	}
	return s.RemoveBattle(id)
}

// battleArg names the battle of a command.
type battleArg struct {
	Name string `arg:""`
}

// Show prints how the battle stands, after what the command added to its log or, if it changed nothing, the whole log.
func (c *battleArg) Show(s *session) error { return c.show(s, false) }

type battleShowCmd struct {
	battleArg
	Working bool `help:"Give the arithmetic behind each line of the log."`
}

func (c *battleShowCmd) Show(s *session) error { return c.show(s, c.Working) }

func (c *battleArg) show(s *session, withWorking bool) error {
	b, err := s.Campaign().FindBattle(c.Name)
	if err != nil {
		return err
	}
	log, err := s.BattleLog(b.ID)
	if err != nil {
		return err
	}
	v := s.viewBattle(b)
	for _, e := range log {
		if e.ID > s.lastOldID {
			v.log = append(v.log, e.Title())
			lines := b.Account(e)
			if working := b.Working(e); withWorking && working != nil {
				lines = working
			}
			for _, line := range lines {
				v.log = append(v.log, "  "+line)
			}
		}
	}
	return s.print(v)
}

type battleView struct {
	Name        string         `json:"name"`
	Phase       battle.Phase   `json:"phase"`
	Day         int            `json:"day"`
	Turn        int            `json:"turn"`
	TurnMinutes int            `json:"turn_minutes"`
	Scale       int            `json:"scale"`
	Outcome     battle.Outcome `json:"outcome"`
	Attacker    sideView       `json:"attacker"`
	Defender    sideView       `json:"defender"`
	Characters  []heroView     `json:"characters"`
	Fights      []fightView    `json:"fights"`
	Notes       []string       `json:"notes"`
	// PlayersSide is null if the players see the figures of neither side.
	PlayersSide *battle.Side `json:"players_side"`

	standing       string
	log, aftermath []string
}

type sideView struct {
	Army        string `json:"army"`
	AP          int    `json:"ap"`
	StartAP     int    `json:"start_ap"`
	Demoralised bool   `json:"demoralised"`
	Men         int    `json:"men"`
	// Allies names the other armies that the side began with.
	Allies []string `json:"allies"`
}

type heroView struct {
	Name      string           `json:"name"`
	Side      battle.Side      `json:"side"`
	Role      battle.Role      `json:"role"`
	Stance    battle.Stance    `json:"stance"`
	Condition battle.Condition `json:"condition"`
	HP        int              `json:"hp"`
	DP        int              `json:"dp"`
	Foes      int              `json:"foes"`
}

type fightView struct {
	Number    int    `json:"number"`
	Character string `json:"character"`
	Foe       string `json:"foe"`
	Level     int    `json:"level"`
}

func (s *session) viewBattle(b *battle.Battle) battleView {
	v := battleView{
		Name: b.Name, Phase: b.Phase, Day: max(b.State.Day, 1), Turn: b.State.Turn, Outcome: b.State.Outcome,
		Characters: []heroView{}, Fights: []fightView{}, Notes: orEmpty(s.notes), standing: b.Standing(),
	}
	v.PlayersSide = report.PlayersSide(s.Campaign(), b)
	v.Scale = b.Plan.Scale
	opening := b.Opening
	if b.Phase == battle.Planning {
		inputs := s.PlanInputs(&b.Plan)
		opening = b.Plan.Opening(inputs)
		v.Scale = b.Plan.StartingScale(inputs)
		v.Outcome = battle.Ongoing
	}
	v.TurnMinutes = opening.Minutes.Total()
	v.Attacker = viewSide(b, battle.Attacker, opening)
	v.Defender = viewSide(b, battle.Defender, opening)
	for _, h := range b.State.Heroes {
		if !h.CommandsOnly {
			v.Characters = append(v.Characters, heroView{h.Name, h.Side, h.Role, h.Stance, h.Condition, h.HP, h.DP, h.Foes})
		}
	}
	for _, f := range b.WaitingFights() {
		v.Fights = append(v.Fights, fightView{f.Number, b.Hero(f.Hero).Name, f.Foe, f.Level})
	}
	if result := b.Aftermath.Result; result != nil {
		v.aftermath = aftermathLines(b, result)
	}
	return v
}

func viewSide(b *battle.Battle, side battle.Side, opening battle.Opening) sideView {
	host := opening.Sides[side]
	v := sideView{Army: host.Name, AP: host.StartAP.Total(), StartAP: host.StartAP.Total(), Men: host.Headcount}
	v.Allies = orEmpty(host.Allies)
	if b.Phase != battle.Planning {
		v.AP = b.State.Sides[side].AP
		v.Demoralised = b.State.Sides[side].Demoralised
		v.Men = b.MenLeft(side).Total()
	}
	return v
}

func aftermathLines(b *battle.Battle, result *battle.Result) []string {
	lines := []string{""}
	for _, side := range battle.Sides() {
		men := b.Casualties(side).Men()
		const format = "%s: %d dead, %d wounded, %d captured, %d fit."
		lines = append(lines, fmt.Sprintf(format, b.ArmyName(side), men.Dead, men.Wounded, men.Captured, men.Fit()))
	}
	for _, award := range result.Awards {
		story := slices.Concat([]string{"XP " + award.XP.String()}, award.Honours, []string{award.Fate})
		story = slices.DeleteFunc(story, func(part string) bool { return part == "" })
		lines = append(lines, b.Hero(award.Hero).Name+": "+strings.Join(story, "; "))
	}
	return lines
}

func (v battleView) row() string {
	return fmt.Sprintf("%s\t%s against %s\t%s", v.Name, v.Attacker.Army, v.Defender.Army, v.standing)
}

func (v battleView) lines() []string {
	standing := fmt.Sprintf("%s: %s (%d minutes a turn)", v.Name, v.standing, v.TurnMinutes)
	if v.Scale > 1 {
		standing += fmt.Sprintf(", at scale %d", v.Scale)
	}
	lines := slices.Concat(v.log, v.aftermath, []string{"", standing})
	for _, side := range []sideView{v.Attacker, v.Defender} {
		line := fmt.Sprintf("  %s\t%d of %d AP\t%s", side.Army, side.AP, side.StartAP, army.CountMen(side.Men))
		if len(side.Allies) > 0 {
			line += "\twith " + strings.Join(side.Allies, ", ")
		}
		if side.Demoralised && v.Outcome == battle.Ongoing {
			line += "\tdemoralised"
		}
		lines = append(lines, line)
	}
	for _, h := range v.Characters {
		lines = append(lines, fmt.Sprintf("  %s\t%s, %s\t%d hp\t%s", h.Name, h.Role, h.Stance, h.HP, h.Condition))
	}
	if v.PlayersSide == nil && v.Phase != battle.Planning {
		lines = append(lines, "The players see the figures of neither side. Name theirs with battle players.")
	}
	for _, f := range v.Fights {
		lines = append(lines, fmt.Sprintf("Fight %d waits: %s against %s.", f.Number, f.Character, f.Foe))
	}
	return append(lines, v.Notes...)
}
