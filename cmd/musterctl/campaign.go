package main

import (
	"cmp"
	"path/filepath"

	"muster/domain/combat"
	"muster/domain/desk"
	"muster/persistence/campaignfile"
)

type newCmd struct {
	Sample bool          `help:"Fill it with the sample campaign."`
	Games  []combat.Game `default:"osric,south-seas,saga" placeholder:"GAME" help:"The games that it plays; by default ${default}."`
}

func (c *newCmd) Run(s *session) (err error) {
	if err := s.script.Spent(); err != nil {
		return err
	}
	games, err := combat.GamesOf(c.Games...)
	if err != nil {
		return err
	}
	path := cmp.Or(s.line.Campaign, filepath.Join(campaignfile.Folder(), "Campaign"+campaignfile.Extension))
	s.seeded = true
	s.File, err = campaignfile.Create(path, campaignfile.Start{Sample: c.Sample, Games: games, Seed: s.line.Seed})
	if err != nil {
		return err
	}
	if s.line.Campaign == "" {
		if err := s.Remember(); err != nil {
			return err
		}
	}
	return s.print(done{"Created " + s.Path})
}

type undoCmd struct{}

func (*undoCmd) Run(s *session) error { return s.stepThroughHistory("Undone: ", (*desk.Desk).Undo) }

type redoCmd struct{}

func (*redoCmd) Run(s *session) error { return s.stepThroughHistory("Redone: ", (*desk.Desk).Redo) }

func (s *session) stepThroughHistory(prefix string, step func(*desk.Desk) (string, error)) error {
	if err := s.openToRead(); err != nil {
		return err
	}
	label, err := step(s.Desk)
	if err != nil {
		return err
	}
	return s.print(done{prefix + label})
}
