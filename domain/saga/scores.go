package saga

import (
	"fmt"
	"math"
	"slices"

	"muster/domain/explain"
	"muster/domain/rules"
)

// abilityFor names the Ability that a weapon is used with. Bows serves for a crossbow, as in older stat blocks.
func (b Body) abilityFor(w Arm) string {
	if w.Ability == crossbow && b.ability(crossbow) == nil && b.ability(Bows) != nil {
		return Bows
	}
	return w.Ability
}

// WeaponAbility is the effective Ability with a weapon. A shield's specialty counts while that shield is in use.
func (b Body) WeaponAbility(w, shield Arm) explain.Sum {
	// The capacity keeps the list off the heap.
	uses := append(make([]string, 0, 8), w.Name, w.GripOf)
	uses = append(uses, w.Also...)
	if w.Ability == singleWeapon {
		uses = append(uses, shield.Name)
		uses = append(uses, shield.Also...)
	}
	return b.AbilityScore(b.abilityFor(w), uses...)
}

func (b Body) wieldingBonus(w Arm) explain.Sum {
	return b.VirtueBonus(func(v *rules.Virtue) (n int) {
		if w.TwoHands {
			n = v.TwoHands
		}
		if !w.Natural {
			n += v.Wielding
		}
		return n
	})
}

// Initiative is the modifier with a weapon, or with the zero Arm for an action that uses none.
func (b Body) Initiative(w Arm) explain.Sum {
	if w.Typed != nil {
		return explain.Of(w.Name, w.Typed.Init)
	}
	return b.encumbered(b.Score(Qik).Add(w.Name, w.Init))
}

// CastingSpeed is the modifier for fast casting.
func (b Body) CastingSpeed() explain.Sum {
	return b.Score(Qik).Join(b.AbilityScore(Finesse)).Join(b.VirtueBonus(func(v *rules.Virtue) int { return v.Casting }))
}

// SpellInitiative is the modifier with a spell, to which the saga adds Finesse.
func (b Body) SpellInitiative() explain.Sum {
	return b.encumbered(b.CastingSpeed()).Add("other modifiers", b.CastingBonus)
}

// Attack is the score before the die.
func (b Body) Attack(w, shield Arm) explain.Sum {
	if w.Typed != nil {
		return explain.Of(w.Name, w.Typed.Attack)
	}
	sum := b.Score(Dex).Join(b.WeaponAbility(w, shield)).Add(w.Name, w.Attack).Add(w.Make.Name, w.Make.Attack)
	return sum.Join(b.wieldingBonus(w)).Join(b.VirtueBonus(func(v *rules.Virtue) int {
		if w.Missile() {
			return v.Combat + v.Missile
		}
		return v.Combat + v.Melee
	}))
}

// Dodge is Brawl used only to get out of the way.
func Dodge() Arm { return unarmed("dodge", "dodging") }

// Grapple is Brawl used to wrestle.
func Grapple() Arm { return unarmed("grapple", "grappling", "wrestling") }

func unarmed(name string, also ...string) Arm {
	return Arm{SagaWeapon: rules.SagaWeapon{Name: name, Ability: Brawl, Natural: true, Also: also}, Item: -1}
}

// Parrying is what someone who holds a weapon defends with in melee: a missile weapon gives no defence of its own.
func (b Body) Parrying(w Arm) Arm {
	switch {
	case w.InMelee != "":
		return b.UsedAs(w, w.InMelee)
	case w.Missile():
		return Dodge()
	}
	return w
}

// Defense is the score in melee before the die. The shield counts only with
// a weapon that leaves a hand for it; a shield as the weapon stands alone.
func (b Body) Defense(w, shield Arm) explain.Sum {
	if w.Typed != nil {
		return explain.Of(w.Name, w.Typed.Defense)
	}
	w = b.Parrying(w)
	if w.Shield {
		shield = w
		w.Defense = 0
		w.Make = rules.GearMake{}
	}
	sum := b.Score(Qik).Join(b.WeaponAbility(w, shield)).Add(w.Name, w.Defense).Add(w.Make.Name, w.Make.Defense)
	if w.TakesShield() {
		sum = sum.Add(shield.Name, shield.Defense+shield.Make.Shield)
	}
	return sum.Join(b.wieldingBonus(w)).Join(b.VirtueBonus(func(v *rules.Virtue) int {
		if w.Natural {
			return v.Defense + v.Dodge
		}
		return v.Defense + v.Combat
	}))
}

// EvasionAbility is the Ability that Evasion uses.
func (b Body) EvasionAbility(mounted bool) explain.Sum {
	if mounted {
		return b.RideScore()
	}
	return b.WeaponAbility(Dodge(), Arm{})
}

// Evasion is the score before the die, which meets any attack.
func (b Body) Evasion(shield Arm, mounted bool) explain.Sum {
	sum := b.encumbered(b.Score(Qik).Join(b.EvasionAbility(mounted)).Add("Size", -b.EffectiveSize()))
	sum = sum.Add(shield.Name, shield.Defense+shield.Make.Shield)
	return sum.Join(b.VirtueBonus(func(v *rules.Virtue) int { return v.Defense + v.Dodge }))
}

