package skirmish

import (
	"muster/domain/ask"
	"muster/domain/dice"
)

// Simulate plays a copy of the skirmish to its end with some dice of its own, and gives that copy, which has no log.
// It ends just as PlayOut would with the same dice. Several goroutines may simulate one skirmish at once.
func (s *Skirmish) Simulate(g *dice.Generator) (*Skirmish, error) {
	played := s.Clone()
	if err := played.PlayOut(); err != nil {
		return nil, err
	}
	quiet := ask.Quiet(g)
	for played.nextStep() != nil {
		t := quiet
		if played.Pending != nil {
			t = played.Pending.Finish(g)
		}
		if err := played.play(t); err != nil {
			return nil, err
		}
	}
	err := played.partIfUndecided()
	played.log = nil
	return played, err
}
