package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// pairedMove makes the first of two attacks. The second is then the actor's plain attack.
func (a *action) pairedMove(t rules.Technique) move {
	paired := *a.actor
	paired.Tally.PairedTechnique = t.Name
	b := paired.handBlow(a.Rules, false)
	bar := cmp.Or(
		barIf(a.actor.Tally.MainAttacks > 0, "It must open the round's attacks."),
		a.lethalRefusal(b),
		barIf(a.hasSingleAttack(a.actor), "There is time for only one attack."),
	)
	m := a.damageMove(Technique, "", bar, oneWeaponAttack, b)
	m.Note = a.noteOrImmunity(b, "two attacks of "+m.Note)
	// The second attack is less likely to hit.
	m.worth *= 1.8
	m.play = func(b blow) {
		a.actor.Tally.PairedTechnique = t.Name
		a.strike(b, "")
		a.openHeadlineWith(t.Name)
	}
	return m
}

func (c *Combatant) flurryDice(t rules.Technique) dice.Expr {
	limit := min(cmp.Or(t.Figures["most_dice"], mostDice), mostDice)
	return dice.Expr{Count: min(t.Dice.Count*max(c.Level, 1), limit), Sides: t.Dice.Sides}
}

// flurryMove is all of a round's blows as one, which leaves the striker stunned for the next.
func (a *action) flurryMove(t rules.Technique) move {
	actor := a.actor
	b := actor.unarmedBlow()
	b.what = t.Name
	b.Weapon = rules.Weapon{Name: "flurry", Damage: actor.flurryDice(t), Large: actor.flurryDice(t)}
	if attacks := actor.Rate.In(a.Round); attacks > 1 {
		b.ToHit = b.ToHit.Add(fmt.Sprintf("for %d attacks", attacks), t.ToHit*attacks)
	}
	m := a.damageMove(Technique, "", a.lethalRefusal(b), wholeTurn, b)
	m.Note += ", then stunned"
	if m.worth < float64(a.foe.HP) {
		// The stun is dear unless the flurry fells the foe.
		m.worth /= 3
	}
	m.play = func(b blow) {
		a.strike(b, "")
		a.openHeadlineWith(t.Name)
		actor.Tally.Flurried = true
	}
	return m
}

// techniqueStrikeMove is a bare-handed strike whose effect the foe may save against.
func (a *action) techniqueStrikeMove(t rules.Technique) move {
	actor, foe := a.actor, a.foe
	b := actor.unarmedBlow()
	b.what = t.Name
	b.ToHit = b.ToHit.Add("for the technique", t.ToHit)
	// The roll that is shown already has the technique's penalty in it.
	described := t
	described.ToHit = 0
	m := move{Choice: Choice{Note: actor.describeTechnique(described)}, cost: oneAttack, blow: &b}
	m.play = func(b blow) { a.strikeWithTechnique(t, b) }
	if t.Wounds {
		m.Bar = a.lethalRefusal(b)
		m.worth = b.averageDamage(foe)
	}
	if t.Use != rules.UseHurl {
		m.Note = a.noteOrImmunity(b, m.Note)
	}
	facesThatFail := min(max(foe.Saves[d20.Paralysis]-t.SaveModifier-1, 1), 20)
	worthOfKill := float64(facesThatFail) / 20 * float64(foe.HP)
	switch {
	case t.Use == rules.UseLingering:
		safe := slices.ContainsFunc(foe.Withstood, func(by roster.Adept) bool { return by.ID == actor.ID && by.Level >= actor.Level })
		m.Bar = barIf(safe, "%s has withstood it, and is safe until %s gains a level.", foe.Name, actor.Name)
	case t.Save == "death":
		m.worth += worthOfKill
	case foe.canAct(a.Core) && t.Wounds:
		m.worth += worthOfKill / 3
	}
	return m
}

