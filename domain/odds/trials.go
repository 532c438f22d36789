package odds

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/dice"
	"muster/domain/entity"
)

// DrawOutcome is the outcome of a duel or melee that neither side wins. The two before it are the sides' victories.
const DrawOutcome = 2

// playersAtRisk are the PCs who are alive as a trial begins.
type playersAtRisk struct {
	ids   []entity.ID
	names []string
}

func (p *playersAtRisk) add(f *d20.Fighter) {
	if f.Player && f.Fate != d20.Dead {
		p.ids = append(p.ids, f.ID)
		p.names = append(p.names, f.Name)
	}
}

// deathOf is a fighter's bit in an Ending's Dead if they are one of the PCs and die, at once or for want of aid. It is otherwise 0.
func (p *playersAtRisk) deathOf(f *d20.Fighter, unaided func() []*d20.Fighter) uint64 {
	place := slices.Index(p.ids, f.ID)
	if place >= 0 && (f.Fate == d20.Dead || f.Doomed() && slices.Contains(unaided(), f)) {
		return 1 << place
	}
	return 0
}

// DuelTrial plays a duel that has begun to its end, with Muster plotting and choosing for both.
func DuelTrial(d *duel.Duel) Trial {
	start := d.WithoutSecretPlots()
	var players playersAtRisk
	for _, s := range duel.Sides() {
		players.add(&d.Fighter(s).Fighter)
	}
	return Trial{
		Outcomes: []string{d.Fighter(0).Name, d.Fighter(1).Name, "Nobody"}, AtRisk: players.names, Fights: Playings, Seed: 1,
		Play: func(g *dice.Generator) (Ending, error) {
			d, err := start.Simulate(g)
			if err != nil {
				return Ending{}, err
			}
			defer d.Recycle()
			ending := Ending{Outcome: int(d.State.Winner), Rounds: d.State.Round - max(start.State.Round-1, 0)}
			if d.State.Outcome == duel.Draw {
				ending.Outcome = DrawOutcome
			}
			for _, s := range duel.Sides() {
				ending.Dead |= players.deathOf(&d.Fighter(s).Fighter, d.Unaided)
			}
			return ending, nil
		},
	}
}

// MeleeTrial plays a melee from where it stands to its end, with Muster choosing for everyone.
func MeleeTrial(f *melee.Melee) Trial {
	var players playersAtRisk
	for i := range f.State.Fighters {
		players.add(&f.State.Fighters[i].Fighter)
	}
	return Trial{
		Outcomes: []string{briefSideName(f, 0), briefSideName(f, 1), "Nobody"}, AtRisk: players.names, Fights: Playings, Seed: 1,
		Play: func(g *dice.Generator) (Ending, error) {
			played, err := f.Simulate(g)
			if err != nil {
				return Ending{}, err
			}
			defer played.Recycle()
			end := Ending{Outcome: int(played.State.Winner), Rounds: played.State.Round - f.NextRound() + 1}
			if played.State.Outcome == melee.Draw {
				end.Outcome = DrawOutcome
			}
			for i := range played.State.Fighters {
				end.Dead |= players.deathOf(&played.State.Fighters[i].Fighter, played.Unaided)
			}
			return end, nil
		},
	}
}

// briefSideName is the GM's name for a side, or that of its one fighter or band, or else names it after the first of those.
func briefSideName(m *melee.Melee, side melee.Side) string {
	bands := melee.Bands(m.On(side))
	switch {
	case m.Setup.SideNames[side] != "" || len(bands) == 0:
		return m.SideName(side)
	case len(bands) == 1:
		return bands[0].Name()
	}
	return bands[0].Name() + " and co."
}

// A large skirmish is played fewer times, so that about as many turns are played whatever its size.
const (
	skirmishTurns    = 15_000
	mostSkirmishes   = 2500
	fewestSkirmishes = 100
)

// SkirmishTrial plays a skirmish from where it stands, with Muster giving every order.
func SkirmishTrial(s *skirmish.Skirmish) Trial {
	start := s.Rehearsed()
	nobody := len(s.Setup.Sides)
	fights := skirmishTurns / max(len(s.State.Parties), 1)
	fights -= fights % batch
	return Trial{
		Outcomes: append(slices.Clone(s.Setup.Sides), "Nobody"), Seed: 1,
		Fights: min(max(fights, fewestSkirmishes), mostSkirmishes),
		Play: func(g *dice.Generator) (Ending, error) {
			played, err := start.Simulate(g)
			if err != nil {
				return Ending{}, err
			}
			defer played.Recycle()
			end := played.State
			ending := Ending{Outcome: nobody, Rounds: end.Round - max(s.State.Round, 1) + 1}
			if end.Winner != nil {
				ending.Outcome = int(*end.Winner)
			}
			return ending, nil
		},
	}
}
