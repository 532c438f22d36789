package dueltab

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// Trait is a part of a fighter's manner that is either so or not.
type Trait struct {
	Label string
	At    func(*d20.Manner) *bool
}

// The traits that can also be changed during a fight.
var (
	Fanatic   = Trait{"Fanatic: never yields", func(m *d20.Manner) *bool { return &m.Fanatic }}
	AsksFirst = Trait{"Asks before making a pass", func(m *d20.Manner) *bool { return &m.AsksFirst }}
)

// Traits lists what can be ticked for a fighter in a set-up.
func Traits() []Trait {
	return []Trait{
		{"Has a cloak", func(m *d20.Manner) *bool { return &m.Cloak }},
		{"Stubborn against fear", func(m *d20.Manner) *bool { return &m.Stubborn }},
		{"Not humanoid", func(m *d20.Manner) *bool { return &m.Beast }},
		Fanatic, AsksFirst,
	}
}

// TraitTicks are a tick for each trait of one fighter.
func TraitTicks[T any](e *parts.Editor[T], manner func(*T) *d20.Manner) fyne.CanvasObject {
	ticks := widgets.Flow()
	for _, trait := range Traits() {
		ticks.Add(e.Tick(trait.Label, "", func(setup *T) *bool { return trait.At(manner(setup)) }))
	}
	return ticks
}

// StyleOptions lists the styles that a fighter has learned, after "No style".
func StyleOptions(styles []string) []widgets.Option[string] {
	return widgets.WithNone("No style", parts.NameOptions(styles))
}

// StyleItems are the menu items that change a fighter's style. Someone who has learned none has none.
func StyleItems(f *d20.Fighter, enabled bool, change func(style string)) []*fyne.MenuItem {
	if len(f.Styles) == 0 {
		return nil
	}
	items := []*fyne.MenuItem{fyne.NewMenuItemSeparator()}
	for _, style := range StyleOptions(f.Styles) {
		items = append(items, parts.CheckItem(style.Label, enabled, style.Value == f.Style, func() { change(style.Value) }))
	}
	return items
}
