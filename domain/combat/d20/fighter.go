// Package d20 is the core of any blow-by-blow fight: fighters, their
// conditions, attack rolls, damage, checks and saves, and effects built from
// steps. The order of a round belongs to the game that uses it.
package d20

import (
	"fmt"
	"slices"

	"muster/domain/entity"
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
	// Hot counts the hits for which an improvised weapon stays hot.
	Hot int `json:"hot,omitzero"`
}

// Holds reports whether there is a weapon in the hand, free or not.
func (h *Hand) Holds() bool { return h.Weapon.Name != "" && h.Grip != Dropped && h.Grip != Broken }

// Ready reports whether there is a weapon in the hand that can strike.
func (h *Hand) Ready() bool { return h.Holds() && h.Grip == "" }

// Fate is how a fighter has left the fight.
type Fate string

// The fates. A fighter who is still in the fight has none.
const (
	Yielded   Fate = "yielded"
	Fled      Fate = "fled"
	Senseless Fate = "senseless"
	Dying     Fate = "dying"
	Dead      Fate = "dead"
	// Plunged is gone over an edge, and alive.
	Plunged Fate = "plunged"
)

// Countdown is how long someone has to live without healing.
type Countdown struct {
	Left int `json:"left,omitzero"`
	// Unit is "round" or "hour".
	Unit string `json:"unit,omitzero"`
}

func (c Countdown) String() string { return explain.Count(c.Left, c.Unit, c.Unit+"s") }

// Fighter is a character as they fight: a snapshot that needs nothing else from the campaign.
type Fighter struct {
	ID      entity.ID      `json:"id,omitzero"`
	Name    string         `json:"name,omitzero"`
	Calling string         `json:"calling,omitzero"`
	Player  bool           `json:"player,omitzero"`
	Warrior bool           `json:"warrior,omitzero"`
	Level   int            `json:"level,omitzero"`
	Size    string         `json:"size,omitzero"`
	Str     int            `json:"str,omitzero"`
	Dex     int            `json:"dex,omitzero"`
	Con     int            `json:"con,omitzero"`
	Int     int            `json:"int,omitzero"`
	Wis     int            `json:"wis,omitzero"`
	Cha     int            `json:"cha,omitzero"`
	Natures []rules.Nature `json:"natures,omitzero"`

	HP      int `json:"hp,omitzero"`
	StartHP int `json:"start_hp,omitzero"`
	MaxHP   int `json:"max_hp,omitzero"`
	DP      int `json:"dp,omitzero"`
	StartDP int `json:"start_dp,omitzero"`
	MaxDP   int `json:"max_dp,omitzero"`
	// Subdual is the part of the hit points lost that comes back by the hour.
	Subdual      int         `json:"subdual,omitzero"`
	StartSubdual int         `json:"start_subdual,omitzero"`
	THAC0        explain.Sum `json:"thac0,omitempty"`
	// Armour is the AC of the armour alone or, if TypedAC, the whole AC as typed.
	Armour  explain.Term `json:"armour,omitzero"`
	TypedAC bool         `json:"typed_ac,omitzero"`
	DexAC   int          `json:"dex_ac,omitzero"`
	// Shield is the shield's size, if there is one.
	Shield     string               `json:"shield,omitzero"`
	ShieldPlus int                  `json:"shield_plus,omitzero"`
	Helm       bool                 `json:"helm,omitzero"`
	Saves      [rules.SaveCount]int `json:"saves,omitzero"`
	// Heat is the penalty for armour in hot weather, 0 or less.
	Heat int `json:"heat,omitzero"`

	Main           Hand `json:"main,omitzero"`
	Off            Hand `json:"off,omitzero"`
	StrengthToHit  int  `json:"strength_to_hit,omitzero"`
	StrengthDamage int  `json:"strength_damage,omitzero"`
	NonProficient  int  `json:"non_proficient,omitzero"`
	// HalfAttacks is twice the attacks a round with the main weapon.
	HalfAttacks int      `json:"half_attacks,omitzero"`
	Skills      []string `json:"skills,omitempty"`
	// Silver names the weapon that is silvered.
	Silver string `json:"silver,omitzero"`

	Conditions []Condition `json:"conditions,omitempty"`
	// StartWounds are the lasting wounds that the fighter came with.
	StartWounds []roster.Wound `json:"start_wounds,omitempty"`
	Fate        Fate           `json:"fate,omitzero"`
	Countdown   *Countdown     `json:"countdown,omitzero"`
}

// Clone returns a copy that is safe to edit. Countdown is replaced, never edited.
func (f Fighter) Clone() Fighter {
	f.Conditions = slices.Clone(f.Conditions)
	return f
}

// Skilled reports whether the fighter has a skill.
func (f *Fighter) Skilled(skill string) bool { return slices.Contains(f.Skills, skill) }

// Is reports whether the fighter has a nature.
func (f *Fighter) Is(n rules.Nature) bool { return slices.Contains(f.Natures, n) }

// Wants names what a weapon of the fighter's lacks to hurt a foe: "magic", "silver" or nothing.
func (f *Fighter) Wants(h Hand, foe *Fighter) string {
	switch {
	case h.Plus > 0:
	case foe.Is(rules.NeedsMagic):
		return "magic"
	case foe.Is(rules.NeedsSilver) && (f.Silver == "" || f.Silver != h.Weapon.Name):
		return "silver"
	}
	return ""
}