// strikeWithTechnique rolls to hit and does any damage. The foe then saves, or suffers the technique's effect.
func (a *action) strikeWithTechnique(t rules.Technique, b blow) {
	foe := a.foe
	landed := a.rollToHit(b) && a.applyTechniqueHit(t, b)
	a.openHeadlineWith(t.Name)
	if !landed || foe.Fate == d20.Dead {
		return
	}
	if t.Use == rules.UseHurl {
		a.throwFoe(t)
	}
	switch {
	case foe.Fate == d20.Dead:
	case t.Save != "" && a.foeSaves(t.Save, "for the technique", t.SaveModifier):
		a.AddToHeadline(foe.Event(madeSave))
		if t.Use == rules.UseLingering {
			foe.Withstood = append(slices.Clip(foe.Withstood), roster.Adept{ID: a.actor.ID, Level: a.actor.Level})
		}
	default:
		a.applyTechniqueEffect(t)
	}
	if foe.Fate == d20.Dead {
		a.addFate(foe)
	}
}

func (a *action) applyTechniqueHit(t rules.Technique, b blow) bool {
	var damage explain.Sum
	if t.Wounds {
		damage = a.rollBlowDamage(b, "")
	} else if t.Use == rules.UseHurl {
		// A throw wounds nobody, so it needs neither silver nor magic.
		return !a.sacrificeShield(0, false)
	}
	return a.applyHit(b, damage, t.Save == "death")
}

// throwFoe sends the foe flying, the further the faster they were moving, and down any drop.
func (a *action) throwFoe(t rules.Technique) {
	foe := a.foe
	pace := "standing"
	if foe.HasCondition(charging) {
		pace = "charging"
	} else if a.order.Moving || a.order.Fleeing {
		pace = "moving"
	}
	foe.Holders = nil
	foe.Mount = ""
	a.SetHeadline(a.event(threwFoe).With(d20.Feet, a.actor.Level*t.Figures[pace]))
	a.Log("A %s foe flies %d feet a level.", pace, t.Figures[pace])
	a.fall(foe, a.order.Feet)
}

// applyTechniqueEffect works a technique on a foe who has failed the save.
// If they have yet to act, this round is the first of its rounds.
func (a *action) applyTechniqueEffect(t rules.Technique) {
	foe := a.foe
	if t.Use == rules.UseLingering {
		turns := max(a.order.Turns, 1)
		foe.Countdown = &d20.Countdown{Left: turns * roundsATurn, Unit: "round"}
		a.AddToHeadline(foe.Event(willDie).With(d20.Turns, turns))
	}
	before := slices.Clone(foe.Conditions)
	yetToAct := a.State.Ambush > 0 || slices.ContainsFunc(a.State.Queue, func(t Turn) bool { return t.Who == foe.ID && !t.Begun })
	effect := d20.Effect{By: &a.actor.Fighter, On: &foe.Fighter, Steps: t.Steps, CountsThisRound: yetToAct}
	effect.OnGrantedAttack = a.actor.Tally.MainAttacks < a.actor.Tally.GrantedUntil
	a.ApplyEffect(effect, engine{a})
	if foe.Fate != d20.Dead {
		a.AddToHeadline(foe.ConditionsGained(a.Core, before)...)
	}
}

// breakWeapon strikes at the foe's weapon, which saves against a crushing blow or breaks.
func (a *action) breakWeapon(b blow) {
	if !a.rollToHit(b) {
		return
	}
	foe := a.foe
	h := foe.LeadingHand()
	material := rules.HardMetal
	if a.Rules.WeaponStats(h.Weapon.Name).Wood || h.Weapon.Is("pole") {
		material = rules.ThinWood
	}
	a.SetHeadline(a.event(weaponHeld).About(h.Weapon.Name))
	if !a.itemSaves(foe, h.Weapon.Name, material, rules.CrushingBlow, h.Plus) {
		a.Disarm(&foe.Fighter, h, d20.Broken, engine{a})
		a.SetHeadline(a.event(brokeWeapon).About(h.Weapon.Name))
	}
}
