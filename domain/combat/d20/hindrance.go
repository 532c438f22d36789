package d20

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/rules"
)

// Hindrance is a trait of the fighter's that takes their next attack whether they will or no, or nothing.
// Only the conditions that pass a test count.
func (f *Fighter) Hindrance(r *rules.Fight, counts func(Condition) bool) rules.ConditionTrait {
	if len(f.Conditions) == 0 {
		return ""
	}
	traits := make([]rules.ConditionTrait, 0, 7)
	traits = append(traits, rules.NoAttacks, rules.Buried, rules.Locked, rules.Locking, rules.Pinned, rules.LosesAttack)
	if r.SouthSeas {
		traits = append(traits, rules.Prone)
	}
	if !f.hasAnyTrait(r.D20, traits...) {
		return ""
	}
	for _, trait := range traits {
		has := slices.ContainsFunc(f.Conditions, func(c Condition) bool { return counts(c) && c.HasTrait(r.D20, trait) })
		if has && (trait != rules.Pinned || f.Armed()) {
			return trait
		}
	}
	return ""
}

// SpendOnHindrance plays what takes the place of a hindered fighter's attack.
func (a *Action) SpendOnHindrance(b *Blow, hindrance rules.ConditionTrait) {
	f := b.By
	switch hindrance {
	case rules.NoAttacks:
		a.SetHeadline(f.Event(couldNotAttack).About(f.ConditionWithTrait(a.Core, hindrance).Name(a.Core)))
	case rules.Buried:
		a.SetHeadline(f.Event(stillBuried))
		if a.CheckAbility(f, "str", "to get out") {
			f.RemoveTrait(a.Core, hindrance)
			a.SetHeadline(f.Event(heavedWreck))
		}
	case rules.Locked, rules.Locking:
		a.playLockedHilts(f)
	case rules.Pinned:
		a.pullAtPin(b)
	case rules.LosesAttack:
		f.RemoveTrait(a.Core, hindrance)
		a.SetHeadline(f.Event(lostAttack))
	case rules.Prone:
		f.RemoveTrait(a.Core, hindrance)
		a.SetHeadline(f.Event(gotUp))
		a.arena.OnNoAttackRoll(b)
	}
}

// pullAtPin lets a fighter whose weapon is pinned risk it on a Strength check.
func (a *Action) pullAtPin(b *Blow) {
	f := b.By
	a.SetHeadline(f.Event(stillPinned))
	if !b.First || !a.ChoosesFirst(f, "the weapon is pinned", "Pull it free, and risk breaking it", "Leave it") {
		return
	}
	a.arena.OnNoAttackRoll(b)
	if a.CheckAbility(f, "str", "to pull free") {
		f.RemoveTrait(a.Core, rules.Pinned)
		a.SetHeadline(f.Event(pulledFree))
		return
	}
	a.SetHeadline(f.Event(couldNotPull))
	a.crushWeapon(f)
}

const (
	// shovePenalty is on the Strength check to shove out of locked hilts.
	shovePenalty = -6
	// worthShoving is the lowest score at which Muster proposes that check.
	worthShoving = 8
)

// playLockedHilts plays a turn with hilts locked. Whoever made the lock gains if the other steps away first.
func (a *Action) playLockedHilts(f *Fighter) {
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

	foe := a.arena.Opponent(f)
	a.SetHeadline(f.Event(stillLocked))
	switch a.choose(f, "hilts are locked", options...) {
	case hold.Value:
		return
	case shove.Value:
		if !a.Check(f, "STR check to shove", score) {
			return
		}
		a.SetHeadline(f.Event(shovedClear))
	default:
		a.SetHeadline(f.Event(steppedAway))
		if caught && foe != nil {
			foe.Leads = f.ID
			a.AddCondition(foe, "quick", 1, 0)
			a.AddCondition(foe, "poised", 1, 0)
		}
	}
	f.RemoveTrait(a.Core, rules.Locked)
	f.RemoveTrait(a.Core, rules.Locking)
}
