package roster

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/calendar"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/rules"
)

const (
	maxSlots = 200
	// A plus below zero is a curse.
	lowestPlus, highestPlus = -5, 10
)

// Arms is what a character wields and is proficient with.
type Arms struct {
	Weapon  string `json:"weapon,omitzero"`
	OffHand string `json:"off_hand,omitzero"`
	// Plus is the magic of the wielded weapon.
	Plus       int      `json:"plus,omitzero"`
	Proficient []string `json:"proficient,omitempty"`
	// Specialty is the weapon that Specialised further slots, 1 or 2, are spent on.
	Specialty   string   `json:"specialty,omitzero"`
	Specialised int      `json:"specialised,omitzero"`
	Skills      []string `json:"skills,omitempty"`
	// DuelingPoints are bought on the dueling proficiency.
	DuelingPoints int  `json:"dueling_points,omitzero"`
	Helm          bool `json:"helm,omitzero"`
	// ShieldSize is S or L, and Size any of the Sizes; left empty, they are medium.
	ShieldSize string `json:"shield_size,omitzero"`
	Size       string `json:"size,omitzero"`
	ShieldPlus int    `json:"shield_plus,omitzero"`
	// Boss is an iron boss on the shield, and Buckler marks that nothing else of the shield is left.
	Boss    bool `json:"boss,omitzero"`
	Buckler bool `json:"buckler,omitzero"`
	// Silver marks the wielded weapon as silvered.
	Silver bool `json:"silver,omitzero"`
	// OffPlus and OffSilver are the other hand's Plus and Silver, and ArmourPlus is the magic of the suit worn.
	OffPlus      int          `json:"off_plus,omitzero"`
	OffSilver    bool         `json:"off_silver,omitzero"`
	ArmourPlus   int          `json:"armour_plus,omitzero"`
	Inscriptions Inscriptions `json:"inscriptions,omitzero"`
	// Itemised is set once the sheet owns only what it lists.
	Itemised   bool   `json:"itemised,omitzero"`
	Mount      string `json:"mount,omitzero"`
	Encumbered bool   `json:"encumbered,omitzero"`
	// Weight is in pounds; left at 0, it goes by size.
	Weight  int            `json:"weight,omitzero"`
	Natures []rules.Nature `json:"natures,omitempty"`
	// WaiverReason is the GM's reason for allowing arms that the rules bar.
	WaiverReason string `json:"waived,omitzero"`
	// Subdual is the part of the hit points lost that comes back by the hour.
	Subdual int `json:"subdual,omitzero"`
	// DaysRested counts the days of unbroken rest since the last wound, for as long as there is any to heal.
	DaysRested int `json:"days_rested,omitzero"`
	// LastTreated is the day of the last treatment by Mystic Medicine. It is replaced, never edited.
	LastTreated *calendar.Day `json:"tended,omitzero"`
	// SavedAgainst lists whose Lingering Death the character has saved against.
	SavedAgainst []Adept `json:"withstood,omitempty"`
	// Natural are the damage dice of a creature's own attacks, all made each round that it wields nothing.
	Natural []dice.Expr `json:"natural,omitempty"`
	// OtherClasses are the classes of a multi-class character, after the first.
	OtherClasses []OtherClass `json:"other_classes,omitempty"`
	// ExtraSlots is how far the GM has moved the free slots from what class and level give.
	ExtraSlots int   `json:"extra_slots,omitzero"`
	AsFoe      AsFoe `json:"as_foe,omitzero"`

	// Spells are those that the character knows. With none, they have all of their classes', unless CastsNone.
	Spells    []string `json:"spells,omitempty"`
	CastsNone bool     `json:"casts_none,omitzero"`
	// SlotsSpent are the spell slots spent since the last night.
	SlotsSpent []Slot `json:"slots_spent,omitempty"`
	// Immunities are the kinds of spell that do nothing to the character.
	Immunities []rules.SpellKind `json:"immunities,omitempty"`
	// UndeadType, unless 0, is the row of the turning table.
	UndeadType int `json:"undead_type,omitzero"`
}

// Adept is whoever used a technique, with their level at the time.
type Adept struct {
	ID    entity.ID `json:"id,omitzero"`
	Level int       `json:"level,omitzero"`
}

