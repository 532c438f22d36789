package desk

import (
	"muster/domain/combat"
	"muster/domain/explain"
	"muster/domain/rules"
)

// RuleFaults are the figures out of bounds in the house rules, or in the rules that one battle or fight began with.
// Only an earlier release can have stored them. Muster plays by sound figures in their place.
type RuleFaults struct {
	// Fight is the battle or fight, or nil for the house rules.
	Fight  *combat.Summary
	Faults []rules.Fault
}

// RuleFaults lists the faults of the house rules, and then those of each running battle and fight that has any.
func (d *Desk) RuleFaults() (all []RuleFaults) {
	s := d.current()
	if s.rules.Faults != nil {
		all = append(all, RuleFaults{Faults: s.rules.Faults})
	}
	add := func(fight combat.Summary, faults []rules.Fault) {
		if fight.Running() {
			all = append(all, RuleFaults{Fight: &fight, Faults: faults})
		}
	}
	for _, b := range s.Battles.Loaded().All() {
		if b.Rules != nil && b.Rules.Faults != nil {
			add(b.Summary(s.NameOf), b.Rules.Faults)
		}
	}
	for _, f := range s.Duels.Loaded().All() {
		if f.Rules != nil && f.Rules.Faults() != nil {
			add(s.summary(f), f.Rules.Faults())
		}
	}
	for _, f := range s.Melees.Loaded().All() {
		if f.Rules != nil && f.Rules.Faults() != nil {
			add(s.summary(f), f.Rules.Faults())
		}
	}
	for _, f := range s.Skirmishes.Loaded().All() {
		if f.Rules != nil && f.Rules.Faults != nil {
			add(s.summary(f), f.Rules.Faults)
		}
	}
	return all
}

// Headline says in a sentence whose rules are at fault.
func (r RuleFaults) Headline() string {
	if r.Fight == nil {
		return explain.Count(len(r.Faults), "house rule is", "house rules are") + " out of bounds, and not in force until mended."
	}
	return r.Fight.Name + " began with " + explain.Count(len(r.Faults), "rule", "rules") + " out of bounds."
}
