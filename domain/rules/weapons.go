package rules

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
)

// Weapons is the table of weapons; its TOML explains each figure.
type Weapons struct {
	Weapons []Weapon `toml:"weapons" json:"weapons,omitempty" rows:"1..2000"`
}

// Weapon is one weapon, or one way of holding it.
type Weapon struct {
	Name       string    `toml:"name" json:"name,omitzero"`
	AlsoCalled []string  `toml:"also_called" json:"also_called,omitempty" rows:"0..100"`
	Size       string    `toml:"size" json:"size,omitzero"`
	Type       string    `toml:"type" json:"type,omitzero"`
	Speed      int       `toml:"speed" json:"speed,omitzero" range:"0..50"`
	Damage     dice.Expr `toml:"damage" json:"damage,omitzero" range:"-10..200"`
	Large      dice.Expr `toml:"large" json:"large,omitzero" range:"-10..200"`
	Knockdown  int       `toml:"knockdown" json:"knockdown,omitzero" range:"0,2..100"`
	Reach      int       `toml:"reach" json:"reach,omitzero" range:"0..100"`
	TwoHands   bool      `toml:"two_hands" json:"two_hands,omitzero"`
	GripOf     string    `toml:"grip_of" json:"grip_of,omitzero"`
	Groups     []string  `toml:"groups" json:"groups,omitempty" rows:"0..100"`
	Traits     []string  `toml:"traits" json:"traits,omitempty" rows:"0..100"`
	StandIn    bool      `toml:"stand_in" json:"stand_in,omitzero"`
}

// Is reports whether the weapon has a trait, such as "sword".
func (w *Weapon) Is(trait string) bool { return slices.Contains(w.Traits, trait) }

// Missile reports whether the weapon can only be shot or thrown.
func (w *Weapon) Missile() bool { return w.Is("missile") }

// OneHandedSword reports whether secret passes can be made with the weapon.
func (w *Weapon) OneHandedSword() bool { return w.Is("sword") && !w.TwoHands }

// Proficiency names the weapon that one must be proficient with to use this.
func (w Weapon) Proficiency() string { return cmp.Or(w.GripOf, w.Name) }

// Find is Lookup for a name that ought to be a weapon's. Its refusal suggests the nearest.
func (w *Weapons) Find(name string) (Weapon, error) {
	if weapon, found := w.Lookup(name); found {
		return weapon, nil
	}
	return entity.Find("weapon", name, w.Weapons, func(w Weapon) string { return w.Name })
}

var squeeze = strings.NewReplacer(" ", "", "-", "", "'", "").Replace

// Lookup finds a weapon by its spoken name, however that is spaced or ordered: "long sword", "longsword" or "sword, long".
func (w *Weapons) Lookup(name string) (weapon Weapon, found bool) {
	if i := slices.IndexFunc(w.Weapons, func(w Weapon) bool { return w.Name == name }); i >= 0 {
		return w.Weapons[i], true
	}
	spoken := entity.Fold(name)
	if kind, sort, inverted := strings.Cut(spoken, ","); inverted {
		spoken = sort + kind
	}
	spoken = squeeze(spoken)
	matches := func(known string) bool { return squeeze(known) == spoken }
	for _, weapon := range w.Weapons {
		if matches(weapon.Name) || slices.ContainsFunc(weapon.AlsoCalled, matches) {
			return weapon, true
		}
	}
	return Weapon{}, false
}

func (w *Weapons) prepare() error {
	checks := []error{checkUnique("weapons", w.Weapons, func(w Weapon) string { return w.Name })}
	for _, weapon := range w.Weapons {
		checks = append(checks, entity.CheckOneOf("the size of "+weapon.Name, weapon.Size, "S", "M", "L"))
	}
	return entity.FirstError(checks...)
}
