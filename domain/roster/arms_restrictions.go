package roster

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// ErrBarred marks arms that a rule forbids, and that the GM may still allow.
var ErrBarred = errors.New("barred")

// refuseUnlessWaived returns an ErrBarred, unless the GM has waived the rules on this sheet.
func (c *Character) refuseUnlessWaived(format string, args ...any) error {
	if c.Arms.WaiverReason != "" {
		return nil
	}
	return entity.Refuse(ErrBarred, format, args...)
}

// CheckSpecialty returns an ErrBarred if the rule of weapon specialisation denies the character theirs.
func (c *Character) CheckSpecialty(r *rules.Set) error {
	a := c.Arms
	if a.Specialised == 0 {
		return nil
	}
	w, _ := r.Weapons.Find(a.Specialty)
	class := c.BestClass(r.Characters, func(k ClassLevel) int {
		if from := c.specialisesFrom(r, k); from > 0 {
			return k.Level - from
		}
		return math.MinInt
	})
	level := c.specialisesFrom(r, class)
	who := class.WithArticle()
	if c.IsMultiClass() {
		who = "a multi-class " + explain.Lower(class.Name)
	}
	verb := "specialise"
	if a.Specialised == 2 {
		verb = "double-specialise"
	}
	switch {
	case c.Kind == Monster:
		return c.refuseUnlessWaived("weapon specialisation needs a class, and %s is a monster", c.Name)
	case level == 0:
		return c.refuseUnlessWaived("only warriors, thieves and assassins can specialise in a weapon, and %s is %s", c.Name, who)
	case a.Specialised == 2 && w.Missile():
		return c.refuseUnlessWaived("nobody can double-specialise in a missile weapon, such as the %s", w.Name)
	case a.Specialised == 2 && (w.Is("polearm") || slices.Contains(r.OSRIC.NeverDoubled, w.Name)):
		return c.refuseUnlessWaived("nobody can double-specialise in a pole arm, a %s", explain.List(r.OSRIC.NeverDoubled, "or a"))
	case class.Level < level:
		return c.refuseUnlessWaived("%s can %s only from level %d, and %s is level %d", who, verb, level, c.Name, class.Level)
	}
	return nil
}

// CheckOffHand returns an ErrBarred if OSRIC's rule of two weapons denies the character the second.
func (c *Character) CheckOffHand(r *rules.Set) error {
	if c.Arms.OffHand == "" {
		return nil
	}
	main, _ := r.Weapons.Find(c.Arms.Weapon)
	switch least := r.OSRIC.TwoWeaponPenalties[0].From; {
	case c.Dex < least:
		return c.refuseUnlessWaived("fighting with two weapons needs Dexterity %d, and %s has %d", least, c.Name, c.Dex)
	case main.Missile():
		return c.refuseUnlessWaived("fighting with two weapons needs two that strike, and the %s is a missile weapon", main.Name)
	case !slices.Contains(r.OSRIC.OffHand, c.Arms.OffHand):
		const allowed = "a dagger, knife, hand axe or short sword, or a light flail, mace, pick or warhammer"
		return c.refuseUnlessWaived("in fighting with two weapons, the off-hand one must be %s, not a %s", allowed, c.Arms.OffHand)
	}
	return nil
}

// CheckShieldBoss returns an ErrBarred if the character is too weak to grip their shield by its iron boss.
func (c *Character) CheckShieldBoss(r *rules.Set) error {
	if need := r.OSRIC.BossStrength[cmp.Or(c.Arms.ShieldSize, "M")]; c.Arms.Boss && c.Str < need {
		return c.refuseUnlessWaived("a shield of that size with an iron boss needs Strength %d, and %s has %d", need, c.Name, c.Str)
	}
	return nil
}

// CheckArms refuses arms that are newly chosen and that a rule bars. old is the sheet as it was, or nil.
// What a later loss of level or Dexterity bars may stay on the sheet, and is of no use in a fight.
func (c *Character) CheckArms(old *Character, r *rules.Set) error {
	var was Arms
	if old != nil {
		was = old.Arms
	}
	var checks []error
	if c.Arms.Specialty != was.Specialty || c.Arms.Specialised > was.Specialised {
		checks = append(checks, c.CheckSpecialty(r))
	}
	if c.Arms.OffHand != was.OffHand && !c.mayDuelWithTwoWeapons(r) {
		checks = append(checks, c.CheckOffHand(r))
	}
	if c.Arms.Boss && !was.Boss {
		checks = append(checks, c.CheckShieldBoss(r))
	}
	return entity.FirstError(checks...)
}

// mayDuelWithTwoWeapons reports whether AD&D 2nd Edition allows the off-hand weapon, whatever OSRIC says:
// a small one, or any for someone with the two-weapon style.
func (c *Character) mayDuelWithTwoWeapons(r *rules.Set) bool {
	off, _ := r.Weapons.Find(c.Arms.OffHand)
	smallOrTrained := off.Size == "S" || c.Arms.Skilled("two-weapon style")
	return c.Dex >= r.OSRIC.TwoWeaponPenalties[0].From && !off.Missile() && smallOrTrained
}
