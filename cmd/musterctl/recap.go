package main

import (
	"cmp"
	"errors"

	"muster/domain/chronicle"
	"muster/domain/report"
)

type nightCmd struct {
	Title string `arg:"" optional:"" help:"A title, which the players will see."`
}

func (c *nightCmd) Run(s *session) error {
	return s.finish(func() error { return s.BeginNight(c.Title) })
}

type jotCmd struct {
	Text      string `arg:""`
	Character string `placeholder:"NAME" help:"Whose chronicle it goes in; by default the campaign's."`
	Players   bool   `help:"The players may read it in their recap."`
}

func (c *jotCmd) Run(s *session) error {
	return s.finish(func() error {
		id, err := s.characterOrNone(c.Character)
		switch {
		case err != nil:
			return err
		case c.Players:
			return s.Narrate(id, c.Text)
		}
		return s.Jot(id, c.Text)
	})
}

type printRecapCmd struct {
	printFlags
	Night *int   `xor:"from,to" placeholder:"N" help:"That game night alone."`
	Since *int   `xor:"from,to" placeholder:"N" help:"That game night and all since. By default, the latest in which anything has happened."`
	From  string `xor:"from" placeholder:"DATE" help:"The first day, such as '12 Harvest 1043'."`
	To    string `xor:"to" placeholder:"DATE" help:"The last day."`
	All   bool   `xor:"from,to" help:"The whole campaign."`
}

func (c *printRecapCmd) Run(s *session) error {
	return c.write(s, func() (report.Document, error) {
		span, err := c.span(s)
		if err != nil {
			return report.Document{}, err
		}
		return report.Recap(s.Desk, span, report.Copy{Players: c.Players})
	})
}

func (c *printRecapCmd) span(s *session) (chronicle.Span, error) {
	switch night := cmp.Or(c.Night, c.Since); {
	case night != nil && *night < 1:
		return chronicle.Span{}, errors.New("game nights are numbered from 1")
	case night != nil:
		return chronicle.Span{Night: *night, Alone: c.Night != nil}, nil
	case c.All || c.From != "" || c.To != "":
		return chronicle.Between(s.Campaign().Settings.Calendar, c.From, c.To)
	}
	entries, err := s.Chronicle(0)
	return chronicle.LastTime(entries), err
}
