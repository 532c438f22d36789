package main

import (
	"muster/domain/combat/d20"
	"muster/domain/entity"
)

type duelEffectCmd struct {
	duelArg
	Label  string   `arg:"" help:"Any name."`
	On     []string `required:"" sep:"none" placeholder:"CHARACTER" help:"Whom it is on."`
	Others []string `arg:"" optional:"" name:"character" help:"More of them, so that --on can be followed by several."`
	Rounds int      `required:"" help:"How long it lasts, counting the round that is being fought or about to be."`
	ToHit  int      `help:"Added to their attack rolls."`
	Damage int      `help:"Added to their blows."`
	AC     int      `name:"ac" help:"Added to their armour class, so that -2 makes it better."`
	Saves  int      `help:"Added to their saving throws."`
}

func (c *duelEffectCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, _ bool) error {
		on, err := s.findCharacters(append(c.On, c.Others...))
		if err != nil {
			return err
		}
		effect := d20.OwnEffect{Label: c.Label, ToHit: c.ToHit, Damage: c.Damage, AC: c.AC, Saves: c.Saves}
		return s.AddEffect(id, effect, c.Rounds, on...)
	})
}
