package main

import (
	"strings"

	"muster/domain/combat/duel"
	"muster/domain/entity"
)

type duelRoundCmd struct {
	duelArg
	Plot []string `sep:"none" placeholder:"CHARACTER=POSITION,DEFENCE,GUESS,ATTACK" help:"Such as 'Ann=Press,none,Stand Fast,normal'."`
	Call []string `sep:"none" placeholder:"CHARACTER=LOCATION" help:"A called shot: head, sword-arm, off-arm, legs or stun-points."`
}

func (c *duelRoundCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, isMelee bool) error {
		partPlayed := !isMelee && s.Campaign().Duels.Get(id).MidRound()
		if err := s.refuseUnused(
			unused{isMelee, "--plot --call", "it is for a duel; in a melee, give orders with duel act"},
			unused{partPlayed, "--plot --call", "the round is part played, so finish it first, with no --plot or --call"},
		); err != nil {
			return err
		}
		switch {
		case isMelee:
			s.note("Muster chose for everyone.")
			return s.PlayOutRound(id)
		case partPlayed:
			return c.finishRound(s, id)
		}
		return c.playRound(s, id)
	})
}

func (c *duelRoundCmd) playRound(s *session, id entity.ID) error {
	err := s.eachDuelist(id, pairFlag{"--call", "CHARACTER=LOCATION"}, c.Call, func(side duel.Side, location string) error {
		return s.Declare(id, side, func(d *duel.Declaration) { d.Called = location })
	})
	if err != nil {
		return err
	}
	plots, err := c.readPlots(s, id)
	if err != nil {
		return err
	}
	for _, side := range duel.Sides() {
		duelist := s.Campaign().Duels.Get(id).Fighter(side)
		if _, given := plots[side]; !given && (duelist.Plot == nil || duelist.Temperament != "") {
			s.note("Muster plotted for " + duelist.Name + ".")
		}
	}
	return s.PlayDuelRound(id, plots)
}

func (c *duelRoundCmd) readPlots(s *session, id entity.ID) (map[duel.Side]duel.Plot, error) {
	flag := pairFlag{"--plot", "CHARACTER=POSITION,DEFENCE,GUESS,ATTACK"}
	if err := flag.refuseClash(c.Plot); err != nil {
		return nil, err
	}
	plots := map[duel.Side]duel.Plot{}
	err := each(c.Plot, func(text string) error {
		return s.eachDuelist(id, flag, []string{text}, func(side duel.Side, plot string) error {
			parts := strings.Split(strings.ReplaceAll(plot, ", ", ","), ",")
			if len(parts) != 4 {
				return flag.refuse(text)
			}
			plots[side] = duel.Plot{Position: parts[0], Defence: parts[1], Guess: parts[2], Attack: parts[3]}
			return nil
		})
	})
	return plots, err
}

// finishRound plays the rest of a round that the window left part played.
func (*duelRoundCmd) finishRound(s *session, id entity.ID) error {
	d := s.Campaign().Duels.Get(id)
	s.note("Muster finished the round that was part played.")
	return s.Together(func() error {
		if d.Pending != nil {
			if err := s.AnswerFight(id, nil); err != nil || !s.Campaign().Duels.Get(id).MidRound() {
				return err
			}
		}
		return s.PlayDuelRound(id, nil)
	})
}
