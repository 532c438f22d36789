package main

import (
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
)

type duelApplyCmd struct {
	duelArg
	Healed bool `help:"Anyone left dying is healed in time. Otherwise only PCs and victors who merely bleed are tended."`
}

func (c *duelApplyCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, _ bool) error { return c.apply(s, id) })
}

func (c *duelApplyCmd) apply(s *session, id entity.ID) error {
	unaided := s.Unaided(id)
	if len(unaided) == 0 {
		s.noteUnneeded("--healed", "nobody was left dying")
	}
	err := each(unaided, func(f *d20.Fighter) error {
		if c.Healed {
			return s.SpareDying(id, f.ID, true)
		}
		s.note(f.Name + " was left dying, and no help came; --healed would have saved them.")
		return nil
	})
	if err != nil {
		return err
	}
	return s.ApplyFight(id)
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
			return c.apply(s, id)
		}
		if isMelee {
			s.note("Muster chose for everyone.")
		} else {
			s.note("Muster plotted and chose for both sides.")
		}
		if err := s.PlayOutFight(id); err != nil || c.Preview {
			return err
		}
		return s.TogetherAs("Play out the "+fight.Game.Noun(), func() error { return c.apply(s, id) })
	})
}
