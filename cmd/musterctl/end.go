package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"muster/domain/combat"
	"muster/domain/desk"
)

type battleEndCmd struct{ battleArg }

func (c *battleEndCmd) Change(s *session) error {
	id, err := findID(s.Campaign().BattleNames(), c.Name)
	if err != nil {
		return err
	}
	return s.EndNow(id)
}

type duelEndCmd struct{ duelApplyCmd }

func (c *duelEndCmd) Change(s *session) error {
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	return s.TogetherAs("End "+fight.Name, func() error {
		if err := s.StopFight(fight.ID); err != nil {
			return err
		}
		return c.apply(s, fight.ID)
	})
}

type sagaEndCmd struct{ skirmishArg }

func (c *sagaEndCmd) Change(s *session) error {
	k, err := s.findSkirmish(c.Name)
	if err != nil {
		return err
	}
	return s.EndNow(k.ID)
}

// offerToEnd adds to a refusal, if a running battle or fight is its cause, the command that ends that one.
func (s *session) offerToEnd(err error) error {
	busy, isBusy := errors.AsType[*desk.BusyError](err)
	if !isBusy {
		return err
	}
	command := "musterctl"
	if s.line.Campaign != "" {
		command += " -c " + quoteIfNeeded(s.line.Campaign)
	}
	switch {
	case busy.In.IsBattle():
		command += " battle"
	case busy.In.Game == combat.Saga:
		command += " saga"
	default:
		command += " duel"
	}
	return fmt.Errorf("%w; to end it as it stands, run: %s end %s", err, command, quoteIfNeeded(busy.In.Name))
}

// quoteIfNeeded writes an argument so that a shell takes it as one word.
func quoteIfNeeded(argument string) string {
	if strings.ContainsAny(argument, " '\"&;|<>()*?#") {
		return strconv.Quote(argument)
	}
	return argument
}
