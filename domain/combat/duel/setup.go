package duel

import (
	"fmt"
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Terms are what ends a duel, besides one of the two falling or fleeing.
type Terms string

// The terms.
const (
	ToFirstBlood Terms = "first-blood"
	ToDisarming  Terms = "disarming"
	ToYielding   Terms = "yielding"
	ToDeath      Terms = "death"
)

// AllTerms lists the terms.
func AllTerms() []Terms { return []Terms{ToFirstBlood, ToDisarming, ToYielding, ToDeath} }

// Label is the terms as the GM reads them.
func (t Terms) Label() string {
	return map[Terms]string{ToFirstBlood: "First blood", ToDisarming: "Disarming", ToYielding: "Yielding", ToDeath: "Death"}[t]
}

// Ground is where a duel is fought.
type Ground string

// The grounds.
const (
	Open Ground = "open"
	// Ledge has a drop that a fighter can be knocked or driven over.
	Ledge Ground = "ledge"
	// Narrow is a Ledge on which merely standing takes a check.
	Narrow Ground = "narrow"
	Rotten Ground = "rotten"
)

// Grounds lists the grounds.
func Grounds() []Ground { return []Ground{Open, Ledge, Narrow, Rotten} }

// Label is the ground as the GM reads it.
func (g Ground) Label() string {
	return map[Ground]string{Open: "Open ground", Ledge: "Beside a drop", Narrow: "A narrow ledge", Rotten: "A rotten bridge"}[g]
}

// Setup is how a duel is arranged.
type Setup struct {
	Sides  [2]Entrant `json:"sides,omitzero"`
	Terms  Terms      `json:"terms,omitzero"`
	Ground Ground     `json:"ground,omitzero"`
	// Drop is in feet. Footing is added to checks not to fall, as for a small window.
	Drop    int `json:"drop,omitzero"`
	Footing int `json:"footing,omitzero"`
	// Evasive lets Dexterity count to AC on a narrow ledge, and takes as much off the checks not to fall.
	Evasive bool `json:"evasive,omitzero"`
	// HeatHours are hours of exertion in great heat.
	HeatHours int  `json:"heat_hours,omitzero"`
	Scorching bool `json:"scorching,omitzero"`
	// Cornered leaves no room to flee, Bare nothing to seize, and Secret nobody to watch.
	Cornered bool `json:"cornered,omitzero"`
	Bare     bool `json:"bare,omitzero"`
	Secret   bool `json:"secret,omitzero"`
	// OpenPlots has the GM enter both plots, with no cover screen.
	OpenPlots    bool `json:"open_plots,omitzero"`
	NoKnockdowns bool `json:"no_knockdowns,omitzero"`
	// Injuries has the victim of a critical hit save or be injured.
	Injuries bool `json:"injuries,omitzero"`
}

// Entrant is one side of the set-up.
type Entrant struct {
	Character entity.ID `json:"-"`
	// Temperament is how Muster plots for the character; with none, a person does.
	Temperament string `json:"temperament,omitzero"`
	Style       string `json:"style,omitzero"`
	Cloak       bool   `json:"cloak,omitzero"`
	// Stubborn lets an NPC fight on in fear. Beast marks what is not humanoid.
	Stubborn bool `json:"stubborn,omitzero"`
	Beast    bool `json:"beast,omitzero"`
	// DeathSave, unless 0, is the GM's own target for the level-based save.
	DeathSave int `json:"death_save,omitzero"`
}

// Candidate is a character with what they have mastered.
type Candidate struct {
	Sheet  *roster.Character
	Passes []KnownPass
	Styles []string
}

// ProposeEntrant is how a candidate would most likely enter: Muster plots for anyone
// but a PC, in the first style that suits the weapon.
func ProposeEntrant(c Candidate, r *rules.Set) Entrant {
	e := Entrant{
		Character: c.Sheet.ID,
		Cloak:     c.Sheet.Arms.Skilled("cloak") || c.Sheet.Carries("cloak"),
		Beast:     c.Sheet.Kind == roster.Monster,
	}
	if c.Sheet.Kind != roster.PC {
		e.Temperament = r.Duel.Temperaments[0].ID
	}
	f := NewDuelist(c, e, r)
	for _, style := range c.Styles {
		if e.Style == "" && f.StyleRefusal(r.Duel, style) == nil {
			e.Style = style
		}
	}
	return e
}

// EditSetup edits the set-up of a duel that has not begun.
func (d *Duel) EditSetup(r *rules.Duel, edit func(*Setup)) error {
	if d.Stage != Planning {
		return entity.Refuse(combat.ErrWrongStage, "%s has begun, so its set-up is fixed", d.Name)
	}
	s := &d.Setup
	edit(s)
	if id := s.Sides[0].Character; id != 0 && id == s.Sides[1].Character {
		return d20.Forbid("nobody can duel themselves: choose someone else for one side")
	}
	checks := []error{
		entity.CheckOneOf("the terms", s.Terms, AllTerms()...),
		entity.CheckOneOf("the ground", s.Ground, Grounds()...),
		entity.CheckRange("the drop", s.Drop, 0, 10_000),
		entity.CheckRange("the footing", s.Footing, -20, 20),
		entity.CheckRange("hours in the heat", s.HeatHours, 0, 24),
	}
	for i := range s.Sides {
		e := &s.Sides[i]
		checks = append(checks, entity.CheckRange("the level-based save", e.DeathSave, 0, 30))
		if e.Temperament != "" {
			t, err := r.Temperament(e.Temperament)
			e.Temperament = t.ID
			checks = append(checks, err)
		}
		if e.Style != "" {
			style, err := r.Fencing.Style(e.Style)
			e.Style = style.Name
			checks = append(checks, err)
		}
	}
	return entity.FirstError(checks...)
}

// Duelist makes the duelist that one side of a set-up would field.
func (s *Setup) Duelist(side Side, c Candidate, r *rules.Set) Duelist {
	f := NewDuelist(c, s.Sides[side], r)
	armour := r.Characters.Unarmoured
	if suit, err := r.Characters.Suit(c.Sheet.Armour); err == nil {
		armour = suit.AC
	}
	f.SetHeatPenalty(r.Duel.D20, armour, s.HeatHours, s.Scorching)
	f.MetalArmour = armour <= r.Duel.MetalArmourAC
	return f
}

// Refusal says why a set-up cannot be fought, or nothing if it can. A side not yet chosen has no Sheet.
func (s *Setup) Refusal(candidates [2]Candidate, r *rules.Set) error {
	for side, c := range candidates {
		if c.Sheet == nil {
			return d20.Forbid("choose both duelists")
		}
		if err := c.Sheet.CheckCanFight(); err != nil {
			return fmt.Errorf("%w, and cannot duel", err)
		}
		if f := s.Duelist(Side(side), c, r); f.Style != "" {
			if err := f.StyleRefusal(r.Duel, f.Style); err != nil {
				return err
			}
		}
	}
	return nil
}

// Warnings say where a set-up strains the dueling rules.
func (s *Setup) Warnings(candidates [2]Candidate, r *rules.Set) []string {
	var warnings []string
	for side, c := range candidates {
		if c.Sheet == nil {
			continue
		}
		f := d20.NewADnDFighter(c.Sheet, r)
		if warning := weaponWarning(&f, c.Sheet.Arms, s.Sides[side].Beast, r.Duel); warning != "" {
			warnings = append(warnings, f.Name+" "+warning)
		}
		if foe := candidates[Side(side).Foe()].Sheet; foe != nil {
			if needed := f.NeedsToHurt(f.Main, new(d20.NewSnapshot(foe, r.Characters))); needed != "" {
				warnings = append(warnings, fmt.Sprintf("%s cannot hurt %s without %s.", f.Name, foe.Name, needed))
			}
		}
	}
	return warnings
}

// weaponWarning says what makes a fighter a poor duelist, to follow their name, or nothing.
func weaponWarning(f *d20.Fighter, arms roster.Arms, beast bool, r *rules.Duel) string {
	martialArtist := slices.ContainsFunc(r.MartialArts, func(a rules.MartialArt) bool { return arms.Skilled(a.Skill) })
	switch {
	case beast:
		return "is not humanoid. The dueling rules are meant for two humanoids alone, " +
			"and passes work only on those and on creatures with weapons."
	case arms.Weapon == "" && martialArtist:
		return ""
	case arms.Weapon == "" && len(arms.Natural) > 0:
		return "wields nothing, and will fight with fists: a duel needs a named weapon, where a melee takes the sheet's own damage."
	case arms.Weapon == "":
		return "wields nothing, and will fight with fists."
	case f.Main.Weapon.Name == "":
		return "cannot duel with a " + arms.Weapon + ", and will fight with fists."
	}
	return ""
}

// Begin fixes the rules and takes the snapshot of both fighters.
func (d *Duel) Begin(candidates [2]Candidate, r *rules.Set, date string) error {
	if d.Stage != Planning {
		return entity.Refuse(combat.ErrWrongStage, "%s has already begun", d.Name)
	}
	if err := d.Setup.Refusal(candidates, r); err != nil {
		return err
	}
	d.Stage = opening
	d.Date = date
	d.Rules = r.Duel
	for _, side := range Sides() {
		d.State.Fighters[side] = d.Setup.Duelist(side, candidates[side], r)
	}
	entry := Wordings.Entry(d.NameOf, d.Fighter(0).Event(crossedBlades).To(d.Fighter(1).ID))
	entry.Lines = []string{fmt.Sprintf("To %s; %s.", explain.Lower(d.Setup.Terms.Label()), explain.Lower(d.Setup.Ground.Label()))}
	d.addEntry(entry)
	return nil
}
