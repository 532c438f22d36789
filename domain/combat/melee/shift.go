package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// shifts are the moves that attack nobody.
func (a *action) shifts() []move {
	me := a.me
	var moves []move
	add := func(m Move, item, label, note, bar string, c cost, do func()) {
		moves = append(moves, move{Choice: Choice{Move: m, Item: item, Label: label, Note: note, Bar: bar}, cost: c, do: func(blow) { do() }})
	}
	if me.Under(prone) {
		c, note := oneAttack, "takes an attack"
		if a.r.Switches.At(rules.HouseProne) {
			c, note = wholeTurn, "takes the round"
		}
		add(Stand, "", "Stand up", note, "", c, func() { me.Remove(prone); a.title = me.Name + " stands up." })
	}
	for _, ally := range a.On(me.Side) {
		if ally.bleeding() && !ally.Aided && ally != me {
			add(Aid, ally.Name, "Bind the wounds of "+ally.Name, "stops the bleeding", "", wholeTurn, func() {
				ally.Aided, a.title = true, fmt.Sprintf("%s binds the wounds of %s.", me.Name, ally.Name)
			})
		}
	}
	maimed := when(me.Has(a.m, rules.NoSwordArm), "The sword arm is of no use.")
	for _, h := range []*d20.Hand{&me.Main, &me.Off} {
		if h.Grip == d20.Dropped {
			add(Wield, h.Weapon.Name, "Pick up the "+h.Weapon.Name, "takes an attack", maimed, oneAttack, func() {
				h.Grip, a.title = "", fmt.Sprintf("%s picks up the %s.", me.Name, h.Weapon.Name)
			})
		}
	}
	for _, h := range me.Spare {
		add(Wield, h.Weapon.Name, "Draw the "+h.Weapon.Name, "takes an attack", maimed, oneAttack, func() {
			me.wield(h)
			a.title = fmt.Sprintf("%s draws the %s.", me.Name, h.Weapon.Name)
		})
	}
	if me.armed() {
		add(Wield, "", "Put weapons away", "takes no time", "", free, func() { me.wield(d20.Hand{}); a.title = me.Name + " puts all weapons away." })
	}
	late := cmp.Or(when(len(a.State.Queue) == 1, "Everyone else has acted."), when(me.Tally.Waited, "Only once a round."))
	add(Wait, "", "Wait for the others", "acts last in the round", late, free, func() {
		queue := a.State.Queue
		a.title = me.Name + " waits."
		me.Tally.Waited, a.State.Queue = true, slices.Concat(queue[1:], []Turn{{Who: me.ID, Segment: queue[len(queue)-1].Segment + 1}})
	})
	label := "End the turn"
	if a.held(me) != nil {
		label = "Keep the hold"
	}
	add(Pass, "", label, "", "", wholeTurn, func() {
		if foe := a.held(me); foe != nil {
			a.title = fmt.Sprintf("%s keeps the hold on %s.", me.Name, foe.Name)
		} else if me.Tally.Main+me.Tally.Off == 0 && me.Fate == "" {
			a.title = me.Name + " makes no attack."
		}
	})
	return moves
}

// wield puts what is in the main hand at the belt, and takes something else or nothing.
// The off hand is emptied too, unless its weapon can still be used beside the new one.
func (c *Combatant) wield(h d20.Hand) {
	c.Spare = slices.DeleteFunc(slices.Clone(c.Spare), func(spare d20.Hand) bool { return spare.Weapon.Name == h.Weapon.Name })
	stow := func(held *d20.Hand) {
		switch {
		case held.Grip == d20.Broken:
			c.Wrecked = append(slices.Clip(c.Wrecked), held.Weapon.Name)
		case held.Weapon.Name != "" && !slices.ContainsFunc(c.Spare, func(spare d20.Hand) bool { return spare.Weapon.Name == held.Weapon.Name }):
			held.Grip = ""
			c.Spare = append(c.Spare, *held)
		}
		*held = d20.Hand{}
	}
	stow(&c.Main)
	if c.Main, c.Tally.Style = h, ""; h.Weapon.Name == "" || h.Weapon.TwoHands || h.Weapon.Missile() {
		stow(&c.Off)
	}
}
