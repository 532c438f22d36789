package main

import (
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
)

// stuntFlags are what the GM says of a stunt, in a duel or a melee.
type stuntFlags struct {
	Damage   dice.Expr `placeholder:"DICE" help:"What a heavy object does; 1d8 by default."`
	Stuns    bool      `help:"A heavy object stuns, and does not pin."`
	Object   string    `placeholder:"NAME" help:"What is seized as a weapon, such as a bottle or a chair."`
	Hot      bool      `help:"What is seized is hot from the fire."`
	Fixed    bool      `help:"What is seized must be wrenched free."`
	Familiar bool      `help:"What is seized is much like a weapon of the fighter's."`
	FairFoe  bool      `help:"The foe expects no dirty trick."`
}

func (f *stuntFlags) details() d20.StuntDetails {
	return d20.StuntDetails{
		Damage: f.Damage, Stuns: f.Stuns, Item: f.Object, Hot: f.Hot, Fixed: f.Fixed, Familiar: f.Familiar, FairFoe: f.FairFoe,
	}
}

// checkFor refuses a stunt that there is not, and any flag that none of the stunts can use.
func (f *stuntFlags) checkFor(s *session, stunts ...d20.Stunt) error {
	for _, stunt := range stunts {
		if err := entity.CheckOneOf("a stunt", stunt, d20.Stunts()...); err != nil {
			return err
		}
	}
	seizes := slices.Contains(stunts, d20.Seize)
	if seizes && f.Object == "" {
		var objects []string
		for _, object := range s.Rules().Duel.Improvised {
			objects = append(objects, object.Name)
		}
		return fmt.Errorf("say what is seized, with --object: %s", explain.List(objects, "or"))
	}
	// An object that there is not is refused with the stunt.
	object, err := s.Rules().Duel.ImprovisedWeapon(f.Object)
	return s.refuseUnused(
		unused{!slices.ContainsFunc(stunts, d20.Stunt.Heavy), "--damage --stuns", "it is for a stunt that brings something heavy down"},
		unused{!seizes, "--object --hot --fixed --familiar", "it is for the stunt seize"},
		unused{err == nil && !object.Is("heats"), "--hot", "a " + object.Name + " holds no heat"},
		unused{!slices.Contains(stunts, d20.DirtyTrick), "--fair-foe", "it is for the stunt dirty-trick"},
	)
}
