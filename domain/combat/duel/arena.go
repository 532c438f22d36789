package duel

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// arena is the d20.Arena of a duel: it answers from the two plots and the queue of attacks.
type arena struct{ *action }

func (a arena) duelist(f *d20.Fighter) *Duelist { return a.Fighter(a.sideOf(f)) }

func (a arena) AC(b *d20.Blow) explain.Sum { return a.acAgainst(a.Room(), a.sideOf(b.At), b) }

// Modifiers are what the plots, the style and the foe's state add to an attack.
func (a arena) Modifiers(b *d20.Blow) explain.Sum {
	f, off := a.duelist(b.By), b.With == d20.OffHand
	sum := a.appendPlotModifiers(a.Room(), a.sideOf(b.By), &b.Hand)
	if b.With != d20.Fist && !b.Unarmed && b.Weapon.Name == f.Hand(off).Weapon.Name {
		sum = sum.AppendAll(f.StyleModifiers(a.Rules, off))
	}
	if f.hasExtraShieldPunch(a.Rules, *f.Plot) || f.strikesInPairs(a.Rules, *f.Plot) {
		sum = sum.AppendAll(f.TwoWeaponPenalty(a.Rules, off || b.With == d20.ShieldArm))
	}
	defenceless, others := b.At.ToBeHitModifiers(a.Core, b.By)
	sum = sum.AppendAll(defenceless).AppendAll(others)
	sum = sum.AppendAll(b.UnseenFoeModifiers(a.Rules, false, 0))
	return sum.Append("from the GM", f.Declared.Bonus)
}

func (a arena) Guard(fighter *d20.Fighter) d20.Guard {
	f := a.duelist(fighter)
	if f.DefenceUsed || f.busyAllRound(a.Rules) {
		return d20.Guard{}
	}
	return f.Plot.guard()
}

func (a arena) SpendGuard(f *d20.Fighter) { a.duelist(f).DefenceUsed = true }

// Withdrawing holds for a duelist who has declared a withdrawal and is free to make it.
func (a arena) Withdrawing(f *d20.Fighter) bool {
	if a.duelist(f).Declared.Stunt != d20.Withdraw {
		return false
	}
	held := []rules.ConditionTrait{rules.NoAttacks, rules.Buried, rules.Prone, rules.Locked, rules.Pinned, rules.Clinging}
	return !slices.ContainsFunc(held, func(t rules.ConditionTrait) bool { return f.HasTrait(a.Core, t) })
}

func (a arena) Opponent(f *d20.Fighter) *d20.Fighter { return &a.Fighter(a.sideOf(f).Foe()).Fighter }

func (a arena) CloakHolder(f *d20.Fighter) *d20.Fighter {
	s := a.sideOf(f).Foe()
	foe := a.Fighter(s)
	if foe.Declared.Stunt != d20.HoldCloak || len(a.plannedAttacks(s, *foe.Plot)) == 0 || foe.Defenceless(a.Core) {
		return nil
	}
	return &foe.Fighter
}

// AddAttacks puts extra attacks at the head of the queue, or takes one out, the off hand's for choice.
func (a arena) AddAttacks(f *d20.Fighter, attacks int) {
	s := a.sideOf(f)
	queue := a.State.Queue
	if attacks >= 0 {
		// A blow struck at the same moment as this one still lands first.
		at := 0
		if a.nextIsSimultaneous() {
			at = 1
		}
		granted := QueuedAttack{Side: s, With: d20.MainHand, Granted: true}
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

func (a arena) HasAttackLeft(f *d20.Fighter) bool { return a.hasAttackLeft(a.sideOf(f)) }

// HasYetToAttack does not count a blow that falls at this very moment.
func (a arena) HasYetToAttack(f *d20.Fighter) bool {
	s := a.sideOf(f)
	later := slices.ContainsFunc(a.State.Queue, func(q QueuedAttack) bool { return q.Side == s && !q.Together })
	return a.Fighter(s).AttacksMade == 0 && later
}

// OnSetback costs the advantage.
func (a arena) OnSetback(f *d20.Fighter, s d20.Setback) { a.forfeitAdvantage(a.sideOf(f), string(s)) }

// OnNoAttackRoll costs the advantage if that was the duelist's only attack, and they make no defence either.
func (a arena) OnNoAttackRoll(b *d20.Blow) {
	s := a.sideOf(b.By)
	if b.First && !a.hasAttackLeft(s) && a.Fighter(s).Plot.Defence == d20.NoDefence {
		a.forfeitAdvantage(s, "makes no attack roll this round")
	}
}

func (a arena) MusterChoosesFor(f *d20.Fighter) bool { return a.musterChoosesFor(a.sideOf(f)) }

func (a arena) PlayingOut() bool { return a.playingOut() }

// AC is a side's armour class now, against an ordinary blow or a called shot to a location.
func (d *Duel) AC(s Side, called string) explain.Sum {
	return d.acAgainst(nil, s, &d20.Blow{Called: called})
}

func (d *Duel) acAgainst(room explain.Sum, s Side, b *d20.Blow) explain.Sum {
	f := d.Fighter(s)
	exposure := d.Setup.Exposure(&f.Fighter, b.Called)
	exposure.ToUnarmed = b.Unarmed
	if d.Revealed() {
		parries := f.Plot.Defence == d20.Parry
		exposure.Parrying = parries && !f.busyAllRound(d.Rules)
		exposure.NoShield = exposure.NoShield || f.Plot.Attack == shieldPunch && !parries
	}
	return f.AppendFightingAC(room, d.Rules, exposure, d.State.Round)
}
