package main

import (
	"muster/domain/battle"
	"muster/domain/entity"
)

type battleAftermathCmd struct {
	battleArg
	Preview         bool          `help:"Roll and show the aftermath, but leave it to be applied later."`
	Parley          bool          `xor:"night" help:"End an undecided battle in a draw."`
	Withdraw        *battle.Side  `xor:"night" placeholder:"SIDE" help:"End an undecided battle with this side leaving by night."`
	WoundedCaptured []battle.Side `placeholder:"SIDE" help:"A side whose wounded are captured."`
	CapFoes         []battle.Side `placeholder:"SIDE" help:"A side whose tally of foes is limited to the enemy's losses."`
	LeftBehind      []string      `sep:"none" placeholder:"CHARACTER" help:"Someone left on the field to be captured."`
	Free            []string      `sep:"none" placeholder:"CHARACTER" help:"A captive freed by their victorious side."`
	Fate            []string      `sep:"none" placeholder:"CHARACTER=FATE" help:"free, ransom, prison or death for the party's prisoner."`
}

func (c *battleAftermathCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID) error {
		if err := c.endBattle(s, id); err != nil {
			return err
		}
		if err := c.decideSides(s, id); err != nil {
			return err
		}
		if err := c.decideCaptives(s, id); err != nil {
			return err
		}
		b := s.Campaign().Battles.Get(id)
		for _, side := range battle.Sides() {
			if boast := b.FoeTallyWarning(side); boast != "" && !b.Aftermath.Decisions.Sides[side].CapFoes {
				s.note(boast + " The tally stands; --cap-foes limits it.")
			}
		}
		if c.Preview {
			return nil
		}
		s.noteFightsPassedOver(id)
		return s.ApplyAftermath(id)
	})
}

func (c *battleAftermathCmd) endBattle(s *session, id entity.ID) error {
	switch {
	case c.Parley:
		return s.Parley(id)
	case c.Withdraw != nil:
		return s.SlipAway(id, *c.Withdraw)
	case s.Campaign().Battles.Get(id).Phase != battle.InAftermath:
		return s.ConcludeBattle(id)
	}
	return nil
}

func (c *battleAftermathCmd) decideSides(s *session, id entity.ID) error {
	if err := each(c.WoundedCaptured, func(side battle.Side) error { return s.SetWoundedCaptured(id, side, true) }); err != nil {
		return err
	}
	return each(c.CapFoes, func(side battle.Side) error { return s.CapFoes(id, side, true) })
}

func (c *battleAftermathCmd) decideCaptives(s *session, id entity.ID) error {
	for _, name := range c.LeftBehind {
		if err := s.withHero(id, name, func(hero entity.ID) error { return s.LeaveBehind(id, hero, true) }); err != nil {
			return err
		}
	}
	for _, name := range c.Free {
		if err := s.withHero(id, name, func(hero entity.ID) error { return s.FreeCaptive(id, hero, true) }); err != nil {
			return err
		}
	}
	return pairFlag{"--fate", "CHARACTER=FATE"}.each(c.Fate, func(name, fate string) error {
		return s.withHero(id, name, func(hero entity.ID) error {
			return s.ChooseCaptiveFate(id, hero, battle.CaptiveFate(entity.Fold(fate)))
		})
	})
}
