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
	Typed *Typed `json:"typed,omitzero"`
}

// Typed is a creature's attack as its stat block prints it.
type Typed struct {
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
	for _, m := range append([]rules.Make{{}}, r.Gear.Makes...) {
		name, made := strings.CutPrefix(strings.ToLower(text), m.Name)
		if !made {
			continue
		}
		if i := slices.IndexFunc(r.Gear.Weapons, func(w rules.SagaWeapon) bool { return goesBy(name, w.Name, w.Also...) }); i >= 0 {
			p.Gear = append(p.Gear, Item{Name: cmp.Or(r.Gear.Weapons[i].GripOf, r.Gear.Weapons[i].Name), Make: m.Name})
			return nil
		}
		if p.Armour.wear(r, name) {
			p.Armour.Make = cmp.Or(m.Name, p.Armour.Make)
			return nil
		}
	}
	_, err := entity.Find("weapon, shield or armour", text, append(GearNames(r), armourNames(r)...), func(name string) string { return name })
	return cmp.Or(err, errors.New("name the gear to add"))
}

func makeOf(r *rules.Saga, name string) (rules.Make, error) {
	if name == "" {
		return rules.Make{}, nil
	}
	return entity.Find("make", name, r.Gear.Makes, func(m rules.Make) string { return m.Name })
}

func (p *Profile) settleGear(r *rules.Saga) error {
	var checks []error
	for i := range p.Gear {
		item := &p.Gear[i]
		m, unknown := makeOf(r, item.Make)
		item.Name, item.Make = entity.Tidy(item.Name), m.Name
		w, _ := r.Gear.Weapon(item.Name)
		checks = append(checks, unknown, entity.CheckName("an item", item.Name), entity.CheckRange("the Load of "+item.Name, item.Load, 0, maxAbility),
			entity.CheckRange("the damage to the "+item.Name, item.Damage, 0, max(w.Levels, maxScore*min(w.Levels, 1))))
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
	Make rules.Make
	// Item is its place in the sheet's gear, or -1 for a fist or foot.
	Item  int
	Typed *Typed
}

// Missile reports whether the weapon is shot or thrown.
func (a Arm) Missile() bool { return a.Range > 0 }

// TakesShield reports whether a shield can be used with the weapon.
func (a Arm) TakesShield() bool { return a.Ability == SingleWeapon || a.InMelee != "" }

// Limb is the fist or the kick, which everyone has.
func (b Body) Limb(name string) Arm {
	w, _ := b.Rules.Gear.Weapon(name)
	return Arm{SagaWeapon: w, Item: -1}
}

// As is the weapon used as another, such as a lance on foot.
func (b Body) As(a Arm, other string) Arm {
	if w, listed := b.Rules.Gear.Weapon(other); listed {
		w.Name, w.Also, w.Levels = a.Name, append(slices.Clip(a.Also), other), a.Levels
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
func (b Body) Arms() (arms []Arm) {
	for i, item := range b.Gear {
		if item.Typed != nil {
			arms = append(arms, Arm{SagaWeapon: rules.SagaWeapon{Name: item.Name, Ability: Brawl, Natural: true, Form: "Animal"}, Item: i, Typed: item.Typed})
			continue
		}
		m, _ := makeOf(b.Rules, item.Make)
		for j := range b.Rules.Gear.Weapons {
			if w := &b.Rules.Gear.Weapons[j]; (w.Name == item.Name || w.GripOf == item.Name) && !b.Broken(item) {
				arms = append(arms, Arm{SagaWeapon: *w, Make: m, Item: i})
			}
		}
	}
	return arms
}

// Carried is Arms without what is stowed.
func (b Body) Carried() []Arm {
	return slices.DeleteFunc(b.Arms(), func(a Arm) bool { return b.Gear[a.Item].Stowed })
}

// Usual is the first weapon carried, or the fist, and the first shield.
func (b Body) Usual() (weapon, shield Arm) {
	weapon = b.Limb("fist")
	for _, a := range slices.Backward(b.Carried()) {
		if a.Shield {
			shield = a
		} else {
			weapon = a
		}
	}
	return weapon, shield
}

// Load is the weight of what is carried and worn.
func (b Body) Load() (load explain.Sum) {
	for _, item := range b.Gear {
		if w, _ := b.Rules.Gear.Weapon(item.Name); !item.Stowed {
			load = load.Add(item.Name, cmp.Or(item.Load, w.Load))
		}
	}
	load = load.Add("armour", b.Armour.Rate(b.Rules).Load)
	if b.Horse != nil {
		load = load.Add("barding", b.Horse.Load)
	}
	return load
}

// triangular is the largest n for which step x n(n+1)/2 is within a figure.
func triangular(figure, step int) (n int) {
	for step*(n+1)*(n+2)/2 <= figure {
		n++
	}
	return n
}

// Burden is what the Load comes to.
func (b Body) Burden() int { return triangular(b.Load().Total(), 1) }

// Encumbrance is the Burden that Strength does not bear.
func (b Body) Encumbrance() explain.Sum {
	load := b.Load().Total()
	burden := triangular(load, 1)
	return explain.Of(fmt.Sprintf("Burden of Load %d", load), burden).Add("Str", -min(max(b.Scores[Str], 0), burden))
}

// Encumbered takes Encumbrance from a sum.
func (b Body) Encumbered(sum explain.Sum) explain.Sum {
	return sum.Add("Encumbrance", -b.Encumbrance().Total())
}

// Warnings lists what is allowed but amiss on the sheet.
func (b Body) Warnings() (warnings []string) {
	for _, a := range b.Arms() {
		if a.Str != nil && *a.Str > b.Scores[Str] && a.GripOf == "" {
			warnings = append(warnings, fmt.Sprintf("The %s needs Strength %s, and %s has %s.", a.Name, explain.Signed(*a.Str), b.Name, explain.Signed(b.Scores[Str])))
		}
	}
	for _, item := range b.Gear {
		if b.Broken(item) {
			warnings = append(warnings, fmt.Sprintf("The %s is broken.", item.Name))
		}
	}
	return warnings
}
