package main

import (
	"errors"
	"fmt"

	"muster/domain/entity"
)

type duelRankCmd struct {
	duelArg
	Rank       string   `arg:"" enum:"front,back" help:"front or back."`
	Characters []string `arg:"" name:"character"`
}

func (c *duelRankCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, isMelee bool) error {
		if !isMelee {
			return errors.New("a duel has no ranks")
		}
		return s.setRank(id, c.Rank == "back", c.Characters)
	})
}

// setRank has the named fighters, if there are any, stand back or in front.
func (s *session) setRank(id entity.ID, back bool, names []string) error {
	who, err := s.findCharacters(names)
	if err != nil || len(who) == 0 {
		return err
	}
	for i, character := range who {
		if s.Campaign().Melees.Get(id).Setup.Entrant(character) == nil {
			return fmt.Errorf("%s is not in this melee", names[i])
		}
	}
	return s.SetRank(id, back, who...)
}

// chooseActor gives the turn to the named fighter, if there is one.
func (s *session) chooseActor(id entity.ID, name string) error {
	who, err := s.findOptionalCharacter(name)
	if err != nil || who == 0 {
		return err
	}
	if err := s.ChooseActor(id, who); err != nil {
		return err
	}
	if actor := s.Campaign().Melees.Get(id).Actor(); actor == nil || actor.ID != who {
		return fmt.Errorf("%s takes no order now: Muster plays that turn", name)
	}
	return nil
}
