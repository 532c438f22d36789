package duel

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// limb is what an attack is made with.
type limb string

const (
	mainHand  limb = "main"
	offHand   limb = "off"
	fist      limb = "unarmed"
	spareFist limb = "punch"
	butt      limb = "butt"
	shieldArm limb = "shield"
)

// QueuedAttack is an attack waiting for its turn.
type QueuedAttack struct {
	Side Side `json:"side,omitzero"`
	With limb `json:"with,omitzero"`
	// Together marks a blow that falls at the same moment as the one before it.
	Together bool `json:"together,omitzero"`
	// Granted marks an attack that a pass has granted, which can grant no more.
	Granted bool `json:"granted,omitzero"`
}

// plannedAttacks lists a side's attacks this round, less the one that a defence costs.
func (d *Duel) plannedAttacks(s Side, p Plot) []limb {
	f := d.Fighter(s)
	switch {
	case f.Declared.Stunt.takesWholeRound():
		return []limb{mainHand}
	case p.Defence == Parry:
		return nil
	}
	limbs := slices.Repeat([]limb{mainHand}, max(f.AttacksInRound(d.State.Round), 0))
	if f.Off.Holds() && !f.offHandLeads(d.Rules.D20) {
		limbs = append(limbs, offHand)
	}
	if f.unarmouredMartialArts(d.Rules).ExtraPunch && !f.HasTrait(d.Rules.D20, rules.NoOffArm) {
		limbs = append(limbs, spareFist)
	}
	if len(limbs) > 0 && p.Defence != NoDefence && !f.blocksForFree(d.Rules, p) {
		limbs = limbs[:len(limbs)-1]
	}
	// The off hand's attack is its chance to pick up what it dropped.
	if len(limbs) > 0 && f.Off.Grip == d20.Dropped && f.canWield(d.Rules.D20, &f.Off) {
		limbs = append(limbs, offHand)
	}
	if f.hasExtraShieldPunch(d.Rules, p) {
		limbs = append(limbs, shieldArm)
	}
	style := f.activeStyle(d.Rules)
	usesShield := p.Defence == shieldBlock || p.Attack == shieldPunch
	if style.Extra != "" && (!style.LoneWeapon || !f.Off.Holds() && !usesShield) {
		limbs = append(limbs, limb(style.Extra))
	}
	return limbs
}

// queueAttacks sets the round's attacks in order, the two sides taking turns.
func (a *action) queueAttacks(first Side, together bool) {
	second := first.Foe()
	lead := a.plannedAttacks(first, *a.Fighter(first).Plot)
	follow := a.plannedAttacks(second, *a.Fighter(second).Plot)
	var queue []QueuedAttack
	for i := range max(len(lead), len(follow)) {
		if i < len(lead) {
			queue = append(queue, QueuedAttack{Side: first, With: lead[i]})
		}
		if i < len(follow) {
			queue = append(queue, QueuedAttack{Side: second, With: follow[i], Together: together && i < len(lead)})
		}
	}
	a.State.Queue = queue
	a.Stage = striking
	for _, s := range Sides() {
		f := a.Fighter(s)
		if !a.hasAttackLeft(s) && f.Plot.Defence != Parry {
			a.Log("%s spends the round's one attack on the defence.", f.Name)
		}
		if warning := a.WastedShotWarning(s, *f.Plot); warning != "" {
			a.Log("%s", warning)
		}
	}
}

// WastedShotWarning warns when a plot leaves a side no attack for the called shot or stunt that it declared.
func (d *Duel) WastedShotWarning(s Side, p Plot) string {
	if f := d.Fighter(s); (f.Declared.Called != "" || f.Declared.Stunt != "") && len(d.plannedAttacks(s, p)) == 0 {
		return "That defence leaves " + f.Name + " no attack for what was declared."
	}
	return ""
}

// nextQueued is the place in the queue of a side's next attack, or -1.
func (d *Duel) nextQueued(s Side) int {
	return slices.IndexFunc(d.State.Queue, func(q QueuedAttack) bool { return q.Side == s })
}

// nextOffHand is the place in the queue of a side's next off-hand attack, or -1.
func (d *Duel) nextOffHand(s Side) int {
	return slices.IndexFunc(d.State.Queue, func(q QueuedAttack) bool { return q.Side == s && q.With == offHand })
}

func (d *Duel) hasAttackLeft(s Side) bool { return d.nextQueued(s) >= 0 }

// nextIsSimultaneous reports whether the next attack falls at the same moment as the one being played.
func (d *Duel) nextIsSimultaneous() bool { return len(d.State.Queue) > 0 && d.State.Queue[0].Together }
