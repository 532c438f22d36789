package main

import (
	"strings"

	"muster/domain/chronicle"
	"muster/domain/entity"
)

type entryView struct {
	Date      string         `json:"date"`
	Character string         `json:"character"`
	Kind      chronicle.Kind `json:"kind"`
	Text      string         `json:"text"`
	Lines     []string       `json:"lines"`
	Note      string         `json:"note"`
	Gold      int            `json:"gold"`
	// Purse is set only where gold moved.
	Purse *int `json:"purse,omitempty"`
}

func (s *session) viewEntry(e *chronicle.Entry) entryView {
	v := entryView{
		Date: s.Campaign().Settings.Calendar.Format(e.Day), Character: e.Who, Kind: e.Kind, Text: e.Text,
		Lines: orEmpty(e.Lines), Note: e.Note, Gold: e.Gold,
	}
	if e.Gold != 0 {
		v.Purse = &e.Purse
	}
	return v
}

func (v entryView) row() string {
	parts := append([]string{v.Text}, v.Lines...)
	if v.Note != "" {
		parts = append(parts, "GM's note: "+v.Note)
	}
	return v.Date + ": " + strings.Join(parts, " ")
}

// showWithChronicle notes what the command added to the chronicle, and then shows its result.
func (s *session) showWithChronicle(show func() error) error {
	entries, err := s.Chronicle(0)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if e.ID > s.lastOldID {
			s.note(s.viewEntry(e).row())
		}
	}
	return show()
}

type chronicleCmd struct {
	Character string `arg:"" optional:""`
}

func (c *chronicleCmd) Show(s *session) error { return s.showEntries(c.Character, s.Chronicle) }

type ledgerCmd chronicleCmd

func (c *ledgerCmd) Show(s *session) error { return s.showEntries(c.Character, s.Ledger) }

func (s *session) showEntries(character string, read func(entity.ID) ([]*chronicle.Entry, error)) error {
	id, err := s.findOptionalCharacter(character)
	if err != nil {
		return err
	}
	entries, err := read(id)
	if err != nil {
		return err
	}
	return s.print(listOf(entries, s.viewEntry))
}

type nightCmd struct {
	Title string `arg:"" optional:"" help:"A title, which the players will see."`
}

func (c *nightCmd) Change(s *session) error { return s.BeginGameNight(c.Title) }

type jotCmd struct {
	Text      string `arg:""`
	Character string `placeholder:"NAME" help:"Whose chronicle it goes in; by default the campaign's."`
	Players   bool   `help:"The players may read it in their recap."`
}

func (c *jotCmd) Change(s *session) error {
	id, err := s.findOptionalCharacter(c.Character)
	if err != nil {
		return err
	}
	if c.Players {
		return s.AddPublicNote(id, c.Text)
	}
	return s.AddGMNote(id, c.Text)
}
