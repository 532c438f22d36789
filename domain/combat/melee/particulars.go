package melee

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/rules"
)

// Particulars says which parts of an order count for its move.
type Particulars struct {
	// AttackRoll stands for the target, and for Rear, Unseen, Fleeing, Cover and Bonus.
	AttackRoll            bool
	Range, Lethal, Subdue bool
	Moving, Near          bool
	Feet, Stones, Turns   bool
	// Target counts for some moves that have no attack roll.
	Target bool
	// InReach counts only if there is something for it to overrule.
	InReach bool
	// ByHand is set for a move with no attack roll that must reach its target, so that InReach may count.
	ByHand bool
	// Overruled counts only if there is no slot for a spell, or undead have been turned already.
	Overruled bool
}

// ParticularsOf says which parts count of an order to the fighter whose turn it is. It refuses a move that is barred.
func (m *Melee) ParticularsOf(o Order) (Particulars, error) {
	if err := m.requireStage(m.Actor() != nil); err != nil {
		return Particulars{}, err
	}
	a := m.newAction(nil)
	a.setOrder(o)
	ordered, err := a.orderedMove()
	if err != nil || ordered.blow == nil {
		holdsCloak := o.Move == Stunt && d20.Stunt(ordered.Item) == d20.HoldCloak
		return Particulars{
			Target:    holdsCloak || slices.Contains([]Move{d20.CounterTrap, d20.CounterDisarm, Cast, TurnUndead, Slay, Bind}, o.Move),
			ByHand:    ordered.byHand || ordered.Spell != nil && ordered.Spell.Touch,
			InReach:   ordered.byHand && a.distanceRefusal(&ordered) != "" || ordered.Spell != nil && a.hasTargetOutOfReach(*ordered.Spell),
			Overruled: ordered.needsOverrule != "",
		}, err
	}
	var technique rules.Technique
	if o.Move == Technique {
		technique, _ = m.Rules.KungFu.Technique(ordered.Item) // the move was made from it
	}
	missile := ordered.blow.RangeStep > 0
	flings := technique.Use == rules.UseHurl
	wounds := blowWounds(o.Move, technique)
	outOfSplash := func(id entity.ID) bool {
		c := m.Fighter(id)
		return c == nil || c == a.foe || !c.onField()
	}
	return Particulars{
		AttackRoll: true,
		InReach:    a.distanceRefusal(&ordered) != "",
		Range:      missile,
		Lethal:     wounds && ordered.blow.Unarmed || o.Move == Takedown,
		Subdue:     wounds && !ordered.blow.Unarmed && !missile,
		Moving:     flings || o.Move == d20.Trip,
		Near:       (o.Move == Lob || o.Move == Stunt && d20.Stunt(ordered.Item).Heavy()) && !slices.ContainsFunc(o.Near, outOfSplash),
		Feet:       flings || o.Move == Takedown || o.Move == Shove || o.Move == Boulder,
		Stones:     o.Move == Boulder,
		Turns:      technique.Use == rules.UseLingering,
	}, nil
}

// blowWounds reports whether a move with an attack roll does its blow's own damage.
func blowWounds(move Move, technique rules.Technique) bool {
	switch technique.Use {
	case rules.UseStrike, rules.UseLingering, rules.UseHurl:
		return technique.Wounds
	case rules.UseBreaker:
		return false
	}
	others := []Move{Grapple, Takedown, Shove, BreakFree, Unhorse, Lob, Stunt, SpellAttack, d20.Sap, d20.Trip, d20.Trap, d20.Disarm}
	return !slices.Contains(others, move)
}
