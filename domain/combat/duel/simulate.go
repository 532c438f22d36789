package duel

import (
	"sync"

	"muster/domain/ask"
	"muster/domain/dice"
)

// Simulate plays a copy of the duel to its end with some dice of its own, and gives that copy, which has no log.
// It ends just as PlayOut would with the same dice. Several goroutines may simulate one duel at once.
// It uses any plots that have been made, so odds that others may see start from WithoutSecretPlots.
func (d *Duel) Simulate(g *dice.Generator) (*Duel, error) {
	played := spent.Get().(*Duel)
	d.copyTo(played)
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
		a.BeginStep(played.State.Round)
		a.play(step)
		if a.Err != nil {
			return nil, a.Err
		}
		played.endIfDecided()
	}
	played.logged = nil
	played.quiet = false
	return played, nil
}

// spent holds the room of simulations that have been read.
var spent = sync.Pool{New: func() any { return new(Duel) }}

// Recycle lets a later simulation use the room of one that Simulate gave. Nothing of it may be used afterwards.
func (d *Duel) Recycle() { spent.Put(d) }
