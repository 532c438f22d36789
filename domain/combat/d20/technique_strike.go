package d20

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// hasOwnEffect reports whether a technique's hit does something other than an ordinary hit's damage.
func hasOwnEffect(t *rules.Technique) bool {
	return slices.Contains([]rules.TechniqueUse{rules.UseStrike, rules.UseLingering, rules.UseHurl, rules.UseBreaker}, t.Use)
}

// TechniqueBlow is the bare-handed blow of a strike, a throw or a flurry, by a fighter who has so many attacks this round.
// A flurry is all of them as one.
func (f *Fighter) TechniqueBlow(r *rules.Fight, t rules.Technique, attacks int) Blow {
	b := f.Punch(r)
	b.What = t.Name
	b.Technique = &t
	if t.Use != rules.UseFlurry {
		b.ToHit = b.ToHit.Add("for the technique", t.ToHit)
		return b
	}
	b.Weapon = rules.Weapon{Name: "flurry", Damage: f.flurryDice(t), Large: f.flurryDice(t)}
	b.Subdues = true
	if attacks > 1 {
		b.ToHit = b.ToHit.Add(fmt.Sprintf("for %d attacks", attacks), t.ToHit*attacks)
	}
	return b
}

func (f *Fighter) flurryDice(t rules.Technique) dice.Expr {
	limit := min(cmp.Or(t.Figures["most_dice"], dice.MaxCount), dice.MaxCount)
	return dice.Expr{Count: min(t.Dice.Count*max(f.KungFuLevel(), 1), limit), Sides: t.Dice.Sides}
}

// StunAfterFlurry leaves the maker of a flurry stunned for the round after this one.
func (a *Action) StunAfterFlurry(f *Fighter) {
	if f.Fate == "" {
		a.AddCondition(f, a.tables.Stun(false), 1, 1)
	}
}

// TechniqueWorth is what Muster takes a hit with a technique's blow to be worth, in hit points, besides its damage.
func (b *Blow) TechniqueWorth(core *rules.D20) float64 {
	t, foe := b.Technique, b.At
	facesThatFail := min(max(foe.Saves[Paralysis]-t.SaveModifier-1, 1), d20)
	worthOfKill := float64(facesThatFail) / d20 * float64(foe.HP)
	switch {
	case t.Use == rules.UseLingering:
		return 0
	case t.Save == "death":
		return worthOfKill
	case foe.CanAct(core) && t.Wounds:
		return worthOfKill / 3
	}
	return 0
}

// applyTechnique does a technique's hit and any damage. The foe then saves, or suffers its effect.
func (a *Action) applyTechnique(b *Blow) {
	a.foresee(Stroke{Lands: true})
	t, foe := b.Technique, b.At
	if t.Use == rules.UseBreaker {
		a.strikeAtWeapon(b)
		return
	}
	if !a.landTechnique(b) || foe.Fate == Dead {
		return
	}
	if t.Use == rules.UseHurl {
		a.throwFoe(b)
	}
	modifier := explain.Sum{}.Add("for the technique", t.SaveModifier)
	switch {
	case foe.Fate == Dead:
	case t.Save != "" && a.SaveVsParalysis(foe, "save against "+t.Save, modifier):
		a.AddToHeadline(foe.Event(MadeSave))
		if t.Use == rules.UseLingering {
			foe.Withstood = append(slices.Clip(foe.Withstood), roster.Adept{ID: b.By.ID, Level: b.By.KungFuLevel()})
		}
	default:
		a.applyTechniqueEffect(b)
	}
	a.AddFate(foe)
}

func (a *Action) landTechnique(b *Blow) bool {
	h := harm{headline: b.Event(Hit), deadly: b.Technique.Save == "death"}
	if b.Technique.Wounds {
		h.damage = a.RollBlowDamage(b, rules.Damage{})
	} else if b.Technique.Use == rules.UseHurl {
		// A throw wounds nobody, so it needs neither silver nor magic.
		return !a.SacrificeShield(b, 0, false)
	}
	return !a.isProof(b) && a.land(b, h)
}

// throwFoe sends the foe flying, the further the faster they were moving, and down any drop.
func (a *Action) throwFoe(b *Blow) {
	t, foe := b.Technique, b.At
	pace := "standing"
	if foe.HasCondition(Charging) {
		pace = "charging"
	} else if b.FoeMoving {
		pace = "moving"
	}
	foe.Holders = nil
	foe.Mount = ""
	a.SetHeadline(b.Event(ThrewFoe).With(Feet, b.By.KungFuLevel()*t.Figures[pace]))
	a.Log("A %s foe flies %d feet a level.", pace, t.Figures[pace])
	a.arena.OnSetback(foe, IsThrown)
	a.Fall(foe, b.Drop)
}

// applyTechniqueEffect works a technique on a foe who has failed the save.
// If they have yet to act, this round is the first of its rounds.
func (a *Action) applyTechniqueEffect(b *Blow) {
	foe := b.At
	if b.Technique.Use == rules.UseLingering {
		turns := max(b.Turns, 1)
		foe.Countdown = &Countdown{Left: turns * RoundsATurn, Unit: InRounds}
		a.AddToHeadline(foe.Event(willDie).With(Turns, turns))
	}
	a.ApplyEffect(Effect{
		By: b.By, On: foe, Steps: b.Technique.Steps,
		CountsThisRound: a.arena.HasYetToAttack(foe), OnGrantedAttack: b.Granted, InHeadline: true,
	})
}

// strikeAtWeapon has the foe's weapon save against a crushing blow, or break.
func (a *Action) strikeAtWeapon(b *Blow) {
	h := b.At.LeadingHand()
	outcome := weaponHeld
	if h.Holds() && a.breaks(b.At, h) {
		outcome = brokeWeapon
	}
	a.SetHeadline(b.Event(outcome).About(h.Weapon.Name))
}
