package main

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
)

type battleListCmd struct{}

func (*battleListCmd) Run(s *session) error {
	campaign, err := s.read()
	if err != nil {
		return err
	}
	return s.show(listOf(campaign.Battles.All(), s.viewBattle))
}

type battleShowCmd struct {
	Name string `arg:""`
}

func (c *battleShowCmd) Run(s *session) error {
	if _, err := s.read(); err != nil {
		return err
	}
	return s.showBattle(c.Name, 0)
}

type battleRemoveCmd struct {
	Name string `arg:""`
}

func (c *battleRemoveCmd) Run(s *session) error {
	return s.finish(func() error {
		id, err := idOf(s.Campaign().BattleNames(), c.Name)
		if err != nil {
			return err
		}
		return s.RemoveBattle(id)
	})
}

// reportBattle changes a battle and shows it with what that added to its log.
func (s *session) reportBattle(name string, actions func() error) error {
	var before entity.ID
	if err := s.change(func() error { before = s.History().LastID; return actions() }); err != nil {
		return err
	}
	return s.showBattle(name, before)
}

func (s *session) showBattle(name string, after entity.ID) error {
	b, err := s.Campaign().FindBattle(name)
	if err != nil {
		return err
	}
	log, err := s.BattleLog(b.ID)
	if err != nil {
		return err
	}
	v := s.viewBattle(b)
	for _, e := range log {
		if e.ID > after {
			v.log = append(v.log, e.Title())
			for _, line := range b.Working(e) {
				v.log = append(v.log, "  "+line)
			}
		}
	}
	return s.show(v)
}

type battleView struct {
	Name        string         `json:"name"`
	Phase       battle.Phase   `json:"phase"`
	Day         int            `json:"day"`
	Turn        int            `json:"turn"`
	TurnMinutes int            `json:"turn_minutes"`
	Outcome     battle.Outcome `json:"outcome"`
	Attacker    sideView       `json:"attacker"`
	Defender    sideView       `json:"defender"`
	Characters  []heroView     `json:"characters"`
	Fights      []fightView    `json:"fights"`
	Notes       []string       `json:"notes"`

	standing       string
	log, aftermath []string
}

type sideView struct {
	Army        string `json:"army"`
	AP          int    `json:"ap"`
	StartAP     int    `json:"start_ap"`
	Demoralised bool   `json:"demoralised"`
	Men         int    `json:"men"`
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
		Characters: []heroView{}, Fights: []fightView{}, Notes: append([]string{}, s.notes...), standing: b.Standing(),
	}
	opening := b.Opening
	if b.Phase == battle.Planning {
		opening, v.Outcome = b.Plan.Open(s.Muster(&b.Plan)), battle.Ongoing
	}
	v.TurnMinutes = opening.Minutes.Total()
	for i, into := range []*sideView{&v.Attacker, &v.Defender} {
		host, ranks := opening.Hosts[i], b.State.Sides[i]
		*into = sideView{Army: host.Name, AP: host.Start.Total(), StartAP: host.Start.Total(), Men: host.Headcount}
		if b.Phase != battle.Planning {
			into.AP, into.Demoralised, into.Men = ranks.AP, ranks.Demoralised, b.MenLeft(battle.Side(i)).Total()
		}
	}
	for _, h := range b.State.Heroes {
		if !h.Aloof {
			v.Characters = append(v.Characters, heroView{h.Name, h.Side, h.Role, h.Stance, h.Condition, h.HP, h.DP, h.Foes})
		}
	}
	for _, f := range b.Unfought() {
		v.Fights = append(v.Fights, fightView{f.Number, b.Hero(f.Hero).Name, f.Foe, f.Level})
	}
	if result := b.Aftermath.Result; result != nil {
		v.aftermath = aftermathLines(b, result)
	}
	return v
}

func aftermathLines(b *battle.Battle, result *battle.Result) []string {
	lines := []string{""}
	for side, toll := range result.Sides {
		men := toll.Men()
		lines = append(lines, fmt.Sprintf("%s: %d dead, %d wounded, %d captured, %d fit.", b.Army(battle.Side(side)), men.Dead, men.Wounded, men.Captured, men.Fit()))
	}
	for _, a := range result.Awards {
		story := slices.DeleteFunc(append([]string{"XP " + a.XP.String()}, append(slices.Clone(a.Honours), a.Fate)...), func(part string) bool { return part == "" })
		lines = append(lines, b.Hero(a.Hero).Name+": "+strings.Join(story, "; "))
	}
	return lines
}

func (v battleView) row() string {
	return fmt.Sprintf("%s\t%s against %s\t%s", v.Name, v.Attacker.Army, v.Defender.Army, v.standing)
}

func (v battleView) lines() []string {
	lines := slices.Concat(v.log, v.aftermath, []string{"", fmt.Sprintf("%s: %s (%d minutes a turn)", v.Name, v.standing, v.TurnMinutes)})
	for _, side := range []sideView{v.Attacker, v.Defender} {
		line := fmt.Sprintf("  %s\t%d of %d AP\t%s", side.Army, side.AP, side.StartAP, army.Men(side.Men))
		if side.Demoralised && v.Outcome == battle.Ongoing {
			line += "\tdemoralised"
		}
		lines = append(lines, line)
	}
	for _, h := range v.Characters {
		lines = append(lines, fmt.Sprintf("  %s\t%s, %s\t%d hp\t%s", h.Name, h.Role, h.Stance, h.HP, h.Condition))
	}
	for _, f := range v.Fights {
		lines = append(lines, fmt.Sprintf("Fight %d waits: %s against %s.", f.Number, f.Character, f.Foe))
	}
	return append(lines, v.Notes...)
}
