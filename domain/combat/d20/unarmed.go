package d20

import (
	"muster/domain/dice"
	"muster/domain/rules"
)

// SetBodyBlow makes a blow one of the fighter's own body. What names its roll.
func (f *Fighter) SetBodyBlow(b *Blow, name, what string, d dice.Expr) {
	*b = Blow{}
	b.Weapon.Name = name
	b.Weapon.Damage, b.Weapon.Large = d, d
	b.ToHit, b.Damage = f.OwnBonuses()
	b.By = f
	b.With = MainHand
	b.Other = &f.Off
	b.What = what
}

// Punch is a blow with the fist. Pummelling, which is all that OSRIC knows, is half subdual.
// In the South Seas a fighter pummels only if trained to do more that way than with a plain or a martial artist's punch.
func (f *Fighter) Punch(r *rules.Fight) Blow {
	var b Blow
	f.SetBodyBlow(&b, "unarmed", "unarmed attack", f.Unarmed)
	pummels := true
	if r.SouthSeas {
		fist := r.D20.Fist
		if d := f.MartialArts(r).Punch; !d.IsZero() {
			fist.Damage, fist.Large = d, d
		}
		pummels = f.Trained && highest(f.Unarmed) > highest(fist.Damage)
		if pummels {
			fist.Damage, fist.Large = f.Unarmed, f.Unarmed
		}
		b = f.BlowWith(f.HandWith(fist), MainHand)
	}
	b.Unarmed = true
	b.Subdues = pummels
	return b
}

// UnarmedBlow is the fighter's best blow without a weapon: a trained kick, or else a punch.
func (f *Fighter) UnarmedBlow(r *rules.Fight) Blow {
	b := f.Punch(r)
	if kick := f.MartialArts(r).Kick; !kick.IsZero() && highest(kick) >= highest(b.Weapon.Damage) {
		foot := b.Hand
		foot.Weapon.Name = "foot"
		foot.Weapon.Damage, foot.Weapon.Large = kick, kick
		b = f.BlowWith(foot, MainHand)
		b.Unarmed = true
	}
	return b
}

// LethalRefusal keeps the untrained from making a pummelling blow lethal.
func (b *Blow) LethalRefusal() error {
	if b.Unarmed && b.Subdues && !b.By.Trained {
		return Forbid("a lethal blow needs the unarmed combat proficiency")
	}
	return nil
}

// FightsUnarmed reports whether the fighter has any skill at fighting without a weapon.
func (f *Fighter) FightsUnarmed(r *rules.Fight) bool {
	return f.Trained || len(f.Natural) > 0 || f.MartialArts(r).Skill != ""
}
