package melee

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// otherMoves are the moves that attack nobody.
func (a *action) otherMoves() []move {
	actor := a.actor
	var moves []move
	add := func(choice Choice, takes cost, play func()) {
		moves = append(moves, move{Choice: choice, cost: takes, play: func(*d20.Blow) { play() }})
	}
	if actor.HasCondition(prone) {
		takes, note := oneAttack, "takes an attack"
		if a.Rules.Switches.Has(rules.HouseProne) {
			takes, note = wholeTurn, "takes the round"
		}
		add(Choice{Move: Stand, Label: "Stand up", Note: note}, takes, func() {
			actor.RemoveCondition(prone)
			a.SetHeadline(actor.Event(stoodUp))
		})
	}
	for _, ally := range a.On(actor.Side) {
		if ally.Bleeding() && !ally.Aided && ally != actor {
			aid := Choice{Move: Aid, Item: ally.Name, Label: "Bind the wounds of " + ally.Name, Note: "stops the bleeding"}
			add(aid, wholeTurn, func() {
				ally.Aided = true
				a.SetHeadline(actor.Event(boundWounds).To(ally.ID))
			})
		}
	}
	moves = append(moves, a.weaponChangeMoves()...)
	tooLate := cmp.Or(barIf(len(a.State.Queue) == 1, "Everyone else has acted."), barIf(actor.Tally.Waited, "Only once a round."))
	add(Choice{Move: Wait, Label: "Wait for the others", Note: "acts last in the round", Bar: tooLate}, free, a.waitForOthers)
	pass := Choice{Move: Pass, Label: "End the turn"}
	if a.heldBy(actor) != nil {
		pass.Label = "Keep the hold"
	}
	add(pass, wholeTurn, a.endTurn)
	return moves
}

// weaponChangeMoves pick up, draw or put away a weapon.
func (a *action) weaponChangeMoves() []move {
	actor := a.actor
	var moves []move
	add := func(choice Choice, takes cost, play func()) {
		choice.Move = Wield
		moves = append(moves, move{Choice: choice, cost: takes, play: func(*d20.Blow) { play() }})
	}
	takeUp := func(verb, weapon, bar string) Choice {
		return Choice{Item: weapon, Label: verb + " the " + weapon, Note: "takes an attack", Bar: bar}
	}
	const noHand = "There is no hand that can use it."
	// In the South Seas, as on the plot, picking a weapon up leaves the other attacks that it gives.
	pickingUp := oneAttack
	if a.Rules.SouthSeas {
		pickingUp = oneWeaponAttack
	}
	for _, h := range actor.Hands() {
		if h.Grip == d20.Dropped {
			add(takeUp("Pick up", h.ItemName(), barIf(!actor.CanWield(a.Core, h), noHand)), pickingUp, func() {
				h.Grip = ""
				a.SetHeadline(actor.Event(d20.PickedUp).About(h.Weapon.Name))
			})
		}
	}
	trapped := barIf(actor.HandInGrip(d20.Trapped) != nil, "Not while a weapon is trapped.")
	for i, h := range actor.Spare {
		if d20.FindWeapon(actor.Spare, h.ItemName()) != i {
			continue // one like it is offered already
		}
		add(takeUp("Draw", h.ItemName(), cmp.Or(barIf(!actor.HasArmsFor(a.Core, &h), noHand), trapped)), oneAttack, func() {
			actor.wield(h)
			a.SetHeadline(actor.Event(d20.DrewWeapon).About(h.Weapon.Name))
		})
	}
	if actor.Armed() {
		add(Choice{Label: "Put weapons away", Note: "takes no time", Bar: trapped}, free, func() {
			actor.wield(d20.Hand{})
			a.SetHeadline(actor.Event(putWeaponsAway))
		})
	}
	return moves
}

func (a *action) waitForOthers() {
	queue := a.State.Queue
	last := Turn{Who: a.actor.ID, Segment: queue[len(queue)-1].Segment + 1}
	a.State.Queue = slices.Concat(queue[1:], []Turn{last})
	a.actor.Tally.Waited = true
	a.SetHeadline(a.actor.Event(waited))
}

func (a *action) endTurn() {
	if foe := a.heldBy(a.actor); foe != nil {
		a.SetHeadline(a.actor.Event(keptHold).To(foe.ID))
	} else if a.actor.Tally.attacks() == 0 && a.actor.Fate == "" {
		a.SetHeadline(a.actor.Event(madeNoAttack))
	}
}
