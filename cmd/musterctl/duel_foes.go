package main

import (
	"errors"
	"slices"

	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/phrase"
)

func sideNamed(name string) melee.Side { return melee.Side(slices.Index(sideNames[:], name)) }

type duelFoesCmd struct {
	duelArg
	Line string `arg:"" help:"Such as '2d6 gnolls', or a stat block."`
	Side string `enum:"a,b" default:"b" help:"a or b."`
}

func (c *duelFoesCmd) Change(s *session) error {
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	return s.enterFoes(fight.ID, sideNamed(c.Side), c.Line)
}

// enterFoes brings in the foes of a line or a stat block, and tells of whatever in it was not understood.
func (s *session) enterFoes(id entity.ID, side melee.Side, text string) error {
	s.noteRemarks(s.ReadFoes(text))
	return s.EnterTypedFoes(id, side, text)
}

func (s *session) noteRemarks(reading []phrase.Row) {
	for _, row := range reading {
		if row.Remark != "" {
			s.note(row.Who + ": " + row.Remark)
		}
	}
}

type duelMoraleCmd struct {
	duelArg
	Side   string             `arg:"" enum:"a,b" help:"a or b."`
	Bonus  int                `help:"Added to every score, as 10 for an elite or -30 for cowards."`
	Result melee.MoraleResult `enum:",hold,withdraw,flee,surrender" default:"" help:"hold, withdraw, flee or surrender, by decree."`
	Leader string             `placeholder:"CHARACTER" help:"Who leads the side, from now on."`
}

func (c *duelMoraleCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, isMelee bool) error {
		if !isMelee {
			return errors.New("morale is checked in a melee: on the plot, use duel yield")
		}
		if err := c.setLeader(s, id); err != nil {
			return err
		}
		return s.CheckMorale(id, melee.MoraleCall{Side: sideNamed(c.Side), Bonus: c.Bonus, Result: c.Result})
	})
}

func (c *duelMoraleCmd) setLeader(s *session, id entity.ID) error {
	who, err := s.findOptionalCharacter(c.Leader)
	if err != nil || who == 0 {
		return err
	}
	m, side := s.Campaign().Melees.Get(id), sideNamed(c.Side)
	switch {
	case !slices.Contains(m.IDsOn(side), who):
		return errors.New(c.Leader + " is not on that side")
	case m.Leader(side) == m.Fighter(who):
		return nil
	}
	return s.SetLeader(id, who, true)
}

type duelKeepCmd struct {
	Name      string `arg:""`
	Character string `arg:""`
	Prisoner  bool   `help:"As a captive: a loser who has yielded or lies helpless."`
}

func (c *duelKeepCmd) Change(s *session) error {
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	return s.withCharacter(c.Character, func(who entity.ID) error {
		if c.Prisoner {
			return s.TakePrisoner(fight.ID, who)
		}
		return s.KeepFoe(fight.ID, who)
	})
}
