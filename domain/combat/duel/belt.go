package duel

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// DrawRefusal says why a side cannot draw a weapon from the belt, or nothing if it can.
func (d *Duel) DrawRefusal(s Side, weapon string) error {
	f := d.Fighter(s)
	i := d20.FindWeapon(f.Spare, weapon)
	switch {
	case i < 0:
		return entity.Refuse(roster.ErrNotOwned, "%s has no spare %s", f.Name, weapon)
	case f.Spare[i].Weapon.Missile():
		return d20.Forbid("a %s is of no use on the plot", f.Spare[i].Weapon.Name)
	case !f.HasArmsFor(d.Rules.D20, &f.Spare[i]):
		return d20.Forbid("%s cannot use an arm that the %s needs", f.Name, f.Spare[i].Weapon.Name)
	case f.HandInGrip(d20.Trapped) != nil:
		return d20.Forbid("nothing can be drawn while a weapon is trapped")
	}
	return nil
}

// drawDeclared spends an attack on drawing the weapon that a duelist declared, and reports whether it did.
func (a *action) drawDeclared(b *blow) bool {
	f := b.attacker
	if f.Declared.Draw == "" || a.DrawRefusal(b.side, f.Declared.Draw) != nil {
		return false
	}
	a.draw(b, f.Spare[d20.FindWeapon(f.Spare, f.Declared.Draw)])
	return true
}

// replaceBrokenWeapon lets a duelist whose only weapon is broken spend an attack on drawing another, and reports whether they did.
func (a *action) replaceBrokenWeapon(b *blow) bool {
	if b.By.Main.Grip != d20.Broken || b.By.Armed() {
		return false
	}
	spare := a.SpareToDraw(b.By)
	if spare == nil {
		return false
	}
	draw := "Draw the " + spare.Weapon.Name + ", in place of this attack"
	if !a.ChoosesFirst(b.By, "the "+b.By.Main.Weapon.Name+" is broken", draw, "Fight on bare-handed") {
		return false
	}
	a.draw(b, *spare)
	return true
}

func (a *action) draw(b *blow, h d20.Hand) {
	b.attacker.takeInHand(a.Core, h)
	b.attacker.Declared.Draw = ""
	a.SetHeadline(b.By.Event(d20.DrewWeapon).About(h.Weapon.Name))
	arena{a}.OnNoAttackRoll(&b.Blow)
}

// takeInHand wields a weapon from the belt. A specialist's extra attacks go with their weapon.
func (f *Duelist) takeInHand(core *rules.D20, h d20.Hand) {
	f.Wield(h)
	f.HalfAttacks = cmp.Or(h.SpecialistHalfAttacks, min(f.HalfAttacks, f.ClassHalfAttacks(core)))
}

// GiveWeapon hangs at a duelist's belt a weapon that they have been given in mid-duel.
func (d *Duel) GiveWeapon(sheet *roster.Character, item roster.Item, set *rules.Set) {
	f := d.find(sheet.ID)
	f.Spare = append(slices.Clip(f.Spare), f.ADnDHand(sheet, set, item))
}

// TakeSpare takes a weapon off a duelist's belt in mid-duel. One that they have drawn cannot be taken.
func (d *Duel) TakeSpare(who entity.ID, itemName string) error {
	f := d.find(who)
	if !f.TakeFromBelt(itemName) && (f.Main.ItemName() == itemName || slices.Contains(f.DiscardedWeapons, itemName)) {
		return d20.Forbid("%s has drawn the %s in %s: apply its results first", f.Name, itemName, d.Name)
	}
	return nil
}
