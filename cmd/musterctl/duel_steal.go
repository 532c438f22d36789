package main

import (
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
)

type duelStealCmd struct {
	Name      string `arg:""`
	Character string `arg:"" help:"The onlooker."`
	Pass      string `arg:"" optional:"" help:"Needed only if several were made."`
}

func (c *duelStealCmd) Change(s *session) error {
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	thief, err := s.findCharacter(c.Character)
	if err != nil {
		return err
	}
	use, err := c.findUse(s.PassesSeen(fight.ID))
	if err != nil {
		return err
	}
	return s.afterWaitingLessons(func() error { return s.StealPass(fight.ID, use, thief) })
}

// findUse is the first use of the pass that is named or, with none named, of the only one that was made.
func (c *duelStealCmd) findUse(seen []d20.PassUse) (d20.PassUse, error) {
	var names []string
	for _, use := range seen {
		if entity.Fold(use.Pass) == entity.Fold(c.Pass) {
			return use, nil
		}
		if !slices.Contains(names, use.Pass) {
			names = append(names, use.Pass)
		}
	}
	switch {
	case len(names) == 0:
		return d20.PassUse{}, fmt.Errorf("no pass has been made in %s", c.Name)
	case len(names) == 1 && c.Pass == "":
		return seen[0], nil
	}
	return d20.PassUse{}, fmt.Errorf("name a pass that was made in %s: %s", c.Name, explain.List(names, "or"))
}

func (c *duelStealCmd) Show(s *session) error {
	return s.showWithChronicle(func() error { return s.showPupil(c.Character) })
}
