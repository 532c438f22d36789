package odds

import (
	"muster/domain/dice"
	"muster/domain/skirmish"
)

// A large skirmish is played fewer times, so that about as many turns are played whatever its size.
const skirmishTurns, mostSkirmishes, fewestSkirmishes = 24_000, 4000, 100

// Skirmish is the trial of a skirmish from where it stands, with Muster giving every order.
func Skirmish(s *skirmish.Skirmish) Trial {
	const neither = 2
	return Trial{
		Outcomes: []string{s.Setup.Sides[0], s.Setup.Sides[1], "Neither"}, Seed: 1,
		Fights: min(max(skirmishTurns/max(len(s.State.Parties), 1)/batch*batch, fewestSkirmishes), mostSkirmishes),
		Play: func(g *dice.Generator) (Ending, error) {
			end, err := s.Foresee(g)
			ending := Ending{Outcome: neither, Rounds: end.Round - s.State.Round + 1}
			if end.Winner != nil {
				ending.Outcome = int(*end.Winner)
			}
			return ending, err
		},
	}
}
