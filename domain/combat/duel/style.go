package duel

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// ChangeStyle has a side fight in another style from this round on, or in none.
func (d *Duel) ChangeStyle(s Side, style string) error {
	if err := d.requireStage(d.Stage == Plotting); err != nil {
		return err
	}
	f := d.Fighter(s)
	if style == "" {
		f.Style = ""
		return nil
	}
	if err := f.StyleRefusal(d.Rules, style); err != nil {
		return err
	}
	found, _ := d.Rules.Fencing.Style(style)
	f.Style = found.Name
	return nil
}

// StyleRefusal says why the duelist cannot fight in a style now, or nothing if they can.
func (f *Duelist) StyleRefusal(r *rules.Duel, name string) error {
	style, err := r.Fencing.Style(name)
	switch {
	case err != nil:
		return err
	case !slices.Contains(f.Styles, style.Name):
		return d20.Forbid("%s has not learned %s", f.Name, style.Name)
	case !f.Main.Holds():
		return d20.Forbid("%s is used with %s, and %s has no weapon in hand", style.Name, style.UsedWith, f.Name)
	case !style.Accepts(f.Main.Weapon):
		return d20.Forbid("%s is used with %s, and %s wields a %s", style.Name, style.UsedWith, f.Name, f.Main.Weapon.Name)
	case !f.Main.Proficient:
		return d20.Forbid("%s needs proficiency with the weapon, and %s has none with the %s", style.Name, f.Name, f.Main.Weapon.Name)
	}
	return nil
}

// activeStyle is the style that the duelist is fighting in; the zero Style if none works.
func (f *Duelist) activeStyle(r *rules.Duel) rules.Style {
	styles := r.Fencing.Styles
	i := slices.IndexFunc(styles, func(s rules.Style) bool { return s.Name == f.Style })
	if i < 0 || !f.Main.Holds() || !f.Main.Proficient || !styles[i].Accepts(f.Main.Weapon) {
		return rules.Style{}
	}
	return styles[i]
}

// styleModifiers are what style and a second weapon add to attacks with the main or the off hand.
func (f *Duelist) styleModifiers(r *rules.Duel, off bool) explain.Sum {
	style := f.activeStyle(r)
	suits := func(h *d20.Hand) bool { return style.Accepts(h.Weapon) && h.Proficient }
	var sum explain.Sum
	if suits(f.hand(off)) {
		sum = sum.Add("style", style.ToHit)
	}
	paired := style.Paired && f.Main.Weapon.Size == "M" && f.Off.Weapon.Size == "S" && suits(&f.Off)
	if f.Main.Holds() && f.Off.Holds() && !paired {
		sum = sum.Join(f.TwoWeaponPenalty(r.D20, off, style))
	}
	return sum
}
