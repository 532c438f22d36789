package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"muster/domain/ask"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/persistence"
	"muster/persistence/campaignfile"
)

// session is one command's view of the campaign and of its output.
type session struct {
	*campaignfile.File
	line   *commandLine
	out    io.Writer
	errOut io.Writer
	script ask.Script
	notes  []string
	// warning is why no backup could be made, which stops no command.
	warning error
}

func newSession(line *commandLine, out, errOut io.Writer) *session {
	return &session{line: line, out: out, errOut: errOut, script: ask.Script{Faces: line.Dice}}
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
	if s.File, err = campaignfile.Open(path); err != nil {
		return offerBackups(path, err)
	}
	if s.warning = s.Visit(time.Now()); errors.Is(s.warning, persistence.ErrDamaged) {
		return offerBackups(path, s.warning)
	}
	return nil
}

// close ends a command that may have failed.
func (s *session) close(failure error) error {
	if s.File == nil {
		return failure
	}
	// A finished battle or fight is decoded when it is first needed, so damage to it shows only now, and explains any other failure.
	if damage := s.Trouble(); errors.Is(damage, persistence.ErrDamaged) && !errors.Is(failure, persistence.ErrDamaged) {
		failure = offerBackups(s.Path, damage)
	}
	return errors.Join(failure, s.Close())
}

// read opens the campaign for a command that rolls no dice.
func (s *session) read() (*campaign.Campaign, error) {
	if err := s.script.Spent(); err != nil {
		return nil, err
	}
	if err := s.open(); err != nil {
		return nil, err
	}
	return s.Campaign(), nil
}

// change opens the campaign and runs a command's actions as one undo step.
func (s *session) change(actions func() error) error {
	if err := s.open(); err != nil {
		return err
	}
	err := s.Scripted(&s.script, func() error {
		if s.line.Seed != nil {
			if err := s.Seed(*s.line.Seed); err != nil {
				return err
			}
		}
		return actions()
	})
	for _, choice := range s.script.Proposed {
		s.note("Took the proposal. " + choice.String())
	}
	return err
}

// note tells the GM something beside the command's result.
func (s *session) note(text string) { s.notes = append(s.notes, text) }

// idOf finds a thing by name.
func idOf[T entity.Entity](names campaign.Register[T], name string) (entity.ID, error) {
	thing, err := names.Find(name)
	if err != nil {
		return 0, err
	}
	return (*thing).Key(), nil
}

func (s *session) character(name string) (entity.ID, error) {
	return idOf(s.Campaign().CharacterNames(), name)
}

func (s *session) army(name string) (entity.ID, error) { return idOf(s.Campaign().ArmyNames(), name) }

// view is a command's result: JSON by its fields, or text by its lines, where
// tabs separate columns.
type view interface{ lines() []string }

// list is the view of several things, a line each.
type list[T rowView] []T

type rowView interface{ row() string }

func listOf[T any, V rowView](things []T, view func(T) V) list[V] {
	l := make(list[V], len(things))
	for i, thing := range things {
		l[i] = view(thing)
	}
	return l
}

func (l list[T]) lines() []string {
	if len(l) == 0 {
		return []string{"None yet."}
	}
	lines := make([]string, len(l))
	for i, item := range l {
		lines[i] = item.row()
	}
	return lines
}

// done is the view of a command that has nothing more to show.
type done struct {
	Done string `json:"done"`
}

func (d done) lines() []string { return []string{d.Done + "."} }

func (s *session) show(v view) error {
	if s.line.JSON {
		encoder := json.NewEncoder(s.out)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(v)
	}
	w := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', 0)
	_, err := fmt.Fprintln(w, strings.Join(v.lines(), "\n"))
	return errors.Join(err, w.Flush())
}

// finish runs a change and names the step that it made.
func (s *session) finish(actions func() error) error {
	if err := s.change(actions); err != nil {
		return err
	}
	return s.show(done{s.History().Undo})
}

// pair splits a flag such as CHARACTER=SIDE at its last equals sign.
func pair(flag, form, text string) (name, value string, err error) {
	i := strings.LastIndex(text, "=")
	if i < 0 {
		return "", "", fmt.Errorf("%s takes %s, not %q", flag, form, text)
	}
	return text[:i], entity.Fold(text[i+1:]), nil
}

// set copies a flag that was given.
func set[T any](field, flag *T) {
	if flag != nil {
		*field = *flag
	}
}

// each does something with every item until one fails.
func each[T any](items []T, do func(T) error) error {
	for _, item := range items {
		if err := do(item); err != nil {
			return err
		}
	}
	return nil
}
