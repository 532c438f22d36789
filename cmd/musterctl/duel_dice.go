package main

import (
	"fmt"
	"strconv"

	"muster/domain/ask"
)

type duelDiceCmd struct {
	duelArg
	Changes []string `arg:"" optional:"" name:"n=face" help:"A die by its number, and its new face. With no face, Muster rolls it again."`
	Why     string   `help:"A note for the log."`
}

type dieView struct {
	Number int    `json:"number"`
	Who    string `json:"who"`
	What   string `json:"what"`
	Dice   string `json:"dice"`
	Shows  int    `json:"shows"`
	Thrown bool   `json:"thrown"`
}

func (v dieView) row() string {
	return fmt.Sprintf("%d\t%s\t%s\t%s\t%d", v.Number, v.Who, v.What, v.Dice, v.Shows)
}

func (c *duelDiceCmd) Run(s *session) error {
	if len(c.Changes) > 0 {
		return s.changeAndShow(c)
	}
	if err := s.refuseUnused(unused{true, "--why", "no die is being changed"}); err != nil {
		return err
	}
	if err := s.openToRead(); err != nil {
		return err
	}
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	dice := list[dieView]{}
	for i, die := range s.LastRecording(fight.ID).Tape.Dice() {
		dice = append(dice, dieView{i + 1, die.Who, die.What, die.Dice.DiceOnly(), die.Pips, die.Thrown})
	}
	return s.print(dice)
}

func (c *duelDiceCmd) Change(s *session) error {
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	dice := s.LastRecording(fight.ID).Tape.Dice()
	changes := ask.Replies{}
	err = pairFlag{"duel dice", "N=FACE"}.each(c.Changes, func(number, face string) error {
		n, err := strconv.Atoi(number)
		if err != nil || n < 1 || n > len(dice) {
			return fmt.Errorf("there is no die %s to change: duel dice with no change lists the %d that there are", number, len(dice))
		}
		changes[dice[n-1].Key] = face
		return nil
	})
	if err != nil {
		return err
	}
	return s.ChangeFightDice(fight.ID, changes, c.Why)
}
