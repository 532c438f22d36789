package d20

import (
	"slices"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Grip is where a weapon is.
type Grip string

// The grips. A weapon in the hand has none.
const (
	Dropped Grip = "dropped"
	Broken  Grip = "broken"
	Trapped Grip = "trapped"
	// Trapping is a weapon busy holding the foe's.
	Trapping Grip = "trapping"
)

// Hand is a weapon with what its wielder brings to it.
type Hand struct {
	Weapon rules.Weapon `json:"weapon,omitzero"`
	ToHit  explain.Sum  `json:"to_hit,omitempty"`
	Damage explain.Sum  `json:"damage,omitempty"`
	// Speed is the weapon's, less its magic.
	Speed      int  `json:"speed,omitzero"`
	Plus       int  `json:"plus,omitzero"`
	Proficient bool `json:"proficient,omitzero"`
	Grip       Grip `json:"grip,omitzero"`
	Silver     bool `json:"silver,omitzero"`
	// Inscription is that of the item on the sheet.
	Inscription roster.Inscription `json:"inscription,omitzero"`
	// SpecialistHalfAttacks, unless 0, is twice the attacks a round that a specialist makes with it on the plot.
	SpecialistHalfAttacks int `json:"specialist_half_attacks,omitzero"`
	// Hot counts the hits for which an improvised weapon stays hot.
	Hot int `json:"hot,omitzero"`
}

// ItemName is what the sheet calls the weapon, with its magic. It is for the GM and the weapon's owner.
func (h *Hand) ItemName() string {
	return roster.Item{Base: h.Weapon.Proficiency(), Plus: h.Plus, Silver: h.Silver, Inscription: h.Inscription}.Name()
}

// WithItem gives the hand the magic, silver and inscription of an item.
func (h Hand) WithItem(item roster.Item) Hand {
	h.Plus, h.Silver = item.Plus, item.Silver
	h.Inscription = item.Inscription
	h.ToHit = h.ToHit.Add("magic", item.Plus)
	h.Damage = h.Damage.Add("magic", item.Plus)
	return h
}

// Holds reports whether there is a weapon in the hand, free or not.
func (h *Hand) Holds() bool { return h.Weapon.Name != "" && h.Grip != Dropped && h.Grip != Broken }

// Ready reports whether there is a weapon in the hand that can strike.
func (h *Hand) Ready() bool { return h.Holds() && h.Grip == "" }

// Hands lists the fighter's hands, the main one first.
func (f *Fighter) Hands() [2]*Hand { return [2]*Hand{&f.Main, &f.Off} }

// Armed reports whether the fighter has any weapon in hand.
func (f *Fighter) Armed() bool { return f.Main.Holds() || f.Off.Holds() }

// LeadingHand is the hand that a foe's blade meets: the main one, unless only the other holds a weapon.
func (f *Fighter) LeadingHand() *Hand {
	if !f.Main.Holds() && f.Off.Holds() {
		return &f.Off
	}
	return &f.Main
}

// HandWith is any weapon in the fighter's hand, with their Strength and no other bonus.
func (f *Fighter) HandWith(w rules.Weapon) Hand {
	toHit, damage := f.OwnBonuses()
	return Hand{Weapon: w, Speed: w.Speed, ToHit: toHit, Damage: damage}
}

// OwnBonuses are what Strength and the fighter's kind add to any blow.
func (f *Fighter) OwnBonuses() (toHit, damage explain.Sum) {
	toHit = explain.Sum{}.Add("Strength", f.StrengthToHit).Add(ByNature, f.AsFoe.ToHit)
	damage = explain.Sum{}.Add("Strength", f.StrengthDamage).Add(ByNature, f.AsFoe.Damage)
	return toHit, damage
}

// ByNature labels what a creature's kind adds to its blows.
const ByNature = "by nature"

// NeedsToHurt names what a weapon of the fighter's lacks to hurt a foe: "magic", "silver" or nothing.
func (f *Fighter) NeedsToHurt(h Hand, foe *Fighter) string {
	switch {
	case h.Plus > 0:
		return ""
	case foe.Is(rules.NeedsMagic):
		return "magic"
	case foe.Is(rules.NeedsSilver) && !h.Silver:
		return "silver"
	}
	return ""
}

// ProficiencyPenalty is the penalty for lacking a proficiency. It is halved for something familiar.
func (f *Fighter) ProficiencyPenalty(proficient, familiar bool) explain.Sum {
	switch {
	case proficient:
		return nil
	case familiar:
		return explain.Of("only familiar", -explain.DivUp(-f.NonProficient, 2))
	}
	return explain.Of("not proficient", f.NonProficient)
}

// Hand is the main or the off hand.
func (f *Fighter) Hand(off bool) *Hand {
	if off {
		return &f.Off
	}
	return &f.Main
}

// OffHandLeads reports whether the off-hand weapon makes the main attacks, there being no main one to take up.
func (f *Fighter) OffHandLeads(core *rules.D20) bool {
	return f.Off.Holds() && (f.Main.Weapon.Name == "" || f.Main.Grip == Broken || f.HasTrait(core, rules.NoSwordArm))
}

// HandFor is the hand that holds a limb's weapon.
func (f *Fighter) HandFor(core *rules.D20, with Limb) *Hand {
	return f.Hand(with == OffHand || with == MainHand && f.OffHandLeads(core))
}

// CanWield reports whether the fighter has the arms for a hand's weapon.
func (f *Fighter) CanWield(core *rules.D20, h *Hand) bool {
	return f.HasArmsFor(core, h) && (h == &f.Main || !f.Main.Weapon.TwoHands)
}

// Stow empties a hand. Its weapon goes to the belt or, if it is broken, is thrown aside.
func (f *Fighter) Stow(h *Hand) {
	switch {
	case h.Grip == Broken:
		f.DiscardedWeapons = append(slices.Clip(f.DiscardedWeapons), h.ItemName())
	case h.Weapon.Name != "":
		h.Grip = ""
		f.Spare = append(slices.Clip(f.Spare), *h)
	}
	*h = Hand{}
}

// ReadyToToss reports whether a pass has set the fighter up to throw the off-hand weapon, and it is still in hand.
func (f *Fighter) ReadyToToss(core *rules.D20) bool {
	return f.Off.Ready() && f.HasTrait(core, rules.Throws)
}

// HasArmsFor reports whether the fighter can use the arm or arms that the weapon of one of their hands needs.
func (f *Fighter) HasArmsFor(core *rules.D20, h *Hand) bool {
	if h == &f.Off {
		return !f.HasTrait(core, rules.NoOffArm)
	}
	return !f.HasTrait(core, rules.NoSwordArm) && (!h.Weapon.TwoHands || !f.HasTrait(core, rules.NoOffArm))
}

// DropUnusableWeapons drops whatever is in an arm that cannot be used, and names it.
func (f *Fighter) DropUnusableWeapons(core *rules.D20) (dropped []string) {
	for _, h := range f.Hands() {
		if h.Holds() && !f.HasArmsFor(core, h) {
			h.Grip = Dropped
			dropped = append(dropped, h.Weapon.Name)
		}
	}
	return dropped
}
