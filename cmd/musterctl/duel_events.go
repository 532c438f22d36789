package main

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
)

// onFighter acts on a character in a duel or in a melee.
func (s *session) onFighter(fight, name string, inDuel func(entity.ID, duel.Side) error, inMelee func(id, who entity.ID) error) error {
	return s.playDuel(fight, func(id entity.ID) error {
		return s.onSide(id, name, func(side duel.Side) error { return inDuel(id, side) })
	}, func(id entity.ID) error {
		return s.onCharacter(name, func(who entity.ID) error { return inMelee(id, who) })()
	})
}

type duelYieldCmd struct {
	Name      string `arg:""`
	Character string `arg:""`
	Flee      bool   `help:"Run away rather than surrender."`
}

func (c *duelYieldCmd) Run(s *session) error {
	fate := d20.Yielded
	if c.Flee {
		fate = d20.Fled
	}
	return s.onFighter(c.Name, c.Character,
		func(id entity.ID, side duel.Side) error {
			return s.QuitFight(id, s.Campaign().Duels.Get(id).Fighter(side).ID, fate)
		},
		func(id, who entity.ID) error { return s.QuitFight(id, who, fate) })
}

type duelPartCmd struct {
	Name string `arg:""`
	Why  string `help:"A note for the log."`
}

func (c *duelPartCmd) Run(s *session) error {
	return s.playDuel(c.Name, func(id entity.ID) error { return s.PartFight(id, c.Why) }, func(id entity.ID) error { return s.PartFight(id, c.Why) })
}

type duelJoinCmd struct {
	Name      string `arg:""`
	Character string `arg:""`
	Side      string `arg:"" enum:"a,b" help:"a or b."`
}

func (c *duelJoinCmd) Run(s *session) error {
	return s.playDuel(c.Name, func(entity.ID) error { return errors.New("a duel is for two alone: end it with duel part") }, func(id entity.ID) error {
		return s.onCharacter(c.Character, func(who entity.ID) error {
			return s.EnterMelee(id, melee.Side(slices.Index(sideNames[:], c.Side)), who)
		})()
	})
}

type duelPerilCmd struct {
	Name      string           `arg:""`
	Character string           `arg:""`
	Kind      melee.HazardKind `arg:"" help:"damage, healing, save, item-save, fall, cross-oil, leap-oil, sleep, fear or mind-reading."`
	Amount    dice.Expr        `arg:"" optional:"" help:"The damage or healing, such as 7 or 3d6. A save halves damage."`
	Save      string           `enum:"death,petrification,wands,breath,spells" default:"death" help:"The saving throw: ${enum}."`
	Bonus     int              `help:"Added to a saving throw; for an item, its magic plus."`
	Feet      int              `help:"The height of a fall."`
	Material  string           `help:"What an item is made of, such as glass."`
	Against   string           `help:"What an item saves against, such as fireball."`
}

func (c *duelPerilCmd) Run(s *session) error {
	return s.onFighter(c.Name, c.Character, func(id entity.ID, side duel.Side) error {
		if c.Kind != melee.Healing || c.Amount.Count > 0 {
			return errors.New("the only peril in a duel is healing, by a plain figure")
		}
		return s.CureDuelist(id, side, c.Amount.Total(0))
	}, func(id, who entity.ID) error {
		p := melee.Hazard{
			Kind: c.Kind, Who: who, Dice: c.Amount, Figure: c.Bonus, Material: c.Material, Against: c.Against,
			Save: slices.Index([]string{"death", "petrification", "wands", "breath", "spells"}, c.Save),
		}
		if c.Kind == melee.Fall {
			if p.Figure = c.Feet; c.Feet == 0 {
				return fmt.Errorf("say how far %s falls, with --feet", c.Character)
			}
		}
		return s.ApplyHazard(id, p)
	})
}
