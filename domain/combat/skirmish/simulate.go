package skirmish

import (
	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/saga"
)

// Simulate plays a copy of the skirmish to its end with some dice of its own, and gives that copy, which has no log.
// It ends just as PlayOut would with the same dice. Several goroutines may simulate one skirmish at once.
func (s *Skirmish) Simulate(g *dice.Generator) (*Skirmish, error) {
	played := s.Clone()
	if err := played.PlayOut(); err != nil {
		return nil, err
	}
	if played.Pending != nil && played.readyStep() {
		if err := played.play(played.Pending.Finish(g)); err != nil {
			return nil, err
		}
	}
	played.indexFighters()
	played.giveKits(s)
	played.watch = new(watch)
	a := &action{Skirmish: played, Scene: saga.NewScene(ask.Quiet(g), "")}
	for played.readyStep() {
		a.run()
	}
	played.watch = nil
	for _, f := range played.State.Fighters {
		f.kit = nil
	}
	err := played.partIfUndecided()
	played.log = nil
	return played, err
}

// Rehearsed is a copy of the skirmish that is quicker to Simulate many times, since it has everyone's scores worked out.
func (s *Skirmish) Rehearsed() *Skirmish {
	rehearsed := s.Clone()
	rehearsed.indexFighters()
	rehearsed.giveKits(s)
	for _, f := range rehearsed.State.Fighters {
		weapon := rehearsed.weapon(f)
		rehearsed.scores(f, weapon)
		rehearsed.meleeArms(f)
		rehearsed.soakOf(f, weapon)
		rehearsed.bestWay(rehearsed.PartyOf(f), f, false, nil)
	}
	return rehearsed
}

// giveKits gives each fighter a kit, with whatever has been worked out for them in the skirmish of which this is a copy.
func (s *Skirmish) giveKits(original *Skirmish) {
	kits := make([]kit, len(s.State.Fighters))
	for i, f := range s.State.Fighters {
		if known := original.State.Fighters[i].kit; known != nil {
			kits[i] = *known
		}
		f.kit = &kits[i]
	}
	for _, p := range s.State.Parties {
		for _, id := range p.Members {
			s.Fighter(id).lastParty = p.ID
		}
	}
}
