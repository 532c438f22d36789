package saga

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Item is a weapon or shield from the rules, an attack with typed scores, or a sundry with a Load.
type Item struct {
	Name string `json:"name,omitzero"`
	Make string `json:"make,omitzero"`
	// Stowed gear is left with the baggage, and is no Load.
	Stowed bool `json:"stowed,omitzero"`
	// Damage is the damage levels lost.
	Damage int `json:"damage,omitzero"`
	Load   int `json:"load,omitzero"`
	// Typed is replaced, never edited.
	Typed *TypedScores `json:"typed,omitzero"`
}

// TypedScores is a creature's attack as its stat block prints it.
type TypedScores struct {
	Init    int `json:"init,omitzero"`
	Attack  int `json:"attack,omitzero"`
	Defense int `json:"defense,omitzero"`
	Damage  int `json:"damage,omitzero"`
}

// Title names the item with its make.
func (i Item) Title() string { return strings.TrimSpace(i.Make + " " + i.Name) }

// GearNames lists the weapons and shields that can be added to a sheet.
func GearNames(r *rules.Saga) (names []string) {
	for _, w := range r.Gear.Weapons {
		if w.GripOf == "" && !w.Bruises {
			names = append(names, w.Name)
		}
	}
	slices.Sort(names)
	return names
}

// Equip adds gear by its spoken name: a weapon or shield, perhaps after its
// make; a suit, outfit or piece of armour; or a sundry with its Load, as "rope=2".
func (p *Profile) Equip(r *rules.Saga, text string) error {
	if name, load, sundry := strings.Cut(text, "="); sundry {
		n, err := entity.ReadNumber(load)
		p.Gear = append(p.Gear, Item{Name: name, Load: n})
		return err
	}
	text = entity.Tidy(text)
	for _, m := range append([]rules.GearMake{{}}, r.Gear.Makes...) {
		name, made := strings.CutPrefix(strings.ToLower(text), m.Name)
		if !made {
			continue
		}
		named := func(w rules.SagaWeapon) bool { return isCalled(name, w.Name, w.Also...) }
		if i := slices.IndexFunc(r.Gear.Weapons, named); i >= 0 {
			w := r.Gear.Weapons[i]
			p.Gear = append(p.Gear, Item{Name: cmp.Or(w.GripOf, w.Name), Make: m.Name})
			return nil
		}
		if p.Armour.wear(r, name) {
			p.Armour.Make = cmp.Or(m.Name, p.Armour.Make)
			return nil
		}
	}
	known := append(GearNames(r), armourNames(r)...)
	_, err := entity.Find("weapon, shield or armour", text, known, func(name string) string { return name })
	return cmp.Or(err, errors.New("name the gear to add"))
}

func findMake(r *rules.Saga, name string) (rules.GearMake, error) {
	if name == "" {
		return rules.GearMake{}, nil
	}
	for _, m := range r.Gear.Makes {
		if m.Name == name {
			return m, nil
		}
	}
	return entity.Find("make", name, r.Gear.Makes, func(m rules.GearMake) string { return m.Name })
}

func (p *Profile) normaliseGear(r *rules.Saga) error {
	var checks []error
	for i := range p.Gear {
		item := &p.Gear[i]
		m, unknown := findMake(r, item.Make)
		item.Name = entity.Tidy(item.Name)
		item.Make = m.Name
		mostDamage := 0
		if w, _ := r.Gear.Weapon(item.Name); w.Levels > 0 {
			mostDamage = max(w.Levels, maxScore)
		}
		checks = append(checks, unknown, entity.CheckName("an item", item.Name),
			entity.CheckRange("the Load of "+item.Name, item.Load, 0, maxAbility),
			entity.CheckRange("the damage to the "+item.Name, item.Damage, 0, mostDamage))
		if t := item.Typed; t != nil {
			for _, n := range []int{t.Init, t.Attack, t.Defense, t.Damage} {
				checks = append(checks, entity.CheckRange("a score of "+item.Name, n, -maxAbility, maxAbility))
			}
		}
	}
	return entity.FirstError(checks...)
}

// Arm is a weapon or shield as someone has it. The zero Arm is none.
type Arm struct {
	rules.SagaWeapon
	Make rules.GearMake
	// Item is its place in the sheet's gear, or -1 for a fist or foot.
	Item  int
	Typed *TypedScores
}

// Missile reports whether the weapon is shot or thrown.
func (a Arm) Missile() bool { return a.Range > 0 }

// TakesShield reports whether a shield can be used with the weapon.
func (a Arm) TakesShield() bool { return a.Ability == singleWeapon || a.InMelee != "" }

// Limb is the fist or the kick, which everyone has.
func (b Body) Limb(name string) Arm {
	w, _ := b.Rules.Gear.Weapon(name)
	return Arm{SagaWeapon: w, Item: -1}
}

