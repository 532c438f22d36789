package odds

import (
	"slices"

	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/dice"
)

// drawOutcome is the outcome of a duel or melee that neither side wins.
const drawOutcome = 2

// duelsTried keeps an estimate to a few seconds, and its margin near two points in a hundred.
const duelsTried = 2500

// DuelTrial plays a duel that has begun to its end, with Muster plotting and choosing for both.
func DuelTrial(d *duel.Duel) Trial {
	start := d.WithoutSecretPlots()
	return Trial{
		Outcomes: []string{d.Fighter(0).Name + " wins", d.Fighter(1).Name + " wins", "A draw"}, Fights: duelsTried,
		Play: func(g *dice.Generator) (Ending, error) {
			d, err := start.Simulate(g)
			if err != nil {
				return Ending{}, err
			}
			defer d.Recycle()
			ending := Ending{Outcome: int(d.State.Winner), Rounds: d.State.Round - max(start.State.Round-1, 0)}
			if d.State.Outcome == duel.Draw {
				ending.Outcome = drawOutcome
			}
			return ending, nil
		},
	}
}

// meleeFights is fewer than usual, since a melee may be large.
const meleeFights = 4000

// MeleeTrial plays a melee from where it stands to its end, with Muster choosing for everyone.
func MeleeTrial(f *melee.Melee) Trial {
	return Trial{
		Outcomes: []string{f.SideName(0), f.SideName(1), "Neither"}, Fights: meleeFights, Seed: 1,
		Play: func(g *dice.Generator) (Ending, error) {
			played, err := f.Simulate(g)
			if err != nil {
				return Ending{}, err
			}
			defer played.Recycle()
			end := Ending{Outcome: int(played.State.Winner), Rounds: played.State.Round}
			if played.State.Outcome == melee.Draw {
				end.Outcome = drawOutcome
			}
			return end, nil
		},
	}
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
