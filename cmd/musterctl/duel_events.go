package main

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
)

type duelYieldCmd struct {
	duelArg
	Character string `arg:""`
	Flee      bool   `help:"Run away rather than surrender."`
}

func (c *duelYieldCmd) Change(s *session) error {
	fate := d20.Yielded
	if c.Flee {
		fate = d20.Fled
	}
	return c.play(s, func(id entity.ID, isMelee bool) error {
		if !isMelee {
			if _, err := s.findDuelist(id, c.Character); err != nil {
				return err
			}
		}
		return s.withCharacter(c.Character, func(who entity.ID) error { return s.QuitFight(id, who, fate) })
	})
}

type duelPartCmd struct {
	duelArg
	Why string `help:"A note for the log."`
}

func (c *duelPartCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, _ bool) error { return s.PartFight(id, c.Why) })
}

type duelSlayCmd struct {
	duelArg
	Character string `arg:""`
}

func (c *duelSlayCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, _ bool) error {
		return s.withCharacter(c.Character, func(who entity.ID) error { return s.Slay(id, who) })
	})
}

type duelPerilCmd struct {
	duelArg
	Character string `arg:""`

	Kind melee.HazardKind `arg:"" help:"damage, healing, save, item-save, fall, cross-oil, leap-oil, sleep, fear or mind-reading."`

	Amount   dice.Expr `arg:"" optional:"" help:"The damage or healing, such as 7 or 3d6."`
	Also     []string  `sep:"none" placeholder:"CHARACTER" help:"Someone else whom it befalls, with the same roll of damage."`
	Save     string    `enum:"death,petrification,wands,breath,spells" default:"death" help:"The save, for half damage: ${enum}."`
	Bonus    int       `help:"Added to a saving throw; for an item, its magic plus."`
	Feet     int       `help:"The height of a fall."`
	Material string    `help:"What an item is made of, such as glass."`
	Against  string    `help:"What an item saves against, such as fireball."`
}

// kind is the hazard to apply. Damage with a saving throw named is a save for half.
func (c *duelPerilCmd) kind(s *session) melee.HazardKind {
	if c.Kind == melee.Damage && s.gave("--save") && !c.Amount.IsZero() {
		return melee.SavingThrow
	}
	return c.Kind
}

func (c *duelPerilCmd) checkFlags(s *session) error {
	kind := c.kind(s)
	if err := entity.CheckOneOf("a peril", kind, melee.HazardKinds()...); err != nil {
		return err
	}
	saves, itemSaves := kind == melee.SavingThrow, kind == melee.ItemSave
	return s.refuseUnused(
		unused{!saves && kind != melee.Damage && kind != melee.Healing, "AMOUNT", "it is for damage, healing or a save"},
		unused{!saves, "--save", "it is for a save, or for an amount of damage that a save halves"},
		unused{!saves && !itemSaves, "--bonus", "no saving throw is made"},
		unused{itemSaves && c.Bonus < 0, "--bonus", "an item's plus cannot be negative"},
		unused{kind != melee.Fall, "--feet", "it is for a fall"},
		unused{!itemSaves, "--material --against", "it is for an item-save"},
	)
}

func (c *duelPerilCmd) Change(s *session) error {
	if err := c.checkFlags(s); err != nil {
		return err
	}
	return c.play(s, func(id entity.ID, isMelee bool) error {
		if isMelee {
			return s.withCharacter(c.Character, func(who entity.ID) error { return c.applyInMelee(s, id, who) })
		}
		side, err := s.findDuelist(id, c.Character)
		if err != nil {
			return err
		}
		if c.Kind != melee.Healing || c.Amount.Count > 0 || c.Also != nil {
			return errors.New("the only peril in a duel is healing, of one duelist by a plain figure")
		}
		return s.CureDuelist(id, side, c.Amount.Total(0))
	})
}

func (c *duelPerilCmd) applyInMelee(s *session, id, who entity.ID) error {
	hazard := melee.Hazard{
		Kind: c.kind(s), Who: who, Dice: c.Amount, Figure: c.Bonus, Material: c.Material, Against: c.Against,
		Save: slices.Index([]string{"death", "petrification", "wands", "breath", "spells"}, c.Save),
	}
	if c.Kind == melee.Fall {
		if c.Feet == 0 {
			return fmt.Errorf("say how far %s falls, with --feet", c.Character)
		}
		hazard.Figure = c.Feet
	}
	others, err := s.findCharacters(c.Also)
	if err != nil {
		return err
	}
	hazard.Others = others
	return s.ApplyHazard(id, hazard)
}
