package phrase

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/rules"
)

// usualSteed is what "mounted" means when no steed is named.
const usualSteed = "horse"

// completeKit adds what the group's troop type, calling or creature brings, wherever the line does not say otherwise.
func (g *Group) completeKit(r *rules.Set) {
	if !g.Unarmoured {
		g.Suit = cmp.Or(g.Suit, g.vagueSuit)
	}
	g.saysArmour = g.Suit != "" || g.Unarmoured
	g.saysShield = g.Shield || g.noShield
	var steed string
	for _, calling := range g.callings {
		steed = cmp.Or(calling.Steed, steed)
		if calling.Weapon != "" {
			g.Weapons = append([]string{calling.Weapon}, g.Weapons...)
		}
		if calling.Level > 0 && g.Level == nil && g.HitDice == nil && g.Creature == nil {
			g.Level = &calling.Level
		}
		g.Unarmoured = g.Unarmoured || calling.Unarmoured && !g.saysArmour
	}
	if troop := g.Troop; troop != nil {
		steed = cmp.Or(troop.Steed, steed)
		g.Shield = g.Shield || troop.Shield
		g.Weapons = mergeWeapons(r, troop.Name, g.usualWeapons(), g.Weapons)
		if !g.saysArmour {
			g.Suit = troop.Armour
		}
	}
	g.hasHandWeapon = slices.ContainsFunc(g.Weapons, func(name string) bool {
		w, _ := r.Weapons.Lookup(name)
		return !w.Missile()
	})
	if c := g.Creature; c != nil {
		steed = cmp.Or(steed, c.Steed)
		if g.Troop == nil {
			g.Weapons = mergeWeapons(r, c.Name, c.Weapons, g.Weapons)
		}
	}
	g.Shield = g.Shield && !g.noShield
	for _, name := range g.lacks {
		lacked, _ := r.Weapons.Lookup(name)
		g.Weapons = slices.DeleteFunc(g.Weapons, func(name string) bool {
			w, _ := r.Weapons.Lookup(name)
			return w.Name == lacked.Name || w.Missile() && lacked.Missile() || w.Is("polearm") && lacked.Is("polearm")
		})
	}
	if g.mounted {
		steed = cmp.Or(steed, usualSteed)
	}
	if g.Steed == nil && steed != "" && !g.onFoot {
		if usual, err := r.Troops.Steed(steed); err == nil {
			g.Steed = &usual
		}
	}
}

// usualWeapons are those of the group's troop type. Horsemen who fight on foot leave their lances behind.
func (g *Group) usualWeapons() []string {
	isLeftBehind := func(weapon string) bool { return g.onFoot && strings.HasSuffix(weapon, "lance") }
	return slices.DeleteFunc(slices.Clone(g.Troop.Weapons), isLeftBehind)
}

// mergeWeapons puts the weapons that a line names before those that are usual for its troops. One that is named
// takes the place of the usual ones of its kind, missile or hand, unless the troops are called after them, as pikemen are.
func mergeWeapons(r *rules.Set, troops string, usual, named []string) []string {
	var weapons []string
	for _, name := range named {
		weapons = appendNew(weapons, name)
	}
	for _, name := range usual {
		w, _ := r.Weapons.Lookup(name)
		isSameKind := func(other string) bool {
			o, _ := r.Weapons.Lookup(other)
			return o.Missile() == w.Missile()
		}
		lastWord := name[strings.LastIndex(name, " ")+1:]
		isNamesake := !w.Missile() && strings.Contains(troops, lastWord)
		if isNamesake || !slices.ContainsFunc(named, isSameKind) {
			weapons = appendNew(weapons, name)
		}
	}
	return weapons
}

// wornAC is the armour class that the line gives, or that the group's armour and shield do. It is false if nothing is said of either.
func (g *Group) wornAC(r *rules.Characters) (ac int, known bool) {
	shield := 0
	if g.Shield {
		shield = r.Shield
	}
	switch suit, err := r.Suit(g.Suit); {
	case g.AC != nil:
		return *g.AC, true
	case g.Unarmoured:
		return r.Unarmoured + shield, true
	case g.Troop != nil && !g.saysArmour && g.Troop.Shield:
		return g.Troop.AC - r.Shield + shield, true
	case g.Troop != nil && !g.saysArmour:
		return g.Troop.AC + shield, true
	case g.Suit != "" && err == nil:
		return suit.AC + shield, true
	}
	return 0, false
}
