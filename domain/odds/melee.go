package odds

import (
	"muster/domain/ask"
	"muster/domain/combat/melee"
	"muster/domain/dice"
)

// meleeFights is fewer than usual, since a melee may be large.
const meleeFights = 4000

// Melee is a melee played from where it stands to its end, with Muster choosing for everyone.
func Melee(f *melee.Melee) Trial {
	return Trial{
		Outcomes: []string{f.SideName(0), f.SideName(1), "Neither"}, Fights: meleeFights, Seed: 1,
		Play: func(g *dice.Generator) (Ending, error) {
			played := f.Clone()
			if err := played.PlayOut(); err != nil {
				return Ending{}, err
			}
			err := played.Proceed(ask.Source{Dice: g, Script: new(ask.Script)})
			end := Ending{Outcome: int(played.State.Winner), Rounds: played.State.Round}
			if played.State.Outcome == melee.Draw {
				end.Outcome = 2
			}
			return end, err
		},
	}
}
