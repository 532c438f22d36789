package main

import (
	"fmt"

	"muster/domain/entity"
)

type duelJoinCmd struct {
	duelArg
	Character string `arg:""`
	Side      string `arg:"" enum:"a,b" help:"a or b."`
}

func (c *duelJoinCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, _ bool) error {
		who, err := s.findCharacter(c.Character)
		if err != nil {
			return err
		}
		if err := s.EnterMelee(id, sideNamed(c.Side), who); err != nil {
			return err
		}
		setup := &s.Campaign().Melees.Get(id).Setup
		s.noteEntrant(setup, *setup.Entrant(who))
		return nil
	})
}

type duelToPlotCmd struct{ duelArg }

func (c *duelToPlotCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, isMelee bool) error {
		if !isMelee {
			return fmt.Errorf("%s is on the plot already", c.Name)
		}
		return s.TakeToPlot(id)
	})
}

type duelToMeleeCmd struct{ duelArg }

func (c *duelToMeleeCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, isMelee bool) error {
		if isMelee {
			return fmt.Errorf("%s is a melee already", c.Name)
		}
		return s.LeavePlot(id)
	})
}
