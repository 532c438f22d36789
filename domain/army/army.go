// Package army holds armies and their units, and rates them in Army Points.
package army

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/roster"
)

const maxCasters = 1000

// ErrGone is the error for an id that names no army.
var ErrGone = errors.New("that army no longer exists")

// Army is a named force. Its units are entities of their own.
type Army struct {
	ID     entity.ID
	Name   string
	Leader entity.ID
	// Casters are the levels of the army's spellcasters.
	Casters []int
	Notes   string
	Post    Post
	Pay     Pay
	// Record is what has befallen the army, oldest first. It is replaced, never edited.
	Record []Entry
}

// Post is where an army is, and where it is going.
type Post struct {
	Place string `json:"place,omitzero"`
	// Goal, unless empty, is the place that it will reach on the day of Arrival.
	Goal    string       `json:"goal,omitzero"`
	Arrival calendar.Day `json:"arrival,omitzero"`
}

// Marching reports whether the army is on its way somewhere.
func (p Post) Marching() bool { return p.Goal != "" }

// Describe says where the army is, as in "at Greyford" or "marching to Eel Ford, due 9 Thaw". It is empty if nobody has said.
func (p Post) Describe(c calendar.Calendar, today calendar.Day) string {
	switch {
	case p.Marching():
		return "marching to " + p.Goal + ", due " + c.FormatFrom(today, p.Arrival)
	case p.Place != "":
		return "at " + p.Place
	}
	return ""
}

// Key is the army's id.
func (a Army) Key() entity.ID { return a.ID }

// Clone returns a copy that is safe to edit.
func (a *Army) Clone() *Army {
	clone := *a
	clone.Casters = slices.Clone(a.Casters)
	return &clone
}

// Normalise tidies the army's name and refuses an army that is out of bounds.
func (a *Army) Normalise() error {
	a.Name = entity.Tidy(a.Name)
	a.Post.Place = entity.Tidy(a.Post.Place)
	a.Post.Goal = entity.Tidy(a.Post.Goal)
	checks := []error{
		entity.CheckName("an army", a.Name),
		entity.CheckRange("the number of casters", len(a.Casters), 0, maxCasters),
		entity.CheckText("notes", a.Notes),
		entity.CheckRange("the wages owed", a.Pay.Owed, 0, math.MaxInt),
	}
	for _, place := range []string{a.Post.Place, a.Post.Goal} {
		if place != "" {
			checks = append(checks, entity.CheckName("a place", place))
		}
	}
	for _, level := range a.Casters {
		checks = append(checks, entity.CheckRange("a caster's level", level, 1, roster.MaxLevel))
	}
	return entity.FirstError(checks...)
}

// CasterLevels writes the casters as "3, 2, 2".
func (a *Army) CasterLevels() string {
	levels := make([]string, len(a.Casters))
	for i, level := range a.Casters {
		levels[i] = strconv.Itoa(level)
	}
	return strings.Join(levels, ", ")
}

// SetCasters reads levels separated by commas or spaces.
func (a *Army) SetCasters(text string) error {
	var levels []int
	isSeparator := func(r rune) bool { return strings.ContainsRune(" ,;+", r) }
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		level, err := entity.ReadNumber(word)
		if err != nil {
			return fmt.Errorf("give the casters' levels as 3, 2, 2: %w", err)
		}
		levels = append(levels, level)
	}
	a.Casters = levels
	return nil
}
