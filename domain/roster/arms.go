package roster

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/calendar"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

const maxSlots = 200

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
	Silver     bool   `json:"silver,omitzero"`
	Mount      string `json:"mount,omitzero"`
	Encumbered bool   `json:"encumbered,omitzero"`
	// Weight is in pounds; left at 0, it goes by size.
	Weight  int            `json:"weight,omitzero"`
	Natures []rules.Nature `json:"natures,omitempty"`
	// Waived is the GM's reason for allowing arms that the rules bar.
	Waived string `json:"waived,omitzero"`
	// Subdual is the part of the hit points lost that comes back by the hour.
	Subdual int `json:"subdual,omitzero"`
	// Tended is the day of the last treatment by Mystic Medicine. It is replaced, never edited.
	Tended *calendar.Day `json:"tended,omitzero"`
	// Withstood lists whose Lingering Death the character has saved against.
	Withstood []Adept `json:"withstood,omitempty"`
	// Natural are the damage dice of a creature's own attacks, all made each round that it wields nothing.
	Natural []dice.Expr `json:"natural,omitempty"`
	// AlsoClass names the other classes of a multi-class character, as in "thief 6". Figures follow the first class.
	AlsoClass string `json:"also_class,omitzero"`
	// ExtraSlots is how far the GM has moved the free slots from what class and level give.
	ExtraSlots int `json:"extra_slots,omitzero"`
}

// Adept is a character at a level.
type Adept struct {
	ID    entity.ID `json:"id,omitzero"`
	Level int       `json:"level,omitzero"`
}

// Sizes lists the sizes of a body, from small to gargantuan.
func Sizes() []string { return []string{"S", "M", "L", "H", "G"} }

// Wound is a lasting condition, which stays until the GM heals it.
type Wound struct {
	Condition string `json:"condition,omitzero"`
	Stacks    int    `json:"stacks,omitzero"`
}

func (a Arms) clone() Arms {
	a.Proficient, a.Skills = slices.Clone(a.Proficient), slices.Clone(a.Skills)
	a.Natural, a.Natures, a.Withstood = slices.Clone(a.Natural), slices.Clone(a.Natures), slices.Clone(a.Withstood)
	return a
}

// ProficientWith reports whether the character is proficient with a weapon.
func (a Arms) ProficientWith(w rules.Weapon) bool {
	return slices.Contains(a.Proficient, w.Proficiency())
}

// Skilled reports whether the character has a skill.
func (a Arms) Skilled(skill string) bool { return slices.Contains(a.Skills, skill) }

// LoseWeapon empties the main hand of its weapon, with its magic and silver.
func (a *Arms) LoseWeapon() { a.Weapon, a.Plus, a.Silver = "", 0, false }

// Strip takes all of a character's gear, arms and armour, and their horse.
func (c *Character) Strip() {
	a := &c.Arms
	a.LoseWeapon()
	c.Gear, c.Armour, c.Shield = nil, "", false
	a.OffHand, a.Mount, a.ShieldPlus, a.Helm, a.Boss, a.Buckler, a.Encumbered = "", "", 0, false, false, false, false
}

// settle gives weapons and skills their proper names, each once.
func (a *Arms) settle(r *rules.Set) error {
	var hands [2]rules.Weapon
	for i, hand := range []*string{&a.Weapon, &a.OffHand} {
		if *hand == "" {
			continue
		}
		var err error
		if hands[i], err = r.Weapons.Find(*hand); err != nil {
			return err
		}
		*hand = hands[i].Name
	}
	for _, w := range hands {
		if w.TwoHands && a.OffHand != "" {
			return fmt.Errorf("a %s takes both hands, so there can be no off-hand weapon", w.Name)
		}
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
		a.Specialty, a.Proficient = w.Proficiency(), append(a.Proficient, w.Name)
	}
	return entity.FirstError(
		entity.CheckRange("the weapon's plus", a.Plus, -5, 10), entity.CheckRange("specialisation", a.Specialised, 0, 2),
		entity.CheckRange("dueling points", a.DuelingPoints, 0, 20),
		entity.CheckOneOf("a shield's size", cmp.Or(a.ShieldSize, "M"), "S", "M", "L"), entity.CheckOneOf("a size", cmp.Or(a.Size, "M"), Sizes()...),
		entity.CheckRange("the shield's plus", a.ShieldPlus, 0, 10), entity.CheckRange("the weight", a.Weight, 0, 1_000_000), entity.CheckText("the reason", a.Waived),
		properNames(&a.Proficient, func(name string) (string, error) { w, err := r.Weapons.Find(name); return w.Proficiency(), err }),
		properNames(&a.Skills, r.Characters.Skill),
		entity.CheckRange("the change to the slots", a.ExtraSlots, -maxSlots, maxSlots),
	)
}

func properNames(names *[]string, find func(string) (string, error)) error {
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

// Figures are those of the character's class; a monster's are a fighter's.
func (c *Character) Figures(r *rules.Characters) rules.Class {
	if c.Kind == Monster {
		fighter, _ := r.Class(r.MonstersFightAs)
		return fighter
	}
	return c.class(r)
}

// Slots are the proficiency slots that the sheet itself leaves free: weapon
// and non-weapon slots together, before passes and styles.
func (c *Character) Slots(r *rules.Characters) explain.Sum {
	group, _ := r.Group(c.Figures(r).Group)
	earned := func(slots [2]int) int { return slots[0] + c.Rank()/slots[1] }
	return explain.Of("weapon slots", earned(group.WeaponSlots)).Add("non-weapon slots", earned(group.OtherSlots)).
		Add("by the GM's count", c.Arms.ExtraSlots).Add("on weapons", -len(c.Arms.Proficient)-c.Arms.Specialised).Add("on skills", -len(c.Arms.Skills))
}

// NextHitDie is what the next level adds to hit points: a die, if any, and what is added to it.
func (c *Character) NextHitDie(r *rules.Characters) (sides int, bonus explain.Sum) {
	class := c.class(r)
	if c.Level >= class.LastHitDie {
		return 0, explain.Sum{}.Add("for a level past the last hit die", class.HPLater)
	}
	return class.HitDie, explain.Sum{}.Add("Constitution", c.constitutionHP(r))
}
