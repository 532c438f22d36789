package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// lacks says which of a technique's requirements is not met. foe may be nil, outside a fight.
func (c *Combatant) lacks(r *rules.OSRIC, t rules.Technique, foe *Combatant) string {
	for _, need := range t.Requires {
		if why := c.fails(r, need, foe); why != "" {
			return fmt.Sprintf("%s needs %s, and %s.", t.Name, cmp.Or(t.Needs, string(need)), why)
		}
	}
	return when(t.Use == rules.Paired && c.Dex < r.TwoWeaponPenalties[0].From, "Two attacks need Dexterity %d, as two weapons do.", r.TwoWeaponPenalties[0].From)
}

func (c *Combatant) fails(r *rules.OSRIC, need rules.Requirement, foe *Combatant) string {
	switch h := c.Foremost(); need {
	case rules.Unarmoured:
		return when(c.Worn != 0, "%s is in armour", c.Name)
	case rules.LightArmour:
		return when(c.Worn != 0 && c.Worn < r.KungFu.LightArmourAC, "%s is in heavier armour", c.Name)
	case rules.Unencumbered:
		return when(c.Encumbered, "%s is encumbered", c.Name)
	case rules.Unarmed:
		return when(c.armed(), "%s holds a %s", c.Name, h.Weapon.Name)
	case rules.FreeHand:
		return when(!c.freeHand(), "%s has both hands full", c.Name)
	case rules.Armed:
		return when(!c.armed() || h.Weapon.Missile(), "%s holds none to strike with", c.Name)
	case rules.Staff:
		return cmp.Or(when(!h.Holds() || !r.Handling(h.Weapon.Name).Staff, "%s holds none", c.Name), when(!h.Proficient, "%s is not proficient", c.Name))
	case rules.ManSized:
		return when(d20.Sizes(c.Size, "M") > 0, "%s is bigger", c.Name)
	case rules.Listening:
		return cmp.Or(when(c.Helm, "%s wears a helm", c.Name), when(c.Under(deaf), "%s is deaf", c.Name))
	}
	if foe == nil {
		return ""
	}
	return cmp.Or(
		when(need == rules.FoeUnarmoured && foe.Worn != 0, "%s is in armour", foe.Name),
		when(need == rules.FoeHumanoid && foe.Is(rules.Inhuman), "%s is not humanoid", foe.Name),
		when(need == rules.FoeArmed && !foe.armed(), "%s holds none", foe.Name),
	)
}

// known lists the techniques that the fighter has mastered.
func (c *Combatant) known(r *rules.OSRIC) []rules.Technique {
	var known []rules.Technique
	if len(c.Techniques) == 0 {
		return nil
	}
	for _, t := range r.KungFu.Techniques {
		if slices.Contains(c.Techniques, t.Name) {
			known = append(known, t)
		}
	}
	return known
}

// adept finds a technique of some use that the fighter has and can use now.
func (c *Combatant) adept(r *rules.OSRIC, use rules.Use) (rules.Technique, bool) {
	for _, t := range c.known(r) {
		if t.Use == use && c.lacks(r, t, nil) == "" {
			return t, true
		}
	}
	return rules.Technique{}, false
}

// blinked reports whether the fighter has translocated in this round, and so has a single attack.
func (c *Combatant) blinked(r *rules.OSRIC) bool {
	return len(c.Tally.Used) > 0 && slices.ContainsFunc(c.known(r), func(t rules.Technique) bool { return t.Use == rules.Blink && slices.Contains(c.Tally.Used, t.Name) })
}