// Sizes lists the sizes of a body, from small to gargantuan.
func Sizes() []string { return []string{"S", "M", "L", "H", "G"} }

func (a Arms) clone() Arms {
	a.Proficient = slices.Clone(a.Proficient)
	a.Skills = slices.Clone(a.Skills)
	a.Natural = slices.Clone(a.Natural)
	a.OtherClasses = slices.Clone(a.OtherClasses)
	a.Natures = slices.Clone(a.Natures)
	a.SavedAgainst = slices.Clone(a.SavedAgainst)
	a.Spells = slices.Clone(a.Spells)
	a.SlotsSpent = slices.Clone(a.SlotsSpent)
	a.Immunities = slices.Clone(a.Immunities)
	return a
}

// ProficientWith reports whether the character is proficient with a weapon.
func (a Arms) ProficientWith(w rules.Weapon) bool {
	return slices.Contains(a.Proficient, w.Proficiency())
}

// Skilled reports whether the character has a skill.
func (a Arms) Skilled(skill string) bool { return slices.Contains(a.Skills, skill) }

// normalise gives weapons and skills their proper names, each once.
func (a *Arms) normalise(r *rules.Set) error {
	var twoHanded string
	for _, hand := range []*string{&a.Weapon, &a.OffHand} {
		if *hand == "" {
			continue
		}
		w, err := r.Weapons.Find(*hand)
		if err != nil {
			return err
		}
		*hand = w.Name
		if w.TwoHands && twoHanded == "" {
			twoHanded = w.Name
		}
	}
	if twoHanded != "" && a.OffHand != "" {
		return fmt.Errorf("a %s takes both hands, so there can be no off-hand weapon", twoHanded)
	}
	if a.Mount != "" {
		mount, err := r.OSRIC.Mount(a.Mount)
		if err != nil {
			return err
		}
		a.Mount = mount.ID
	}
	for _, n := range a.Natures {
		if err := entity.CheckOneOf("a creature's nature", n, rules.Natures()...); err != nil {
			return err
		}
	}
	if a.Specialty == "" || a.Specialised == 0 {
		a.Specialty, a.Specialised = "", 0
	} else {
		w, err := r.Weapons.Find(a.Specialty)
		if err != nil {
			return err
		}
		a.Specialty = w.Proficiency()
		a.Proficient = append(a.Proficient, w.Name)
	}
	if err := a.check(); err != nil {
		return err
	}
	proficiency := func(name string) (string, error) {
		w, err := r.Weapons.Find(name)
		return w.Proficiency(), err
	}
	if err := useProperNames(&a.Proficient, proficiency); err != nil {
		return err
	}
	if err := useProperNames(&a.Skills, r.Characters.Skill); err != nil {
		return err
	}
	return entity.CheckRange("the change to the slots", a.ExtraSlots, -maxSlots, maxSlots)
}

func (a Arms) check() error {
	return entity.FirstError(
		entity.CheckRange("the weapon's plus", a.Plus, lowestPlus, highestPlus),
		entity.CheckRange("the off-hand weapon's plus", a.OffPlus, lowestPlus, highestPlus),
		entity.CheckRange("the armour's plus", a.ArmourPlus, lowestPlus, highestPlus),
		entity.CheckRange("specialisation", a.Specialised, 0, 2),
		entity.CheckRange("dueling points", a.DuelingPoints, 0, 20),
		entity.CheckOneOf("a shield's size", cmp.Or(a.ShieldSize, "M"), "S", "M", "L"),
		entity.CheckOneOf("a size", cmp.Or(a.Size, "M"), Sizes()...),
		entity.CheckRange("the days of rest", a.DaysRested, 0, 1_000_000),
		entity.CheckRange("the shield's plus", a.ShieldPlus, 0, highestPlus),
		entity.CheckRange("the weight", a.Weight, 0, 1_000_000),
		entity.CheckText("the reason", a.WaiverReason),
		a.AsFoe.check(),
	)
}

func useProperNames(names *[]string, find func(string) (string, error)) error {
	var proper []string
	for _, name := range *names {
		found, err := find(name)
		if err != nil {
			return err
		}
		if !slices.Contains(proper, found) {
			proper = append(proper, found)
		}
	}
	*names = proper
	return nil
}
