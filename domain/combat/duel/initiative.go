package duel

import (
	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/rules"
)

// initiativeModifiers are what a side adds to its initiative die, in some empty room; lower is sooner.
func (d *Duel) initiativeModifiers(room explain.Sum, s Side) explain.Sum {
	f := d.Fighter(s)
	h := f.weaponHand(d.Rules, d20.MainHand)
	if h == nil {
		h = new(f.UnarmedBlow(d.Rules).Hand)
	}
	if f.Plot.Attack == shieldPunch && !f.Declared.ExtraPunch {
		if shield, has := f.ShieldAsWeapon(d.Rules); has {
			h = &shield
		}
	}
	sum := f.AppendInitiativeModifiers(room.Append(h.Weapon.Name, h.Speed), d.Rules.D20)
	sum = sum.AppendAll(f.KungFuInitiative(d.Rules))
	if f.Declared.Called != "" || f.Declared.Stunt.IsCalledShot() {
		sum = sum.Append("called shot", d.Rules.CalledInitiative)
	}
	return sum
}

// rollInitiative settles who strikes first. A pass may have won that already, and a lone riposte always waits.
func (a *action) rollInitiative() {
	first, wonByPass := a.spendWonInitiative()
	together := false
	if !wonByPass {
		first, together = a.rollInitiativeDice(ask.MaxRerolls)
	}
	holder := a.State.Advantage.Holder
	if f := a.Fighter(holder); f.Plot.Defence == d20.Parry || f.busyAllRound(a.Rules) {
		a.forfeitAdvantage(holder, "makes no attack roll this round")
	}
	for _, s := range Sides() {
		f, foe := a.pair(s)
		if f.Plot.ripostes() && !foe.Plot.ripostes() && (s == first || together) {
			first = s.Foe()
			together = false
			a.Log("%s waits to riposte.", f.Name)
		}
	}
	if together {
		a.SetHeadline(event.Event{Kind: strikeTogether})
	} else if a.Told() {
		a.SetHeadline(a.Fighter(first).Event(actsFirst).To(a.Fighter(first.Foe()).ID))
	}
	a.queueAttacks(first, together)
}

func (p Plot) ripostes() bool { return p.Attack == riposte && p.Defence != d20.Parry }

// spendWonInitiative finds the side that has won this initiative with a pass. If both have, neither has.
func (a *action) spendWonInitiative() (first Side, won bool) {
	var winners []Side
	for _, s := range Sides() {
		if a.Fighter(s).RemoveTrait(a.Core, rules.StrikesFirst) {
			winners = append(winners, s)
		}
	}
	if len(winners) != 1 {
		return 0, false
	}
	first = winners[0]
	a.Log("%s has won this initiative with a pass.", a.Fighter(first).Name)
	a.giveAdvantageTo(first, "a turnabout, won by a pass")
	return first, true
}

// rollInitiativeDice rolls the two dice. From the second round, the holder of the advantage takes the lower.
// A first round's tie that outlasts the rerolls goes to the first duelist.
func (a *action) rollInitiativeDice(rerolls int) (first Side, together bool) {
	held := a.State.Advantage
	die := dice.D(a.Rules.Duel.InitiativeDie)
	modifiers := [2]explain.Sum{a.initiativeModifiers(a.Room(), 0), a.initiativeModifiers(a.Room(), 1)}
	faces := a.RollBoth(die, func(i int) ask.Question {
		return a.Fighter(Side(i)).RollQuestion("initiative", explain.Signed(modifiers[i].Total()), die)
	})
	if held != nil {
		lower, higher := min(faces[0], faces[1]), max(faces[0], faces[1])
		faces[held.Holder] = lower
		faces[held.Holder.Foe()] = higher
	}
	var totals [2]int
	for _, s := range Sides() {
		totals[s] = faces[s] + modifiers[s].Total()
		if !a.Told() {
			continue
		}
		who := a.Fighter(s).Name
		if a.holdsAdvantage(s) {
			who += ", taking the lower die"
		}
		a.Log("%s: %s.", who, explain.Of("", faces[s]).Join(modifiers[s]))
	}
	together = totals[0] == totals[1]
	if totals[1] < totals[0] {
		first = 1
	}
	switch {
	case held == nil && together && rerolls > 0 && a.Err == nil:
		a.Log("A tie in the first round is rolled again.")
		return a.rollInitiativeDice(rerolls - 1)
	case held == nil:
		together = false
		a.giveAdvantageTo(first, "the first initiative of the duel")
	case faces[0] == faces[1]:
		a.giveAdvantageTo(held.Holder.Foe(), "a turnabout, on equal dice")
	case !together:
		a.giveAdvantageTo(first, "a turnabout, by acting first with the higher die")
	}
	return first, together
}
