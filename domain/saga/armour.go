package saga

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Armour is a ready-made suit or a designed one, with the pieces worn besides.
type Armour struct {
	Ready string `json:"ready,omitzero"`
	// Areas has the material on each of the rules' areas, or is empty.
	Areas  []string `json:"areas,omitzero"`
	Pieces []string `json:"pieces,omitzero"`
	Make   string   `json:"make,omitzero"`
}

// Layer is one part of a suit, with its fractions kept.
type Layer struct {
	Name             string
	Protection, Load rules.Fraction
}

// Rating is what a suit comes to. Protection and Load are each rounded up once, from the Exact sum of the layers.
type Rating struct {
	Layers                       []Layer
	Exact                        Layer
	Protection, Load, Perception int
	Cost                         string
	Helmeted                     bool
}

func outfitName(material string, o rules.Outfit) string {
	if o.Name == "full" {
		return "full " + material
	}
	return material + " " + o.Name
}

func armourNames(r *rules.Saga) (names []string) {
	for _, s := range r.Gear.Suits {
		names = append(names, s.Name)
	}
	for _, p := range r.Gear.Pieces {
		names = append(names, p.Name)
	}
	for _, m := range r.Gear.Materials {
		for _, o := range r.Gear.Outfits {
			names = append(names, outfitName(m.Name, o))
		}
	}
	return names
}

// wear puts on a suit, outfit or piece by name, and reports whether there is one.
func (a *Armour) wear(r *rules.Saga, name string) bool {
	if i := slices.IndexFunc(r.Gear.Suits, func(s rules.SagaSuit) bool { return isCalled(name, s.Name, s.Also...) }); i >= 0 {
		a.Ready = r.Gear.Suits[i].Name
		a.Areas = nil
		return true
	}
	if i := slices.IndexFunc(r.Gear.Pieces, func(p rules.ArmourPiece) bool { return isCalled(name, p.Name, p.Also...) }); i >= 0 {
		a.Pieces = append(a.Pieces, r.Gear.Pieces[i].Name)
		return true
	}
	return a.setOutfitByName(r, name)
}

// setOutfitByName designs the suit as an outfit such as "mail hauberk", and reports whether there is one.
func (a *Armour) setOutfitByName(r *rules.Saga, name string) bool {
	for _, m := range r.Gear.Materials {
		for _, o := range r.Gear.Outfits {
			matches := func(material string) bool { return isCalled(name, outfitName(material, o)) }
			if matches(m.Name) || slices.ContainsFunc(m.Also, matches) {
				a.SetOutfit(r, m.Name, o.Areas)
				return true
			}
		}
	}
	return false
}

// SetOutfit makes the suit one material over so many areas, from the torso outwards.
func (a *Armour) SetOutfit(r *rules.Saga, material string, areas int) {
	a.Ready = ""
	a.Areas = make([]string, len(r.Gear.Areas))
	for i := range areas {
		a.Areas[i] = material
	}
}

func onHead(p rules.ArmourPiece) bool { return p.Place == "helmet" || p.Place == "coif" }

func (a *Armour) normalise(r *rules.Saga) error {
	if strings.Join(a.Areas, "") == "" {
		a.Areas = nil
	}
	m, unknown := findMake(r, a.Make)
	a.Make = m.Name
	checks := []error{unknown, entity.CheckRange("the number of areas", len(a.Areas), 0, len(r.Gear.Areas))}
	for _, name := range a.Areas {
		if name != "" {
			_, err := entity.Find("material", name, r.Gear.Materials, func(m rules.ArmourMaterial) string { return m.Name })
			checks = append(checks, err)
		}
	}
	if a.Ready != "" && a.Areas != nil {
		checks = append(checks, entity.Refuse(ErrCannotWear, "a suit is either ready-made or designed by area, not both"))
	}
	var suit rules.SagaSuit
	if a.Ready != "" {
		suit, unknown = entity.Find("suit", a.Ready, r.Gear.Suits, func(s rules.SagaSuit) string { return s.Name })
		checks = append(checks, unknown)
	}
	worn := map[string]string{}
	for _, name := range a.Pieces {
		p, err := entity.Find("piece of armour", name, r.Gear.Pieces, func(p rules.ArmourPiece) string { return p.Name })
		switch {
		case err != nil:
		case worn[p.Place] != "":
			const samePlace = "the %s and the %s cannot be worn together: they go in the same place"
			err = entity.Refuse(ErrCannotWear, samePlace, worn[p.Place], p.Name)
		case p.Place == "legs" && a.isFull(r):
			err = entity.Refuse(ErrCannotWear, "a full suit already covers the legs, so it takes no %s", p.Name)
		// Given a helmet of its own, "full metal scale" is the designed suit of that name.
		case onHead(p) && a.Ready != "" && !suit.BodyOnly && !a.setOutfitByName(r, a.Ready):
			const hasHelmet = "ready-made %s includes its helmet, so it takes no %s: design the suit by area instead"
			err = entity.Refuse(ErrCannotWear, hasHelmet, a.Ready, p.Name)
		}
		worn[p.Place] = p.Name
		checks = append(checks, err)
	}
	return entity.FirstError(checks...)
}

