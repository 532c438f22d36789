package melee

import (
	"muster/domain/ask"
	"muster/domain/dice"
)

// Simulate plays a copy of the melee to its end with some dice of its own, and gives that copy, which has no log.
// It ends just as PlayOut would with the same dice. Several goroutines may simulate one melee at once.
func (m *Melee) Simulate(g *dice.Generator) (*Melee, error) {
	played := m.Clone()
	if err := played.PlayOut(); err != nil {
		return nil, err
	}
	if step := played.nextStep(); step != nil && m.Pending != nil {
		if err := played.playStep(step, m.Pending.Finish(g)); err != nil {
			return nil, err
		}
	}
	played.quiet = true
	a := played.newAction(ask.Quiet(g))
	for step := played.nextStep(); step != nil; step = played.nextStep() {
		a.Round = played.State.Round
		if !a.idle {
			a.noteHealth()
			a.actor, a.foe = nil, nil
			a.order = Order{}
		}
		a.play(step)
		if a.Err != nil {
			return nil, a.Err
		}
		played.endIfDecided()
	}
	played.logged = nil
	return played, nil
}

// isTroubled reports whether anything about the fighter might need following up after a step.
func (c *Combatant) isTroubled() bool {
	entangled := c.Holders != nil || c.ClingsTo != 0 || c.Main.Grip != "" || c.Off.Grip != ""
	return entangled || len(c.Conditions) > 0 || c.Underway != nil || c.Fate.IsSpellbound()
}

// attackIfPlain spares a simulation the weighing of moves for an actor who can only attack, and reports whether it has.
// If nothing could come between the order and the blow, it strikes at once.
func (a *action) attackIfPlain() bool {
	a.setOrder(Order{Move: Attack})
	if !a.hasNothingButToAttack() {
		return false
	}
	attack := a.attackMove(&a.blow)
	a.complete(&attack)
	if attack.Bar != "" {
		return false
	}
	a.PrepareAhead(attack.blow)
	if attack.blow.Roll.LowestHittingFace() > 20 {
		return false
	}
	if a.calm && !a.Setup.InPress {
		a.playMove(&attack)
	} else {
		a.State.Order = &Order{Move: Attack, Target: a.foe.ID}
	}
	return true
}
