package duel

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// QueuedAttack is an attack waiting for its turn.
type QueuedAttack struct {
	Side Side     `json:"side,omitzero"`
	With d20.Limb `json:"with,omitzero"`
	// Together marks a blow that falls at the same moment as the one before it.
	Together bool `json:"together,omitzero"`
	// Granted marks an attack that a pass has granted, which can grant no more.
	Granted bool `json:"granted,omitzero"`
}

// plannedAttacks lists a side's attacks this round, less the one that a defence costs.
func (d *Duel) plannedAttacks(s Side, p Plot) []d20.Limb {
	return d.planAttacks(make([]d20.Limb, 0, 4), s, p)
}

// planAttacks is plannedAttacks in some empty room, which its caller can keep off the heap.
func (d *Duel) planAttacks(limbs []d20.Limb, s Side, p Plot) []d20.Limb {
	f, r := d.Fighter(s), d.Rules
	switch {
	case f.busyAllRound(r):
		return append(limbs, d20.MainHand)
	case p.Defence == d20.Parry:
		return nil
	}
	for range f.AttacksInRound(d.State.Round) {
		limbs = append(limbs, d20.MainHand)
	}
	if f.Off.Holds() && !f.OffHandLeads(r.D20) || f.strikesInPairs(r, p) {
		limbs = append(limbs, d20.OffHand)
	}
	if f.HasExtraPunch(r) {
		limbs = append(limbs, d20.SpareFist)
	}
	if len(limbs) > 0 && p.Defence != d20.NoDefence && !f.BlocksForFree(r, p.guard()) {
		limbs = limbs[:len(limbs)-1]
	}
	if len(limbs) > 0 && f.strikesWith(r, rules.UseFlurry, p) {
		return limbs[:1]
	}
	// The off hand's attack is its chance to pick up what it dropped.
	if len(limbs) > 0 && f.Off.Grip == d20.Dropped && f.CanWield(r.D20, &f.Off) {
		limbs = append(limbs, d20.OffHand)
	}
	if f.hasExtraShieldPunch(r, p) {
		limbs = append(limbs, d20.ShieldArm)
	}
	if extra := f.StyleAttack(r, p.Defence == d20.ShieldBlock || p.Attack == shieldPunch); extra != "" {
		limbs = append(limbs, extra)
	}
	return limbs
}

// queueAttacks sets the round's attacks in order, the two sides taking turns.
func (a *action) queueAttacks(first Side, together bool) {
	second := first.Foe()
	lead := a.plannedAttacks(first, *a.Fighter(first).Plot)
	follow := a.plannedAttacks(second, *a.Fighter(second).Plot)
	queue := slices.Grow(a.queue[:0], len(lead)+len(follow))
	for i := range max(len(lead), len(follow)) {
		if i < len(lead) {
			queue = append(queue, QueuedAttack{Side: first, With: lead[i]})
		}
		if i < len(follow) {
			queue = append(queue, QueuedAttack{Side: second, With: follow[i], Together: together && i < len(lead)})
		}
	}
	a.queue = queue
	a.State.Queue = queue
	a.Stage = striking
	if !a.Told() {
		return
	}
	for _, s := range Sides() {
		f := a.Fighter(s)
		if !a.hasAttackLeft(s) && f.Plot.Defence != d20.Parry {
			a.Log("%s spends the round's one attack on the defence.", f.Name)
		}
		if warning := a.WastedShotWarning(s, *f.Plot); warning != "" {
			a.Log("%s", warning)
		}
	}
}

// WastedShotWarning warns when a plot leaves a side no attack for the called shot, stunt or strike that it declared.
func (d *Duel) WastedShotWarning(s Side, p Plot) string {
	f := d.Fighter(s)
	declared := f.Declared
	switch {
	case declared.needsAttack() && len(d.plannedAttacks(s, p)) == 0:
		return "That defence leaves " + f.Name + " no attack for what was declared."
	case isStrike(f.declaredTechnique(d.Rules)) && cmp.Or(p.Attack, PlainAttack) != PlainAttack:
		return declared.Technique + " takes the place of a normal attack, and " + f.Name + " plots another."
	case isStrike(f.declaredTechnique(d.Rules)) && declared.Called != "" && len(d.plannedAttacks(s, p)) == 1:
		return declared.Technique + " takes the one attack, and leaves " + f.Name + " none for the called shot."
	}
	return ""
}

// nextQueued is the place in the queue of a side's next attack, or -1.
func (d *Duel) nextQueued(s Side) int {
	return slices.IndexFunc(d.State.Queue, func(q QueuedAttack) bool { return q.Side == s })
}

// nextOffHand is the place in the queue of a side's next off-hand attack, or -1.
func (d *Duel) nextOffHand(s Side) int {
	return slices.IndexFunc(d.State.Queue, func(q QueuedAttack) bool { return q.Side == s && q.With == d20.OffHand })
}

func (d *Duel) hasAttackLeft(s Side) bool { return d.nextQueued(s) >= 0 }

// nextIsSimultaneous reports whether the next attack falls at the same moment as the one being played.
func (d *Duel) nextIsSimultaneous() bool { return len(d.State.Queue) > 0 && d.State.Queue[0].Together }
