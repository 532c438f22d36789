package main

import (
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
)

type duelApplyCmd struct {
	duelArg
	Healed bool `help:"Anyone left dying is healed in time. Otherwise they die."`
}

func (c *duelApplyCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, isMelee bool) error { return c.apply(s, id, isMelee) })
}

func (c *duelApplyCmd) apply(s *session, id entity.ID, isMelee bool) error {
	settleDying := c.settleDyingInDuel
	if isMelee {
		settleDying = c.settleDyingInMelee
	}
	if err := settleDying(s, id); err != nil {
		return err
	}
	return s.ApplyFight(id)
}

const leftDying = " was left dying, and no help came; --healed would have saved them."

func (c *duelApplyCmd) settleDyingInDuel(s *session, id entity.ID) error {
	d := s.Campaign().Duels.Get(id)
	if len(d.Doomed()) == 0 {
		s.noteUnneeded("--healed", "nobody was left dying")
	}
	return each(d.Doomed(), func(side duel.Side) error {
		if c.Healed {
			return s.HealDying(id, side)
		}
		s.note(d.Fighter(side).Name + leftDying)
		return s.WaitOnDying(id, side, d.Fighter(side).Countdown.Left)
	})
}

func (c *duelApplyCmd) settleDyingInMelee(s *session, id entity.ID) error {
	m := s.Campaign().Melees.Get(id)
	anyDying := false
	for _, fighter := range m.State.Fighters {
		if m.Stage != melee.Over || !fighter.Doomed() || fighter.Aided {
			continue
		}
		anyDying = true
		if !c.Healed {
			s.note(fighter.Name + leftDying)
		} else if err := s.SpareDying(id, fighter.ID, true); err != nil {
			return err
		}
	}
	if !anyDying {
		s.noteUnneeded("--healed", "nobody was left dying")
	}
	return nil
}

type duelAutoCmd struct {
	duelApplyCmd
	Preview bool `help:"Leave the results to be applied later."`
}

func (c *duelAutoCmd) Change(s *session) error {
	if err := s.refuseUnused(unused{c.Preview, "--healed", "a preview settles nobody, so give it to duel apply"}); err != nil {
		return err
	}
	return c.play(s, func(id entity.ID, isMelee bool) error {
		fight := s.Campaign().FightSummary(id)
		if fight.Phase == combat.Over && !c.Preview {
			return c.apply(s, id, isMelee)
		}
		if isMelee {
			s.note("Muster chose for everyone.")
		} else {
			s.note("Muster plotted and chose for both sides.")
		}
		if err := s.PlayOutFight(id); err != nil || c.Preview {
			return err
		}
		return s.TogetherAs("Play out the "+fight.Game.Noun(), func() error { return c.apply(s, id, isMelee) })
	})
}
