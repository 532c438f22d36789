package d20

import (
	"muster/domain/explain"
	"muster/domain/rules"
)

// disarm takes a weapon out of a fighter's hand.
func (a *Action) disarm(f *Fighter, h *Hand, to Grip) {
	h.Grip = to
	a.Log("The %s of %s is %s.", h.Weapon.Name, f.Name, to)
	if h == &f.Main || f.Main.Weapon.Name == "" {
		a.noteDisarmed(f)
	}
}

func (a *Action) noteDisarmed(f *Fighter) {
	f.WasDisarmed = true
	a.arena.OnSetback(f, isDisarmed)
}

// strikeAway knocks any weapon out of a hand, where no headline tells of it.
func (a *Action) strikeAway(f *Fighter, h *Hand) {
	if h.Holds() {
		a.Show(f.Event(lostWeapon).About(h.Weapon.Name))
		a.disarm(f, h, Dropped)
	}
}

// crushWeapon has any weapon of a fighter's save against a crushing blow, where no headline tells of it.
func (a *Action) crushWeapon(f *Fighter) {
	if h := f.LeadingHand(); h.Holds() && a.breaks(f, h) {
		a.Show(f.Event(brokenWeapon).About(h.Weapon.Name))
	}
}

// breaks has a weapon save against a crushing blow, by its material and with its magic, and reports whether it broke.
func (a *Action) breaks(f *Fighter, h *Hand) bool {
	target := a.Core.CrushingMetal
	switch {
	case h.Weapon.Is("glass"):
		target = a.tables.CrushingGlass
	case a.tables.WeaponStats(h.Weapon.Name).Wood || h.Weapon.Is("pole"):
		target, _ = a.tables.ItemSave(rules.ThinWood, rules.CrushingBlow) // the rules are checked to have it
	}
	if a.SaveNeeding(f, "the "+h.Weapon.Name+" against a crushing blow", target, MagicItemBonus(a.tables, h.Plus)) {
		return false
	}
	a.disarm(f, h, Broken)
	return true
}

// MagicItemBonus is what an item's plus adds to its saving throws.
func MagicItemBonus(r *rules.Fight, plus int) explain.Sum {
	if plus <= 0 {
		return nil
	}
	return explain.Of("magic", r.MagicItemSave+plus-1)
}
