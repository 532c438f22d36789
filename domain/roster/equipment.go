package roster

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/rules"
)

// Place is where a character has an item.
type Place string

// The places. Whatever is not in use is in the pack.
const (
	InPack    Place = ""
	InHand    Place = "in hand"
	InOffHand Place = "in the other hand"
	OnBody    Place = "worn"
	OnArm     Place = "on the arm"
	OnHead    Place = "on the head"
)

var (
	placesOfUse = []Place{InHand, InOffHand, OnBody, OnArm, OnHead}
	kindAt      = map[Place]ItemKind{InHand: WeaponItem, InOffHand: WeaponItem, OnBody: ArmourItem, OnArm: ShieldItem, OnHead: HelmItem}
	shieldSizes = map[string]string{"S": "small ", "L": "large "}
)

// Places lists where the item can be used.
func (i Item) Places() []Place {
	return slices.DeleteFunc(slices.Clone(placesOfUse), func(p Place) bool { return kindAt[p] != i.Kind })
}

// Inscriptions are those of the items in use.
type Inscriptions struct {
	Weapon  Inscription `json:"weapon,omitzero"`
	OffHand Inscription `json:"off_hand,omitzero"`
	Armour  Inscription `json:"armour,omitzero"`
	Shield  Inscription `json:"shield,omitzero"`
	Helm    Inscription `json:"helm,omitzero"`
}

// ItemAt is what the character has in use at a place, or the zero Item.
func (c *Character) ItemAt(r *rules.Set, place Place) Item {
	a := &c.Arms
	weapon := func(name string, item Item) Item {
		w, _ := r.Weapons.Lookup(name)
		w.Name = cmp.Or(w.Name, name)
		return item.asWeapon(w)
	}
	var item Item
	switch {
	case place == InHand && a.Weapon != "":
		item = weapon(a.Weapon, Item{Plus: a.Plus, Silver: a.Silver, Inscription: a.Inscriptions.Weapon})
	case place == InOffHand && a.OffHand != "":
		item = weapon(a.OffHand, Item{Plus: a.OffPlus, Silver: a.OffSilver, Inscription: a.Inscriptions.OffHand})
	case place == OnBody && c.Armour != "":
		item = Item{Base: entity.Fold(c.Armour), Plus: a.ArmourPlus, Inscription: a.Inscriptions.Armour}
	case place == OnArm && c.Shield:
		item = Item{Base: a.shieldName(), Plus: a.ShieldPlus, Inscription: a.Inscriptions.Shield}
	case place == OnHead && a.Helm:
		item = Item{Base: "helm", Inscription: a.Inscriptions.Helm}
	default:
		return Item{}
	}
	item.Kind, item.Place = kindAt[place], place
	return item
}

func (a *Arms) shieldName() string {
	switch {
	case a.Buckler:
		return buckler
	case a.Boss:
		return shieldSizes[a.ShieldSize] + bossed + plainShield
	}
	return shieldSizes[a.ShieldSize] + plainShield
}

// SetItemAt writes an item over whatever is in use at a place. The zero Item empties the place.
func (c *Character) SetItemAt(place Place, item Item) {
	a := &c.Arms
	switch place {
	case InHand:
		a.Weapon = item.Held()
		a.Plus, a.Silver = item.Plus, item.Silver
		a.Inscriptions.Weapon = item.Inscription
	case InOffHand:
		a.OffHand = item.Held()
		a.OffPlus, a.OffSilver = item.Plus, item.Silver
		a.Inscriptions.OffHand = item.Inscription
	case OnBody:
		c.Armour, a.ArmourPlus = item.Base, item.Plus
		a.Inscriptions.Armour = item.Inscription
	case OnArm:
		c.setShield(item)
	case OnHead:
		a.Helm = item.Base != ""
		a.Inscriptions.Helm = item.Inscription
	}
}

func (c *Character) setShield(item Item) {
	a := &c.Arms
	c.Shield, a.ShieldPlus = item.Base != "", item.Plus
	a.Inscriptions.Shield = item.Inscription
	a.Boss = strings.Contains(item.Base, bossed)
	a.Buckler = item.Base == buckler
	a.ShieldSize = ""
	for size, word := range shieldSizes {
		if strings.HasPrefix(item.Base, word) {
			a.ShieldSize = size
		}
	}
}

// Use moves one of the character's Items to a place, which may be the pack. What was in use there goes to the pack.
func (c *Character) Use(r *rules.Set, item Item, place Place) error {
	if place != InPack && kindAt[place] != item.Kind {
		return entity.Refuse(ErrNoItem, "%s cannot be %s", item.Name(), place)
	}
	c.itemise(r)
	c.TakeUp(r, place, item)
	return nil
}

