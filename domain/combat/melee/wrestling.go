package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// heldBy is whom a fighter holds, or nil.
func (m *Melee) heldBy(c *Combatant) *Combatant {
	if m.calm {
		return nil
	}
	for i := range m.State.Fighters {
		if foe := &m.State.Fighters[i]; slices.Contains(foe.Holders, c.ID) {
			return foe
		}
	}
	return nil
}

// Wrestling reports whether a fighter holds, clings to or is held by anyone.
func (m *Melee) Wrestling(c *Combatant) bool {
	return len(c.Holders) > 0 || c.ClingsTo != 0 || m.heldBy(c) != nil
}

// releaseHold ends a fighter's hold, if they have one.
func (m *Melee) releaseHold(c *Combatant) {
	if foe := m.heldBy(c); foe != nil {
		foe.Holders = slices.DeleteFunc(slices.Clone(foe.Holders), func(id entity.ID) bool { return id == c.ID })
	}
	c.ClingsTo = 0
}

// endBrokenHolds ends the holds of those who can no longer keep them, and any bind of weapons of which half is gone.
func (m *Melee) endBrokenHolds() {
	for i := range m.State.Fighters {
		c := &m.State.Fighters[i]
		if c.Fate != "" {
			c.Holders = nil
		}
		c.EndBrokenBinds(m.Rules.D20, m.opponent(&c.Fighter))
		if !c.Off.Ready() {
			c.RemoveTrait(m.Rules.D20, rules.Throws)
		}
		clungTo := m.Fighter(c.ClingsTo)
		if !c.CanAct(m.Rules.D20) || len(c.Holders) > 0 || clungTo != nil && clungTo.Fate != "" {
			m.releaseHold(c)
		}
	}
}

// WrestlingDice are the fighter's own or, with a grappling weapon of a bigger die, that die for each level.
func (c *Combatant) WrestlingDice(r *rules.Fight) (d dice.Expr, weapon string) {
	if h := c.LeadingHand(); h.Holds() {
		if sides := r.WeaponStats(h.Weapon.Name).Wrestling; sides > 0 {
			return dice.Expr{Count: max(c.Level, 1), Sides: max(sides, c.Wrestling.Sides)}, h.Weapon.Name
		}
	}
	return c.Wrestling, ""
}

// wrestlingMoves depend on whether the actor is held, holds a foe, clings to one or is free.
func (a *action) wrestlingMoves() []move {
	actor, foe := a.actor, a.foe
	wrestlingDice, weapon := actor.WrestlingDice(a.Rules)
	fist := actor.Punch(a.Rules)
	grip := fist
	if weapon != "" {
		actor.setWeaponBlow(&grip, a.Rules, actor.LeadingHand(), false, d20.MainHand)
	}
	grip.What = "wrestling attack"
	grip.Wrestling = true
	toBeat := foe.HP - a.alliesTotal(foe).Total()
	note := fmt.Sprintf("then %s must beat %d", wrestlingDice, toBeat)
	noGrip := cmp.Or(
		barIf(foe.Is(rules.Incorporeal), "The foe has no body to grip."),
		barIf(foe.Fate != "", "The foe is already out of the fight."),
	)
	wrestle := func(kind Move, label, note, bar string, play func(*d20.Blow)) move {
		choice := Choice{Move: kind, Label: label, Note: note, Bar: cmp.Or(noGrip, bar)}
		if a.heldBy(actor) == nil {
			choice.Wrestling, choice.Beat = wrestlingDice, toBeat
		}
		return move{Choice: choice, cost: oneAttack, blow: &grip, play: play}
	}
	tooHeavy := barIf(a.tooHeavy(), "Nobody can throw a foe of over %d times their weight: %d lb against %d.",
		a.Rules.ThrowsWeight, foe.Weight, actor.Weight)
	release := move{Choice: Choice{Move: letGo, Label: "Let go"}, play: a.letGo}
	switch {
	case len(actor.Holders) > 0:
		notHolder := barIf(!slices.Contains(actor.Holders, foe.ID), "%s is not the holder.", foe.Name)
		return []move{wrestle(BreakFree, "Break free", note, notHolder, a.breakFree)}
	case a.heldBy(actor) != nil:
		choke := a.damageMove(Choke, "Choke", a.lethalRefusal(fist), oneAttack, fist)
		choke.blow.What = "choke"
		choke.play = a.choke
		throw := wrestle(Takedown, "Throw down", choke.Note+", and prone", cmp.Or(tooHeavy, a.lethalRefusal(fist)), a.takeDown)
		return []move{choke, throw, release}
	case actor.ClingsTo != 0:
		return []move{release}
	}
	label := "Grapple"
	if a.tooBigToHold() {
		label += ", to cling on"
	}
	if weapon != "" {
		label += " with the " + weapon
	}
	alone := len(a.alliesRolls(foe)) == 0
	if !alone {
		tooHeavy = ""
	}
	return []move{
		wrestle(Grapple, label, note, "", a.grapple),
		wrestle(Takedown, "Throw down", note, cmp.Or(tooHeavy, a.lethalRefusal(fist)), a.takeDown),
		wrestle(Shove, "Push back together", note, barIf(alone, "Nobody else has wrestled this foe in this round."), a.shove),
	}
}

