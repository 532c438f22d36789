package main

import (
	"fmt"
	"strconv"

	"muster/domain/ask"
)

type duelDiceCmd struct {
	Name    string   `arg:""`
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
		return s.reportDuel(c.Name, func() error { return c.amend(s) })
	}
	if _, err := s.read(); err != nil {
		return err
	}
	found, err := s.fight(c.Name)
	if err != nil {
		return err
	}
	dice := list[dieView]{}
	for i, a := range s.LastRecording(found.ID).Tape.Dice() {
		dice = append(dice, dieView{i + 1, a.Who, a.What, a.Dice.Bare(), a.Pips, a.Thrown})
	}
	return s.show(dice)
}

func (c *duelDiceCmd) amend(s *session) error {
	found, err := s.fight(c.Name)
	if err != nil {
		return err
	}
	dice, changes := s.LastRecording(found.ID).Tape.Dice(), ask.Replies{}
	for _, text := range c.Changes {
		number, face, err := pair("duel dice", "N=FACE", text)
		if err != nil {
			return err
		}
		n, err := strconv.Atoi(number)
		if err != nil || n < 1 || n > len(dice) {
			return fmt.Errorf("there is no die %s to change: duel dice with no change lists the %d that there are", number, len(dice))
		}
		changes[dice[n-1].Key] = face
	}
	return s.AmendFight(found.ID, changes, c.Why)
}
