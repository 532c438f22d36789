package rules

import "muster/domain/entity"

// Troops are the kinds of soldier, and the other words by which a typed line names troops; their TOML explains each figure.
type Troops struct {
	SilverAGold   int         `toml:"silver_a_gold" range:"1..1000"`
	Morale        int         `toml:"morale" range:"1..200"`
	MoraleAHitDie int         `toml:"morale_a_hit_die" range:"0..50"`
	Thrown        []string    `toml:"thrown" rows:"0..100"`
	Types         []TroopType `toml:"types" rows:"1..2000"`
	Callings      []Calling   `toml:"callings" rows:"1..2000"`
	Steeds        []Steed     `toml:"steeds" rows:"1..2000"`
	PaidAs        PaidAs      `toml:"paid_as"`
}

// TroopType is a kind of soldier, with his usual kit.
type TroopType struct {
	Name       string   `toml:"name"`
	AlsoCalled []string `toml:"also_called" rows:"0..100"`
	// Wage is in silver pieces a month, and Gear in gold pieces.
	Wage    int      `toml:"wage" range:"0..1000000"`
	Gear    int      `toml:"gear" range:"0..1000000"`
	AC      int      `toml:"ac" range:"-20..20"`
	Armour  string   `toml:"armour"`
	Shield  bool     `toml:"shield"`
	Weapons []string `toml:"weapons" rows:"0..10"`
	Steed   string   `toml:"steed"`
}

// Calling is a word for people who are of no troop type, with the little that it says of them.
type Calling struct {
	Name       string   `toml:"name"`
	AlsoCalled []string `toml:"also_called" rows:"0..100"`
	Weapon     string   `toml:"weapon"`
	Unarmoured bool     `toml:"unarmoured"`
	Steed      string   `toml:"steed"`
	Class      string   `toml:"class"`
	Level      int      `toml:"level" range:"0..99"`
}

// Steed is something that troops ride.
type Steed struct {
	Name       string   `toml:"name"`
	AlsoCalled []string `toml:"also_called" rows:"0..100"`
	// Mount is its kind in a mass battle. Horse is its kind in a melee, if it has one.
	Mount string `toml:"mount"`
	Horse string `toml:"horse"`
}

// PaidAs names the troop type whose wage is drawn by a unit that is of none, by its kit.
type PaidAs struct {
	MountedMissile string `toml:"mounted_missile"`
	LightMount     string `toml:"light_mount"`
	OtherMount     string `toml:"other_mount"`
	Missile        string `toml:"missile"`
	Armoured       string `toml:"armoured"`
	Other          string `toml:"other"`
}

// Type finds a troop type by name.
func (t *Troops) Type(name string) (TroopType, error) {
	return entity.Find("troop type", name, t.Types, func(t TroopType) string { return t.Name })
}

// Steed finds a steed by name.
func (t *Troops) Steed(name string) (Steed, error) {
	return entity.Find("steed", name, t.Steeds, func(s Steed) string { return s.Name })
}

func (t *Troops) prepare() error {
	checks := []error{checkUnique("troop types", t.Types, func(t TroopType) string { return t.Name })}
	p := t.PaidAs
	for _, name := range []string{p.MountedMissile, p.LightMount, p.OtherMount, p.Missile, p.Armoured, p.Other} {
		_, err := t.Type(name)
		checks = append(checks, err)
	}
	return entity.FirstError(checks...)
}
