package duel

import (
	"muster/domain/ask"
	"muster/domain/dice"
)

// Simulate plays a copy of the duel to its end with some dice of its own, and gives that copy, which has no log.
// It ends just as PlayOut would with the same dice. Several goroutines may simulate one duel at once.
// It uses any plots that have been made, so odds that others may see start from WithoutSecretPlots.
func (d *Duel) Simulate(g *dice.Generator) (*Duel, error) {
	played := d.Clone()
	played.openPlaybook()
	if err := played.PlayOut(); err != nil {
		return nil, err
	}
	if step := played.nextStep(); step != nil && d.Pending != nil {
		if err := played.playStep(step, d.Pending.Finish(g), g); err != nil {
			return nil, err
		}
	}
	played.quiet = true
	a := played.actionInPlace(ask.Quiet(g))
	a.secretDice = g
	for step := played.nextStep(); step != nil; step = played.nextStep() {
		a.Round = played.State.Round
		a.play(step)
		if a.Err != nil {
			return nil, a.Err
		}
		played.endIfDecided()
	}
	played.logged = nil
	return played, nil
}