// Damage is the score before the Advantage.
func (b Body) Damage(w Arm) explain.Sum {
	if w.Typed != nil {
		return explain.Of(w.Name, w.Typed.Damage)
	}
	sum := b.Score(Str).Add(w.Name, w.Damage)
	if w.Ability == crossbow {
		sum = explain.Of(w.Name, w.Damage)
	}
	change := w.Make.Damage
	if least := w.Make.LeastDamage; least != nil {
		change = min(max(change, *least-w.Damage), 0)
	}
	return sum.Add(w.Make.Name, change)
}

// Soak is what comes off damage. A magus adds a fifth of the Form that fits the blow, if one is named.
func (b Body) Soak(form string) explain.Sum {
	sum := b.Score(Sta).Add("armour", b.Armour.total(b.Rules, nil).Protection)
	if b.Horse != nil {
		sum = sum.Add("barding", b.Horse.Protection)
	}
	sum = sum.Join(b.VirtueBonus(func(v *rules.Virtue) int { return v.Soak }))
	if b.TypedSoak != nil {
		sum = explain.Of("typed", *b.TypedSoak)
	}
	if b.Magus && form != "" {
		sum = sum.Add(form, explain.DivUp(b.AbilityScore(form).Total(), 5))
	}
	return sum
}

// MountedBonus is what a battle-trained horse adds to melee Attack and to Defense.
func (b Body) MountedBonus() int { return min(b.RideScore().Total(), b.Rules.Horse.BonusCap) }

// Walk is the paces of a round's walk. A hurry is twice that, and a run four times.
func (b Body) Walk() explain.Sum {
	sum := explain.Of("paces", b.Rules.Fight.Walk).Add("Qik", b.Scores[Qik])
	if b.Rules.Switches.Has(rules.AthleticWalk) {
		half := math.Floor(float64(b.Scores[Qik]+b.AbilityScore(Athletics).Total()) / 2)
		sum = explain.Of("paces", b.Rules.Fight.GeneralWalk).Add("half of Qik and Athletics", int(half))
	}
	sum = b.encumbered(sum)
	return sum.AdjustTo("to be at least 1", max(sum.Total(), 1))
}

// Line is one row of combat scores. A way of defending has no Attack or Damage.
type Line struct {
	Weapon, shield string
	// Defense is with the shield, and NoShield without.
	Init, Attack, NoShield, Defense, Damage explain.Sum
	// paces is the range increment of a missile.
	paces int
}

// Line is the scores with one weapon.
func (b Body) Line(w, shield Arm) Line {
	if !w.TakesShield() || w.Shield {
		shield = Arm{}
	}
	l := Line{
		Weapon: w.Name, shield: shield.Name, paces: w.Range,
		Init: b.Initiative(w), NoShield: b.Defense(w, Arm{}), Defense: b.Defense(w, shield),
	}
	if !w.Shield && w.Name != Dodge().Name {
		l.Attack = b.Attack(w, shield)
		if w.Name != Grapple().Name {
			l.Damage = b.Damage(w)
		}
	}
	return l
}

// Lines are the scores with each weapon, then unarmed, then with the shield alone.
func (b Body) Lines() (lines []Line) {
	_, shield := b.UsualArms()
	arms := slices.DeleteFunc(b.Arms(), func(a Arm) bool { return a.Shield })
	if !slices.ContainsFunc(arms, func(a Arm) bool { return a.Natural && !a.Bruises }) {
		arms = append(arms, b.Limb("fist"), b.Limb("kick"), Grapple())
	}
	arms = append(arms, Dodge())
	if shield.Shield {
		arms = append(arms, shield)
	}
	for _, a := range arms {
		if !slices.ContainsFunc(lines, func(l Line) bool { return l.Weapon == a.Name }) {
			lines = append(lines, b.Line(a, shield))
		}
	}
	return lines
}

// Cells writes the line in condensed notation: its title, Init, Attack, Defense without and with the shield, and Damage.
func (l Line) Cells() [5]string {
	figure := func(sum explain.Sum) string {
		if sum == nil {
			return "-"
		}
		return explain.Signed(sum.Total())
	}
	title := explain.Capital(l.Weapon)
	defense := figure(l.Defense)
	if l.shield != "" {
		title += "/" + l.shield
		defense = figure(l.NoShield) + "/" + defense
	}
	if l.paces > 0 {
		title += fmt.Sprintf(" (%d paces)", l.paces)
	}
	return [5]string{title, figure(l.Init), figure(l.Attack), defense, figure(l.Damage)}
}

// String is the line in condensed notation.
func (l Line) String() string {
	c := l.Cells()
	return fmt.Sprintf("%s: Init %s, Attack %s, Defense %s, Damage %s", c[0], c[1], c[2], c[3], c[4])
}
