package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
)

// SagaGear is the saga's arms and armour; its TOML explains each figure.
type SagaGear struct {
	Weapons   []SagaWeapon     `toml:"weapons" json:"weapons,omitzero" rows:"1..2000"`
	Makes     []GearMake       `toml:"makes" json:"makes,omitzero" rows:"1..2000"`
	Suits     []SagaSuit       `toml:"suits" json:"suits,omitzero" rows:"1..2000"`
	Areas     []string         `toml:"areas" json:"areas,omitzero" rows:"1..2000"`
	Outfits   []Outfit         `toml:"outfits" json:"outfits,omitzero" rows:"1..2000"`
	Materials []ArmourMaterial `toml:"materials" json:"materials,omitzero" rows:"1..2000"`
	Pieces    []ArmourPiece    `toml:"pieces" json:"pieces,omitzero" rows:"1..2000"`
	Barding   []string         `toml:"barding" json:"barding,omitzero" rows:"1..2000"`
	Saddles   []NamedValue     `toml:"saddles" json:"saddles,omitzero" range:"-50..50" rows:"1..2000"`
	Stock     []StockSheet     `toml:"stock" json:"stock,omitzero" rows:"1..2000"`
}

// SagaWeapon is a weapon, a shield or a natural attack.
type SagaWeapon struct {
	Name       string     `toml:"name" json:"name,omitzero"`
	Ability    string     `toml:"ability" json:"ability,omitzero"`
	Init       int        `toml:"init" json:"init,omitzero" range:"-50..50"`
	Attack     int        `toml:"attack" json:"attack,omitzero" range:"-50..50"`
	Defense    int        `toml:"defense" json:"defense,omitzero" range:"-50..50"`
	Damage     int        `toml:"damage" json:"damage,omitzero" range:"-50..50"`
	Str        *int       `toml:"str" json:"str,omitzero" range:"-30..30"`
	Load       int        `toml:"load" json:"load,omitzero" range:"0..99"`
	Levels     int        `toml:"levels" json:"levels,omitzero" range:"0..99"`
	Range      int        `toml:"range" json:"range,omitzero" range:"0..1000"`
	Cost       string     `toml:"cost" json:"cost,omitzero"`
	Type       string     `toml:"type" json:"type,omitzero"`
	Era        string     `toml:"era" json:"era,omitzero"`
	Form       string     `toml:"form" json:"form,omitzero"`
	InMelee    string     `toml:"in_melee" json:"in_melee,omitzero"`
	OnFoot     string     `toml:"on_foot" json:"on_foot,omitzero"`
	GripOf     string     `toml:"grip_of" json:"grip_of,omitzero"`
	Shield     bool       `toml:"shield" json:"shield,omitzero"`
	FootOnly   bool       `toml:"foot_only" json:"foot_only,omitzero"`
	TwoHands   bool       `toml:"two_hands" json:"two_hands,omitzero"`
	Natural    bool       `toml:"natural" json:"natural,omitzero"`
	Bruises    bool       `toml:"bruises" json:"bruises,omitzero"`
	Blunt      bool       `toml:"blunt" json:"blunt,omitzero"`
	Improvised bool       `toml:"improvised" json:"improvised,omitzero"`
	KeepsSpan  bool       `toml:"keeps_span" json:"keeps_span,omitzero"`
	Also       []string   `toml:"also" json:"also,omitzero" rows:"0..100"`
	Tricks     []string   `toml:"tricks" json:"tricks,omitzero" rows:"0..100"`
	Spanning   []Spanning `toml:"spanning" json:"spanning,omitzero" rows:"0..100"`
}

// Spanning is one way to span a crossbow.
type Spanning struct {
	Way      string `toml:"way" json:"way,omitzero"`
	Rounds   int    `toml:"rounds" json:"rounds,omitzero" range:"0..100"`
	LeastStr *int   `toml:"least_str" json:"least_str,omitzero" range:"-30..30"`
	LessStr  bool   `toml:"less_str" json:"less_str,omitzero"`
}

// GearMake is how well, or of what, a thing is made.
type GearMake struct {
	Name        string `toml:"name" json:"name,omitzero"`
	Attack      int    `toml:"attack" json:"attack,omitzero" range:"-50..50"`
	Defense     int    `toml:"defense" json:"defense,omitzero" range:"-50..50"`
	Damage      int    `toml:"damage" json:"damage,omitzero" range:"-50..50"`
	Shield      int    `toml:"shield" json:"shield,omitzero" range:"-50..50"`
	Armour      int    `toml:"armour" json:"armour,omitzero" range:"-50..50"`
	LeastDamage *int   `toml:"least_damage" json:"least_damage,omitzero" range:"-50..50"`
	Brittle     bool   `toml:"brittle" json:"brittle,omitzero"`
	Bruises     bool   `toml:"bruises" json:"bruises,omitzero"`
}

