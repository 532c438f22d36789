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
	// SouthSeas has the melee fought by those rules, in which SharedDice has like foes share an initiative die.
	SouthSeas  bool `json:"south_seas,omitzero"`
	SharedDice bool `json:"shared_dice,omitzero"`
	d20.Scene
	d20.Belongings
}

// Game is the rules that the melee is fought by.
func (s *Setup) Game() combat.Game {
	if s.SouthSeas {
		return combat.SouthSeasMelee
	}
	return combat.OSRIC
}

// SetGame has the melee fought by the South Seas rules or by OSRIC's. Of the scene, only who may watch, and any battle round it, is kept.
func (s *Setup) SetGame(game combat.Game) {
	if game == s.Game() {
		return
	}
	scene := d20.Scene{}
	s.SouthSeas = game == combat.SouthSeasMelee
	if s.SouthSeas {
		scene = d20.NewScene()
	}
	scene.Public, scene.Secret = s.Public, s.Secret
	scene.InPress = s.InPress
	s.Scene = scene
	s.SharedDice = false
}

// Rules are those that the melee would begin with.
func (s *Setup) Rules(set *rules.Set) *rules.Fight {
	return rules.NewFight(s.SouthSeas, set.Duel, set.OSRIC)
}

// Entrant is one fighter in the set-up.
type Entrant struct {
	Character entity.ID `json:"character,omitzero"`
	Side      Side      `json:"side,omitzero"`
	// Auto has Muster choose the fighter's actions.
	Auto  bool   `json:"auto,omitzero"`
	Mount string `json:"mount,omitzero"`
	// Back has them begin behind the front rank.
	Back bool `json:"back,omitzero"`
	// Weapon, unless empty, is another of their weapons to begin with in hand, or BareHands.
	Weapon string `json:"weapon,omitzero"`
	d20.Manner
}

// BareHands is an Entrant's Weapon for beginning with none.
const BareHands = "bare hands"

// Combatant makes the fighter that an entrant would be.
func (s *Setup) Combatant(e Entrant, c d20.Candidate, r *rules.Set) Combatant {
	newFighter := NewCombatant
	if s.SouthSeas {
		newFighter = newSouthSeasCombatant
	}
	fighter := newFighter(c, r)
	fighter.Enter(e.Manner, s.Scene, r)
	fighter.Side = e.Side
	fighter.Auto = e.Auto
	fighter.Mount = e.Mount
	fighter.Back = e.Back
	if i := d20.FindWeapon(fighter.Spare, e.Weapon); i >= 0 && e.Weapon != fighter.Main.ItemName() {
		fighter.wield(fighter.Spare[i])
	} else if e.Weapon == BareHands {
		fighter.wield(d20.Hand{})
	}
	fighter.DropUnusableWeapons(r.OSRIC.D20)
	return fighter
}

// FindCandidate finds a candidate by id. It gives no Sheet if there is no such character.
type FindCandidate func(entity.ID) d20.Candidate

// ProposeEntrant is how a character would most likely enter: on foot, and with Muster choosing for anyone but a PC.
func ProposeEntrant(c d20.Candidate, s Side, r *rules.Set) Entrant {
	sheet := c.Sheet
	return Entrant{Character: sheet.ID, Side: s, Auto: sheet.Kind != roster.PC, Manner: d20.ProposeManner(c, r)}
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
	s.DropFoe(id)
}

// EditSetup edits the set-up of a melee that has not begun.
func (m *Melee) EditSetup(r *rules.Set, edit func(*Setup)) error {
	if m.Stage != Planning {
		return entity.Refuse(combat.ErrWrongStage, "%s has begun, so its set-up is fixed", m.Name)
	}
	edit(&m.Setup)
	return m.Setup.validate(m.Setup.Rules(r))
}

func (s *Setup) validate(r *rules.Fight) error {
	checks := []error{
		entity.CheckOneOf("who may be surprised", s.Surprise, Surprises()...),
		s.CheckRoom(0),
	}
	if s.SouthSeas {
		checks = append(checks, s.Validate())
	}
	for i := range s.Entrants {
		e := &s.Entrants[i]
		checks = append(checks, entity.CheckRange("the side", int(e.Side), 0, 1), e.Normalise(r.Fencing))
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
func (s *Setup) Refusal(find FindCandidate, r *rules.Set) error {
	if len(s.On(0)) == 0 || len(s.On(1)) == 0 {
		return d20.Forbid("put at least one fighter on each side")
	}
	for _, e := range s.Entrants {
		c := find(e.Character)
		if err := unfit(c); err != nil {
			return err
		}
		// Someone who begins with another weapon may take up the style along with their own.
		if f := s.Combatant(e, c, r); s.SouthSeas && e.Style != "" && e.Weapon == "" {
			if err := f.StyleRefusal(r.Fencing, e.Style); err != nil {
				return err
			}
		}
	}
	return nil
}

func unfit(c d20.Candidate) error {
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
	if err := m.Setup.Refusal(find, r); err != nil {
		return err
	}
	m.Stage = Ready
	m.Date = date
	m.Rules = m.Setup.Rules(r)
	var notes []string
	if m.Setup.SouthSeas {
		notes = append(notes, m.Setup.Describe())
	}
	for _, e := range m.Setup.Entrants {
		c := find(e.Character)
		m.State.Fighters = append(m.State.Fighters, m.Setup.Combatant(e, c, r))
		notes = append(notes, m.Setup.Warnings(e, c, r)...)
	}
	m.logEvent(d20.GroupEvent(sidesMet, m.IDsOn(0), m.IDsOn(1)), notes...)
	return nil
}

// Join brings one more fighter into a running melee. They act from the next round.
func (m *Melee) Join(c d20.Candidate, s Side, r *rules.Set) error {
	if err := m.interrupt(m.Fighting()); err != nil {
		return err
	}
	if err := unfit(c); err != nil {
		return err
	}
	e := ProposeEntrant(c, s, r)
	m.Setup.Entrants = append(m.Setup.Entrants, e)
	if err := m.Setup.validate(m.Rules); err != nil {
		return err
	}
	m.State.Fighters = append(m.State.Fighters, m.Setup.Combatant(e, c, r))
	m.logEvent(m.Fighter(e.Character).Event(joined), m.Setup.Warnings(e, c, r)...)
	return nil
}
