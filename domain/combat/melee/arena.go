package melee

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/explain"
)

// arena is the d20.Arena of a melee: it answers from the queue of turns, the fighters' tallies and the order in hand.
type arena struct{ *action }

// circumstancesOf a blow are those of the order, unless someone strikes out of turn.
func (a arena) circumstancesOf(b *d20.Blow) Circumstances {
	if a.actor == nil || b.By.ID != a.actor.ID {
		return Circumstances{}
	}
	return a.order.Circumstances
}

func (a arena) AC(b *d20.Blow) explain.Sum {
	return a.acAgainst(a.Room(), a.combatant(b.At), b).Append("cover", a.Rules.Cover.At(a.circumstancesOf(b).Cover))
}

func (a arena) Modifiers(b *d20.Blow) explain.Sum { return a.toHitModifiers(b, a.circumstancesOf(b)) }

func (a arena) Guard(f *d20.Fighter) d20.Guard { return a.combatant(f).Guard }

func (a arena) SpendGuard(f *d20.Fighter) { a.combatant(f).Guard = d20.Guard{} }

func (a arena) Withdrawing(f *d20.Fighter) bool { return a.combatant(f).Tally.Withdrew }

func (a arena) Opponent(f *d20.Fighter) *d20.Fighter { return a.opponent(f) }

func (a arena) CloakHolder(f *d20.Fighter) *d20.Fighter {
	for _, c := range a.standing(a.combatant(f).Side.foe()) {
		if c.HoldsCloakOver == f.ID && c.CanAct(a.Core) {
			return &c.Fighter
		}
	}
	return nil
}

// AddAttacks grants attacks or takes one away, the off hand's for choice.
func (a arena) AddAttacks(f *d20.Fighter, attacks int) {
	c := a.combatant(f)
	strikesOffHand := c == a.actor && a.nextLimb() == d20.OffHand
	switch {
	case attacks >= 0:
		c.Tally.Granted += attacks
	case a.offAttacksLeft(c) > 0 && !strikesOffHand:
		c.Tally.OffAttacks++
	default:
		c.Tally.MainAttacks++
	}
}

func (a arena) HasAttackLeft(f *d20.Fighter) bool {
	c := a.combatant(f)
	if c != a.actor {
		return !a.outOfAttacks(c, nil, oneAttack)
	}
	mainLeft := max(a.attacksAllowed(c, a.foe, oneWeaponAttack)-c.Tally.MainAttacks, 0)
	return mainLeft+a.offAttacksLeft(c)+c.Tally.Granted > 1
}

func (a arena) HasYetToAttack(f *d20.Fighter) bool {
	turnToCome := slices.ContainsFunc(a.State.Queue, func(t Turn) bool { return t.Who == f.ID && !t.Begun })
	return a.State.Ambush > 0 || turnToCome && a.combatant(f).Tally.attacks() == 0
}

// OnSetback and OnNoAttackRoll cost nothing, since a melee has no advantage to lose.
func (arena) OnSetback(*d20.Fighter, d20.Setback) {}
func (arena) OnNoAttackRoll(*d20.Blow)            {}

func (a arena) MusterChoosesFor(f *d20.Fighter) bool { return a.combatant(f).Auto || a.PlayingOut() }

// PlayingOut is false for an action that Muster takes over part played, which keeps the answers already given.
func (a arena) PlayingOut() bool { return a.autoUntil > 0 && a.Pending == nil }

// opponent is the foe with whom a fighter's weapon may be trapped, pinned or locked, or nil.
func (m *Melee) opponent(f *d20.Fighter) *d20.Fighter {
	if foe := m.Fighter(f.EngagedWith); foe != nil && foe.EngagedWith == f.ID && foe.Fate == "" && f.Fate == "" {
		return &foe.Fighter
	}
	return nil
}
