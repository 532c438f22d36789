package melee

import (
	"cmp"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/rules"
)

const (
	roundsATurn = 10
	// mostDice is as many as one throw can have.
	mostDice = 100
)

// endSteelShirt follows the use of a technique, since any other ends a Steel Shirt.
func (a *action) endSteelShirt(c *Combatant, used rules.Technique) {
	if used.Condition != steelShirt && c.RemoveCondition(steelShirt) {
		a.Log("%s uses %s, and the Steel Shirt ends.", c.Name, used.Name)
	}
}

// techniqueMoves has a move for each technique that the actor knows. One that needs no action says so as its bar.
func (a *action) techniqueMoves() []move {
	tally := &a.actor.Tally
	var moves []move
	for _, t := range a.actor.knownTechniques(a.Rules) {
		m := a.techniqueMove(t)
		m.Move = Technique
		m.Item, m.Label = t.Name, t.Name
		paired := tally.PairedTechnique
		m.Bar = cmp.Or(
			a.actor.techniqueRefusal(a.Rules, t, a.foe),
			m.Bar,
			barIf(paired != "" && m.blow != nil, "%s is in use, and allows no other technique this round.", paired),
			barIf(a.State.Ambush > 0 && (t.Prepared || t.Use == rules.UseFlurry),
				"It takes a round, and surprise gives only a segment."),
			barIf(slices.Contains(tally.FreeTechniques, t.Name), "Only once a round."),
		)
		m.levitates = t.Condition == levitating
		play := m.play
		m.play = func(b blow) {
			a.endSteelShirt(a.actor, t)
			if m.cost == free {
				tally.FreeTechniques = append(slices.Clip(tally.FreeTechniques), t.Name)
			}
			play(b)
		}
		moves = append(moves, m)
	}
	return moves
}

func (a *action) techniqueMove(t rules.Technique) move {
	actor := a.actor
	note := actor.describeTechnique(t)
	withoutAttack := func(takes cost, bar string, play func()) move {
		return move{Choice: Choice{Note: note, Bar: bar}, cost: takes, play: func(blow) {
			a.SetHeadline(actor.Event(usedTechnique).About(t.Name))
			effect := note
			if t.Prepared && t.ACBonus(actor.Level) > 0 {
				effect += ", from the next round"
			}
			if effect != "" {
				a.AddToHeadline(actor.Event(techniqueEffect).About(effect))
			}
			play()
		}}
	}
	switch t.Use {
	case rules.UseStrike, rules.UseLingering, rules.UseHurl:
		return a.techniqueStrikeMove(t)
	case rules.UsePaired:
		return a.pairedMove(t)
	case rules.UseFlurry:
		return a.flurryMove(t)
	case rules.UseBreaker:
		return move{Choice: Choice{Note: note}, cost: oneWeaponAttack, blow: new(actor.handBlow(a.Rules, false)), play: a.breakWeapon}
	case rules.UseSwoop:
		return a.chargeMove(Technique, t.Name, true)
	case rules.UseStance:
		takes := free
		if t.Prepared {
			takes = wholeTurn
		}
		bar := barIf(actor.HasCondition(t.Condition) && t.Condition != levitating, "Already in force.")
		return withoutAttack(takes, bar, func() { a.takeStance(t) })
	case rules.UseLeap:
		bar := barIf(len(actor.Holders) > 0 || actor.HasCondition(prone), "Only standing free.")
		return withoutAttack(free, bar, func() { a.releaseHold(actor) })
	case rules.UseBlink:
		return withoutAttack(free, barIf(actor.Tally.attacks() > 1, "It allows only one attack in the round."), func() {
			a.releaseHold(actor)
			actor.Holders = nil
			actor.Tally.Done = actor.Tally.MainAttacks > 0
		})
	case rules.UseStealth:
		return withoutAttack(wholeTurn, "", func() { rollMoveSilently(a.Action, actor, t) })
	case rules.UseMedicine:
		return withoutAttack(wholeTurn, "It takes a turn of ten rounds: use it from the sheet, after the fight.", nil)
	case "":
		return withoutAttack(wholeTurn, "", func() { a.Log("%s", t.Effect) })
	}
	return withoutAttack(free, "It works by itself: "+note+".", nil)
}

// takeStance takes up a stance. A levitator who keeps it up rises further.
func (a *action) takeStance(t rules.Technique) {
	actor := a.actor
	if actor.HasCondition(t.Condition) {
		actor.Height += actor.Level * t.Figures["feet_a_level"]
		a.SetHeadline(actor.Event(levitated).With(d20.Feet, actor.Height))
		return
	}
	roundsAfterThis := max(actor.Level*t.Figures["rounds_a_level"]-1, 0)
	a.AddCondition(&actor.Fighter, t.Condition, 1, roundsAfterThis)
	if t.Condition == ethereal {
		a.releaseHold(actor)
		actor.Holders = nil
	}
}

// endLevitation brings a fighter who is levitating down with a fall.
func (a *action) endLevitation(c *Combatant) {
	if !c.RemoveCondition(levitating) {
		return
	}
	height := c.Height
	c.Height = 0
	if height > 0 {
		a.Log("%s loses concentration, and falls %d feet.", c.Name, height)
	} else {
		a.Log("%s loses concentration.", c.Name)
	}
	a.fall(c, height)
}

// snatchMissile lets the foe catch a missile that would hit, for one of the round's attacks, and reports whether they did.
func (a *action) snatchMissile() bool {
	foe := a.foe
	t, knows := foe.usableTechnique(a.Rules, rules.UseSnatch)
	if !knows || !foe.canAct(a.Core) || len(foe.Holders) > 0 || a.outOfAttacks(foe, nil, oneAttack) {
		return false
	}
	if !a.askFighter(foe, ask.YesNo("", foe.Name, "snatch the missile, and lose an attack?", true)).Yes() {
		return false
	}
	a.endSteelShirt(foe, t)
	foe.Tally.MainAttacks++
	a.SetHeadline(foe.Event(snatched).To(a.actor.ID))
	return true
}
