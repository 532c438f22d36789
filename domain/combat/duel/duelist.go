package duel

import (
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Duelist is a fighter with all that a duel adds.
type Duelist struct {
	d20.Fighter
	Temperament string `json:"temperament,omitzero"`
	Stubborn    bool   `json:"stubborn,omitzero"`
	Beast       bool   `json:"beast,omitzero"`
	MetalArmour bool   `json:"metal,omitzero"`
	Unarmoured  bool   `json:"unarmoured,omitzero"`
	// Dueling is the proficiency for reading a foe, or nil without one.
	Dueling explain.Sum `json:"dueling,omitempty"`
	Passes  []KnownPass `json:"passes,omitempty"`
	Styles  []string    `json:"styles,omitempty"`
	Style   string      `json:"style,omitzero"`
	// Butt is the other end of a pole weapon.
	Butt           d20.Hand `json:"butt,omitzero"`
	Cloak          Cloak    `json:"cloak,omitzero"`
	UsedDirtyTrick bool     `json:"tricked,omitzero"`
	WasDisarmed    bool     `json:"bested,omitzero"`
	// ExcusedHP is the hit points lost that the GM has ruled are not first blood.
	ExcusedHP int `json:"excused,omitzero"`
	// DiscardedWeapon names a broken weapon that was thrown aside for an improvised one.
	DiscardedWeapon string `json:"wrecked,omitzero"`

	// The remaining fields are about this round. Plots are replaced, never edited; Last is the latest that the foe has seen.
	Declared Declaration `json:"declared,omitzero"`
	Plot     *Plot       `json:"plot,omitzero"`
	Last     *Plot       `json:"last,omitzero"`
	// AttacksMade counts the attacks whose time has come, even those that were lost.
	AttacksMade int  `json:"acted,omitzero"`
	DefenceUsed bool `json:"guarded,omitzero"`
	// ArmedBefore and ConditionsBefore are the duelist as two simultaneous blows began,
	// since what the one blow does cannot stop the other.
	ArmedBefore      bool     `json:"armed_at_initiative,omitzero"`
	ConditionsBefore []string `json:"before,omitempty"`
	// RoundsTrapped counts the round ends for which the duelist's weapon has been trapped.
	RoundsTrapped int `json:"held,omitzero"`
	// TrappedInCloak marks a weapon trapped in a cloak rather than by another weapon.
	TrappedInCloak bool `json:"snared,omitzero"`
}

// NewDuelist makes a duelist of a candidate.
func NewDuelist(c Candidate, e Entrant, r *rules.Set) Duelist {
	f := Duelist{
		Fighter: d20.NewADnDFighter(c.Sheet, r), Temperament: e.Temperament, Stubborn: e.Stubborn, Beast: e.Beast,
		Passes: c.Passes, Styles: c.Styles, Style: e.Style,
		Cloak: Cloak{Whole: e.Cloak}, Unarmoured: c.Sheet.Armour == "" && !c.Sheet.Shield,
	}
	f.Dueling = f.duelingProficiency(c.Sheet, r)
	if e.Style != "" {
		if style, err := r.Fencing.Style(e.Style); err == nil {
			f.Style = style.Name
		}
	}
	if f.Main.Weapon.Is("pole") {
		f.Butt = f.Main
		if bo, err := r.Weapons.Find("bo stick"); err == nil && f.Main.Weapon.Name != "quarterstaff" {
			f.Butt = f.HandWith(bo)
			f.Butt.Speed++
		}
	}
	return f
}

// StyledAC is the duelist's armour class with their style, before any plot.
func (f *Duelist) StyledAC(r *rules.Duel, e d20.Exposure) explain.Sum {
	return f.AC(r.D20, e).Add("style", -f.activeStyle(r).AC).Add("martial art", -f.unarmouredMartialArts(r).AC)
}

// sheetHand is the main or the off hand as a sheet shows it: with every modifier to hit, and bare if it has no weapon.
func (f *Duelist) sheetHand(r *rules.Duel, off bool) d20.Hand {
	h := *f.hand(off)
	if h.Weapon.Name == "" {
		h = f.unarmedBlow(r)
	}
	h.ToHit = h.ToHit.Join(f.styleModifiers(r, off)).Join(f.ToHitModifiers(r.D20))
	return h
}

// AttackLine describes an attack with the main or the off hand, and gives its modifiers to hit.
func (f *Duelist) AttackLine(r *rules.Duel, off bool) (string, explain.Sum) {
	h := f.sheetHand(r, off)
	damage := h.Weapon.Damage
	damage.Plus += h.Damage.Total()
	text := fmt.Sprintf("%s %+d, %s", explain.Capital(h.Weapon.Name), h.ToHit.Total(), damage)
	if h.Grip != "" {
		text += " (" + string(h.Grip) + ")"
	}
	return text, h.ToHit
}

// AttackLines are the duelist's attacks, the main hand first.
func (f *Duelist) AttackLines(r *rules.Duel) []d20.AttackLine {
	main := f.sheetHand(r, false)
	lines := []d20.AttackLine{main.AttackLine(f.AttackRateText())}
	if f.Off.Weapon.Name != "" {
		lines = append(lines, f.sheetHand(r, true).AttackLine("1"))
	}
	if f.unarmouredMartialArts(r).ExtraPunch {
		punch := f.punch(r)
		punch.ToHit = main.ToHit
		lines = append(lines, punch.AttackLine("1"))
	}
	return lines
}

func (f *Duelist) hand(off bool) *d20.Hand {
	if off {
		return &f.Off
	}
	return &f.Main
}

// offHandLeads reports whether the off-hand weapon makes the main attacks, there being no main one to take up.
func (f *Duelist) offHandLeads(core *rules.D20) bool {
	return f.Off.Holds() && (f.Main.Weapon.Name == "" || f.Main.Grip == d20.Broken || f.HasTrait(core, rules.NoSwordArm))
}

// handFor is the hand that holds a limb's weapon.
func (f *Duelist) handFor(core *rules.D20, with limb) *d20.Hand {
	return f.hand(with == offHand || with == mainHand && f.offHandLeads(core))
}

// canWield reports whether the duelist has the arms for a hand's weapon.
func (f *Duelist) canWield(core *rules.D20, h *d20.Hand) bool {
	return f.HasArmsFor(core, h) && (h == &f.Main || !f.Main.Weapon.TwoHands)
}

// defenceless reports whether the duelist is in no state to make the plotted defence.
func (f *Duelist) defenceless(core *rules.D20) bool {
	return f.HasTrait(core, rules.NoAttacks) || f.HasTrait(core, rules.Buried) || f.Declared.Stunt.takesWholeRound()
}

// withdrawing reports whether the duelist has declared a withdrawal and is free to make it.
func (f *Duelist) withdrawing(core *rules.D20) bool {
	held := []rules.ConditionTrait{rules.NoAttacks, rules.Buried, rules.Prone, rules.Locked, rules.Pinned, rules.Clinging}
	return f.Declared.Stunt == Withdraw && !slices.ContainsFunc(held, func(t rules.ConditionTrait) bool { return f.HasTrait(core, t) })
}

// shieldAsWeapon is the duelist's shield as a weapon, if one can be used.
func (f *Duelist) shieldAsWeapon(r *rules.Duel) (d20.Hand, bool) {
	i := slices.IndexFunc(r.Shields, func(w rules.Weapon) bool { return w.Size == f.Shield })
	if i < 0 || f.HasTrait(r.D20, rules.NoOffArm) {
		return d20.Hand{}, false
	}
	return f.HandWith(r.Shields[i]), true
}

// hasExtraShieldPunch reports whether a plot's shield punch comes on top of the duelist's other attacks.
func (f *Duelist) hasExtraShieldPunch(r *rules.Duel, p Plot) bool {
	_, shielded := f.shieldAsWeapon(r)
	return shielded && f.Declared.ExtraPunch && p.Attack == shieldPunch
}
