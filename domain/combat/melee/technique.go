package melee

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// techniqueMoves has a move for each technique that the actor knows. One that needs no action says so as its bar.
func (a *action) techniqueMoves() []move {
	actor := a.actor
	tally := &actor.Tally
	var moves []move
	for _, t := range actor.KnownTechniques(a.Rules) {
		m := a.techniqueMove(t)
		m.Move = Technique
		m.Item, m.Label = t.Name, t.Name
		paired := tally.PairedTechnique
		m.Bar = cmp.Or(
			actor.TechniqueRefusal(a.Rules, t, &a.foe.Fighter),
			actor.PassiveRefusal(t),
			m.Bar,
			barIf(paired != "" && m.blow != nil, "%s is in use, and allows no other technique this round.", paired),
			barIf(a.State.Ambush > 0 && (t.Prepared || t.Use == rules.UseFlurry || t.Condition == d20.Ethereal),
				"It takes a round, and surprise gives only a segment."),
			barIf(slices.Contains(tally.FreeTechniques, t.Name), "Only once a round."),
		)
		m.levitates = t.Condition == d20.Levitating
		m.escapes = t.Condition == d20.Ethereal
		play := m.play
		m.play = func(b *d20.Blow) {
			a.EndSteelShirt(b.By, t)
			if m.cost == free {
				tally.FreeTechniques = append(slices.Clip(tally.FreeTechniques), t.Name)
			}
			play(b)
		}
		moves = append(moves, m)
		if m.levitates && actor.Height > 0 {
			moves = append(moves, a.descentMove(t))
		}
	}
	return moves
}

// descentMove brings a levitator down as fast as they rose. On the ground, the levitation ends.
func (a *action) descentMove(t rules.Technique) move {
	actor := a.actor
	feet := min(actor.KungFuLevel()*t.Figures["feet_a_level"], actor.Height)
	choice := Choice{Move: Descend, Label: "Float down", Note: explain.Count(feet, "foot", "feet") + ", with no fall"}
	return move{Choice: choice, cost: wholeTurn, levitates: true, play: func(*d20.Blow) {
		actor.Height -= feet
		descent := actor.Event(floatedDown)
		if actor.Height > 0 {
			descent = descent.With(d20.Feet, actor.Height)
		} else {
			actor.RemoveCondition(d20.Levitating)
		}
		a.SetHeadline(descent)
	}}
}

func (a *action) techniqueMove(t rules.Technique) move {
	actor := a.actor
	note := actor.DescribeTechnique(t)
	withoutAttack := func(takes cost, bar string, play func()) move {
		return move{Choice: Choice{Note: note, Bar: bar}, cost: takes, play: func(b *d20.Blow) {
			a.AnnounceTechnique(b.By, t)
			play()
		}}
	}
	slipAway := func() {
		a.releaseHold(actor)
		actor.Holders = nil
	}
	switch t.Use {
	case rules.UseStrike, rules.UseLingering, rules.UseHurl:
		return a.techniqueStrikeMove(t)
	case rules.UsePaired:
		return a.pairedMove(t)
	case rules.UseFlurry:
		return a.flurryMove(t)
	case rules.UseBreaker:
		b := actor.blow(a.Rules, d20.MainHand)
		b.Technique = &t
		return move{Choice: Choice{Note: note, Bar: a.trappedRefusal(&b)}, cost: oneWeaponAttack, blow: &b, play: a.strike}
	case rules.UseSwoop:
		return a.chargeMove(Technique, t.Name, true)
	case rules.UseStance:
		takes := free
		if t.Prepared || t.Condition == d20.Ethereal {
			takes = wholeTurn
		}
		return withoutAttack(takes, "", func() {
			a.TakeStance(&actor.Fighter, t)
			if t.Condition == d20.Ethereal {
				slipAway()
			}
		})
	case rules.UseLeap:
		bar := barIf(len(actor.Holders) > 0 || actor.HasCondition(prone), "Only standing free.")
		return withoutAttack(free, bar, func() { a.releaseHold(actor) })
	case rules.UseBlink:
		return withoutAttack(free, barIf(actor.Tally.attacks() > 1, "It allows only one attack in the round."), func() {
			slipAway()
			actor.Tally.Done = actor.Tally.MainAttacks > 0
		})
	case rules.UseStealth:
		return withoutAttack(wholeTurn, "", func() { a.RollMoveSilently(&actor.Fighter, t) })
	}
	return withoutAttack(wholeTurn, "", func() { a.Log("%s", t.Effect) })
}

// techniqueStrikeMove is a bare-handed strike whose effect the foe may save against.
func (a *action) techniqueStrikeMove(t rules.Technique) move {
	b := a.actor.TechniqueBlow(a.Rules, t, 1)
	b.At = &a.foe.Fighter
	// The roll that is shown already has the technique's penalty in it.
	described := t
	described.ToHit = 0
	m := move{Choice: Choice{Note: a.actor.DescribeTechnique(described)}, cost: oneAttack, blow: &b, play: a.strike}
	if t.Save != "death" || a.Setup.ToTheDeath() {
		m.worth = b.TechniqueWorth(a.Core)
	}
	if t.Wounds {
		m.Bar = a.lethalRefusal(b)
		m.worth += b.AverageDamage(b.At)
	}
	if t.Use != rules.UseHurl {
		m.Note = a.noteOrImmunity(b, m.Note)
	}
	return m
}

// pairedMove makes the first of two attacks. The second is then the actor's plain attack.
func (a *action) pairedMove(t rules.Technique) move {
	paired := *a.actor
	paired.Tally.PairedTechnique = t.Name
	b := paired.blow(a.Rules, d20.MainHand)
	b.Technique = &t
	bar := cmp.Or(
		barIf(a.actor.Tally.MainAttacks > 0, "It must open the round's attacks."),
		a.lethalRefusal(b),
		barIf(a.hasSingleAttack(a.actor), "There is time for only one attack."),
	)
	m := a.damageMove(Technique, "", bar, oneWeaponAttack, b)
	m.Note = a.noteOrImmunity(b, "two attacks of "+m.Note)
	// The second attack is less likely to hit.
	m.worth *= 1.8
	m.play = func(b *d20.Blow) {
		a.actor.Tally.PairedTechnique = t.Name
		a.strike(b)
	}
	return m
}

// flurryMove is all of a round's blows as one, which leaves the striker stunned for the next.
func (a *action) flurryMove(t rules.Technique) move {
	b := a.actor.TechniqueBlow(a.Rules, t, a.actor.Rate.In(a.Round))
	m := a.damageMove(Technique, "", a.lethalRefusal(b), wholeTurn, b)
	m.Note += ", then stunned"
	if m.worth < float64(a.foe.HP) {
		// The stun is dear unless the flurry fells the foe.
		m.worth /= 3
	}
	m.play = func(b *d20.Blow) {
		a.strike(b)
		a.actor.Tally.Flurried = true
	}
	return m
}

// translocated reports whether the fighter has translocated in this round, and so has a single attack.
func (c *Combatant) translocated(r *rules.Fight) bool {
	used := c.Tally.FreeTechniques
	return len(used) > 0 && slices.ContainsFunc(c.KnownTechniques(r), func(t rules.Technique) bool {
		return t.Use == rules.UseBlink && slices.Contains(used, t.Name)
	})
}
