package d20

import (
	"slices"

	"muster/domain/entity"
	"muster/domain/roster"
)

// FillBelt hangs at the fighter's belt each of their weapons that is not in hand or broken. The likeliest to be drawn come first.
func (f *Fighter) FillBelt(owned []roster.Item, grasp func(roster.Item) Hand) {
	elsewhere := append(slices.Clone(f.DiscardedWeapons), f.Main.ItemName(), f.Off.ItemName())
	f.Spare = nil
	for _, item := range owned {
		if i := slices.Index(elsewhere, item.Name()); i >= 0 {
			elsewhere = slices.Delete(elsewhere, i, i+1)
		} else {
			f.Spare = append(f.Spare, grasp(item))
		}
	}
	slices.SortStableFunc(f.Spare, func(x, y Hand) int { return y.ToHit.Total() - x.ToHit.Total() })
}

// FindWeapon finds a weapon by its name on the sheet or, failing that, by its plain name. It gives -1 if there is none.
func FindWeapon(among []Hand, name string) int {
	name = entity.Fold(name)
	if i := slices.IndexFunc(among, func(h Hand) bool { return entity.Fold(h.ItemName()) == name }); i >= 0 {
		return i
	}
	return slices.IndexFunc(among, func(h Hand) bool {
		return name != "" && slices.Contains([]string{h.Weapon.Name, h.Weapon.Proficiency(), entity.Fold(h.Inscription.Title)}, name)
	})
}

// TakeFromBelt takes a weapon off the belt, and reports whether it was there.
func (f *Fighter) TakeFromBelt(itemName string) bool {
	i := slices.IndexFunc(f.Spare, func(h Hand) bool { return h.ItemName() == itemName })
	if i >= 0 {
		f.Spare = slices.Delete(slices.Clone(f.Spare), i, i+1)
	}
	return i >= 0
}

// Wield puts what is in the main hand at the belt, and takes something else or nothing.
// The off hand is emptied too, unless its weapon can still be used beside the new one.
func (f *Fighter) Wield(h Hand) {
	f.TakeFromBelt(h.ItemName())
	f.Stow(&f.Main)
	f.Main = h
	if h.Weapon.Name == "" || h.Weapon.TwoHands || h.Weapon.Missile() {
		f.Stow(&f.Off)
	}
}

// CanDraw reports whether the fighter has the arms for a weapon at the belt. A missile weapon is of no use on the plot.
func (a *Action) CanDraw(f *Fighter, h *Hand) bool {
	return h.Weapon.Name != "" && f.HasArmsFor(a.Core, h) && (!a.onPlot || !h.Weapon.Missile())
}

// SpareToDraw is the likeliest weapon that the fighter could draw, or nil.
func (a *Action) SpareToDraw(f *Fighter) *Hand {
	for i := range f.Spare {
		if h := &f.Spare[i]; a.CanDraw(f, h) {
			return h
		}
	}
	return nil
}
