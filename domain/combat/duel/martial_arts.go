package duel

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// bareHanded is the trait of a blow struck with the body.
const bareHanded = "bare-handed"

// martialArts is what all the duelist's martial arts give together.
func (f *Duelist) martialArts(r *rules.Duel) (all rules.MartialArt) {
	for _, a := range r.MartialArts {
		if f.HasSkill(a.Skill) {
			all = rules.MartialArt{
				Skill: a.Skill, Punch: cmp.Or(a.Punch, all.Punch), Kick: cmp.Or(a.Kick, all.Kick), AC: max(a.AC, all.AC),
				ExtraPunch: a.ExtraPunch || all.ExtraPunch, Trips: a.Trips || all.Trips, FreeBlock: a.FreeBlock || all.FreeBlock,
			}
		}
	}
	return all
}

// usableMartialArts are those that work with what is in hand: nothing, or the weapon of a martial style.
func (f *Duelist) usableMartialArts(r *rules.Duel) rules.MartialArt {
	if f.Armed() && !f.activeStyle(r).Martial {
		return rules.MartialArt{}
	}
	return f.martialArts(r)
}

// unarmouredMartialArts are those that work only with neither weapon nor armour.
func (f *Duelist) unarmouredMartialArts(r *rules.Duel) rules.MartialArt {
	if f.Armed() || !f.Unarmoured {
		return rules.MartialArt{}
	}
	return f.martialArts(r)
}

// punch is a blow with the fist.
func (f *Duelist) punch(r *rules.Duel) d20.Hand {
	w := r.D20.Fist
	if d := f.martialArts(r).Punch; !d.IsZero() {
		w.Damage, w.Large = d, d
	}
	w.Traits = append(slices.Clip(w.Traits), bareHanded)
	return f.HandWith(w)
}

// unarmedBlow is the duelist's best blow without a weapon: a trained kick, or else a punch.
func (f *Duelist) unarmedBlow(r *rules.Duel) d20.Hand {
	h := f.punch(r)
	if d := f.martialArts(r).Kick; !d.IsZero() {
		h.Weapon.Name = "foot"
		h.Weapon.Damage, h.Weapon.Large = d, d
	}
	return h
}

// blocksForFree reports whether a plot's defence is a martial artist's block, which costs no attack.
func (f *Duelist) blocksForFree(r *rules.Duel, p Plot) bool {
	return p.Defence == block && !p.WithCloak && f.usableMartialArts(r).FreeBlock
}
