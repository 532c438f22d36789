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
	if a.SaveNeeding(f, "the "+h.Weapon.Name+" against a crushing blow", a.crushingSave(h.Weapon), MagicItemBonus(a.tables, h.Plus)) {
		return false
	}
	a.disarm(f, h, Broken)
	return true
}

// crushingSave is what a weapon must roll against a crushing blow. A trait may name its material. Without one, it is
// wood if it is a pole or OSRIC's table says so, and otherwise metal.
func (a *Action) crushingSave(w rules.Weapon) int {
	material := ""
	switch {
	case w.Is("glass"):
		return a.tables.CrushingGlass
	case w.Is("bone"):
		material = "Bone or ivory"
	case w.Is("stone"):
		material = "Stone or gem"
	case w.Is("leather"):
		material = "Leather or book"
	case w.Is("wood") || w.Is("pole") || a.tables.WeaponStats(w.Name).Wood:
		material = rules.ThinWood
	}
	if target, err := a.tables.ItemSave(material, rules.CrushingBlow); material != "" && err == nil {
		return target
	}
	return a.Core.CrushingMetal
}

// MagicItemBonus is what an item's plus adds to its saving throws.
func MagicItemBonus(r *rules.Fight, plus int) explain.Sum {
	if plus <= 0 {
		return nil
	}
	return explain.Of("magic", r.MagicItemSave+plus-1)
}