// SagaSuit is ready-made armour.
type SagaSuit struct {
	Name       string   `toml:"name" json:"name,omitzero"`
	Protection int      `toml:"protection" json:"protection,omitzero" range:"0..99"`
	Load       int      `toml:"load" json:"load,omitzero" range:"0..99"`
	Cost       string   `toml:"cost" json:"cost,omitzero"`
	BodyOnly   bool     `toml:"body_only" json:"body_only,omitzero"`
	Also       []string `toml:"also" json:"also,omitzero" rows:"0..100"`
}

// Outfit is a customary cut of armour.
type Outfit struct {
	Name  string `toml:"name" json:"name,omitzero"`
	Areas int    `toml:"areas" json:"areas,omitzero" range:"1..2000"`
}

// ArmourMaterial is what an area of a designed suit is made of.
type ArmourMaterial struct {
	Name       string     `toml:"name" json:"name,omitzero"`
	Protection []Fraction `toml:"protection" json:"protection,omitzero" range:"0..99" rows:"1..2000"`
	Factor     Fraction   `toml:"factor" json:"factor,omitzero" range:"0..99"`
	Cost       string     `toml:"cost" json:"cost,omitzero"`
	Also       []string   `toml:"also" json:"also,omitzero" rows:"0..100"`
}

// ArmourPiece is armour worn with a suit.
type ArmourPiece struct {
	Name       string   `toml:"name" json:"name,omitzero"`
	Place      string   `toml:"place" json:"place,omitzero"`
	Protection Fraction `toml:"protection" json:"protection,omitzero" range:"0..99"`
	Load       Fraction `toml:"load" json:"load,omitzero" range:"0..99"`
	Perception int      `toml:"perception" json:"perception,omitzero" range:"-50..50"`
	Cost       string   `toml:"cost" json:"cost,omitzero"`
	Also       []string `toml:"also" json:"also,omitzero" rows:"0..100"`
}

// StockSheet is a saga sheet to start from.
type StockSheet struct {
	Name          string   `toml:"name" json:"name,omitzero"`
	Scores        []int    `toml:"scores" json:"scores,omitzero" range:"-30..30" rows:"8"`
	Size          int      `toml:"size" json:"size,omitzero" range:"-30..30"`
	Brave         int      `toml:"brave" json:"brave,omitzero" range:"-30..30"`
	Loyal         int      `toml:"loyal" json:"loyal,omitzero" range:"-30..30"`
	Confidence    int      `toml:"confidence" json:"confidence,omitzero" range:"0..30"`
	Magus         bool     `toml:"magus" json:"magus,omitzero"`
	Horse         bool     `toml:"horse" json:"horse,omitzero"`
	BattleTrained bool     `toml:"battle_trained" json:"battle_trained,omitzero"`
	Abilities     []string `toml:"abilities" json:"abilities,omitzero" rows:"0..100"`
	Gear          []string `toml:"gear" json:"gear,omitzero" rows:"0..100"`
}

// Weapon is the weapon of exactly that name, and whether there is one.
func (g *SagaGear) Weapon(name string) (SagaWeapon, bool) {
	for i := range g.Weapons {
		if g.Weapons[i].Name == name {
			return g.Weapons[i], true
		}
	}
	return SagaWeapon{}, false
}

func (g *SagaGear) prepare() error {
	checks := []error{
		checkUnique("weapons", g.Weapons, func(w SagaWeapon) string { return w.Name }),
		checkUnique("materials", g.Materials, func(m ArmourMaterial) string { return m.Name }),
		checkUnique("pieces", g.Pieces, func(p ArmourPiece) string { return p.Name }),
	}
	needed := []string{"fist", "kick"}
	for _, w := range g.Weapons {
		needed = append(needed, w.InMelee, w.OnFoot, w.GripOf)
	}
	for _, name := range slices.DeleteFunc(needed, func(name string) bool { return name == "" }) {
		if _, listed := g.Weapon(name); !listed {
			checks = append(checks, fmt.Errorf("weapons has no %s", name))
		}
	}
	for _, m := range g.Materials {
		checks = append(checks, checkCount("areas of "+m.Name, len(m.Protection), len(g.Areas)))
	}
	for _, o := range g.Outfits {
		checks = append(checks, entity.CheckRange("the areas of a "+o.Name, o.Areas, 1, len(g.Areas)))
	}
	for _, p := range g.Pieces {
		checks = append(checks, entity.CheckOneOf("the place of the "+p.Name, p.Place, "helmet", "coif", "under", "over", "legs"))
	}
	return entity.FirstError(checks...)
}

// Fraction is a figure that need not be whole, written as "0.5".
type Fraction float64

// MarshalText writes the figure.
func (f Fraction) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(f), 'f', -1, 64), nil
}

// UnmarshalText reads a figure.
func (f *Fraction) UnmarshalText(text []byte) error {
	n, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	if err != nil {
		return fmt.Errorf("%q is not a figure such as 1.5", text)
	}
	*f = Fraction(n)
	return nil
}
