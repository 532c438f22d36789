package duel

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// applyEffect has a blow's attacker work an effect on its defender. The other methods of this file are the
// d20.Engine that says what its steps mean in a duel.
func (a *action) applyEffect(b *blow, e d20.Effect) {
	e.By, e.On = &b.attacker.Fighter, &b.defender.Fighter
	e.OnGrantedAttack = b.Granted
	a.ApplyEffect(e, a)
}

// inflict puts a condition on a blow's defender as a step of an effect would.
func (a *action) inflict(b *blow, condition string) {
	a.applyEffect(b, d20.Effect{Steps: []rules.EffectStep{{Do: rules.DoCondition, Condition: condition}}})
}

// OnKnockdown costs the advantage, and may send the fighter over an edge.
func (a *action) OnKnockdown(f *d20.Fighter) {
	a.forfeitAdvantage(a.sideOf(f), "is knocked down")
	a.checkFallNearEdge(a.sideOf(f))
}

// OnPush costs the advantage, and may drive the fighter off a ledge.
func (a *action) OnPush(f *d20.Fighter) {
	a.forfeitAdvantage(a.sideOf(f), "is forced to retreat")
	if a.Setup.Ground == Ledge || a.Setup.Ground == Narrow {
		a.checkBalance(a.sideOf(f))
	}
}

// OnDisarm costs the advantage, and loses a duel to disarming.
func (a *action) OnDisarm(f *d20.Fighter) {
	a.Fighter(a.sideOf(f)).WasDisarmed = true
	a.forfeitAdvantage(a.sideOf(f), "is disarmed")
}

// Frighten lets a PC or a stubborn NPC choose to fight on. Someone cornered surrenders in place of fleeing.
func (a *action) Frighten(f *d20.Fighter, fate d20.Fate, fear int) {
	verb := "flee"
	if a.Setup.Cornered || fate == d20.Yielded {
		fate, verb = d20.Yielded, "surrender"
	}
	s := a.sideOf(f)
	mayChoose := f.Player || a.Fighter(s).Stubborn
	if mayChoose && a.choosesFirst(s, "fear takes hold", "Fight on, afraid", explain.Capital(verb)) {
		a.AddCondition(f, "afraid", fear, 0)
		return
	}
	f.Fate = fate
	a.Log("%s %ss.", f.Name, verb)
	a.Show(f.Event(d20.GaveUp).About(string(fate)))
}

// AddAttacks puts extra attacks at the head of the queue, or takes one out, the off hand's for choice.
func (a *action) AddAttacks(f *d20.Fighter, attacks int) {
	s := a.sideOf(f)
	queue := a.State.Queue
	if attacks > 0 {
		// A blow struck at the same moment as this one still lands first.
		at := 0
		if a.nextIsSimultaneous() {
			at = 1
		}
		granted := QueuedAttack{Side: s, With: mainHand, Granted: true}
		a.State.Queue = slices.Insert(queue, at, slices.Repeat([]QueuedAttack{granted}, attacks)...)
		return
	}
	i := a.nextOffHand(s)
	if i < 0 {
		i = a.nextQueued(s)
	}
	if i < 0 {
		return
	}
	if i+1 < len(queue) {
		// The next blow has lost the one that it would have fallen with.
		queue[i+1].Together = false
	}
	a.State.Queue = slices.Delete(queue, i, i+1)
}

// HasYetToAttack does not count a blow that falls at this very moment.
func (a *action) HasYetToAttack(f *d20.Fighter) bool {
	s := a.sideOf(f)
	later := slices.ContainsFunc(a.State.Queue, func(q QueuedAttack) bool { return q.Side == s && !q.Together })
	return a.Fighter(s).AttacksMade == 0 && later
}

// DeathSaveTarget is the level-based save. No source gives it, so this is Muster's default.
func (a *action) DeathSaveTarget(f, by *d20.Fighter) explain.Sum {
	if typed := a.Setup.Sides[a.sideOf(f)].DeathSave; typed != 0 {
		return explain.Of("as the GM set it", typed)
	}
	target := explain.Of("against paralysis", f.Saves[d20.Paralysis])
	return target.Add("for the difference in levels (Muster's default)", by.Level-f.Level)
}
