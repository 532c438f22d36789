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
	Weapons   []SagaWeapon     `toml:"weapons" json:"weapons,omitzero"`
	Makes     []GearMake       `toml:"makes" json:"makes,omitzero"`
	Suits     []SagaSuit       `toml:"suits" json:"suits,omitzero"`
	Areas     []string         `toml:"areas" json:"areas,omitzero"`
	Outfits   []Outfit         `toml:"outfits" json:"outfits,omitzero"`
	Materials []ArmourMaterial `toml:"materials" json:"materials,omitzero"`
	Pieces    []ArmourPiece    `toml:"pieces" json:"pieces,omitzero"`
	Barding   []string         `toml:"barding" json:"barding,omitzero"`
	Saddles   []NamedValue     `toml:"saddles" json:"saddles,omitzero"`
	Stock     []StockSheet     `toml:"stock" json:"stock,omitzero"`
}

// SagaWeapon is a weapon, a shield or a natural attack.
type SagaWeapon struct {
	Name       string     `toml:"name" json:"name,omitzero"`
	Ability    string     `toml:"ability" json:"ability,omitzero"`
	Init       int        `toml:"init" json:"init,omitzero"`
	Attack     int        `toml:"attack" json:"attack,omitzero"`
	Defense    int        `toml:"defense" json:"defense,omitzero"`
	Damage     int        `toml:"damage" json:"damage,omitzero"`
	Str        *int       `toml:"str" json:"str,omitzero"`
	Load       int        `toml:"load" json:"load,omitzero"`
	Levels     int        `toml:"levels" json:"levels,omitzero"`
	Range      int        `toml:"range" json:"range,omitzero"`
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
	Also       []string   `toml:"also" json:"also,omitzero"`
	Tricks     []string   `toml:"tricks" json:"tricks,omitzero"`
	Spanning   []Spanning `toml:"spanning" json:"spanning,omitzero"`
}

// Spanning is one way to span a crossbow.
type Spanning struct {
	Way      string `toml:"way" json:"way,omitzero"`
	Rounds   int    `toml:"rounds" json:"rounds,omitzero"`
	LeastStr *int   `toml:"least_str" json:"least_str,omitzero"`
	LessStr  bool   `toml:"less_str" json:"less_str,omitzero"`
}

// GearMake is how well, or of what, a thing is made.
type GearMake struct {
	Name        string `toml:"name" json:"name,omitzero"`
	Attack      int    `toml:"attack" json:"attack,omitzero"`
	Defense     int    `toml:"defense" json:"defense,omitzero"`
	Damage      int    `toml:"damage" json:"damage,omitzero"`
	Shield      int    `toml:"shield" json:"shield,omitzero"`
	Armour      int    `toml:"armour" json:"armour,omitzero"`
	LeastDamage *int   `toml:"least_damage" json:"least_damage,omitzero"`
	Brittle     bool   `toml:"brittle" json:"brittle,omitzero"`
	Bruises     bool   `toml:"bruises" json:"bruises,omitzero"`
}

// SagaSuit is ready-made armour.
type SagaSuit struct {
	Name       string   `toml:"name" json:"name,omitzero"`
	Protection int      `toml:"protection" json:"protection,omitzero"`
	Load       int      `toml:"load" json:"load,omitzero"`
	Cost       string   `toml:"cost" json:"cost,omitzero"`
	BodyOnly   bool     `toml:"body_only" json:"body_only,omitzero"`
	Also       []string `toml:"also" json:"also,omitzero"`
}

// Outfit is a customary cut of armour.
type Outfit struct {
	Name  string `toml:"name" json:"name,omitzero"`
	Areas int    `toml:"areas" json:"areas,omitzero"`
}

// ArmourMaterial is what an area of a designed suit is made of.
type ArmourMaterial struct {
	Name       string     `toml:"name" json:"name,omitzero"`
	Protection []Fraction `toml:"protection" json:"protection,omitzero"`
	Factor     Fraction   `toml:"factor" json:"factor,omitzero"`
	Cost       string     `toml:"cost" json:"cost,omitzero"`
	Also       []string   `toml:"also" json:"also,omitzero"`
}

// ArmourPiece is armour worn with a suit.
type ArmourPiece struct {
	Name       string   `toml:"name" json:"name,omitzero"`
	Place      string   `toml:"place" json:"place,omitzero"`
	Protection Fraction `toml:"protection" json:"protection,omitzero"`
	Load       Fraction `toml:"load" json:"load,omitzero"`
	Perception int      `toml:"perception" json:"perception,omitzero"`
	Cost       string   `toml:"cost" json:"cost,omitzero"`
	Also       []string `toml:"also" json:"also,omitzero"`
}

// StockSheet is a saga sheet to start from.
type StockSheet struct {
	Name          string   `toml:"name" json:"name,omitzero"`
	Scores        []int    `toml:"scores" json:"scores,omitzero"`
	Size          int      `toml:"size" json:"size,omitzero"`
	Brave         int      `toml:"brave" json:"brave,omitzero"`
	Loyal         int      `toml:"loyal" json:"loyal,omitzero"`
	Confidence    int      `toml:"confidence" json:"confidence,omitzero"`
	Magus         bool     `toml:"magus" json:"magus,omitzero"`
	Horse         bool     `toml:"horse" json:"horse,omitzero"`
	BattleTrained bool     `toml:"battle_trained" json:"battle_trained,omitzero"`
	Abilities     []string `toml:"abilities" json:"abilities,omitzero"`
	Gear          []string `toml:"gear" json:"gear,omitzero"`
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
	const characteristics = 8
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
	for _, s := range g.Stock {
		checks = append(checks, checkCount("scores of "+s.Name, len(s.Scores), characteristics))
	}
	return entity.FirstError(checks...)
}

// Fraction is a figure that need not be whole, written as "0.5".
type Fraction float64

// MarshalText writes the figure.
func (f Fraction) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(f), 'f', -1, 64), nil
}

// UnmarshalText reads a figure from 0 to 99.
func (f *Fraction) UnmarshalText(text []byte) error {
	n, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	inRange := n >= 0 && n <= 99 // false for NaN
	if err != nil || !inRange {
		return fmt.Errorf("%q is not a figure from 0 to 99, such as 1.5", text)
	}
	*f = Fraction(n)
	return nil
}
