package main

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"time"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/persistence"
	"muster/persistence/campaignfile"
)

// A command is a struct of arguments and flags. Most are a changer, a shower or both; the rest are a runner.
type (
	// changer changes the open campaign, as one undo step.
	changer interface{ Change(*session) error }
	// shower prints something from the open campaign, after any change. A changer that is no shower prints its step's name.
	shower interface{ Show(*session) error }
	// runner opens the campaign in its own way, or not at all.
	runner interface{ Run(*session) error }
)

// session is one command's view of the campaign and of its output.
type session struct {
	*campaignfile.File
	line   commandLine
	out    io.Writer
	errOut io.Writer
	script ask.Script
	notes  []string
	// given lists the flags and arguments that were typed.
	given []string
	// fight is the duel or melee that the command plays, whose own foes can then be named.
	fight entity.ID
	// seeded is set once --seed has been used.
	seeded bool
	// lastOldID is the highest id from before the command's change. Log entries above it are the command's own.
	lastOldID entity.ID
	// backupFailure is why no backup could be made, which stops no command.
	backupFailure error
}

// carryOut runs the command that the parser selected.
func (s *session) carryOut(selected reflect.Value) error {
	switch command := selected.Addr().Interface().(type) {
	case runner:
		return command.Run(s)
	case changer:
		return s.changeAndShow(command)
	case shower:
		return s.readAndShow(command)
	}
	return fmt.Errorf("%s is not a command", selected.Type())
}

func (s *session) readAndShow(command shower) error {
	if err := s.openToRead(); err != nil {
		return err
	}
	return command.Show(s)
}

// path is the campaign's file.
func (s *session) path() (string, error) {
	if s.line.Campaign != "" {
		return s.line.Campaign, nil
	}
	if recent := campaignfile.Recent(); len(recent) > 0 {
		return recent[0], nil
	}
	return "", errors.New("there is no campaign yet: name one with -c FILE, or make one with musterctl new")
}

func (s *session) open() error {
	path, err := s.path()
	if err != nil {
		return err
	}
	s.File, err = campaignfile.Open(path)
	if err != nil {
		return offerBackups(path, err)
	}
	s.backupFailure = s.BackUpForCommand(time.Now())
	if errors.Is(s.backupFailure, persistence.ErrDamaged) {
		return s.backupFailure
	}
	return nil
}

// openToRead opens the campaign for a command that rolls no dice.
func (s *session) openToRead() error {
	if err := s.script.Spent(); err != nil {
		return err
	}
	return s.open()
}

// changeAndShow opens the campaign, makes a command's change with the dice of the command line, and prints the result.
func (s *session) changeAndShow(command changer) error {
	if err := s.open(); err != nil {
		return err
	}
	err := s.Scripted(&s.script, func() error {
		if s.line.Seed != nil {
			s.seeded = true
			if err := s.Seed(*s.line.Seed); err != nil {
				return err
			}
		}
		s.lastOldID = s.History().LastID
		return command.Change(s)
	})
	if err != nil {
		return s.offerToEnd(err)
	}
	for _, choice := range s.script.Proposed {
		s.note("Took the proposal. " + choice.String())
	}
	if command, shows := command.(shower); shows {
		return command.Show(s)
	}
	return s.print(done{s.History().Undo})
}

// close ends a command that may have failed.
func (s *session) close(failure error) error {
	if s.File == nil {
		return failure
	}
	// Damage that a backup found, or the first reading of a finished battle or fight, explains any failure.
	damage := s.Trouble()
	if errors.Is(damage, persistence.ErrDamaged) {
		failure = offerBackups(s.Path, damage)
	}
	return errors.Join(failure, s.Close())
}

// note tells the GM something beside the command's result.
func (s *session) note(text string) { s.notes = append(s.notes, text) }

// noteStillHurt says who in the set-up of a battle or fight has wounds from before, if anyone has.
func (s *session) noteStillHurt(id entity.ID) {
	if hurt := s.StillHurt(id); hurt != "" {
		s.note(hurt)
	}
}
