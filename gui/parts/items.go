package parts

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/desk"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/widgets"
)

// ItemHint is what an empty field for an item suggests.
const ItemHint = "Such as long sword +1, Sting (dagger +2), chain mail or rope"

// HeldWeaponOptions offers weapons by their names and the way that they are held.
func HeldWeaponOptions(weapons []roster.Item) []widgets.Option[roster.Item] {
	return widgets.OptionsOf(weapons, func(item roster.Item) (roster.Item, string) {
		held := item
		held.Base = item.Held()
		return item, explain.Capital(held.Name())
	})
}

// ReadingOfItem is a line that says, as the GM types in a field, what Muster takes the item for.
func ReadingOfItem(env *widgets.Env, field *widgets.Field) *widgets.Text {
	reading := Footnote("")
	field.OnChanged = func(text string) {
		switch item, err := roster.ReadItem(env.Rules(), text); {
		case err == nil:
			reading.Set(item.Describe())
		case item.Base == "":
			reading.Set("")
		default:
			reading.Set(explain.Capital(err.Error()))
		}
	}
	field.OnChanged(field.Text)
	return reading
}

// AskItem opens a form for an item's text.
func AskItem(env *widgets.Env, title, verb, proposal string, submit func(text string) error) {
	text := widgets.NewInput(proposal).Hinted(ItemHint)
	env.Ask(widgets.Form{
		Title: title, Width: 520, Verb: verb, Fields: []*widgets.Field{text},
		Body:   []fyne.CanvasObject{text, ReadingOfItem(env, text)},
		Submit: func() error { return submit(text.Text) },
	})
}

// AskToNameItem opens the form that says what an unnamed prize is.
func AskToNameItem(env *widgets.Env, item desk.UnnamedItem) {
	title := fmt.Sprintf("%s won %s in %s. What is it?", env.Campaign().NameOf(item.Character), item.What, item.From)
	AskItem(env, title, "Name it", "", func(text string) error { return env.NameItem(item, text) })
}
