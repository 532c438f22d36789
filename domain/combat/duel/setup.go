package duel

import (
	"fmt"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Setup is how a duel is arranged.
type Setup struct {
	Sides [2]Entrant `json:"sides,omitzero"`
	d20.Scene
	d20.Belongings
	// OpenPlots has the GM enter both plots, with no cover screen.
	OpenPlots bool `json:"open_plots,omitzero"`
}

// Entrant is one side of the set-up.
type Entrant struct {
	Character entity.ID `json:"-"`
	// Temperament is how Muster plots for the character; with none, a person does.
	Temperament string `json:"temperament,omitzero"`
	d20.Manner
}

// ProposeEntrant is how a candidate would most likely enter: Muster plots for anyone but a PC.
func ProposeEntrant(c d20.Candidate, r *rules.Set) Entrant {
	e := Entrant{Character: c.Sheet.ID, Manner: d20.ProposeManner(c, r)}
	if c.Sheet.Kind != roster.PC {
		e.Temperament = r.Duel.Temperaments[0].ID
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
	for _, foe := range s.Foes {
		if !d.Has(foe.ID) {
			s.DropFoe(foe.ID)
		}
	}
	checks := []error{s.Validate()}
	for i := range s.Sides {
		e := &s.Sides[i]
		checks = append(checks, e.Normalise(r.Fencing))
		if e.Temperament != "" {
			t, err := r.Temperament(e.Temperament)
			e.Temperament = t.ID
			checks = append(checks, err)
		}
	}
	return entity.FirstError(checks...)
}

// Duelist makes the duelist that one side of a set-up would field.
func (s *Setup) Duelist(side Side, c d20.Candidate, r *rules.Set) Duelist {
	return NewDuelist(c, s.Sides[side], s.Scene, r)
}

// Refusal says why a set-up cannot be fought, or nothing if it can. A side not yet chosen has no Sheet.
func (s *Setup) Refusal(candidates [2]d20.Candidate, r *rules.Set) error {
	for side, c := range candidates {
		if c.Sheet == nil {
			return d20.Forbid("choose both duelists")
		}
		if err := c.Sheet.CheckCanFight(); err != nil {
			return fmt.Errorf("%w, and cannot duel", err)
		}
		if f := s.Duelist(Side(side), c, r); f.Style != "" {
			if err := f.StyleRefusal(r.Fencing, f.Style); err != nil {
				return err
			}
		}
	}
	return nil
}

// Warnings say where a set-up strains the dueling rules.
func (s *Setup) Warnings(candidates [2]d20.Candidate, r *rules.Set) []string {
	var warnings []string
	for side, c := range candidates {
		if c.Sheet == nil {
			continue
		}
		duelist := s.Duelist(Side(side), c, r)
		f := duelist.Fighter
		if warning := weaponWarning(&f, c.Sheet.Arms, r.SouthSeasFight()); warning != "" {
			warnings = append(warnings, f.Name+" "+warning)
		}
		if c.Sheet.Shield && f.Shield == "" {
			warnings = append(warnings, "With both hands full, "+f.Name+" will be without the shield.")
		}
		if c.Sheet.Arms.Mount != "" {
			warnings = append(warnings, "On the plot, "+f.Name+" will be without the horse.")
		}
		warnings = append(warnings, f.FencingWarnings(r.Fencing)...)
		warnings = append(warnings, kungFuWarnings(&f, r.SouthSeasFight())...)
		if foe := candidates[Side(side).Foe()]; foe.Sheet != nil {
			b := duelist.blow(r.SouthSeasFight(), d20.MainHand)
			b.At = new(d20.NewSnapshot(foe, r))
			if needed := b.NeedsToHurt(r.SouthSeasFight()); needed != "" {
				warnings = append(warnings, fmt.Sprintf("%s cannot hurt %s without %s.", f.Name, foe.Sheet.Name, needed))
			}
		}
	}
	return warnings
}

// weaponWarning says what makes a fighter a poor duelist, to follow their name, or nothing.
func weaponWarning(f *d20.Fighter, arms roster.Arms, r *rules.Fight) string {
	switch {
	case f.Beast:
		return "is not humanoid. The dueling rules are meant for two humanoids alone, " +
			"and passes work only on those and on creatures with weapons."
	case arms.Weapon == "" && (f.Trained || f.MartialArts(r).Skill != ""):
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
func (d *Duel) Begin(candidates [2]d20.Candidate, r *rules.Set, date string) error {
	if d.Stage != Planning {
		return entity.Refuse(combat.ErrWrongStage, "%s has already begun", d.Name)
	}
	if err := d.Setup.Refusal(candidates, r); err != nil {
		return err
	}
	d.Stage = opening
	d.Date = date
	d.Rules = r.SouthSeasFight()
	for _, side := range Sides() {
		d.State.Fighters[side] = d.Setup.Duelist(side, candidates[side], r)
	}
	entry := Wordings.Entry(d20.GM(d.NameOf), d.Fighter(0).Event(crossedBlades).To(d.Fighter(1).ID))
	entry.Lines = []string{d.Setup.Describe()}
	d.addEntry(entry)
	return nil
}
