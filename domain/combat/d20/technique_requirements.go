package d20

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/roster"
	"muster/domain/rules"
)

// TechniqueRefusal says which of a technique's requirements is not met, or nothing. Outside a fight, foe is nil.
func (f *Fighter) TechniqueRefusal(r *rules.Fight, t rules.Technique, foe *Fighter) string {
	for _, need := range t.Requires {
		if why := f.whyUnmet(r, need, foe); why != "" {
			return fmt.Sprintf("%s needs %s, and %s.", t.Name, cmp.Or(t.Needs, string(need)), why)
		}
	}
	leastDex := r.TwoWeaponPenalties[0].From
	switch {
	case t.Use == rules.UsePaired && f.Dex < leastDex:
		return fmt.Sprintf("Two attacks need Dexterity %d, as two weapons do.", leastDex)
	case t.Use == rules.UseLingering && foe != nil && foe.hasWithstood(f):
		return fmt.Sprintf("%s has withstood it, and is safe until %s gains a level.", foe.Name, f.Name)
	}
	return ""
}

func (f *Fighter) whyUnmet(r *rules.Fight, need rules.Requirement, foe *Fighter) string {
	switch h := f.LeadingHand(); {
	case need == rules.Unarmoured && f.ArmourAC != 0:
		return f.Name + " is in armour"
	case need == rules.LightArmour && f.ArmourAC != 0 && f.ArmourAC < r.KungFu.LightArmourAC:
		return f.Name + " is in heavier armour"
	case need == rules.Unencumbered && f.Encumbered:
		return f.Name + " is encumbered"
	case need == rules.Unarmed && f.Armed():
		return f.Name + " holds a " + h.Weapon.Name
	case need == rules.FreeHand && !f.hasFreeHand():
		return f.Name + " has both hands full"
	case need == rules.Armed && (!f.Armed() || h.Weapon.Missile()):
		return f.Name + " holds none to strike with"
	case need == rules.Staff && (!h.Holds() || !r.WeaponStats(h.Weapon.Name).Staff):
		return f.Name + " holds none"
	case need == rules.Staff && !h.Proficient:
		return f.Name + " is not proficient"
	case need == rules.ManSized && SizeDifference(f.Size, "M") > 0:
		return f.Name + " is bigger"
	case need == rules.Listening && f.Helm:
		return f.Name + " wears a helm"
	case need == rules.Listening && f.HasCondition(deaf):
		return f.Name + " is deaf"
	case foe == nil:
		return ""
	case need == rules.FoeUnarmoured && foe.ArmourAC != 0:
		return foe.Name + " is in armour"
	case need == rules.FoeHumanoid && (foe.Beast || foe.Is(rules.Inhuman)):
		return foe.Name + " is not humanoid"
	case need == rules.FoeArmed && !foe.Armed():
		return foe.Name + " holds none"
	}
	return ""
}

// KnownTechniques lists the techniques that the fighter has mastered, in the order of the rules.
func (f *Fighter) KnownTechniques(r *rules.Fight) []rules.Technique {
	if len(f.Techniques) == 0 {
		return nil
	}
	var known []rules.Technique
	for _, t := range r.KungFu.Techniques {
		if slices.Contains(f.Techniques, t.Name) {
			known = append(known, t)
		}
	}
	return known
}

// UsableTechnique finds a technique of some use that the fighter has and can use now.
func (f *Fighter) UsableTechnique(r *rules.Fight, use rules.TechniqueUse) (rules.Technique, bool) {
	if len(f.Techniques) == 0 {
		return rules.Technique{}, false
	}
	for i := range r.KungFu.Techniques {
		t := &r.KungFu.Techniques[i]
		if t.Use == use && slices.Contains(f.Techniques, t.Name) && f.TechniqueRefusal(r, *t, nil) == "" {
			return *t, true
		}
	}
	return rules.Technique{}, false
}

func (f *Fighter) hasFreeHand() bool {
	return !f.Main.Holds() || !f.Main.Weapon.TwoHands && !f.Off.Holds() && f.Shield == ""
}

// hasWithstood reports whether the fighter has saved against an adept's Lingering Death since that adept's last level.
func (f *Fighter) hasWithstood(adept *Fighter) bool {
	return slices.ContainsFunc(f.Withstood, func(by roster.Adept) bool { return by.ID == adept.ID && by.Level >= adept.KungFuLevel() })
}
