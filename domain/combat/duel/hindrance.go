package duel

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// spendAttackOnHindrance plays whatever takes the place of an attack, and reports whether anything did.
// A blow struck at the same moment as the foe's is not stopped by what that one did.
func (a *action) spendAttackOnHindrance(b *blow) bool {
	f := b.attacker
	has := func(trait rules.ConditionTrait) bool {
		return slices.ContainsFunc(f.Conditions, func(c d20.Condition) bool {
			inTime := !b.Together || slices.Contains(f.ConditionsBefore, c.ID)
			return inTime && c.HasTrait(a.Core, trait)
		})
	}
	switch {
	case has(rules.NoAttacks):
		a.SetHeadline(f.Event(couldNotAttack).About(f.ConditionWithTrait(a.Core, rules.NoAttacks).Name(a.Core)))
	case has(rules.Buried):
		a.SetHeadline(f.Event(stillBuried))
		if a.CheckAbility(&f.Fighter, "str", "to get out") {
			f.RemoveTrait(a.Core, rules.Buried)
			a.SetHeadline(f.Event(heavedWreck))
		}
	case has(rules.Locked) || has(rules.Locking):
		a.playLockedHilts(b)
	case has(rules.Pinned) && f.Armed():
		a.pullAtPin(b)
	case has(rules.LosesAttack):
		f.RemoveTrait(a.Core, rules.LosesAttack)
		a.SetHeadline(f.Event(lostAttack))
	case has(rules.Prone):
		f.RemoveTrait(a.Core, rules.Prone)
		a.SetHeadline(f.Event(gotUp))
		a.forfeitIfOnlyAttack(b)
	case has(rules.Clinging) &&
		a.choosesFirst(b.Side, "clinging to the edge", "Climb back, in place of this attack", "Fight from there"):
		a.SetHeadline(f.Event(couldNotClimb))
		if a.CheckAbility(&f.Fighter, "str", "to climb back") {
			f.RemoveTrait(a.Core, rules.Clinging)
			a.SetHeadline(f.Event(climbedBack))
		}
		a.forfeitIfOnlyAttack(b)
	case has(rules.Cloaked) &&
		a.choosesFirst(b.Side, "blinded by the cloak", "Pull it off, in place of this attack", "Attack blind"):
		a.pullOffCloak(b)
		a.forfeitIfOnlyAttack(b)
	default:
		return false
	}
	return true
}

// pullAtPin lets a duelist whose weapon is pinned risk it on a Strength check.
func (a *action) pullAtPin(b *blow) {
	f := b.attacker
	a.SetHeadline(f.Event(stillPinned))
	if !b.first || !a.choosesFirst(b.Side, "the weapon is pinned", "Pull it free, and risk breaking it", "Leave it") {
		return
	}
	a.forfeitIfOnlyAttack(b)
	if a.CheckAbility(&f.Fighter, "str", "to pull free") {
		f.RemoveTrait(a.Core, rules.Pinned)
		a.SetHeadline(f.Event(pulledFree))
		return
	}
	a.SetHeadline(f.Event(couldNotPull))
	a.CrushWeapon(&f.Fighter, a)
}

const (
	// shovePenalty is on the Strength check to shove out of locked hilts.
	shovePenalty = -6
	// worthShoving is the lowest score at which Muster proposes that check.
	worthShoving = 8
)

// playLockedHilts plays a turn with hilts locked. Whoever made the lock gains if the other steps away first.
func (a *action) playLockedHilts(b *blow) {
	f, foe := b.attacker, b.defender
	score := f.AbilityScore(a.Core, "str").Add("for the pass", shovePenalty)
	hold := ask.Option{Value: "hold", Label: "Hold the lock"}
	step := ask.Option{Value: "step", Label: "Step away"}
	shove := ask.Option{Value: "shove", Label: fmt.Sprintf("Shove clear, on %d or under", score.Total())}
	caught := f.HasTrait(a.Core, rules.Locked)
	options := []ask.Option{hold, step}
	switch {
	case caught && score.Total() >= worthShoving:
		options = []ask.Option{shove, step, hold}
	case caught:
		options = []ask.Option{step, shove, hold}
	}
	a.SetHeadline(f.Event(stillLocked))
	switch a.choose(b.Side, "hilts are locked", options...) {
	case hold.Value:
		return
	case shove.Value:
		if !a.Check(&f.Fighter, "STR check to shove", score) {
			return
		}
		a.SetHeadline(f.Event(shovedClear))
	default:
		a.SetHeadline(f.Event(steppedAway))
		if caught {
			a.AddCondition(&foe.Fighter, "quick", 1, 0)
			a.AddCondition(&foe.Fighter, "poised", 1, 0)
		}
	}
	for _, each := range []*Duelist{f, foe} {
		each.RemoveTrait(a.Core, rules.Locked)
		each.RemoveTrait(a.Core, rules.Locking)
	}
}
