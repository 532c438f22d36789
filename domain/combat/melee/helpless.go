package melee

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
)

// helplessOn lists those of a side who lie asleep or held.
func (m *Melee) helplessOn(s Side) []*Combatant {
	return m.fightersWhere(func(c *Combatant) bool { return c.Side == s && c.Fate == d20.Helpless })
}

// helplessMoves slay or bind a foe who lies helpless, and wake a friend who sleeps. Each takes the round.
func (a *action) helplessMoves() []move {
	actor, foe := a.actor, a.foe
	var moves []move
	add := func(choice Choice, play func()) {
		choice.Note = "takes the round, and no roll"
		byHand := choice.Move != Wake
		moves = append(moves, move{Choice: choice, cost: wholeTurn, hostile: byHand, byHand: byHand, play: func(*d20.Blow) { play() }})
	}
	if len(a.helplessOn(foe.Side)) > 0 {
		bar := cmp.Or(barIf(foe.Fate != d20.Helpless, "%s is not helpless.", foe.Name), planeRefusal(actor, foe), a.holdingRefusal())
		b := a.nextBlow()
		a.aim(&b)
		needed := b.NeedsToHurt(a.Rules)
		add(Choice{Move: Slay, Label: "Slay " + foe.Name, Bar: cmp.Or(bar, barIf(needed != "", "It takes %s.", needed))}, func() {
			foe.Die()
			a.SetHeadline(a.event(slewHelpless))
		})
		add(Choice{Move: Bind, Label: "Bind " + foe.Name, Bar: bar}, func() {
			foe.Fate = d20.Bound
			a.SetHeadline(a.event(boundHelpless))
		})
	}
	for _, friend := range a.helplessOn(actor.Side) {
		if friend.HasCondition(d20.Asleep) && friend != actor {
			add(Choice{Move: Wake, Item: friend.Name, Label: "Wake " + friend.Name}, func() {
				friend.RemoveCondition(d20.Asleep)
				a.SetHeadline(actor.Event(wokeFriend).To(friend.ID))
			})
		}
	}
	return moves
}

// isSure reports whether a move is an attack that needs no roll, its target being helpless.
func (m *move) isSure() bool {
	return m.blow != nil && m.blow.IsSure() && m.Move != Stunt && m.Move != Unhorse
}

// isSecondSureBlow reports whether a move of the actor's is the second of the two that one attack makes at the helpless.
func (a *action) isSecondSureBlow(m *move) bool {
	return a.actor.Tally.SureBlowLeft && m.isSure() && m.cost != wholeTurn && m.cost != free
}

// hasSureBlowLeft reports whether the actor could still make such a blow. Muster's fighters leave the helpless alone.
func (a *action) hasSureBlowLeft() bool {
	inReach := func(c *Combatant) bool { return a.reachRefusal(a.actor, c, reachOfHand(a.actor.LeadingHand())) == "" }
	return a.actor.Tally.SureBlowLeft && !a.musterChoosesFor(a.actor) && slices.ContainsFunc(a.helplessOn(a.actor.Side.foe()), inReach)
}

// followConditions takes the helpless and the charmed out of the fight, and puts back those who no longer are.
func (a *action) followConditions() {
	for i := range a.State.Fighters {
		c := &a.State.Fighters[i]
		wasOut := c.Fate.IsSpellbound()
		c.FollowConditions(a.Core)
		if wasOut && c.Fate == "" {
			a.Log("%s is back in the fight.", c.Name)
			a.Show(c.Event(d20.CameRound))
		}
	}
}
