package duel

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// forgo has a duelist who spends their only attack on something with no attack roll give up the advantage.
func (a *action) forgo(b *blow) {
	if b.first && !slices.ContainsFunc(a.State.Queue, func(w Swing) bool { return w.Side == b.Side }) && b.by.Plot.Defence == NoDefence {
		a.forfeit(b.Side, "makes no attack roll this round")
	}
}

// hindered plays whatever takes the place of an attack, and reports whether anything did.
// A blow struck at the same moment as the foe's is not stopped by what that one did.
func (a *action) hindered(b *blow) bool {
	f, m := b.by, a.r.Melee
	has := func(trait rules.Trait) bool {
		return slices.ContainsFunc(f.Conditions, func(c d20.Condition) bool {
			return (!b.Together || slices.Contains(f.Before, c.ID)) && slices.Contains(m.Condition(c.ID).Traits, trait)
		})
	}
	switch {
	case has(rules.NoAttacks):
		a.title = fmt.Sprintf("%s cannot attack: %s.", f.Name, explain.Lower(m.Condition(f.With(m, rules.NoAttacks).ID).Name))
	case has(rules.Buried):
		a.title = f.Name + " is still pinned under the wreck."
		if a.Check(&f.Fighter, "STR check to get out", f.Score(m, "str")) {
			f.Shed(m, rules.Buried)
			a.title = f.Name + " heaves the wreck aside."
		}
	case has(rules.Locked) || has(rules.Locking):
		a.standOff(b)
	case has(rules.Pinned) && f.armed():
		a.pullAtPin(b)
	case has(rules.LosesAttack):
		f.Shed(m, rules.LosesAttack)
		a.title = f.Name + " loses this attack."
	case has(rules.Prone):
		f.Shed(m, rules.Prone)
		a.title = f.Name + " spends an attack getting up."
		a.forgo(b)
	case has(rules.Clinging) && a.prefers(b.Side, "clinging to the edge", "Climb back, in place of this attack", "Fight from there"):
		a.title = f.Name + " cannot climb back."
		if a.Check(&f.Fighter, "STR check to climb back", f.Score(m, "str")) {
			f.Shed(m, rules.Clinging)
			a.title = f.Name + " climbs back."
		}
		a.forgo(b)
	case has(rules.Cloaked) && a.prefers(b.Side, "blinded by the cloak", "Pull it off, in place of this attack", "Attack blind"):
		a.uncloak(b)
		a.forgo(b)
	default:
		return false
	}
	return true
}

func (a *action) uncloak(b *blow) {
	f, foe, m := b.by, b.on, a.r.Melee
	var free bool
	if foe.Declared.Stunt == HoldCloak && len(a.swings(b.Side.Foe(), *foe.Plot)) > 0 && !foe.defenceless(m) {
		winner, _ := a.Contest("the struggle for the cloak", &f.Fighter, &foe.Fighter, f.Score(m, "dex"), foe.Score(m, "dex"))
		free = winner == &f.Fighter
	} else {
		free = a.Check(&f.Fighter, "DEX check to pull the cloak off", f.Score(m, "dex"))
	}
	a.title = f.Name + " is still tangled in the cloak."
	if free {
		f.Shed(m, rules.Cloaked)
		a.title = f.Name + " pulls the cloak off."
	}
}

// pullAtPin lets a duelist whose weapon is pinned risk it on a Strength check.
func (a *action) pullAtPin(b *blow) {
	f, m := b.by, a.r.Melee
	a.title = f.Name + " cannot strike with the weapon pinned."
	if !b.first || !a.prefers(b.Side, "the weapon is pinned", "Pull it free, and risk breaking it", "Leave it") {
		return
	}
	a.forgo(b)
	if a.Check(&f.Fighter, "STR check to pull free", f.Score(m, "str")) {
		f.Shed(m, rules.Pinned)
		a.title = f.Name + " pulls the weapon free."
		return
	}
	a.title = f.Name + " cannot pull the weapon free."
	a.Crush(&f.Fighter, a)
}

// standOffShove is the penalty on the Strength check to shove out of locked hilts.
const standOffShove = -6

// standOff plays a turn with hilts locked. Whoever made the lock gains if the other steps away first.
func (a *action) standOff(b *blow) {
	f, foe, m := b.by, b.on, a.r.Melee
	hold, step := ask.Option{Value: "hold", Label: "Hold the lock"}, ask.Option{Value: "step", Label: "Step away"}
	options, shove := []ask.Option{hold, step}, f.Score(m, "str").Add("for the pass", standOffShove)
	caught := f.Has(m, rules.Locked)
	if caught {
		push := ask.Option{Value: "shove", Label: fmt.Sprintf("Shove clear, on %d or under", shove.Total())}
		options = []ask.Option{step, push, hold}
		if shove.Total() >= 8 {
			options = []ask.Option{push, step, hold}
		}
	}
	a.title = f.Name + " stays locked hilt to hilt."
	switch a.choose(b.Side, "hilts are locked", options...) {
	case "hold":
		return
	case "shove":
		if !a.Check(&f.Fighter, "STR check to shove", shove) {
			return
		}
		a.title = f.Name + " shoves clear."
	default:
		a.title = f.Name + " steps away."
		if caught {
			a.Suffer(&foe.Fighter, "quick", 1, 0)
			a.Suffer(&foe.Fighter, "poised", 1, 0)
		}
	}
	for _, each := range []*d20.Fighter{&f.Fighter, &foe.Fighter} {
		each.Shed(m, rules.Locked)
		each.Shed(m, rules.Locking)
	}
}
