package duel

import (
	"cmp"
	"fmt"
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// stunt plays what a duelist declared, and reports whether it took the place of the attack.
func (a *action) stunt(b *blow) bool {
	f, foe, m := b.by, b.on, a.r.Melee
	stunt := f.Declared.Stunt
	if stunt == "" || a.StuntBar(b.Side, stunt) != nil {
		return false
	}
	switch stunt {
	case DirtyTrick:
		f.Tricked = true
		if a.Check(&f.Fighter, "dirty fighting", explain.Of("rating", a.r.TrickRating).Add("for INT", m.SkillModifier.At(f.Int)).Join(f.Hampered(m))) {
			bonus := 1
			if f.Declared.FairFoe {
				bonus = 2
			}
			a.Suffer(&f.Fighter, "tricky", bonus, 0)
		}
		return false
	case Seize:
		a.seize(b)
		if !f.Declared.Fixed {
			return false
		}
		a.forgo(b)
	case Withdraw:
		a.title = f.Name + " withdraws out of reach."
	case Wipe:
		f.Shed(m, rules.Wipeable)
		a.title = f.Name + " wipes the eyes clear."
	case HoldCloak:
		a.title = f.Name + " keeps the cloak over " + foe.Name + "."
		a.forgo(b)
	case Overbear:
		if a.outOfReach(b) {
			break
		}
		b.hand = f.punch(a.r)
		b.roll = a.Aim(&f.Fighter, "rush to overbear", b.hand, a.bonuses(b), a.AC(b.Side.Foe(), ""))
		f.Attacked(m)
		a.Swing(&b.roll)
		a.foresee(Stroke{Lands: b.roll.Hits()})
		a.title = f.Name + " misses."
		if b.roll.Hits() {
			a.throw(b, f.Score(m, "str"), "is overborne")
		}
	case Sand:
		if a.flung(b, "throw in the eyes") && !a.Save(&foe.Fighter, "save against paralysis", nil) {
			a.title = f.Name + " half blinds " + foe.Name + "."
			a.Suffer(&foe.Fighter, "gritty", 1, a.Roll(&f.Fighter, "rounds half blind", "", a.r.SandRounds))
		}
	case TossCloak:
		f.Cloak.Whole = false
		if a.flung(b, "toss of the cloak") {
			a.title = f.Name + " tosses the cloak over " + foe.Name + "."
			a.Suffer(&foe.Fighter, "cloaked", 1, 0)
		}
	default:
		a.bringDown(b, stunt)
	}
	return true
}

// unconventional is the penalty for a stunt or an improvised weapon.
func (f *Duelist) unconventional(proficient bool) explain.Sum {
	return f.Unpractised(proficient || f.Skilled("improvised attack"), f.Skilled("dirty fighting"))
}

// flung rolls to hit with a stunt, which counts as a called shot and takes the missile adjustment.
func (a *action) flung(b *blow, what string) bool {
	f := b.by
	a.title = "The stunt of " + f.Name + " comes to nothing."
	if b.on.withdrawing(a.r.Melee) {
		a.Tell("%s is withdrawing, and escapes it.", b.on.Name)
		return false
	}
	b.With = fist
	bonuses := a.bonuses(b).Add("called shot", a.r.CalledShot).Add("Dexterity", a.r.Melee.Reaction.At(f.Agility(a.r.Melee))).
		Join(f.unconventional(f.Declared.Stunt == TossCloak && f.Skilled("cloak")))
	b.roll = a.Aim(&f.Fighter, what, d20.Hand{}, bonuses, a.AC(b.Side.Foe(), ""))
	f.Attacked(a.r.Melee)
	a.Swing(&b.roll)
	a.foresee(Stroke{Lands: b.roll.Hits()})
	return b.roll.Hits()
}

// bringDown sets something heavy moving, aims it, and may pin or stun.
func (a *action) bringDown(b *blow, stunt Stunt) {
	f, foe, m := b.by, b.on, a.r.Melee
	what, score := "STR check to topple it", f.Score(m, "str")
	switch {
	case stunt == CutRope && f.Skilled("rope use"):
		what, score = "rope use", f.Score(m, "dex")
	case stunt == CutRope && f.Skilled("seamanship"):
		what, score = "seamanship", f.Score(m, "dex")
	case stunt == CutRope:
		what, score = "finding the rope", explain.Of("half INT", f.Int/2).Join(f.Hampered(m))
	}
	a.title = f.Name + " cannot bring it down."
	if stunt != LetFall && !a.Check(&f.Fighter, what, score) {
		return
	}
	if !a.flung(b, "aiming the fall") || a.Save(&foe.Fighter, "save to leap clear", nil) {
		return
	}
	a.title = f.Name + " brings it down on " + foe.Name + "."
	if wanted := f.Wants(d20.Hand{}, &foe.Fighter); wanted != "" {
		a.Tell("It does no harm without %s.", wanted)
	} else {
		a.Hurt(&foe.Fighter, explain.Of("from the fall", a.Roll(&f.Fighter, "damage", "", cmp.Or(f.Declared.Damage, dice.D(8)))))
	}
	switch {
	case foe.Fate != "":
	case f.Declared.Stuns:
		if !a.Save(&foe.Fighter, "save against being stunned", nil) {
			a.Work(d20.Effect{By: &f.Fighter, On: &foe.Fighter, Steps: []rules.EffectStep{{Do: rules.DoCondition, Condition: "stunned"}}}, a)
		}
	case !a.Save(&foe.Fighter, "save against being pinned", nil):
		a.Suffer(&foe.Fighter, "buried", 1, 0)
		a.Floored(&foe.Fighter)
	}
}

// seize takes up an improvised weapon.
func (a *action) seize(b *blow) {
	f, c, m := b.by, b.by.Declared, a.r.Melee
	item, _ := a.r.Makeshift(c.Item)
	a.title = fmt.Sprintf("%s cannot get hold of the %s.", f.Name, item.Name)
	if item.TwoHands && f.Has(m, rules.NoOffArm) || c.Fixed && !a.Check(&f.Fighter, "STR check to wrench it free", f.Score(m, "str")) {
		return
	}
	if f.Main.Grip == d20.Broken && f.Wrecked == "" {
		f.Wrecked = f.Main.Weapon.Name
	}
	// A specialist's extra attacks go with the weapon.
	halves := 2
	if f.Warrior {
		halves = m.WarriorAttacks.At(f.Level)
	}
	f.Main, f.HalfAttacks = f.Grasp(item), min(f.HalfAttacks, halves)
	f.Main.ToHit = f.Main.ToHit.Join(f.unconventional(c.Familiar))
	if item.TwoHands && f.Off.Holds() {
		f.Off.Grip = d20.Dropped
	}
	if item.TwoHands && f.Shield != "" {
		f.Shield = ""
		if f.TypedAC {
			f.Armour.Value++
		}
	}
	if c.Hot {
		f.Main.Hot = a.Roll(&f.Fighter, "hits for which it stays hot", "", a.r.HotHits)
	}
	a.title = fmt.Sprintf("%s seizes a %s.", f.Name, item.Name)
	a.Tell("%s seizes a %s: %s damage%s.", f.Name, item.Name, item.Damage, map[bool]string{true: ", which is a stand-in figure"}[item.StandIn])
}

// withMain reports whether a blow is struck with the main weapon itself.
func (b *blow) withMain() bool {
	return b.With == mainHand && b.hand.Weapon.Name == b.by.Main.Weapon.Name
}

// scald adds the heat of an improvised weapon to a blow's damage, while it lasts.
func (a *action) scald(b *blow, damage explain.Sum) explain.Sum {
	if damage.Total() == 0 || !b.withMain() || b.by.Main.Hot == 0 {
		return damage
	}
	b.by.Main.Hot--
	return damage.Add("heat", a.Roll(&b.by.Fighter, "damage from the heat", "", a.r.HotDamage))
}

// shatter has a bottle save after each hit. Broken, it cuts, for 1 less.
func (a *action) shatter(b *blow) {
	h := &b.by.Main
	if !b.withMain() || !h.Weapon.Is("glass") || a.SaveAgainst(&b.by.Fighter, "the bottle against a crushing blow", a.r.CrushingGlass, nil) {
		return
	}
	h.Weapon.Name, h.Weapon.Type, h.Weapon.Traits, h.Damage = "broken "+h.Weapon.Name, "S", nil, h.Damage.Add("broken", -1)
	a.Tell("The bottle shatters.")
}

// rend has a cloak that stopped a blade save, or be torn.
func (a *action) rend(f *Duelist, blade rules.Weapon) {
	need := 0
	for _, kind := range strings.Split(blade.Type, "") {
		need = max(need, a.r.CloakSaves[kind])
	}
	if need == 0 {
		return
	}
	need += f.Cloak.Rents
	face := a.Roll(&f.Fighter, "the cloak's save", fmt.Sprintf("%d or over", need), dice.D(20))
	switch {
	case face >= need:
		a.Tell("The cloak holds: %d, needing %d.", face, need)
	case need-face >= a.r.CloakRibbons:
		f.Cloak.Whole = false
		a.Tell("The cloak is cut to ribbons: %d, needing %d.", face, need)
	default:
		f.Cloak.Rents++
		a.Tell("The cloak is rent, and its later saves are 1 harder: %d, needing %d.", face, need)
	}
}