func (a Armour) isFull(r *rules.Saga) bool {
	return strings.HasPrefix(a.Ready, "full ") || len(a.Areas) == len(r.Gear.Areas) && !slices.Contains(a.Areas, "")
}

// Rate adds the suit up.
func (a Armour) Rate(r *rules.Saga) Rating {
	var layers []Layer
	costs := []string{"", "inexpensive", "standard", "expensive"}
	dearest := 0
	rating := a.total(r, func(area string, l Layer, cost string) {
		if area != "" {
			l.Name = area + ", " + l.Name
		}
		layers = append(layers, l)
		dearest = max(dearest, slices.Index(costs, cost))
	})
	rating.Layers = layers
	rating.Cost = costs[dearest]
	return rating
}

// total adds the suit up without listing its layers, since fights do it often. If each is set, it is given every layer.
func (a Armour) total(r *rules.Saga, each func(area string, l Layer, cost string)) (rating Rating) {
	worn := false
	add := func(area string, l Layer, cost string) {
		rating.Exact.Protection += l.Protection
		rating.Exact.Load += l.Load
		worn = true
		if each != nil {
			each(area, l, cost)
		}
	}
	g := r.Gear
	for i := range g.Suits {
		if s := &g.Suits[i]; s.Name == a.Ready {
			add("", Layer{s.Name, rules.Fraction(s.Protection), rules.Fraction(s.Load)}, s.Cost)
			rating.Helmeted = !s.BodyOnly
		}
	}
	for area, name := range a.Areas[:min(len(a.Areas), len(g.Areas))] {
		for i := range g.Materials {
			if m := &g.Materials[i]; m.Name == name {
				add(g.Areas[area], Layer{name, m.Protection[area], m.Protection[area] * m.Factor}, m.Cost)
			}
		}
	}
	for i := range g.Pieces {
		if p := &g.Pieces[i]; slices.Contains(a.Pieces, p.Name) {
			add("", Layer{p.Name, p.Protection, p.Load}, p.Cost)
			rating.Perception += p.Perception
			rating.Helmeted = rating.Helmeted || onHead(*p)
		}
	}
	if m, _ := findMake(r, a.Make); m.Armour != 0 && worn {
		add("", Layer{m.Name + " make", rules.Fraction(m.Armour), 0}, "")
	}
	// House rules may bring tenths, whose sums are not exact.
	const slack = 1e-9
	rating.Protection = int(math.Ceil(float64(rating.Exact.Protection) - slack))
	rating.Load = int(math.Ceil(float64(rating.Exact.Load) - slack))
	return rating
}

// describe names the suit in a phrase: "mail hauberk, coif and helm".
func (a Armour) describe(r *rules.Saga) string {
	var parts []string
	if a.Ready != "" {
		parts = append(parts, a.Ready)
	}
	for _, m := range r.Gear.Materials {
		var areas []string
		for i, name := range a.Areas[:min(len(a.Areas), len(r.Gear.Areas))] {
			if name == m.Name {
				areas = append(areas, strings.ToLower(r.Gear.Areas[i]))
			}
		}
		outfit := slices.IndexFunc(r.Gear.Outfits, func(o rules.Outfit) bool { return o.Areas == len(areas) })
		fromTorso := !slices.ContainsFunc(a.Areas[:len(areas)], func(name string) bool { return name != m.Name })
		switch {
		case areas == nil:
		case outfit >= 0 && fromTorso:
			parts = append(parts, outfitName(m.Name, r.Gear.Outfits[outfit]))
		default:
			parts = append(parts, m.Name+" ("+strings.Join(areas, ", ")+")")
		}
	}
	parts = append(parts, a.Pieces...)
	if a.Make != "" && len(parts) > 0 {
		parts[0] = a.Make + " " + parts[0]
	}
	return cmp.Or(explain.List(parts, "and"), "no armour")
}

// Summary describes the suit with its figures.
func (a Armour) Summary(r *rules.Saga) string {
	text := a.describe(r)
	rating := a.Rate(r)
	if rating.Layers != nil {
		text += fmt.Sprintf(": Protection %d, Load %d", rating.Protection, rating.Load)
	}
	if rating.Perception != 0 {
		text += fmt.Sprintf(", Perception %d", rating.Perception)
	}
	return text
}