// TakeUp is Use for a choice on the sheet, where the zero Item empties the place. While a sheet is not itemised,
// one plain thing simply replaces another, so that trying a few leaves no heap of them.
func (c *Character) TakeUp(r *rules.Set, place Place, item Item) {
	old := c.ItemAt(r, place)
	if item == old {
		return
	}
	isListedInPack := item.Base != "" && item.Place == InPack && !item.Assumed
	if isListedInPack || !old.isPlain() {
		c.itemise(r)
	}
	c.remove(r, item)
	c.replace(r, place, item)
}

// replace puts an item that is nowhere on the sheet at a place, and keeps what was there if it is worth keeping.
func (c *Character) replace(r *rules.Set, place Place, item Item) {
	if place == InPack {
		c.Gear = append(c.Gear, item.Name())
		return
	}
	if old := c.ItemAt(r, place); old.Base != "" && (c.Arms.Itemised || !old.isPlain()) {
		c.itemise(r)
		c.Gear = append(c.Gear, old.Name())
	}
	c.SetItemAt(place, item)
}

// Equip is TakeUp for what the GM has typed. A plain name, such as "long sword", means the one in use or else the best in the pack,
// and a name with a plus, even +0, that very one. What the character does not own, they are given. No text empties the place.
func (c *Character) Equip(r *rules.Set, place Place, text string) error {
	if text == "" {
		c.replace(r, place, Item{})
		return nil
	}
	want, err := ReadItemFor(r, place, text)
	if err != nil {
		return err
	}
	anyWillDo := want.isPlain() && !magicPlus.MatchString(text)
	fits := func(i Item) bool {
		sameSort := i.Base == want.Base || i.Kind == ShieldItem
		return (i.Place == place || i.Place == InPack) && i.Kind == want.Kind && (anyWillDo && sameSort || i.Name() == want.Name())
	}
	owned := slices.DeleteFunc(c.Items(r), func(i Item) bool { return !fits(i) })
	if len(owned) == 0 {
		c.replace(r, place, want)
		return nil
	}
	best := owned[0]
	if best.Place != place {
		best = slices.MaxFunc(owned, func(x, y Item) int { return x.Plus - y.Plus })
	}
	best.Grip = want.Grip
	c.TakeUp(r, place, best)
	return nil
}

// SetEquipped has the character use their best shield or helm, or none.
func (c *Character) SetEquipped(r *rules.Set, place Place, inUse bool) error {
	if !inUse {
		return c.Equip(r, place, "")
	}
	if place == OnArm && !slices.ContainsFunc(c.Items(r), func(i Item) bool { return i.Kind == ShieldItem }) {
		// The sheet may say already what the new shield is like.
		c.Shield = true
	}
	return c.Equip(r, place, string(kindAt[place]))
}

// ReadItemFor reads text that must name something to use at a place. There, "ring" is a suit.
func ReadItemFor(r *rules.Set, place Place, text string) (Item, error) {
	item, err := ReadItem(r, text)
	switch {
	case err != nil || item.Kind == kindAt[place]:
		return item, err
	case place == OnBody:
		suit, err := r.Characters.Suit(magicPlus.ReplaceAllString(text, ""))
		if err != nil {
			return item, err
		}
		return ReadItem(r, suit.Name+" "+magicPlus.FindString(text))
	case kindAt[place] == WeaponItem:
		_, err = r.Weapons.Find(magicPlus.ReplaceAllString(text, ""))
	}
	return item, cmp.Or(err, entity.Refuse(ErrNoItem, "%s cannot be %s", text, place))
}

// Wield is Equip for a hand, and also makes the character proficient with the weapon.
func (c *Character) Wield(r *rules.Set, hand Place, text string) error {
	if err := c.Equip(r, hand, text); err != nil {
		return err
	}
	c.Arms.BecomeProficient(c.ItemAt(r, hand).Base)
	return nil
}

// UseIfBetter takes up an item from the pack in place of one of the same make with a lesser plus.
func (c *Character) UseIfBetter(r *rules.Set, item Item) {
	for _, place := range item.Places() {
		if old := c.ItemAt(r, place); old.Base == item.Base && old.Plus < item.Plus {
			item.Grip = old.Grip
			c.TakeUp(r, place, item)
			return
		}
	}
}

// WeaponChoices lists each weapon that the character could take in a hand, once for each way of holding it.
// Of several that are alike, it has the one in that hand, or else one in the pack.
func (c *Character) WeaponChoices(r *rules.Set, hand Place) []Item {
	var choices []Item
	owned := c.Weapons(r)
	for _, place := range []Place{hand, InPack, InHand, InOffHand} {
		for _, item := range owned {
			if item.Place != place || indexOfItem(choices, item.Name()) >= 0 {
				continue
			}
			for _, w := range r.Weapons.Weapons {
				if w.Proficiency() == item.Base {
					choices = append(choices, item.asWeapon(w))
				}
			}
		}
	}
	slices.SortStableFunc(choices, func(x, y Item) int { return strings.Compare(x.Base, y.Base) })
	return choices
}
