package melee

import (
	"fmt"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Warnings say what an entrant will be without in the melee, and by which rule.
func (s *Setup) Warnings(e Entrant, c d20.Candidate, set *rules.Set) []string {
	sheet, f := c.Sheet, s.Combatant(e, c, set)
	warnings := SheetWarnings(sheet, set)
	if s.SouthSeas {
		warnings = uselessTo(sheet, sheet.CheckShieldBoss(set))
	}
	if _, err := f.WeaponCalled(e.Weapon); err != nil && e.Weapon != "" && e.Weapon != BareHands {
		warnings = append(warnings, fmt.Sprintf("%s no longer has the %s to begin with.", sheet.Name, e.Weapon))
	}
	if unused := s.UnusedFencing(c, set); len(unused) > 0 {
		warnings = append(warnings, fmt.Sprintf("In an OSRIC melee, %s will be without %s.", sheet.Name, explain.List(unused, "and")))
	}
	if s.Rules(set).AllowsFencing() {
		warnings = append(warnings, f.FencingWarnings(set.Fencing)...)
	}
	return warnings
}

// SheetWarnings say what on a sheet is of no use in an OSRIC melee, and by which rule.
func SheetWarnings(sheet *roster.Character, set *rules.Set) []string {
	return uselessTo(sheet, sheet.CheckSpecialty(set), sheet.CheckOffHand(set), sheet.CheckShieldBoss(set))
}

func uselessTo(sheet *roster.Character, refusals ...error) []string {
	var warnings []string
	for _, refusal := range refusals {
		if refusal != nil {
			warnings = append(warnings, fmt.Sprintf("Of no use to %s in a melee: %v.", sheet.Name, refusal))
		}
	}
	return warnings
}

// UnusedFencing names what a candidate has learned that would work only if the melee were a South Seas one.
func (s *Setup) UnusedFencing(c d20.Candidate, set *rules.Set) []string {
	if s.SouthSeas {
		return nil
	}
	var unused []string
	if !set.OSRIC.Switches.Has(rules.PassesInOSRIC) {
		for _, pass := range c.Passes {
			unused = append(unused, pass.Name)
		}
		unused = append(unused, c.Styles...)
	}
	for _, art := range set.Duel.MartialArts {
		if c.Sheet.Arms.Skilled(art.Skill) {
			unused = append(unused, art.Skill)
		}
	}
	return unused
}
