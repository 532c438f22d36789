package main

import (
	"path/filepath"

	"muster/persistence/campaignfile"
)

type newCmd struct {
	Sample bool `help:"Fill it with the sample campaign."`
}

func (c *newCmd) Run(s *session) (err error) {
	if err := s.script.Spent(); err != nil {
		return err
	}
	path, unnamed := s.line.Campaign, s.line.Campaign == ""
	if unnamed {
		path = filepath.Join(campaignfile.Folder(), "Campaign"+campaignfile.Extension)
	}
	if s.File, err = campaignfile.Create(path, campaignfile.Start{Sample: c.Sample, Seed: s.line.Seed}); err != nil {
		return err
	}
	if unnamed {
		if err := s.Remember(); err != nil {
			return err
		}
	}
	return s.show(done{"Created " + s.Path})
}

type undoCmd struct{}

func (*undoCmd) Run(s *session) error {
	return s.travel("Undone: ", func() (string, error) { return s.Undo() })
}

type redoCmd struct{}

func (*redoCmd) Run(s *session) error {
	return s.travel("Redone: ", func() (string, error) { return s.Redo() })
}

func (s *session) travel(verb string, move func() (string, error)) error {
	if _, err := s.read(); err != nil {
		return err
	}
	label, err := move()
	if err != nil {
		return err
	}
	return s.show(done{verb + label})
}
