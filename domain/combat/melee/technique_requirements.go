package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// techniqueRefusal says which of a technique's requirements is not met, or nothing. Outside a fight, foe is nil.
func (c *Combatant) techniqueRefusal(r *rules.OSRIC, t rules.Technique, foe *Combatant) string {
	for _, need := range t.Requires {
		if why := c.whyUnmet(r, need, foe); why != "" {
			return fmt.Sprintf("%s needs %s, and %s.", t.Name, cmp.Or(t.Needs, string(need)), why)
		}
	}
	leastDex := r.TwoWeaponPenalties[0].From
	return barIf(t.Use == rules.UsePaired && c.Dex < leastDex, "Two attacks need Dexterity %d, as two weapons do.", leastDex)
}

func (c *Combatant) whyUnmet(r *rules.OSRIC, need rules.Requirement, foe *Combatant) string {
	switch h := c.LeadingHand(); {
	case need == rules.Unarmoured && c.ArmourAC != 0:
		return c.Name + " is in armour"
	case need == rules.LightArmour && c.ArmourAC != 0 && c.ArmourAC < r.KungFu.LightArmourAC:
		return c.Name + " is in heavier armour"
	case need == rules.Unencumbered && c.Encumbered:
		return c.Name + " is encumbered"
	case need == rules.Unarmed && c.Armed():
		return c.Name + " holds a " + h.Weapon.Name
	case need == rules.FreeHand && !c.hasFreeHand():
		return c.Name + " has both hands full"
	case need == rules.Armed && (!c.Armed() || h.Weapon.Missile()):
		return c.Name + " holds none to strike with"
	case need == rules.Staff && (!h.Holds() || !r.WeaponStats(h.Weapon.Name).Staff):
		return c.Name + " holds none"
	case need == rules.Staff && !h.Proficient:
		return c.Name + " is not proficient"
	case need == rules.ManSized && d20.SizeDifference(c.Size, "M") > 0:
		return c.Name + " is bigger"
	case need == rules.Listening && c.Helm:
		return c.Name + " wears a helm"
	case need == rules.Listening && c.HasCondition(deaf):
		return c.Name + " is deaf"
	case foe == nil:
		return ""
	case need == rules.FoeUnarmoured && foe.ArmourAC != 0:
		return foe.Name + " is in armour"
	case need == rules.FoeHumanoid && foe.Is(rules.Inhuman):
		return foe.Name + " is not humanoid"
	case need == rules.FoeArmed && !foe.Armed():
		return foe.Name + " holds none"
	}
	return ""
}

// knownTechniques lists the techniques that the fighter has mastered, in the order of the rules.
func (c *Combatant) knownTechniques(r *rules.OSRIC) []rules.Technique {
	if len(c.Techniques) == 0 {
		return nil
	}
	var known []rules.Technique
	for _, t := range r.KungFu.Techniques {
		if slices.Contains(c.Techniques, t.Name) {
			known = append(known, t)
		}
	}
	return known
}

// usableTechnique finds a technique of some use that the fighter has and can use now.
func (c *Combatant) usableTechnique(r *rules.OSRIC, use rules.TechniqueUse) (rules.Technique, bool) {
	for _, t := range c.knownTechniques(r) {
		if t.Use == use && c.techniqueRefusal(r, t, nil) == "" {
			return t, true
		}
	}
	return rules.Technique{}, false
}

// translocated reports whether the fighter has translocated in this round, and so has a single attack.
func (c *Combatant) translocated(r *rules.OSRIC) bool {
	used := c.Tally.FreeTechniques
	return len(used) > 0 && slices.ContainsFunc(c.knownTechniques(r), func(t rules.Technique) bool {
		return t.Use == rules.UseBlink && slices.Contains(used, t.Name)
	})
}
