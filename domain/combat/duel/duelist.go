package duel

import (
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// KnownPass is a mastered pass, with the swords that it can be made with.
type KnownPass struct {
	Name   string   `json:"name,omitzero"`
	Swords []string `json:"swords,omitempty"`
}

// Cloak is a cloak that can be fought with.
type Cloak struct {
	Whole bool `json:"whole,omitzero"`
	// Rents counts failed saves, each making the next harder.
	Rents int `json:"rents,omitzero"`
}

// Duelist is a fighter with all that a duel adds.
type Duelist struct {
	d20.Fighter
	Temperament string `json:"temperament,omitzero"`
	Stubborn    bool   `json:"stubborn,omitzero"`
	Beast       bool   `json:"beast,omitzero"`
	Metal       bool   `json:"metal,omitzero"`
	Unarmoured  bool   `json:"unarmoured,omitzero"`
	// Dueling is the proficiency for reading a foe, or nil without one.
	Dueling explain.Sum `json:"dueling,omitempty"`
	Passes  []KnownPass `json:"passes,omitempty"`
	Styles  []string    `json:"styles,omitempty"`
	Style   string      `json:"style,omitzero"`
	// Butt is the other end of a pole weapon.
	Butt  d20.Hand `json:"butt,omitzero"`
	Cloak Cloak    `json:"cloak,omitzero"`
	// Tricked is set once the dirty trick is used, and Bested once the duelist has been disarmed.
	Tricked bool `json:"tricked,omitzero"`
	Bested  bool `json:"bested,omitzero"`
	// Excused is the hit points lost that the GM has ruled are not first blood.
	Excused int `json:"excused,omitzero"`
	// Wrecked names a broken weapon that was thrown aside for an improvised one.
	Wrecked string `json:"wrecked,omitzero"`

	// The rest is this round's. Plots are replaced, never edited; Last is the latest that the foe has seen.
	Declared Declaration `json:"declared,omitzero"`
	Plot     *Plot       `json:"plot,omitzero"`
	Last     *Plot       `json:"last,omitzero"`
	// Acted counts the attacks whose time has come. Guarded is set once the defence has been used.
	Acted   int  `json:"acted,omitzero"`
	Guarded bool `json:"guarded,omitzero"`
	// ArmedAtInitiative and Before are the duelist as two simultaneous blows began: whether the
	// weapon was ready, and which conditions held. What the one blow does cannot stop the other.
	ArmedAtInitiative bool     `json:"armed_at_initiative,omitzero"`
	Before            []string `json:"before,omitempty"`
	// Held counts the round ends for which the duelist's weapon has been trapped.
	Held int `json:"held,omitzero"`
	// Snared marks a weapon trapped in a cloak rather than by another weapon.
	Snared bool `json:"snared,omitzero"`
}

// Enlist makes a duelist of a candidate.
func Enlist(c Candidate, e Entrant, r *rules.Set) Duelist {
	f := Duelist{
		Fighter: d20.Enlist(c.Sheet, r), Temperament: e.Temperament, Stubborn: e.Stubborn, Beast: e.Beast,
		Passes: c.Passes, Styles: c.Styles, Style: e.Style, Cloak: Cloak{Whole: e.Cloak}, Unarmoured: c.Sheet.Armour == "" && !c.Sheet.Shield,
	}
	sparred := f.Skilled(r.OSRIC.UnarmedSkill) || f.art(r.Duel).Skill != ""
	if arms, m := c.Sheet.Arms, r.Duel.Melee; len(arms.Proficient) > 0 || sparred || c.Sheet.Kind == roster.Monster && arms.Weapon != "" {
		f.Dueling = explain.Of("for the class", r.Duel.ReadingBase+f.NonProficient).Add("points bought", arms.DuelingPoints)
		f.Dueling = f.Dueling.Become("over the limit", min(f.Dueling.Total(), r.Duel.BestRating)).
			Add("for INT or WIS", max(m.SkillModifier.At(f.Int), m.SkillModifier.At(f.Wis)))
	}
	if e.Style != "" {
		if style, err := r.Fencing.Style(e.Style); err == nil {
			f.Style = style.Name
		}
	}
	if f.Main.Weapon.Is("pole") {
		f.Butt = f.Main
		if bo, err := r.Weapons.Find("bo stick"); err == nil && f.Main.Weapon.Name != "quarterstaff" {
			f.Butt = f.Grasp(bo)
			f.Butt.Speed++
		}
	}
	return f
}

// StyleBar says why the duelist cannot fight in a style now, or nothing if they can.
func (f *Duelist) StyleBar(r *rules.Duel, name string) error {
	style, err := r.Fencing.Style(name)
	switch {
	case err != nil:
		return err
	case !slices.Contains(f.Styles, style.Name):
		return fmt.Errorf("%s has not learned %s", f.Name, style.Name)
	case !f.Main.Holds():
		return fmt.Errorf("%s is used with %s, and %s has no weapon in hand", style.Name, style.UsedWith, f.Name)
	case !style.Suits(f.Main.Weapon):
		return fmt.Errorf("%s is used with %s, and %s wields a %s", style.Name, style.UsedWith, f.Name, f.Main.Weapon.Name)
	case !f.Main.Proficient:
		return fmt.Errorf("%s needs proficiency with the weapon, and %s has none with the %s", style.Name, f.Name, f.Main.Weapon.Name)
	}
	return nil
}

// style is the style that the duelist is fighting in; the zero Style if none works.
func (f *Duelist) style(r *rules.Duel) rules.Style {
	styles := r.Fencing.Styles
	i := slices.IndexFunc(styles, func(s rules.Style) bool { return s.Name == f.Style })
	if i < 0 || !f.Main.Holds() || !f.Main.Proficient || !styles[i].Suits(f.Main.Weapon) {
		return rules.Style{}
	}
	return styles[i]
}

// handling is what style and a second weapon add to attacks with the main or the off hand.
func (f *Duelist) handling(r *rules.Duel, off bool) explain.Sum {
	style, hand := f.style(r), f.hand(off)
	var sum explain.Sum
	if style.Suits(hand.Weapon) && hand.Proficient {
		sum = sum.Add("style", style.ToHit)
	}
	paired := style.Paired && f.Main.Weapon.Size == "M" && f.Off.Weapon.Size == "S" && style.Suits(f.Off.Weapon) && f.Off.Proficient
	if f.Main.Holds() && f.Off.Holds() && !paired {
		sum = sum.Join(f.TwoWeapons(r.Melee, off, style))
	}
	return sum
}

// Guard is the duelist's armour class with their style, before any plot.
func (f *Duelist) Guard(r *rules.Duel, e d20.Exposure) explain.Sum {
	return f.AC(r.Melee, e).Add("style", -f.style(r).AC).Add("martial art", -f.unburdened(r).AC)
}

// Line describes an attack with the main or the off hand, and gives its modifiers to hit.
func (f *Duelist) Line(r *rules.Duel, off bool) (string, explain.Sum) {
	h := *f.hand(off)
	if h.Weapon.Name == "" {
		h = f.bare(r)
	}
	toHit, damage := h.ToHit.Join(f.handling(r, off)).Join(f.Form(r.Melee)), h.Weapon.Damage
	damage.Plus += h.Damage.Total()
	text := fmt.Sprintf("%s %+d, %s", explain.Capital(h.Weapon.Name), toHit.Total(), damage)
	if h.Grip != "" {
		text += " (" + string(h.Grip) + ")"
	}
	return text, toHit
}

// Lines are the duelist's attacks, the main hand first.
func (f *Duelist) Lines(r *rules.Duel) []d20.Line {
	line := func(h d20.Hand, off bool, perRound string) d20.Line {
		_, toHit := f.Line(r, off)
		return d20.Line{Weapon: h.Weapon.Name, ToHit: toHit, Damage: h.Damage, Dice: h.Weapon.Damage, Large: h.Weapon.Large, PerRound: perRound}
	}
	lines := []d20.Line{line(f.Main, false, f.PerRound())}
	if f.Main.Weapon.Name == "" {
		lines[0] = line(f.bare(r), false, f.PerRound())
	}
	if f.Off.Weapon.Name != "" {
		lines = append(lines, line(f.Off, true, "1"))
	}
	if f.unburdened(r).ExtraPunch {
		lines = append(lines, line(f.punch(r), false, "1"))
	}
	return lines
}

func (f *Duelist) hand(off bool) *d20.Hand {
	if off {
		return &f.Off
	}
	return &f.Main
}

// offLeads reports whether the off-hand weapon makes the main attacks, there being no main one to take up.
func (f *Duelist) offLeads(m *rules.Melee) bool {
	return f.Off.Holds() && (f.Main.Weapon.Name == "" || f.Main.Grip == d20.Broken || f.Has(m, rules.NoSwordArm))
}

// handFor is the hand that holds a limb's weapon.
func (f *Duelist) handFor(m *rules.Melee, with limb) *d20.Hand {
	return f.hand(with == offHand || with == mainHand && f.offLeads(m))
}

// canWield reports whether the duelist has the arms for a hand's weapon.
func (f *Duelist) canWield(m *rules.Melee, h *d20.Hand) bool {
	if h == &f.Off {
		return !f.Has(m, rules.NoOffArm) && !f.Main.Weapon.TwoHands
	}
	return !f.Has(m, rules.NoSwordArm) && (!h.Weapon.TwoHands || !f.Has(m, rules.NoOffArm))
}

// defenceless reports whether the duelist is in no state to make the plotted defence.
func (f *Duelist) defenceless(m *rules.Melee) bool {
	return f.Has(m, rules.NoAttacks) || f.Has(m, rules.Buried) || f.Declared.Stunt.idle()
}

// withdrawing reports whether the duelist has declared a withdrawal and is free to make it.
func (f *Duelist) withdrawing(m *rules.Melee) bool {
	held := []rules.Trait{rules.NoAttacks, rules.Buried, rules.Prone, rules.Locked, rules.Pinned, rules.Clinging}
	return f.Declared.Stunt == Withdraw && !slices.ContainsFunc(held, func(t rules.Trait) bool { return f.Has(m, t) })
}

// armed reports whether the duelist has any weapon in hand.
func (f *Duelist) armed() bool { return f.Foremost().Holds() }

// shield is the duelist's shield as a weapon, if one can be used.
func (f *Duelist) shield(r *rules.Duel) (d20.Hand, bool) {
	i := slices.IndexFunc(r.Shields, func(w rules.Weapon) bool { return w.Size == f.Shield })
	if i < 0 || f.Has(r.Melee, rules.NoOffArm) {
		return d20.Hand{}, false
	}
	return f.Grasp(r.Shields[i]), true
}

// punchesToo reports whether a plot's shield punch comes on top of the duelist's other attacks.
func (f *Duelist) punchesToo(r *rules.Duel, p Plot) bool {
	_, shielded := f.shield(r)
	return shielded && f.Declared.ExtraPunch && p.Attack == shieldPunch
}
