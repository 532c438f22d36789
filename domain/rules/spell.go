package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
)

// Spell is a spell for a fight: who casts it, at whom, and its steps.
type Spell struct {
	Name   string       `toml:"name" json:"name,omitzero"`
	Lists  []SpellLevel `toml:"lists" json:"lists,omitzero" rows:"1..20"`
	Effect string       `toml:"effect" json:"effect,omitzero"`
	// Range is its range and area in words, since there is no map.
	Range string    `toml:"range" json:"range,omitzero"`
	Aim   SpellAim  `toml:"aim" json:"aim,omitzero"`
	Kind  SpellKind `toml:"kind" json:"kind,omitzero"`
	// Most is the most targets, or 0 for any number. With OneALevel it is the caster's level.
	Most      int  `toml:"most" json:"most,omitzero" range:"0..60"`
	OneALevel bool `toml:"one_a_level" json:"one_a_level,omitzero"`
	// TwoSmall counts two small targets as one.
	TwoSmall bool `toml:"two_small" json:"two_small,omitzero"`
	// Usually, unless 0, is the most targets that Muster proposes.
	Usually int `toml:"usually" json:"usually,omitzero" range:"0..60"`
	// Touch keeps a spell at foes from reaching past a rank.
	Touch bool `toml:"touch" json:"touch,omitzero"`
	// Persons has it work only on living humanoids of at most a man's size.
	Persons bool `toml:"persons" json:"persons,omitzero"`
	// BeforeMelee proposes it only for those who are not yet fighting hand to hand.
	BeforeMelee bool `toml:"before_melee" json:"before_melee,omitzero"`
	// Obvious lets anyone watching tell what spell it is.
	Obvious bool `toml:"obvious" json:"obvious,omitzero"`
	// SaveByNumber is added to the saves, for one target, two and so on.
	SaveByNumber []int         `toml:"save_by_number" json:"save_by_number,omitzero" range:"-50..50" rows:"0..60"`
	Numbers      []SpellNumber `toml:"numbers" json:"numbers,omitzero" rows:"0..20"`
	Steps        []EffectStep  `toml:"steps" json:"steps,omitzero" rows:"1..20"`
	Attack       SpellAttack   `toml:"attack" json:"attack,omitzero"`
}

// SpellLevel is a spell's place on one list.
type SpellLevel struct {
	List     string `toml:"list" json:"list,omitzero"`
	Level    int    `toml:"level" json:"level,omitzero" range:"1..9"`
	Segments int    `toml:"segments" json:"segments,omitzero" range:"1..1000"`
}

// SpellNumber is how many a spell affects among those of up to some Hit Dice, or of any, whom no earlier row covers.
type SpellNumber struct {
	ToHD dice.HitDice `toml:"to_hd" json:"to_hd,omitzero" range:"-999..999"`
	Dice dice.Expr    `toml:"dice" json:"dice,omitzero" range:"0..100"`
}

// SpellAttack is an attack that a spell gives its caster, at once and for as long as they have a condition from it.
type SpellAttack struct {
	// Once ends the spell at its first hit.
	Once  bool         `toml:"once" json:"once,omitzero"`
	Steps []EffectStep `toml:"steps" json:"steps,omitzero" rows:"0..20"`
}

// SpellAim is whom a spell is meant for.
type SpellAim string

// The aims. A spell at an area catches friends who are in it, and one at all is meant for both sides.
const (
	AtSelf    SpellAim = "self"
	AtFriends SpellAim = "friends"
	AtFoes    SpellAim = "foes"
	AtArea    SpellAim = "area"
	AtAll     SpellAim = "all"
)

// SpellKind is a family of spells to which a creature may be immune.
type SpellKind string

// The kinds of spell.
const (
	Fire      SpellKind = "fire"
	Cold      SpellKind = "cold"
	Lightning SpellKind = "lightning"
	Poison    SpellKind = "poison"
	Sleep     SpellKind = "sleep"
	Charm     SpellKind = "charm"
	Hold      SpellKind = "hold"
	Fear      SpellKind = "fear"
	Missile   SpellKind = "missile"
	Cure      SpellKind = "cure"
)

// SpellKinds lists the kinds of spell.
func SpellKinds() []SpellKind {
	return []SpellKind{Fire, Cold, Lightning, Poison, Sleep, Charm, Hold, Fear, Missile, Cure}
}

// Title is the spell's name without any word in brackets that tells two versions apart.
func (s *Spell) Title() string {
	title, _, _ := strings.Cut(s.Name, " (")
	return title
}

// Hostile reports whether the spell is meant to do harm.
func (s *Spell) Hostile() bool { return s.Aim == AtFoes || s.Aim == AtArea }

// Heals reports whether the spell is one that gives friends hit points back.
func (s *Spell) Heals() bool {
	return !s.Hostile() && slices.ContainsFunc(s.Steps, func(step EffectStep) bool { return step.Do == DoHeal })
}

// Attacks reports whether the spell gives its caster an attack.
func (s *Spell) Attacks() bool { return len(s.Attack.Steps) > 0 }

// SaveModifier is what so many targets add to each one's save.
func (s *Spell) SaveModifier(targets int) int {
	if len(s.SaveByNumber) == 0 || targets == 0 {
		return 0
	}
	return s.SaveByNumber[min(targets, len(s.SaveByNumber))-1]
}

func (s *Spell) check(core *D20, lists []string) error {
	checks := []error{
		entity.CheckOneOf("the aim of "+s.Name, s.Aim, AtSelf, AtFriends, AtFoes, AtArea, AtAll),
		entity.CheckOneOf("the kind of "+s.Name, cmp.Or(s.Kind, Fire), SpellKinds()...),
		core.checkSteps(s.Name, s.Steps),
		core.checkSteps("the attack of "+s.Name, s.Attack.Steps),
	}
	for _, place := range s.Lists {
		checks = append(checks, entity.CheckOneOf("a list of "+s.Name, place.List, lists...))
	}
	if s.Attacks() && s.Aim != AtFoes {
		checks = append(checks, fmt.Errorf("%s has an attack, so its aim must be foes", s.Name))
	}
	return entity.FirstError(checks...)
}
