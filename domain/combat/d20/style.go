package d20

import (
	"slices"

	"muster/domain/explain"
	"muster/domain/rules"
)

// ChangeStyle has the fighter take up another style, or none.
func (f *Fighter) ChangeStyle(fencing *rules.Fencing, name string) error {
	if name == "" {
		f.Style = ""
		return nil
	}
	if err := f.StyleRefusal(fencing, name); err != nil {
		return err
	}
	style, _ := fencing.Style(name)
	f.Style = style.Name
	return nil
}

// StyleRefusal says why the fighter cannot fight in a style now, or nothing if they can.
func (f *Fighter) StyleRefusal(fencing *rules.Fencing, name string) error {
	style, err := fencing.Style(name)
	switch {
	case err != nil:
		return err
	case !slices.Contains(f.Styles, style.Name):
		return Forbid("%s has not learned %s", f.Name, style.Name)
	case !f.Main.Holds():
		return Forbid("%s is used with %s, and %s has no weapon in hand", style.Name, style.UsedWith, f.Name)
	case !style.Accepts(f.Main.Weapon) || f.Main.Weapon.Missile():
		return Forbid("%s is used with %s, and %s wields a %s", style.Name, style.UsedWith, f.Name, f.Main.Weapon.Name)
	case !f.Main.Proficient:
		return Forbid("%s needs proficiency with the weapon, and %s has none with the %s", style.Name, f.Name, f.Main.Weapon.Name)
	}
	return nil
}

// ActiveStyle is the style that the fighter is fighting in; the zero Style if none works.
func (f *Fighter) ActiveStyle(r *rules.Fight) rules.Style {
	if f.Style == "" || !r.AllowsFencing() {
		return rules.Style{}
	}
	styles := r.Fencing.Styles
	i := slices.IndexFunc(styles, func(s rules.Style) bool { return s.Name == f.Style })
	if i < 0 || !f.Main.Holds() || !f.Main.Proficient || f.Main.Weapon.Missile() || !styles[i].Accepts(f.Main.Weapon) {
		return rules.Style{}
	}
	return styles[i]
}

// StyleModifiers are what style and a second weapon add to attacks with the main or the off hand.
func (f *Fighter) StyleModifiers(r *rules.Fight, off bool) explain.Sum {
	if f.Style == "" && !f.Off.Holds() {
		return nil
	}
	style := f.ActiveStyle(r)
	suits := func(h *Hand) bool { return style.Accepts(h.Weapon) && h.Proficient }
	var sum explain.Sum
	if suits(f.Hand(off)) {
		sum = sum.Add("style", style.ToHit)
	}
	paired := style.Paired && f.Main.Weapon.Size == "M" && f.Off.Weapon.Size == "S" && suits(&f.Off)
	if f.Main.Holds() && f.Off.Holds() && !paired {
		sum = sum.Join(f.TwoWeaponPenalty(r, off))
	}
	return sum
}

// TwoWeaponPenalty is the penalty for striking with both hands: on the main one, or on the off hand. In the South Seas
// the two-weapon style lessens it, unless the fighter is in a dueling style that it does not combine with.
func (f *Fighter) TwoWeaponPenalty(r *rules.Fight, off bool) explain.Sum {
	hand := 0
	if off {
		hand = 1
	}
	label := "two weapons"
	if !r.SouthSeas {
		penalty, _ := r.TwoWeapons(f.Dex, rules.OneAttack)
		return explain.Sum{}.Add(label, [2]int{penalty.Main, penalty.Off}[hand])
	}
	penalties := r.D20.TwoWeapons
	if f.HasSkill("two-weapon style") {
		if style := f.ActiveStyle(r); style.Name == "" || style.Combines {
			penalties = r.D20.TwoWeaponStyle
		} else {
			label += ", one style at a time"
		}
	}
	return explain.Sum{}.Add(label, min(penalties[hand]+r.D20.Reaction.At(f.CurrentDex(r.D20)), 0))
}

// StyleAttack is the limb of the extra attack that the fighter's style gives in a round, or nothing.
func (f *Fighter) StyleAttack(r *rules.Fight, usesShield bool) Limb {
	if f.Style == "" {
		return ""
	}
	style := f.ActiveStyle(r)
	extra := Limb(style.Extra)
	if style.LoneWeapon && (f.Off.Holds() || usesShield) || extra == Butt && f.ButtEnd().Weapon.Name == "" {
		return ""
	}
	return extra
}

// SetButt gives a fighter with a style the other end of a pole weapon, which is a slower bo stick. grasp makes the hand for it.
func (f *Fighter) SetButt(weapons *rules.Weapons, grasp func(rules.Weapon) Hand) {
	if bo, err := weapons.Find("bo stick"); err == nil && len(f.Styles) > 0 {
		f.Butt = grasp(bo)
		f.Butt.Speed++
	}
}

// ButtEnd is the other end of the pole weapon in hand. A quarterstaff's strikes as the first does.
func (f *Fighter) ButtEnd() Hand {
	if f.Main.Weapon.Name == "quarterstaff" {
		return f.Main
	}
	return f.Butt
}
