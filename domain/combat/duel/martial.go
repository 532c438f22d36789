package duel

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// bareHanded is the trait of a blow struck with the body.
const bareHanded = "bare-handed"

// art is what all the duelist's martial arts give together.
func (f *Duelist) art(r *rules.Duel) (all rules.MartialArt) {
	for _, a := range r.MartialArts {
		if f.Skilled(a.Skill) {
			all = rules.MartialArt{
				Skill: a.Skill, Punch: cmp.Or(a.Punch, all.Punch), Kick: cmp.Or(a.Kick, all.Kick), AC: max(a.AC, all.AC),
				ExtraPunch: a.ExtraPunch || all.ExtraPunch, Trips: a.Trips || all.Trips, FreeBlock: a.FreeBlock || all.FreeBlock,
			}
		}
	}
	return all
}

// manoeuvres are the martial arts that the duelist can use with what is in hand: nothing, or the weapon of a martial style.
func (f *Duelist) manoeuvres(r *rules.Duel) rules.MartialArt {
	if f.armed() && !f.style(r).Martial {
		return rules.MartialArt{}
	}
	return f.art(r)
}

// unburdened are the martial arts of a duelist with neither weapon nor armour.
func (f *Duelist) unburdened(r *rules.Duel) rules.MartialArt {
	if f.armed() || !f.Unarmoured {
		return rules.MartialArt{}
	}
	return f.art(r)
}

// punch is a blow with the fist.
func (f *Duelist) punch(r *rules.Duel) d20.Hand {
	w := r.Melee.Fist
	if d := f.art(r).Punch; !d.IsZero() {
		w.Damage, w.Large = d, d
	}
	w.Traits = append(slices.Clip(w.Traits), bareHanded)
	return f.Grasp(w)
}

// bare is the duelist's best blow without a weapon: a trained kick, or else a punch.
func (f *Duelist) bare(r *rules.Duel) d20.Hand {
	h := f.punch(r)
	if d := f.art(r).Kick; !d.IsZero() {
		h.Weapon.Name, h.Weapon.Damage, h.Weapon.Large = "foot", d, d
	}
	return h
}

// freeBlock reports whether a plot's defence is a martial artist's block, which costs no attack.
func (f *Duelist) freeBlock(r *rules.Duel, p Plot) bool {
	return p.Defence == block && !p.WithCloak && f.manoeuvres(r).FreeBlock
}
