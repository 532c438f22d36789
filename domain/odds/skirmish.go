package odds

import (
	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/skirmish"
)

// Skirmish is the trial of a skirmish from where it stands, with Muster giving every order.
func Skirmish(s *skirmish.Skirmish) Trial {
	const neither = 2
	return Trial{
		Outcomes: []string{s.Setup.Sides[0], s.Setup.Sides[1], "Neither"}, Fights: 1000, Seed: 1,
		Play: func(g *dice.Generator) (Ending, error) {
			played := s.Clone()
			err := played.PlayOut()
			if err == nil {
				err = played.Proceed(ask.Source{Dice: g, Script: new(ask.Script)})
			}
			ending := Ending{Outcome: neither, Rounds: played.State.Round - s.State.Round + 1}
			if winner := played.State.Winner; winner != nil {
				ending.Outcome = int(*winner)
			}
			return ending, err
		},
	}
}
