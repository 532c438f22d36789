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
	takeUp := func(verb, weapon string) Choice {
		maimed := barIf(actor.HasTrait(a.Core, rules.NoSwordArm), "The sword arm is of no use.")
		return Choice{Move: Wield, Item: weapon, Label: verb + " the " + weapon, Note: "takes an attack", Bar: maimed}
	}
	for _, h := range actor.Hands() {
		if h.Grip == d20.Dropped {
			add(takeUp("Pick up", h.Weapon.Name), oneAttack, func() {
				h.Grip = ""
				a.SetHeadline(actor.Event(d20.PickedUp).About(h.Weapon.Name))
			})
		}
	}
	for _, h := range actor.Spare {
		add(takeUp("Draw", h.Weapon.Name), oneAttack, func() {
			actor.wield(h)
			a.SetHeadline(actor.Event(drewWeapon).About(h.Weapon.Name))
		})
	}
	if actor.Armed() {
		add(Choice{Move: Wield, Label: "Put weapons away", Note: "takes no time"}, free, func() {
			actor.wield(d20.Hand{})
			a.SetHeadline(actor.Event(putWeaponsAway))
		})
	}
	tooLate := cmp.Or(barIf(len(a.State.Queue) == 1, "Everyone else has acted."), barIf(actor.Tally.Waited, "Only once a round."))
	add(Choice{Move: Wait, Label: "Wait for the others", Note: "acts last in the round", Bar: tooLate}, free, a.waitForOthers)
	pass := Choice{Move: Pass, Label: "End the turn"}
	if a.heldBy(actor) != nil {
		pass.Label = "Keep the hold"
	}
	add(pass, wholeTurn, a.endTurn)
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

// wield puts what is in the main hand at the belt, and takes something else or nothing.
// The off hand is emptied too, unless its weapon can still be used beside the new one.
func (c *Combatant) wield(h d20.Hand) {
	c.Spare = slices.DeleteFunc(slices.Clone(c.Spare), func(spare d20.Hand) bool { return spare.Weapon.Name == h.Weapon.Name })
	c.Stow(&c.Main)
	c.Main = h
	c.Tally.PairedTechnique = ""
	if h.Weapon.Name == "" || h.Weapon.TwoHands || h.Weapon.Missile() {
		c.Stow(&c.Off)
	}
}
