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
		a.actor, a.foe = nil, nil
		a.order = Order{}
		a.play(step)
		if a.Err != nil {
			return nil, a.Err
		}
		played.endIfDecided()
	}
	played.logged = nil
	return played, nil
}
