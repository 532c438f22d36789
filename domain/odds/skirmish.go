package odds

import (
	"slices"

	"muster/domain/combat/skirmish"
	"muster/domain/dice"
)

// A large skirmish is played fewer times, so that about as many turns are played whatever its size.
const skirmishTurns, mostSkirmishes, fewestSkirmishes = 15_000, 2500, 100

// Skirmish is the trial of a skirmish from where it stands, with Muster giving every order.
func Skirmish(s *skirmish.Skirmish) Trial {
	nobody := len(s.Setup.Sides)
	return Trial{
		Outcomes: append(slices.Clone(s.Setup.Sides), "Nobody"), Seed: 1,
		Fights: min(max(skirmishTurns/max(len(s.State.Parties), 1)/batch*batch, fewestSkirmishes), mostSkirmishes),
		Play: func(g *dice.Generator) (Ending, error) {
			end, err := s.Foresee(g)
			ending := Ending{Outcome: nobody, Rounds: end.Round - max(s.State.Round, 1) + 1}
			if end.Winner != nil {
				ending.Outcome = int(*end.Winner)
			}
			return ending, err
		},
	}
}
