// Package bestiary describes creatures, the standard ones and the GM's own, and makes foes of them.
package bestiary

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// ErrGone is the error for an id that names none of the GM's creatures.
var ErrGone = errors.New("that creature is no longer in the bestiary")

const (
	maxListed = 100
	maxMove   = 10_000
	maxMorale = 500
	maxXP     = 10_000_000
)

// Creature is a kind of creature, as a stat block gives it.
type Creature struct {
	// ID is zero for a standard creature.
	ID         entity.ID `toml:"-" json:"-"`
	Name       string    `toml:"name" json:"-"`
	AlsoCalled []string  `toml:"also_called" json:"also_called,omitempty"`
	// Group is a heading such as "undead".
	Group   string       `toml:"group" json:"group,omitzero"`
	AC      int          `toml:"ac" json:"ac"`
	HitDice dice.HitDice `toml:"hd" json:"hd"`
	// HP, unless zero, is rolled in place of the Hit Dice. ExtraHP is rolled in place of their plus, as a giant's is.
	HP      dice.Expr `toml:"hp" json:"hp,omitzero"`
	ExtraHP dice.Expr `toml:"extra_hp" json:"extra_hp,omitzero"`
	// Damage has an entry for each attack of a round.
	Damage []Attack `toml:"damage" json:"damage,omitempty"`
	// Weapons are those that it carries, with the one that it prefers first. Steed is what it rides.
	Weapons []string `toml:"weapons" json:"weapons,omitempty"`
	Steed   string   `toml:"steed" json:"steed,omitzero"`
	// Move, Fly and Swim are in feet a round.
	Move int    `toml:"move" json:"move,omitzero"`
	Fly  int    `toml:"fly" json:"fly,omitzero"`
	Swim int    `toml:"swim" json:"swim,omitzero"`
	Size string `toml:"size" json:"size"`
	// Number is how many are met together.
	Number dice.Expr `toml:"number" json:"number,omitzero"`
	// Morale is zero for a creature that never checks it.
	Morale int `toml:"morale" json:"morale,omitzero"`
	// With neither XPBase nor XPPerHP, its XP goes by its Hit Dice.
	XPBase  int `toml:"xp_base" json:"xp_base,omitzero"`
	XPPerHP int `toml:"xp_per_hp" json:"xp_per_hp,omitzero"`
	// Tags are its powers, each as "name" or "name:value". One that Muster does not know is shown as it stands.
	Tags []string `toml:"tags" json:"tags,omitempty"`
	// Natures are those that its tags do not give.
	Natures []rules.Nature `toml:"natures" json:"natures,omitempty"`
	Notes   string         `toml:"notes" json:"notes,omitzero"`
}

// Attack is the damage of one attack: dice, ByWeapon or Special.
type Attack string

// The attacks that have no dice of their own. A Special one does no damage, and only brings a power to bear.
const (
	ByWeapon Attack = "weapon"
	Special  Attack = "special"
)

// Sizes lists the sizes of a creature, from tiny to gargantuan.
func Sizes() []string { return append([]string{"T"}, roster.Sizes()...) }

// New is a man-sized creature of one Hit Die, for the GM to describe.
func New(name string) Creature {
	return Creature{Name: name, AC: 7, HitDice: dice.HitDice{Dice: 1}, Damage: []Attack{"1d6"}, Move: 120, Size: "M", Morale: 50}
}

// Key is the creature's id.
func (c Creature) Key() entity.ID { return c.ID }

// IsOwn reports whether the creature is one of the GM's own.
func (c *Creature) IsOwn() bool { return c.ID != 0 }

// Clone returns a copy that is safe to edit.
func (c *Creature) Clone() *Creature {
	clone := *c
	clone.AlsoCalled = slices.Clone(c.AlsoCalled)
	clone.Damage = slices.Clone(c.Damage)
	clone.Weapons = slices.Clone(c.Weapons)
	clone.Tags = slices.Clone(c.Tags)
	clone.Natures = slices.Clone(c.Natures)
	return &clone
}

// Normalise gives everything in the description its proper form, and refuses one that is out of bounds.
func (c *Creature) Normalise(r *rules.Set) error {
	c.Name = entity.Tidy(c.Name)
	c.Group = entity.Fold(c.Group)
	c.Size = strings.ToUpper(cmp.Or(c.Size, "M"))
	c.AlsoCalled = tidyList(c.AlsoCalled)
	c.Tags = tidyList(c.Tags)
	c.Weapons = tidyList(c.Weapons)
	for i, tag := range c.Tags {
		c.Tags[i] = normaliseTag(tag)
	}
	for i, name := range c.Weapons {
		weapon, err := r.Weapons.Find(name)
		if err != nil {
			return err
		}
		c.Weapons[i] = weapon.Name
	}
	if entity.Tidy(c.Steed) != "" {
		steed, err := r.Troops.Steed(c.Steed)
		if err != nil {
			return err
		}
		c.Steed = steed.Name
	}
	if err := c.normaliseDamage(); err != nil {
		return err
	}
	return c.check(r)
}

func tidyList(words []string) []string {
	var tidy []string
	for _, word := range words {
		word = entity.Tidy(word)
		if word != "" && !slices.Contains(tidy, word) {
			tidy = append(tidy, word)
		}
	}
	return tidy
}

func (c *Creature) normaliseDamage() error {
	for i, attack := range c.Damage {
		attack = Attack(entity.Fold(string(attack)))
		if attack == ByWeapon && len(c.Weapons) == 0 {
			return entity.Refuse(entity.ErrNoName, "an attack by weapon needs a weapon: name one, or give the attack's dice")
		}
		if attack != ByWeapon && attack != Special {
			damage, err := dice.Parse(string(attack))
			if err != nil {
				return fmt.Errorf("damage: %w", err)
			}
			attack = Attack(damage.String())
		}
		c.Damage[i] = attack
	}
	return nil
}

func (c *Creature) check(r *rules.Set) error {
	mostHP := 0
	for _, roll := range c.HitPointDice(r) {
		mostHP += roll.Total(roll.MostPips())
	}
	checks := []error{
		entity.CheckName("a creature", c.Name),
		entity.CheckRange("AC", c.AC, -20, 20),
		entity.CheckRange("the most hit points that it can have", mostHP, 1, roster.MaxHP),
		entity.CheckRange("the number of attacks", len(c.Damage), 0, maxListed),
		entity.CheckRange("the number of weapons", len(c.Weapons), 0, maxListed),
		entity.CheckRange("the number of powers", len(c.Tags), 0, maxListed),
		entity.CheckRange("the number of other names", len(c.AlsoCalled), 0, maxListed),
		entity.CheckRange("the move", c.Move, 0, maxMove),
		entity.CheckRange("the flying move", c.Fly, 0, maxMove),
		entity.CheckRange("the swimming move", c.Swim, 0, maxMove),
		entity.CheckOneOf("the size", c.Size, Sizes()...),
		entity.CheckRange("morale", c.Morale, 0, maxMorale),
		entity.CheckRange("XP", c.XPBase, 0, maxXP),
		entity.CheckRange("XP a hit point", c.XPPerHP, 0, 10_000),
		entity.CheckText("powers", strings.Join(c.Tags, "")),
		entity.CheckText("notes", c.Notes),
	}
	for _, name := range append([]string{cmp.Or(c.Group, "none")}, c.AlsoCalled...) {
		checks = append(checks, entity.CheckName("it", name))
	}
	for _, nature := range c.Natures {
		checks = append(checks, entity.CheckOneOf("a creature's nature", nature, rules.Natures()...))
	}
	return entity.FirstError(checks...)
}
