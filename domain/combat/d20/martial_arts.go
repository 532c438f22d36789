package d20

import (
	"cmp"

	"muster/domain/rules"
)

// MartialArts is what all the fighter's martial arts give together. They belong to the South Seas rules.
func (f *Fighter) MartialArts(r *rules.Fight) (all rules.MartialArt) {
	if !r.SouthSeas || len(f.Skills) == 0 {
		return all
	}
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

// UsableMartialArts are those that work with what is in hand: nothing, or the weapon of a martial style.
func (f *Fighter) UsableMartialArts(r *rules.Fight) rules.MartialArt {
	if f.Armed() && !f.ActiveStyle(r).Martial {
		return rules.MartialArt{}
	}
	return f.MartialArts(r)
}

// unarmouredMartialArts are those that work only with neither weapon nor armour.
func (f *Fighter) unarmouredMartialArts(r *rules.Fight) rules.MartialArt {
	if f.Armed() || !f.Unarmoured {
		return rules.MartialArt{}
	}
	return f.MartialArts(r)
}

// HasExtraPunch reports whether a martial art gives the fighter one more punch a round.
func (f *Fighter) HasExtraPunch(r *rules.Fight) bool {
	return len(f.Skills) > 0 && f.unarmouredMartialArts(r).ExtraPunch && !f.HasTrait(r.D20, rules.NoOffArm)
}

// BlocksForFree reports whether a defence is a martial artist's block, which costs no attack.
func (f *Fighter) BlocksForFree(r *rules.Fight, g Guard) bool {
	return g.Defence == Block && !g.WithCloak && f.UsableMartialArts(r).FreeBlock
}
