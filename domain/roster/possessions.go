package roster

import (
	"errors"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// What a character has in use is in the figures of their sheet, and the rest in its Gear, an item a line.
// Until something is given, taken or broken, a sheet is not itemised, and also owns one of each weapon that it is proficient with.

// The kinds of refusal about items.
var (
	ErrNoItem   = errors.New("that is no such item")
	ErrNotOwned = errors.New("that item is not owned")
)

// Items lists all that the character owns, with what is in use first.
func (c *Character) Items(r *rules.Set) []Item {
	var items []Item
	for _, place := range placesOfUse {
		if item := c.ItemAt(r, place); item.Base != "" {
			items = append(items, item)
		}
	}
	// The gear of a sheet that is not itemised, such as an imported one, may repeat what is in use.
	var repeatable []Item
	if !c.Arms.Itemised {
		repeatable = slices.Clone(items)
	}
	for _, line := range c.Gear {
		item := readLine(r, line)
		if i := indexOfItem(repeatable, item.Name()); i >= 0 {
			repeatable = slices.Delete(repeatable, i, i+1)
		} else {
			items = append(items, item)
		}
	}
	for _, weapon := range c.Arms.Proficient {
		if !c.Arms.Itemised && !slices.ContainsFunc(items, func(i Item) bool { return i.Base == weapon }) {
			items = append(items, Item{Kind: WeaponItem, Base: weapon, Assumed: true})
		}
	}
	return items
}

// readLine reads a line of gear. One that ReadItem refuses is kept as the text that it is.
func readLine(r *rules.Set, line string) Item {
	item, _ := ReadItem(r, line)
	item.Grip = ""
	return item
}

func indexOfItem(items []Item, name string) int {
	return slices.IndexFunc(items, func(i Item) bool { return i.Name() == name })
}

// Weapons lists those of the character's Items that are weapons.
func (c *Character) Weapons(r *rules.Set) []Item {
	return slices.DeleteFunc(c.Items(r), func(i Item) bool { return i.Kind != WeaponItem })
}

// itemise writes down all that the character is taken to own. From then on they own only what is written.
func (c *Character) itemise(r *rules.Set) {
	if c.Arms.Itemised {
		return
	}
	var pack []string
	for _, item := range c.Items(r) {
		if item.Place == InPack {
			pack = append(pack, item.Name())
		}
	}
	c.Gear = pack
	c.Arms.Itemised = true
}

// FindItem finds what the character owns by its name, by its title alone, or by its figures alone.
// Of several that are alike, it finds one in the pack.
func (c *Character) FindItem(r *rules.Set, text string) (Item, error) {
	want, _ := ReadItem(r, text) // a line of gear may hold what ReadItem refuses
	items := c.Items(r)
	slices.Reverse(items)
	for _, fits := range []func(Item) bool{
		func(i Item) bool { return entity.Fold(i.Name()) == entity.Fold(want.Name()) },
		func(i Item) bool { return i.Title != "" && entity.Fold(i.Title) == entity.Fold(text) },
		func(i Item) bool {
			i.Inscription = Inscription{}
			return i.Name() == want.Name()
		},
	} {
		if i := slices.IndexFunc(items, fits); i >= 0 {
			return items[i], nil
		}
	}
	var near []string
	for _, item := range items {
		if want.Base != "" && strings.Contains(entity.Fold(item.Name()), entity.Fold(want.Base)) {
			near = append(near, item.Name())
		}
	}
	if near != nil {
		return Item{}, entity.Refuse(ErrNotOwned, "%s does not own %q, but has %s", c.Name, text, explain.List(near, "and"))
	}
	return Item{}, entity.Refuse(ErrNotOwned, "%s does not own %q", c.Name, text)
}

// Give puts an item in the character's pack. A weapon takes the place of one that was only assumed.
func (c *Character) Give(r *rules.Set, item Item) {
	isAssumed := func(i Item) bool { return i.Assumed && i.Base == item.Base }
	items := c.Items(r)
	c.itemise(r)
	if i := slices.IndexFunc(items, isAssumed); i >= 0 {
		c.remove(r, items[i])
	}
	c.Gear = append(c.Gear, item.Name())
}

// Take takes away one of the character's Items.
func (c *Character) Take(r *rules.Set, item Item) {
	c.itemise(r)
	c.remove(r, item)
}

func (c *Character) remove(r *rules.Set, item Item) {
	if item.Place != InPack {
		c.SetItemAt(item.Place, Item{})
	} else if i := c.lineOf(r, item); i >= 0 {
		c.Gear = slices.Delete(slices.Clone(c.Gear), i, i+1)
	}
}

// lineOf is the place in the gear of an item in the pack, or -1.
func (c *Character) lineOf(r *rules.Set, item Item) int {
	return slices.IndexFunc(c.Gear, func(line string) bool { return readLine(r, line).Name() == item.Name() })
}

// RewriteItem makes one of the character's Items into another, which stays in use if it can.
func (c *Character) RewriteItem(r *rules.Set, old, item Item) {
	c.itemise(r)
	if i := c.lineOf(r, old); old.Place == InPack && i >= 0 {
		c.Gear[i] = item.Name()
		return
	}
	c.remove(r, old)
	if item.Kind != old.Kind {
		old.Place = InPack
	} else if item.Base == old.Base {
		item.Grip = old.Grip
	}
	c.replace(r, old.Place, item)
}

// LoseBrokenWeapons takes away the weapons that a fight has broken, which it knows by name. Of several alike, those in hand go first.
// A fight begun in format 1 knows only the plain name of one that has been thrown aside.
func (c *Character) LoseBrokenWeapons(r *rules.Set, names []string) {
	for _, name := range names {
		weapons := c.Weapons(r)
		i := indexOfItem(weapons, name)
		if i < 0 {
			i = slices.IndexFunc(weapons, func(w Item) bool { return w.Place != InPack && w.Held() == name })
		}
		if i >= 0 {
			c.Take(r, weapons[i])
		}
	}
}

// ForfeitEverything takes all that a character owns, and their horse.
func (c *Character) ForfeitEverything() {
	for _, place := range placesOfUse {
		c.SetItemAt(place, Item{})
	}
	c.Gear = nil
	c.Arms.Itemised = true
	c.Arms.Mount = ""
	c.Arms.Encumbered = false
}

// Carries reports whether any item of gear has a word in its name.
func (c *Character) Carries(word string) bool {
	return slices.ContainsFunc(c.Gear, func(item string) bool { return slices.Contains(strings.Fields(entity.Fold(item)), word) })
}
