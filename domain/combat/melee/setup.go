package melee

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// mostFighters bounds a melee; more than this is a battle.
const mostFighters = 60

// Surprise says who may be caught unawares.
type Surprise string

// The ways that a melee can open. With none, both sides are on their guard.
const (
	EitherSurprised Surprise = "either"
	FirstSurprised  Surprise = "first"
	SecondSurprised Surprise = "second"
)

// Surprises lists the ways that a melee can open.
func Surprises() []Surprise { return []Surprise{"", EitherSurprised, FirstSurprised, SecondSurprised} }

// Label is the opening as the GM reads it.
func (s Surprise) Label() string {
	return map[Surprise]string{"": "Nobody", EitherSurprised: "Either side", FirstSurprised: "The first side", SecondSurprised: "The second side"}[s]
}

// Setup is how a melee is arranged.
type Setup struct {
	Entrants []Entrant `json:"entrants,omitzero"`
	Surprise Surprise  `json:"surprise,omitzero"`
}

// Entrant is one fighter in the set-up.
type Entrant struct {
	Character entity.ID `json:"character,omitzero"`
	Side      Side      `json:"side,omitzero"`
	// Auto has Muster choose the fighter's actions.
	Auto  bool   `json:"auto,omitzero"`
	Mount string `json:"mount,omitzero"`
	// Weapon, unless empty, is another of their weapons to begin with in hand, or BareHands.
	Weapon string `json:"weapon,omitzero"`
}

// BareHands is an Entrant's Weapon for beginning with none.
const BareHands = "bare hands"

// Field makes the fighter that an entrant would be.
func (e Entrant) Field(c Candidate, r *rules.Set) Combatant {
	fighter := Enlist(c, r)
	fighter.Side, fighter.Auto, fighter.Mount = e.Side, e.Auto, e.Mount
	if i := slices.IndexFunc(fighter.Spare, func(h d20.Hand) bool { return h.Weapon.Name == e.Weapon }); i >= 0 {
		fighter.wield(fighter.Spare[i])
	} else if e.Weapon == BareHands {
		fighter.wield(d20.Hand{})
	}
	fighter.LetGo(r.OSRIC.Melee)
	return fighter
}

// Candidate is a character with the techniques that they have mastered and kept up.
type Candidate struct {
	Sheet      *roster.Character
	Techniques []string
}

// Roll finds a candidate by id. It gives no Sheet if there is no such character.
type Roll func(entity.ID) Candidate

// Propose is how a character would most likely enter: Muster chooses for anyone but a PC.
func Propose(c *roster.Character, s Side) Entrant {
	return Entrant{Character: c.ID, Side: s, Auto: c.Kind != roster.PC, Mount: c.Arms.Mount}
}

// On lists the entrants of a side.
func (s *Setup) On(side Side) []Entrant {
	return slices.DeleteFunc(slices.Clone(s.Entrants), func(e Entrant) bool { return e.Side != side })
}

// Entrant finds a character in the set-up, or nil.
func (s *Setup) Entrant(id entity.ID) *Entrant {
	if i := slices.IndexFunc(s.Entrants, func(e Entrant) bool { return e.Character == id }); i >= 0 {
		return &s.Entrants[i]
	}
	return nil
}

// Withdraw takes a character out of the set-up.
func (s *Setup) Withdraw(id entity.ID) {
	s.Entrants = slices.DeleteFunc(s.Entrants, func(e Entrant) bool { return e.Character == id })
}

// Rearrange edits the set-up of a melee that has not begun.
func (f *Melee) Rearrange(r *rules.OSRIC, edit func(*Setup)) error {
	if f.Stage != Planning {
		return fmt.Errorf("%s has begun, so its set-up is fixed", f.Name)
	}
	edit(&f.Setup)
	return f.Setup.settle(r)
}

func (s *Setup) settle(r *rules.OSRIC) error {
	checks := []error{entity.CheckOneOf("who may be surprised", s.Surprise, Surprises()...), entity.CheckRange("the number of fighters", len(s.Entrants), 0, mostFighters)}
	for i := range s.Entrants {
		e := &s.Entrants[i]
		checks = append(checks, entity.CheckRange("the side", int(e.Side), 0, 1))
		if s.Entrant(e.Character) != e {
			checks = append(checks, errors.New("nobody can be in the same melee twice"))
		}
		if e.Mount != "" {
			horse, err := r.Mount(e.Mount)
			e.Mount, checks = horse.ID, append(checks, err)
		}
	}
	return entity.FirstError(checks...)
}

// Bar says why a set-up cannot be fought, or nothing if it can.
func (s *Setup) Bar(roll Roll) error {
	if len(s.On(0)) == 0 || len(s.On(1)) == 0 {
		return errors.New("put at least one fighter on each side")
	}
	for _, e := range s.Entrants {
		if err := unfit(roll(e.Character)); err != nil {
			return err
		}
	}
	return nil
}

func unfit(c Candidate) error {
	if c.Sheet == nil {
		return roster.ErrGone
	}
	if err := c.Sheet.Unfit(); err != nil {
		return fmt.Errorf("%w, and cannot fight", err)
	}
	return nil
}

// Begin fixes the rules and takes the snapshot of every fighter.
func (f *Melee) Begin(roll Roll, r *rules.Set, date string) error {
	if f.Stage != Planning {
		return fmt.Errorf("%s has already begun", f.Name)
	}
	if err := f.Setup.Bar(roll); err != nil {
		return err
	}
	f.Stage, f.Date, f.Rules = Ready, date, r.OSRIC
	var notes []string
	for _, e := range f.Setup.Entrants {
		notes = append(notes, f.field(roll(e.Character), e, r)...)
	}
	f.log(combat.LogEntry{Text: fmt.Sprintf("%s against %s.", f.SideName(0), f.SideName(1)), Lines: notes})
	return nil
}

func (f *Melee) field(c Candidate, e Entrant, r *rules.Set) (notes []string) {
	f.State.Fighters = append(f.State.Fighters, e.Field(c, r))
	return Warnings(c.Sheet, r)
}

// Join brings one more fighter into a running melee. They act from the next round.
func (f *Melee) Join(c Candidate, s Side, r *rules.Set) error {
	if err := entity.FirstError(f.stepIn(f.Fighting()), unfit(c)); err != nil {
		return err
	}
	e := Propose(c.Sheet, s)
	f.Setup.Entrants = append(f.Setup.Entrants, e)
	if err := f.Setup.settle(f.Rules); err != nil {
		return err
	}
	f.log(combat.LogEntry{Text: c.Sheet.Name + " joins the fight.", Lines: f.field(c, e, r)})
	return nil
}

// Warnings say what on a sheet is of no use in a melee, and by which rule.
func Warnings(c *roster.Character, r *rules.Set) []string {
	var warnings []string
	for _, bar := range []error{c.SpecialtyBar(r), c.OffHandBar(r), c.BossBar(r)} {
		if bar != nil {
			warnings = append(warnings, fmt.Sprintf("Of no use to %s in a melee: %v.", c.Name, bar))
		}
	}
	return warnings
}
