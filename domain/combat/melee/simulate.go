package melee

import (
	"sync"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
)

// Simulate plays a copy of the melee to its end with some dice of its own, and gives that copy, which has no log.
// It ends just as PlayOut would with the same dice. Several goroutines may simulate one melee at once.
func (m *Melee) Simulate(g *dice.Generator) (*Melee, error) {
	played := spent.Get().(*Melee)
	m.copyTo(played)
	if err := played.PlayOut(); err != nil {
		return nil, err
	}
	if step := played.nextStep(); step != nil && m.Pending != nil {
		if err := played.playStep(step, m.Pending.Finish(g)); err != nil {
			return nil, err
		}
	}
	played.quiet = true
	a := played.startSimulation(g)
	a.hasPlayers = played.anyFighter(func(c *Combatant) bool { return c.Player })
	for step := played.nextStep(); step != nil; step = played.nextStep() {
		a.BeginStep(played.State.Round)
		if !a.calm {
			a.noteHealth()
		}
		a.play(step)
		a.forgetOrder()
		if a.Err != nil {
			return nil, a.Err
		}
		played.endIfDecided()
	}
	played.logged = nil
	played.quiet, played.calm = false, false
	return played, nil
}

// startSimulation gives the melee's own quiet action, as good as new.
func (m *Melee) startSimulation(g *dice.Generator) *action {
	if m.simulation == nil {
		m.simulation = &action{Melee: m, Action: new(d20.Action)}
	}
	m.simulation.Restart(m.simulation.setting(), m.State.Round, ask.Quiet(g))
	return m.simulation
}

// forgetOrder clears away any order that a step has had.
func (a *action) forgetOrder() {
	if a.actor != nil {
		a.actor, a.foe = nil, nil
		a.order = Order{}
	}
}

// spent holds the room of simulations that have been read.
var spent = sync.Pool{New: func() any { return new(Melee) }}

// Recycle lets a later simulation use the room of one that Simulate gave. Nothing of it may be used afterwards.
func (m *Melee) Recycle() { spent.Put(m) }

// isTroubled reports whether anything about the fighter might need following up after a step.
func (c *Combatant) isTroubled() bool {
	entangled := c.Holders != nil || c.ClingsTo != 0 || c.Main.Grip != "" || c.Off.Grip != ""
	return entangled || len(c.Conditions) > 0 || c.Underway != nil || c.Fate.IsSpellbound()
}

// attackIfPlain spares a simulation the weighing of moves for an actor who can only attack, and reports whether it has.
// If nothing could come between the order and the blow, it strikes at once.
func (a *action) attackIfPlain() bool {
	a.order.Move = Attack
	a.findActorAndFoe()
	if !a.hasNothingButToAttack() {
		return false
	}
	var attack move
	a.setAttackMove(&attack, &a.blow)
	a.complete(&attack)
	if attack.Bar != "" {
		return false
	}
	a.PrepareAhead(attack.blow)
	if attack.blow.Roll.LowestHittingFace() > 20 {
		return false
	}
	if a.calm && !a.Setup.InPress {
		foe := a.foe
		a.playMove(&attack)
		a.keptCalm = !a.actor.isTroubled() && !foe.isTroubled()
		if a.keptCalm && a.actor.Tally.Done {
			a.passTurnOn()
		}
	} else {
		a.State.Order = &Order{Move: Attack, Target: a.foe.ID}
	}
	return true
}
