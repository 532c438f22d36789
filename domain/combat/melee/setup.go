package melee

import (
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

var surpriseLabels = map[Surprise]string{
	"": "Nobody", EitherSurprised: "Either side", FirstSurprised: "The first side", SecondSurprised: "The second side",
}

// Label is the opening as the GM reads it.
func (s Surprise) Label() string { return surpriseLabels[s] }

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

// Combatant makes the fighter that an entrant would be.
func (e Entrant) Combatant(c Candidate, r *rules.Set) Combatant {
	fighter := NewCombatant(c, r)
	fighter.Side = e.Side
	fighter.Auto = e.Auto
	fighter.Mount = e.Mount
	if i := slices.IndexFunc(fighter.Spare, func(h d20.Hand) bool { return h.Weapon.Name == e.Weapon }); i >= 0 {
		fighter.wield(fighter.Spare[i])
	} else if e.Weapon == BareHands {
		fighter.wield(d20.Hand{})
	}
	fighter.DropUnusableWeapons(r.OSRIC.D20)
	return fighter
}

// Candidate is a character with the techniques that they have mastered and kept up.
type Candidate struct {
	Sheet      *roster.Character
	Techniques []string
}

// FindCandidate finds a candidate by id. It gives no Sheet if there is no such character.
type FindCandidate func(entity.ID) Candidate

// ProposeEntrant is how a character would most likely enter: Muster chooses for anyone but a PC.
func ProposeEntrant(c *roster.Character, s Side) Entrant {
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

// EditSetup edits the set-up of a melee that has not begun.
func (m *Melee) EditSetup(r *rules.OSRIC, edit func(*Setup)) error {
	if m.Stage != Planning {
		return entity.Refuse(combat.ErrWrongStage, "%s has begun, so its set-up is fixed", m.Name)
	}
	edit(&m.Setup)
	return m.Setup.validate(r)
}

func (s *Setup) validate(r *rules.OSRIC) error {
	checks := []error{
		entity.CheckOneOf("who may be surprised", s.Surprise, Surprises()...),
		entity.CheckRange("the number of fighters", len(s.Entrants), 0, mostFighters),
	}
	for i := range s.Entrants {
		e := &s.Entrants[i]
		checks = append(checks, entity.CheckRange("the side", int(e.Side), 0, 1))
		if s.Entrant(e.Character) != e {
			checks = append(checks, d20.Forbid("nobody can be in the same melee twice"))
		}
		if e.Mount != "" {
			horse, err := r.Mount(e.Mount)
			e.Mount = horse.ID
			checks = append(checks, err)
		}
	}
	return entity.FirstError(checks...)
}

// Refusal says why a set-up cannot be fought, or nothing if it can.
func (s *Setup) Refusal(find FindCandidate) error {
	if len(s.On(0)) == 0 || len(s.On(1)) == 0 {
		return d20.Forbid("put at least one fighter on each side")
	}
	for _, e := range s.Entrants {
		if err := unfit(find(e.Character)); err != nil {
			return err
		}
	}
	return nil
}

func unfit(c Candidate) error {
	if c.Sheet == nil {
		return roster.ErrNotOnRoster
	}
	if err := c.Sheet.CheckCanFight(); err != nil {
		return fmt.Errorf("%w, and cannot fight", err)
	}
	return nil
}

// Begin fixes the rules and takes the snapshot of every fighter.
func (m *Melee) Begin(find FindCandidate, r *rules.Set, date string) error {
	if m.Stage != Planning {
		return entity.Refuse(combat.ErrWrongStage, "%s has already begun", m.Name)
	}
	if err := m.Setup.Refusal(find); err != nil {
		return err
	}
	m.Stage = Ready
	m.Date = date
	m.Rules = r.OSRIC
	var notes []string
	for _, e := range m.Setup.Entrants {
		c := find(e.Character)
		m.State.Fighters = append(m.State.Fighters, e.Combatant(c, r))
		notes = append(notes, Warnings(c.Sheet, r)...)
	}
	m.logEvent(d20.GroupEvent(sidesMet, m.IDsOn(0), m.IDsOn(1)), notes...)
	return nil
}

// Join brings one more fighter into a running melee. They act from the next round.
func (m *Melee) Join(c Candidate, s Side, r *rules.Set) error {
	if err := m.interrupt(m.Fighting()); err != nil {
		return err
	}
	if err := unfit(c); err != nil {
		return err
	}
	e := ProposeEntrant(c.Sheet, s)
	m.Setup.Entrants = append(m.Setup.Entrants, e)
	if err := m.Setup.validate(m.Rules); err != nil {
		return err
	}
	m.State.Fighters = append(m.State.Fighters, e.Combatant(c, r))
	m.logEvent(m.Fighter(e.Character).Event(joined), Warnings(c.Sheet, r)...)
	return nil
}

// Warnings say what on a sheet is of no use in a melee, and by which rule.
func Warnings(c *roster.Character, r *rules.Set) []string {
	var warnings []string
	for _, bar := range []error{c.CheckSpecialty(r), c.CheckOffHand(r), c.CheckShieldBoss(r)} {
		if bar != nil {
			warnings = append(warnings, fmt.Sprintf("Of no use to %s in a melee: %v.", c.Name, bar))
		}
	}
	return warnings
}