// UsedAs is the weapon used as another, such as a lance on foot.
func (b Body) UsedAs(a Arm, other string) Arm {
	if other == "" {
		return a
	}
	if w, listed := b.Rules.Gear.Weapon(other); listed {
		w.Name = a.Name
		w.Also = append(slices.Clip(a.Also), other)
		w.Levels = a.Levels
		a.SagaWeapon = w
	}
	return a
}

// Broken reports whether an item has lost all its damage levels.
func (b Body) Broken(item Item) bool {
	if item.Damage == 0 {
		return false
	}
	w, _ := b.Rules.Gear.Weapon(item.Name)
	return item.Damage >= w.Levels
}

// Arms lists the weapons and shields that are whole, stowed or not, with each grip.
func (b Body) Arms() []Arm {
	arms := make([]Arm, 0, len(b.Gear))
	for i, item := range b.Gear {
		if a, whole := b.ArmAt(i, item.Name); whole {
			arms = append(arms, a)
		}
		for j := range b.Rules.Gear.Weapons {
			if w := &b.Rules.Gear.Weapons[j]; w.GripOf == item.Name {
				if a, whole := b.ArmAt(i, w.Name); whole {
					arms = append(arms, a)
				}
			}
		}
	}
	return arms
}

// ArmAt is the item at a place in the gear, if that is whole and is the named weapon, shield or grip.
func (b Body) ArmAt(i int, name string) (Arm, bool) {
	item := &b.Gear[i]
	if item.Typed != nil {
		natural := rules.SagaWeapon{Name: item.Name, Ability: Brawl, Natural: true, Form: "Animal"}
		return Arm{SagaWeapon: natural, Item: i, Typed: item.Typed}, item.Name == name
	}
	w, listed := b.Rules.Gear.Weapon(name)
	if !listed || name != item.Name && w.GripOf != item.Name || b.Broken(*item) {
		return Arm{}, false
	}
	m, _ := findMake(b.Rules, item.Make)
	return Arm{SagaWeapon: w, Make: m, Item: i}, true
}

// UsualArms is the first weapon carried, or the fist, and the first shield.
func (b Body) UsualArms() (weapon, shield Arm) {
	weapon = b.Limb("fist")
	for _, a := range slices.Backward(b.Arms()) {
		switch {
		case b.Gear[a.Item].Stowed:
		case a.Shield:
			shield = a
		default:
			weapon = a
		}
	}
	return weapon, shield
}

// Load is the weight of what is carried and worn.
func (b Body) Load() (load explain.Sum) {
	b.eachLoad(func(what string, n int) { load = load.Add(what, n) })
	return load
}

func (b Body) eachLoad(add func(what string, load int)) {
	for _, item := range b.Gear {
		if w, _ := b.Rules.Gear.Weapon(item.Name); !item.Stowed {
			add(item.Name, cmp.Or(item.Load, w.Load))
		}
	}
	add("armour", b.Armour.total(b.Rules, nil).Load)
	if b.Horse != nil {
		add("barding", b.Horse.Load)
	}
}

// triangular is the largest n for which step x n(n+1)/2 is within a figure.
func triangular(figure, step int) (n int) {
	for step*(n+1)*(n+2)/2 <= figure {
		n++
	}
	return n
}

// Burden is what the Load comes to.
func (b Body) Burden() int {
	load := 0
	b.eachLoad(func(_ string, n int) { load += n })
	return triangular(load, 1)
}

// strengthBears is as much of a Burden as Strength bears.
func (b Body) strengthBears(burden int) int { return min(max(b.Scores[Str], 0), burden) }

// Encumbrance is the Burden that Strength does not bear.
func (b Body) Encumbrance() explain.Sum {
	burden := b.Burden()
	return explain.Of(fmt.Sprintf("Burden of Load %d", b.Load().Total()), burden).Add("Str", -b.strengthBears(burden))
}

func (b Body) encumbered(sum explain.Sum) explain.Sum {
	burden := b.Burden()
	return sum.Add("Encumbrance", b.strengthBears(burden)-burden)
}

// Warnings lists what is allowed but amiss on the sheet.
func (b Body) Warnings() (warnings []string) {
	for _, a := range b.Arms() {
		if a.Str != nil && *a.Str > b.Scores[Str] && a.GripOf == "" {
			warnings = append(warnings, fmt.Sprintf("The %s needs Strength %+d, and %s has %+d.",
				a.Name, *a.Str, b.Name, b.Scores[Str]))
		}
	}
	for _, item := range b.Gear {
		if b.Broken(item) {
			warnings = append(warnings, fmt.Sprintf("The %s is broken.", item.Name))
		}
	}
	return warnings
}
