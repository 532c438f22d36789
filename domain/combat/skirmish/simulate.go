package skirmish

import (
	"slices"
	"sync"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/rules"
	"muster/domain/saga"
)

// Simulate plays a copy of the skirmish to its end with some dice of its own, and gives that copy, which has no log.
// It ends just as PlayOut would with the same dice. Several goroutines may simulate one skirmish at once.
func (s *Skirmish) Simulate(g *dice.Generator) (*Skirmish, error) {
	played := spent.Get().(*Skirmish)
	kits := played.kits
	s.copyTo(played)
	if err := played.PlayOut(); err != nil {
		return nil, err
	}
	if played.Pending != nil && played.readyStep() {
		if err := played.play(played.Pending.Finish(g)); err != nil {
			return nil, err
		}
	}
	if played.fighterSlots == nil {
		played.indexFighters()
	}
	played.giveKits(s, kits)
	played.watch = &watch{unplaced: make([]*Party, 0, usualGroup)}
	a := &action{Skirmish: played, Scene: saga.NewScene(ask.Quiet(g), "")}
	for played.readyStep() {
		a.run()
	}
	played.watch = nil
	for _, p := range played.State.Parties {
		p.down = false
	}
	for _, f := range played.State.Fighters {
		f.kit = nil
	}
	err := played.partIfUndecided()
	played.log = nil
	return played, err
}

// spent holds the room of simulations that have been read.
var spent = sync.Pool{New: func() any { return new(Skirmish) }}

// Recycle lets a later simulation use the room of one that Simulate gave. Nothing of it may be used afterwards.
func (s *Skirmish) Recycle() { spent.Put(s) }

// Rehearsed is a copy of the skirmish that is quicker to Simulate many times, since it has everyone's scores worked out.
func (s *Skirmish) Rehearsed() *Skirmish {
	rehearsed := s.Clone()
	rehearsed.indexFighters()
	rehearsed.giveKits(s, nil)
	for _, f := range rehearsed.State.Fighters {
		spares := rehearsed.kitsByWeapon(f)
		if mount := f.Mount; mount != 0 {
			f.Mount = 0
			spares = append(spares, rehearsed.kitsByWeapon(f)...)
			f.Mount = mount
		}
		rehearsed.fillKit(f)
		f.kit.spares = spares
	}
	return rehearsed
}

// kitsByWeapon has a fighter's kit with each weapon that they could draw, and with the one in hand.
func (s *Skirmish) kitsByWeapon(f *Fighter) (kits []kit) {
	inHand := f.Weapon
	for _, weapon := range append(s.drawOptions(f), option(inHand, inHand)) {
		f.Weapon = weapon.Value
		s.fillKit(f)
		kits = append(kits, *f.kit)
	}
	return kits
}

// fillKit works out what a fighter is likely to need with the weapon in hand.
func (s *Skirmish) fillKit(f *Fighter) {
	weapon, p := s.weapon(f), s.PartyOf(f)
	s.scores(f, weapon)
	s.meleeArms(f)
	s.mountedBonus(f)
	s.soakOf(f, weapon)
	s.bestWay(p, f, true, nil)
	s.bestWay(p, f, false, nil)
	if horse := s.horse(f); horse != nil {
		gait := horse.Gait
		horse.Gait = max(slices.IndexFunc(s.Rules.Gaits, func(g rules.Gait) bool { return g.Strenuous }), 0)
		s.bestWay(p, f, false, nil)
		horse.Gait = gait
	}
}

// giveKits gives each fighter a kit, with whatever has been worked out for them in the skirmish of which this is a copy.
func (s *Skirmish) giveKits(original *Skirmish, room []kit) {
	s.kits = room[:0]
	s.kits = append(s.kits, make([]kit, len(s.State.Fighters))...)
	for i, f := range s.State.Fighters {
		if known := original.State.Fighters[i].kit; known != nil {
			s.kits[i] = *known
		}
		f.kit = &s.kits[i]
	}
	for _, p := range s.State.Parties {
		for _, id := range p.Members {
			s.Fighter(id).lastParty = p.ID
		}
	}
}
