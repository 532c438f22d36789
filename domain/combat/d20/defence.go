package d20

import (
	"slices"
	"strings"

	"muster/domain/explain"
	"muster/domain/rules"
)

// The defences. Each but the parry meets one blow.
const (
	NoDefence     = "none"
	Block         = "block"
	CounterTrap   = "counter-trap"
	CounterDisarm = "counter-disarm"
	ShieldBlock   = "shield-block"
	Parry         = "parry"
)

// Guard is a defence that a fighter has ready.
type Guard struct {
	Defence string `json:"defence,omitzero"`
	// WithCloak makes a block or a defensive trap with the cloak.
	WithCloak bool `json:"with_cloak,omitzero"`
}

// CloakCanDefend reports whether a defence is one that a cloak can make.
func CloakCanDefend(defence string) bool { return defence == Block || defence == CounterTrap }

// GuardRefusal says why a fighter cannot make a defence against a foe, or nothing if they can.
func (f *Fighter) GuardRefusal(r *rules.Fight, g Guard, foe *Fighter) error {
	switch {
	case g.WithCloak && !CloakCanDefend(g.Defence):
		return Forbid("a cloak can only block or trap")
	case g.WithCloak && (!f.Cloak.Whole || f.HasTrait(r.D20, rules.NoOffArm)):
		return Forbid("%s has no cloak to hand", f.Name)
	case g.Defence == ShieldBlock && !f.HasShieldToStrike(r):
		return Forbid("a shield block needs a shield, and %s has none in use", f.Name)
	case f.BlocksForFree(r, g):
		return nil
	case !g.WithCloak && !f.Armed() && slices.Contains([]string{Block, CounterTrap, CounterDisarm}, g.Defence):
		return Forbid("that defence needs a weapon, and %s has none in hand", f.Name)
	case g.Defence == CounterTrap || g.Defence == CounterDisarm:
		return trapOrDisarmRefusal(f, foe, g.Defence == CounterDisarm)
	}
	return nil
}

// Defenceless reports whether the fighter is in no state to make any defence.
func (f *Fighter) Defenceless(core *rules.D20) bool {
	return !f.CanAct(core) || f.HasTrait(core, rules.Buried) || len(f.Holders) > 0
}

func (a *Action) hasGuard(f *Fighter) bool {
	defence := a.arena.Guard(f).Defence
	return defence != "" && defence != NoDefence
}

// meetGuard reports whether a blow meets one of some defences, which is then used up, and gives what the foe defends with.
// A missile, or a blow from behind, meets none.
func (a *Action) meetGuard(b *Blow, defences ...string) (g Guard, hand Hand, met bool) {
	foe := b.At
	g = a.arena.Guard(foe)
	if b.RangeStep > 0 || b.Rear || !slices.Contains(defences, g.Defence) {
		return g, hand, false
	}
	if foe.Defenceless(a.Core) || foe.GuardRefusal(a.tables, g, b.By) != nil {
		return g, hand, false
	}
	hand = foe.defendingHand(a.tables, g)
	if hand.Ready() {
		a.arena.SpendGuard(foe)
	}
	return g, hand, hand.Ready()
}

// defendingHand is what the fighter defends with, with the modifiers that brings.
func (f *Fighter) defendingHand(r *rules.Fight, g Guard) Hand {
	if g.WithCloak {
		cloak := f.HandWith(rules.Weapon{Name: "cloak", Size: "M"})
		cloak.ToHit = cloak.ToHit.Join(f.ProficiencyPenalty(f.HasSkill("cloak"), false))
		return cloak
	}
	if shield, has := f.ShieldAsWeapon(r); has && g.Defence == ShieldBlock {
		return shield
	}
	if f.BlocksForFree(r, g) && !f.Armed() {
		return f.Punch(r).Hand
	}
	// A fighter with two weapons gives up the off hand's attack, and so defends with it.
	off := f.Off.Ready() && g.Defence != CounterDisarm || !f.Main.Ready()
	hand := *f.Hand(off)
	hand.ToHit = hand.ToHit.Join(f.StyleModifiers(r, off))
	return hand
}

// rollAgainstBlock rolls a blow's attack, opposed by a block if it meets one, and reports whether that stopped it.
func (a *Action) rollAgainstBlock(b *Blow) bool {
	if !a.hasGuard(b.At) {
		a.RollAttacks(&b.Roll)
		return false
	}
	g, hand, met := a.meetGuard(b, Block, ShieldBlock)
	if !met {
		a.RollAttacks(&b.Roll)
		return false
	}
	block := a.PrepareDefence(b.At, "block with the "+hand.Weapon.Name, hand, nil, explain.Of("", a.tables.BlockAC))
	a.RollAttacks(&b.Roll, &block)
	stopped := b.Roll.Hits() && !b.Roll.Beats(block)
	if b.Roll.Hits() && block.Hits() {
		a.Log("Both hit, and the blow lands only on the lower roll.")
	}
	if stopped && g.WithCloak {
		a.checkCloakTears(b.At, b.Weapon)
	}
	return stopped
}

// meetsCounter plays a defensive trap or disarm, and reports whether that stopped the blow.
func (a *Action) meetsCounter(b *Blow) bool {
	theirs := b.WieldingHand()
	if b.Tossed || theirs == nil || !a.hasGuard(b.At) {
		return false
	}
	g, hand, met := a.meetGuard(b, CounterTrap, CounterDisarm)
	if !met {
		return false
	}
	b.prepared = false
	counter := Blow{Hand: hand, By: b.At, At: b.By, Form: strings.TrimPrefix(g.Defence, "counter-")}
	try := a.PrepareDefence(b.At, counter.Form+" with the "+hand.Weapon.Name, hand, nil, a.grabAC(&counter))
	caught := a.trapOrDisarm(&counter, try, theirs)
	if caught && g.WithCloak {
		a.checkCloakTears(b.At, b.Weapon)
	}
	return caught
}

// ParryBonus is how much better a parry makes the fighter's armour class.
func (f *Fighter) ParryBonus() int {
	if f.Warrior {
		return max(f.WarriorLevel()/2+1, f.Level/2)
	}
	return f.Level / 2
}