func (a *action) tooBigToHold() bool {
	return d20.SizeDifference(a.foe.Size, a.actor.Size) >= a.Rules.ClingsAt
}

func (a *action) tooHeavy() bool { return a.foe.Weight > a.Rules.ThrowsWeight*a.actor.Weight }

// alliesRolls are the wrestling dice that others, who can still act, have rolled against a foe in this round.
func (a *action) alliesRolls(foe *Combatant) []WrestlingRoll {
	return slices.DeleteFunc(slices.Clone(foe.Tally.WrestlingRolls), func(roll WrestlingRoll) bool {
		return roll.By == a.actor.ID || !a.Fighter(roll.By).CanAct(a.Core)
	})
}

func (a *action) alliesTotal(foe *Combatant) explain.Sum {
	var sum explain.Sum
	for _, roll := range a.alliesRolls(foe) {
		sum = sum.Add("by "+a.Fighter(roll.By).Name, roll.Total)
	}
	return sum
}

// rollWrestling makes the attack and rolls the wrestling dice.
// It reports whether all the dice of the round beat the foe's hit points, and whether the actor's own do.
func (a *action) rollWrestling(b *d20.Blow) (together, alone bool) {
	actor, foe := a.actor, a.foe
	if !a.RollToHit(b) {
		a.SetHeadline(a.event(missedGrab))
		return false, false
	}
	d, _ := actor.WrestlingDice(a.Rules)
	allies := a.alliesTotal(foe)
	own := a.Roll(&actor.Fighter, "wrestling dice", fmt.Sprintf("over %d", foe.HP-allies.Total()), d)
	total := explain.Of("on "+d.String(), own).Join(allies)
	foe.Tally.WrestlingRolls = append(a.alliesRolls(foe), WrestlingRoll{By: actor.ID, Total: own})
	a.Log("Wrestling: %s, against %d hit points.", total, foe.HP)
	a.SetHeadline(a.event(lostStruggle))
	return total.Total() > foe.HP, own > foe.HP
}

// grapple gives a hold to everyone whose dice helped to win it.
func (a *action) grapple(b *d20.Blow) {
	foe := a.foe
	if won, _ := a.rollWrestling(b); !won {
		return
	}
	if a.tooBigToHold() {
		a.actor.ClingsTo = foe.ID
		a.SetHeadline(a.event(clungTo))
		return
	}
	var holders []entity.ID
	for _, roll := range foe.Tally.WrestlingRolls {
		if holder := a.Fighter(roll.By); a.heldBy(holder) == nil {
			foe.Holders = append(slices.Clip(foe.Holders), holder.ID)
			holders = append(holders, holder.ID)
		}
	}
	a.SetHeadline(d20.GroupEvent(tookHold, holders, []entity.ID{foe.ID}))
}

func (a *action) letGo(*d20.Blow) {
	a.releaseHold(a.actor)
	a.SetHeadline(a.actor.Event(releasedHold))
}

func (a *action) choke(b *d20.Blow) {
	a.strike(b)
	a.OpenHeadlineWith(b.By, "Choke")
}

func (a *action) breakFree(b *d20.Blow) {
	if won, _ := a.rollWrestling(b); won {
		a.releaseHold(a.foe)
		a.SetHeadline(a.event(brokeFree))
	} else {
		a.SetHeadline(a.event(stillHeld))
	}
}

// takeDown throws a foe, which from a hold needs only a hit. Several together can only bring one to the ground.
func (a *action) takeDown(b *d20.Blow) {
	var together, alone bool
	if a.heldBy(a.actor) == a.foe {
		alone = a.RollToHit(b)
	} else {
		together, alone = a.rollWrestling(b)
	}
	switch {
	case alone && !a.tooHeavy():
		a.throwDown()
	case together:
		a.KnockDown(&a.foe.Fighter)
		a.SetHeadline(a.foe.Event(broughtDown))
	}
}

// throwDown does the damage of the drop if there is one, and otherwise that of an unarmed blow.
func (a *action) throwDown() {
	foe := a.foe
	var damage int
	foe.Holders = nil
	fist := a.actor.Punch(a.Rules)
	a.aim(&fist)
	switch {
	case a.order.Feet > 0:
		damage = a.Fall(&foe.Fighter, a.order.Feet)
	case fist.NeedsToHurt(a.Rules) != "":
		a.Log("%s is proof against bare hands, and is not hurt.", foe.Name)
	default:
		rolled := a.RollBlowDamage(&fist, rules.Damage{})
		a.DealDamage(&foe.Fighter, rolled, fist.Subdues)
		damage = rolled.Total()
	}
	a.KnockDown(&foe.Fighter)
	a.SetHeadline(d20.WithDamage(a.event(d20.ThrewFoe), damage))
	a.AddFate(&foe.Fighter)
}

func (a *action) shove(b *d20.Blow) {
	if won, _ := a.rollWrestling(b); won {
		if a.order.Feet > 0 {
			a.Fall(&a.foe.Fighter, a.order.Feet)
		} else {
			a.DriveBack(&a.foe.Fighter)
		}
		a.SetHeadline(a.foe.Event(wasPushedBack))
		a.AddFate(&a.foe.Fighter)
	}
}

// WrestlingRoll is what one wrestler's dice came to.
type WrestlingRoll struct {
	By    entity.ID `json:"by,omitzero"`
	Total int       `json:"total,omitzero"`
}
