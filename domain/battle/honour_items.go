package battle

import (
	"slices"

	"muster/domain/entity"
)

// HonourItem is an item that Battle Honours give a character.
type HonourItem struct {
	Hero entity.ID `json:"hero"`
	// What is the words of the table, such as "a magic weapon". Name is empty until the GM names it.
	What string `json:"what"`
	Name string `json:"name"`
}

// ItemsOf lists the items of an award, with the names that they have been given. A captive who is stripped keeps none.
func (b *Battle) ItemsOf(a Award) []HonourItem {
	if a.LosesGear {
		return nil
	}
	named := slices.Clone(b.Aftermath.Decisions.Named)
	var items []HonourItem
	for _, what := range a.Items {
		item := HonourItem{Hero: a.Hero, What: what}
		if i := slices.IndexFunc(named, func(n HonourItem) bool { return n.Hero == a.Hero && n.What == what }); i >= 0 {
			item = named[i]
			named = slices.Delete(named, i, i+1)
		}
		items = append(items, item)
	}
	return items
}

// UnnamedItems lists everyone's items that are still to be named.
func (b *Battle) UnnamedItems() []HonourItem {
	if b.Aftermath.Result == nil {
		return nil
	}
	var items []HonourItem
	for _, award := range b.Aftermath.Result.Awards {
		items = append(items, b.ItemsOf(award)...)
	}
	return slices.DeleteFunc(items, func(i HonourItem) bool { return i.Name != "" })
}

// NameItem names one of the UnnamedItems, if there is one of that description: for choice, that of the character who has it now.
func (b *Battle) NameItem(holder entity.ID, what, name string) {
	unnamed := b.UnnamedItems()
	i := slices.Index(unnamed, HonourItem{Hero: holder, What: what})
	if i < 0 {
		i = slices.IndexFunc(unnamed, func(item HonourItem) bool { return item.What == what })
	}
	if i >= 0 {
		unnamed[i].Name = name
		b.Aftermath.Decisions.Named = append(b.Aftermath.Decisions.Named, unnamed[i])
	}
}

// withItemNames adds to an award's honours what its items have been named.
func (b *Battle) withItemNames(a Award) Award {
	for _, item := range b.ItemsOf(a) {
		if item.Name != "" {
			a.Honours = append(slices.Clip(a.Honours), "Named: "+item.Name)
		}
	}
	return a
}
