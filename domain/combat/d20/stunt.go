package d20

import (
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Stunt is something done in a round besides, or in place of, plain fencing.
type Stunt string

// The stunts.
const (
	Withdraw   Stunt = "withdraw"
	Wipe       Stunt = "wipe"
	Sand       Stunt = "sand"
	TossCloak  Stunt = "toss-cloak"
	HoldCloak  Stunt = "hold-cloak"
	Topple     Stunt = "topple"
	CutRope    Stunt = "cut-rope"
	LetFall    Stunt = "let-fall"
	Overbear   Stunt = "overbear"
	DirtyTrick Stunt = "dirty-trick"
	Seize      Stunt = "seize"
)

// DirtyFighting is the skill that a dirty trick needs.
const DirtyFighting = "dirty fighting"

// Stunts lists the stunts.
func Stunts() []Stunt {
	return []Stunt{Sand, TossCloak, HoldCloak, Topple, CutRope, LetFall, Seize, DirtyTrick, Overbear, Wipe, Withdraw}
}

var stuntLabels = map[Stunt]string{
	Withdraw: "Withdraw out of reach", Wipe: "Wipe the eyes clear", Sand: "Throw sand or a drink",
	TossCloak: "Toss the cloak over the foe", HoldCloak: "Keep the cloak over the foe",
	Topple: "Topple something heavy", CutRope: "Find and cut a rope", LetFall: "Cut the obvious rope",
	Overbear: "Overbear the foe", DirtyTrick: "Try a dirty trick", Seize: "Seize an improvised weapon",
}

// Label is the stunt as the GM reads it.
func (s Stunt) Label() string { return stuntLabels[s] }

// Heavy reports whether the stunt brings something heavy down.
func (s Stunt) Heavy() bool { return s == Topple || s == CutRope || s == LetFall }

// TakesWholeRound reports whether the stunt takes the whole round, with no attack roll.
func (s Stunt) TakesWholeRound() bool { return s == Withdraw || s == Wipe }

// IsCalledShot reports whether the stunt counts as the round's one called shot.
func (s Stunt) IsCalledShot() bool { return s == Sand || s == TossCloak || s.Heavy() }

// Aimed reports whether the stunt is rolled to hit, in place of an attack.
func (s Stunt) Aimed() bool { return s.IsCalledShot() || s == Overbear }

// StuntDetails are what the GM says of a stunt.
type StuntDetails struct {
	// Damage is what a heavy object does, and Stuns has it stun in place of pinning.
	Damage dice.Expr `json:"damage,omitzero"`
	Stuns  bool      `json:"stuns,omitzero"`
	// Item is an improvised weapon: perhaps Hot, Fixed so that it must be
	// wrenched free, or Familiar as being much like a weapon of the fighter's.
	Item     string `json:"item,omitzero"`
	Hot      bool   `json:"hot,omitzero"`
	Fixed    bool   `json:"fixed,omitzero"`
	Familiar bool   `json:"familiar,omitzero"`
	// FairFoe is a foe who expects no dirty trick.
	FairFoe bool `json:"fair_foe,omitzero"`
}

// StuntRefusal says why a fighter cannot try a stunt on a foe, or nothing if they can.
func (s *Scene) StuntRefusal(core *rules.D20, stunt Stunt, f, foe *Fighter) error {
	switch {
	case stunt == "":
		return nil
	case stunt == Wipe && !f.HasTrait(core, rules.Wipeable):
		return Forbid("%s has nothing in the eyes", f.Name)
	case stunt == TossCloak && !f.Cloak.Whole:
		return Forbid("%s has no cloak to hand", f.Name)
	case stunt == HoldCloak && !foe.HasTrait(core, rules.Cloaked):
		return Forbid("%s has no cloak over the head", foe.Name)
	case stunt == HoldCloak && f.HasTrait(core, rules.Cloaked):
		return Forbid("%s must first get out from under a cloak", f.Name)
	case (stunt == Seize || stunt == Sand || stunt.Heavy()) && s.Bare:
		return Forbid("there is nothing within reach here")
	case stunt == Seize && f.HasTrait(core, rules.NoSwordArm):
		return Forbid("%s cannot use the sword arm", f.Name)
	case stunt == DirtyTrick && !f.HasSkill(DirtyFighting):
		return Forbid("%s has no proficiency in dirty fighting", f.Name)
	case stunt == DirtyTrick && f.UsedDirtyTrick:
		return Forbid("a dirty trick works only once a fight")
	case stunt == Withdraw && s.Cornered:
		return Forbid("there is no room to withdraw")
	}
	return entity.CheckOneOf("a stunt", stunt, Stunts()...)
}

// Normalise gives an improvised weapon its proper name, and refuses one that the fighter cannot seize.
func (d *StuntDetails) Normalise(r *rules.Fight, stunt Stunt, f *Fighter) error {
	if stunt != Seize {
		return nil
	}
	item, err := r.ImprovisedWeapon(d.Item)
	d.Item = item.Name
	d.Hot = d.Hot && item.Is("heats")
	if item.TwoHands && f.HasTrait(r.D20, rules.NoOffArm) {
		return Forbid("a %s takes both hands, and %s cannot use the off arm", item.Name, f.Name)
	}
	return err
}

// TakesAttack reports whether a stunt takes the place of an attack.
func (s Stunt) TakesAttack(d StuntDetails) bool { return s != DirtyTrick && (s != Seize || d.Fixed) }

// PlayStunt plays a stunt of a blow's maker on its target. A heavy object may catch others too.
func (a *Action) PlayStunt(b *Blow, stunt Stunt, details StuntDetails, others ...*Fighter) {
	f, foe := b.By, b.At
	switch stunt {
	case DirtyTrick:
		a.tryDirtyTrick(f, details.FairFoe)
	case Seize:
		a.seizeImprovisedWeapon(f, details)
		if details.Fixed {
			a.arena.OnNoAttackRoll(b)
		}
	case Withdraw:
		a.SetHeadline(f.Event(withdrew))
	case Wipe:
		f.RemoveTrait(a.Core, rules.Wipeable)
		a.SetHeadline(f.Event(wipedEyes))
	case HoldCloak:
		a.SetHeadline(b.Event(heldCloak))
		a.arena.OnNoAttackRoll(b)
	case Overbear:
		a.SetHeadline(b.Event(Missed))
		if a.rollStuntToHit(b, stunt) {
			a.trialOfStrength(b, f.AbilityScore(a.Core, "str"), isOverborne)
		}
	case Sand:
		if a.throwAtFoe(b, stunt) && !a.SaveVsParalysis(foe, "save against paralysis", nil) {
			a.SetHeadline(b.Event(halfBlinded))
			a.AddCondition(foe, "gritty", 1, a.Roll(f, "rounds half blind", "", a.tables.SandRounds))
		}
	case TossCloak:
		f.Cloak.Whole = false
		if a.throwAtFoe(b, stunt) {
			a.SetHeadline(b.Event(tossedCloak))
			a.AddCondition(foe, "cloaked", 1, 0)
		}
	default:
		a.dropHeavyObject(b, stunt, details, others)
	}
}

// tryDirtyTrick gains a bonus to hit on a check, doubled against a foe who expects a fair fight.
func (a *Action) tryDirtyTrick(f *Fighter, fairFoe bool) {
	f.UsedDirtyTrick = true
	a.SetHeadline(f.Event(triedTrick))
	rating := explain.Of("rating", a.tables.TrickRating).Add("for INT", a.Core.SkillModifier.At(f.Int))
	if a.Check(f, "dirty fighting", rating.Join(f.CheckModifiers(a.Core))) {
		bonus := 1
		if fairFoe {
			bonus = 2
		}
		a.AddCondition(f, "tricky", bonus, 0)
	}
}

// StuntBlow is the blow by which an aimed stunt is rolled to hit. An overbearing rush is a bare-handed attack,
// and any other counts as a called shot and takes the missile adjustment.
func (f *Fighter) StuntBlow(r *rules.Fight, stunt Stunt) Blow {
	b := Blow{By: f, With: Fist, What: "aiming the fall"}
	switch stunt {
	case Overbear:
		b.Hand = f.Punch(r).Hand
		b.What = "rush to overbear"
		b.Unarmed = true
		return b
	case Sand:
		b.What = "throw in the eyes"
	case TossCloak:
		b.What = "toss of the cloak"
	}
	b.ToHit = explain.Sum{}.
		Add("called shot", r.CalledShot).
		Add("Dexterity", r.D20.Reaction.At(f.CurrentDex(r.D20))).
		Join(f.improvisingPenalty(stunt == TossCloak && f.HasSkill("cloak")))
	return b
}

// rollStuntToHit makes a stunt's attack roll, which meets no defence.
func (a *Action) rollStuntToHit(b *Blow, stunt Stunt) bool {
	aimed := b.By.StuntBlow(a.tables, stunt)
	aimed.At = b.At
	aimed.Rear = b.Rear
	roll := a.PrepareBlow(&aimed)
	b.By.SpendAttackBonuses(a.Core)
	a.RollAttacks(&roll)
	a.foresee(Stroke{Lands: roll.Hits()})
	return roll.Hits()
}

// throwAtFoe rolls to hit with a stunt that counts as a called shot, which a foe who is withdrawing escapes.
func (a *Action) throwAtFoe(b *Blow, stunt Stunt) bool {
	a.SetHeadline(b.Event(stuntFailed).About(explain.Lower(stunt.Label())))
	if a.arena.Withdrawing(b.At) {
		a.Log("%s is withdrawing, and escapes it.", b.At.Name)
		return false
	}
	return a.rollStuntToHit(b, stunt)
}