// Grasp is any weapon in the fighter's hand, with their Strength and no more.
func (f *Fighter) Grasp(w rules.Weapon) Hand {
	return Hand{Weapon: w, Speed: w.Speed, ToHit: explain.Sum{}.Add("Strength", f.StrengthToHit), Damage: explain.Sum{}.Add("Strength", f.StrengthDamage)}
}

// Unpractised is the penalty for something that the fighter is not proficient with; it is halved for something familiar.
func (f *Fighter) Unpractised(proficient, familiar bool) explain.Sum {
	switch {
	case proficient:
		return nil
	case familiar:
		return explain.Of("only familiar", -explain.Up(-f.NonProficient, 2))
	}
	return explain.Of("not proficient", f.NonProficient)
}

// TwoWeapons is the penalty for a weapon in each hand: on the main one, or on the off hand.
// The two-weapon style lessens it, unless the fighter is in a dueling style that it does not combine with.
func (f *Fighter) TwoWeapons(m *rules.Melee, off bool, in rules.Style) explain.Sum {
	penalties, label := m.TwoWeapons, "two weapons"
	switch {
	case !f.Skilled("two-weapon style"):
	case in.Name == "" || in.Combines:
		penalties = m.TwoWeaponStyle
	default:
		label += ", one style at a time"
	}
	penalty := penalties[0]
	if off {
		penalty = penalties[1]
	}
	return explain.Sum{}.Add(label, min(penalty+m.Reaction.At(f.Agility(m)), 0))
}

// Agility is the fighter's Dexterity as their conditions leave it.
func (f *Fighter) Agility(m *rules.Melee) int {
	dex := f.Dex
	for _, c := range f.Conditions {
		dex += m.Condition(c.ID).Dex * c.Stacks
	}
	return max(dex, min(f.Dex, 1))
}

// Attacks is how many the main weapon makes in a round. An odd half falls on the even rounds.
func (f *Fighter) Attacks(round int) int { return f.HalfAttacks*round/2 - f.HalfAttacks*(round-1)/2 }

// PerRound writes the attacks a round, as "1" or "3/2".
func (f *Fighter) PerRound() string {
	if f.HalfAttacks%2 == 1 {
		return fmt.Sprintf("%d/2", f.HalfAttacks)
	}
	return fmt.Sprint(f.HalfAttacks / 2)
}

// Swelter sets the penalty for hours of exertion in the heat. Practice in
// partial armour halves it, unless the day is scorching.
func (f *Fighter) Swelter(m *rules.Melee, armourAC, hours int, scorching bool) {
	penalty := min(hours, max(m.HeatBelowAC-armourAC, 0))
	if f.Skilled("partial armour") && !scorching {
		penalty /= 2
	}
	f.Heat = -penalty
}

// Exposure says what part of a fighter's usual protection counts against a blow.
type Exposure struct{ NoArmour, NoShield, NoDexterity bool }

// AC is the fighter's armour class against a blow.
func (f *Fighter) AC(m *rules.Melee, e Exposure) explain.Sum {
	ac := explain.Sum{f.Armour}
	shield := f.Shield != "" && !e.NoShield && !f.Has(m, rules.NoOffArm)
	dexterity := !e.NoDexterity || f.DexAC > 0
	switch {
	case f.TypedAC:
		// A typed AC already counts the shield and Dexterity, so they are taken back out.
		ac = ac.Add("without the shield", (1+f.ShieldPlus)*count(f.Shield != "" && !shield)).Add("without Dexterity", -f.DexAC*count(!dexterity))
	case e.NoArmour:
		ac = explain.Of("bare", 10)
		fallthrough
	default:
		ac = ac.Add("shield", -(1+f.ShieldPlus)*count(shield)).Add("Dexterity", f.DexAC*count(dexterity))
	}
	if dex := f.Agility(m); dex != f.Dex {
		now := m.DexterityAC.At(dex)
		ac = ac.Add(fmt.Sprintf("for Dexterity of only %d", dex), now*count(!e.NoDexterity || now > 0)-f.DexAC*count(dexterity))
	}
	for _, c := range f.Conditions {
		kind := m.Condition(c.ID)
		worse := kind.AC * c.Stacks
		if kind.WorstAC != 0 {
			worse = min(worse, max(kind.WorstAC-ac.Total(), 0))
		}
		ac = ac.Add(explain.Lower(kind.Name), worse)
	}
	return ac
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Numbed is the damage that one blow must exceed to numb, and Useless the hit points that it must also take to disable.
func (f *Fighter) Numbed() int { return explain.Up(f.MaxHP+f.MaxDP, 4) }

// Useless is described with Numbed.
func (f *Fighter) Useless() int { return explain.Up(f.MaxHP, 4) }

// Lasting is the hit points that the fighter would have without subdual damage.
func (f *Fighter) Lasting() int { return f.HP + f.Subdual }

// Health writes hit points, and the defence pool if there is one.
func (f *Fighter) Health() string {
	if f.MaxDP > 0 {
		return fmt.Sprintf("%d/%d hp, %d/%d DP", f.HP, f.MaxHP, f.DP, f.MaxDP)
	}
	return fmt.Sprintf("%d/%d hp", f.HP, f.MaxHP)
}

// Sizes counts how many sizes a is larger than b.
func Sizes(a, b string) int { return slices.Index(roster.Sizes(), a) - slices.Index(roster.Sizes(), b) }
