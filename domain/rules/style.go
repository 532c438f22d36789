package rules

import (
	"slices"
	"strings"
)

// Style is a dueling style.
type Style struct {
	Name       string `toml:"name" json:"name,omitzero"`
	AlsoCalled string `toml:"also_called" json:"also_called,omitzero"`
	Homeland   string `toml:"homeland" json:"homeland,omitzero"`
	Effect     string `toml:"effect" json:"effect,omitzero"`
	UsedWith   string `toml:"used_with" json:"used_with,omitzero"`
	ToHit      int    `toml:"to_hit" json:"to_hit,omitzero" range:"-50..50"`
	AC         int    `toml:"ac" json:"ac,omitzero" range:"-50..50"`
	Favours    string `toml:"favours" json:"favours,omitzero"`
	// Extra is a further attack each round: "unarmed", or "butt" for a pole's other end.
	Extra string `toml:"extra" json:"extra,omitzero"`
	// Paired lifts the penalty for a medium and a small weapon. LoneWeapon forbids a second one.
	Paired     bool `toml:"paired" json:"paired,omitzero"`
	LoneWeapon bool `toml:"lone_weapon" json:"lone_weapon,omitzero"`
	// Combines keeps the two-weapon style's lesser penalties.
	// Martial lets the weapon make the manoeuvres of a martial art.
	Combines bool         `toml:"combines" json:"combines,omitzero"`
	Martial  bool         `toml:"martial" json:"martial,omitzero"`
	Allows   []WeaponKind `toml:"allows" json:"allows,omitempty" rows:"0..100"`
}

// WeaponKind describes weapons. What it leaves blank does not matter.
type WeaponKind struct {
	Sizes     string   `toml:"sizes" json:"sizes,omitzero"`
	Types     string   `toml:"types" json:"types,omitzero"`
	MostSpeed int      `toml:"most_speed" json:"most_speed,omitzero" range:"0..50"`
	Groups    []string `toml:"groups" json:"groups,omitempty" rows:"0..100"`
	Traits    []string `toml:"traits" json:"traits,omitempty" rows:"0..100"`
	Names     []string `toml:"names" json:"names,omitempty" rows:"0..100"`
}

// Accepts reports whether the style can be used with a weapon.
func (s Style) Accepts(w Weapon) bool {
	return w.Name != "" && slices.ContainsFunc(s.Allows, func(k WeaponKind) bool { return k.includes(w) })
}

func (k WeaponKind) includes(w Weapon) bool {
	among := func(wanted []string, have ...string) bool {
		return len(wanted) == 0 || slices.ContainsFunc(have, func(h string) bool { return slices.Contains(wanted, h) })
	}
	return (k.Sizes == "" || strings.Contains(k.Sizes, w.Size)) &&
		(k.Types == "" || strings.ContainsAny(w.Type, k.Types)) &&
		(k.MostSpeed == 0 || w.Speed <= k.MostSpeed) &&
		among(k.Groups, w.Groups...) && among(k.Traits, w.Traits...) && among(k.Names, w.Name)
}
