package rostertab

import (
	"fyne.io/fyne/v2"

	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

type itemRow struct {
	parts.Row
	item         roster.Item
	name, remark *widgets.Text
	nameIt       *widgets.Button
}

// possessions lists what the character owns, and has a line on which to add more.
func (s *sheet) possessions() []fyne.CanvasObject {
	rows := widgets.NewRows(widgets.TightVBox(), s.newItemRow)
	add := widgets.NewField(s.Problem, func(text string) error { return s.env.GiveItem(s.ID, text) }).Hinted(parts.ItemHint)
	s.OnShow(func(c *roster.Character) {
		add.Bind(c.ID, "")
		items := c.Items(s.env.Rules())
		rows.Show(len(items), func(i int, r *itemRow) {
			r.item = items[i]
			r.name.Set(explain.Capital(r.item.Name()))
			r.remark.Set(r.item.Remark(s.env.Rules()))
			_, isPrize := roster.ReadPrize(s.env.Rules(), r.item.Name())
			widgets.ShowIf(isPrize, r.nameIt)
			widgets.ShowIf(!isPrize, r.remark)
		})
	})
	return []fyne.CanvasObject{rows.Box, widgets.TightVBox(widgets.Labelled("Give an item", add), parts.ReadingOfItem(s.env, add))}
}

func (s *sheet) newItemRow() *itemRow {
	r := &itemRow{name: widgets.Paragraph(""), remark: parts.SmallLabel("")}
	r.nameIt = widgets.NewButton("Name it…", func() {
		prize, _ := roster.ReadPrize(s.env.Rules(), r.item.Name())
		parts.AskToNameItem(s.env, desk.UnnamedItem{Character: s.ID, Prize: prize})
	})
	more := widgets.MenuButton("", func() []*fyne.MenuItem { return s.itemMenu(r.item) }).Quiet()
	r.Box = widgets.LeadRow(r.name, r.remark, r.nameIt, more)
	return r
}

var placeVerbs = map[roster.Place]string{
	roster.InHand: "Wield it", roster.InOffHand: "Hold it in the other hand", roster.OnBody: "Wear it",
	roster.OnArm: "Carry it", roster.OnHead: "Wear it", roster.InPack: "Put it away",
}

func (s *sheet) itemMenu(item roster.Item) []*fyne.MenuItem {
	id := s.ID
	var menu []*fyne.MenuItem
	for _, place := range append(item.Places(), roster.InPack) {
		if place != item.Place {
			menu = append(menu, widgets.MenuItem(placeVerbs[place], true, func() { s.env.Try(s.env.UseItem(id, item, place)) }))
		}
	}
	return append(menu,
		widgets.MenuItem("Hand it to…", len(s.env.Campaign().Characters.All()) > 1, func() { s.askWhoGets(item) }),
		widgets.MenuItem("Change it…", true, func() {
			rewrite := func(text string) error { return s.env.RewriteItem(id, item, text) }
			parts.AskItem(s.env, "What is it?", "Change it", item.Name(), rewrite)
		}),
		fyne.NewMenuItemSeparator(),
		widgets.MenuItem("It breaks", true, func() { s.env.Try(s.env.BreakItem(id, item.Name())) }),
		widgets.MenuItem("Take it away", true, func() { s.env.Try(s.env.TakeItem(id, item.Name())) }),
	)
}

func (s *sheet) askWhoGets(item roster.Item) {
	from := s.ID
	others := s.env.Campaign().Characters.Where(func(c *roster.Character) bool { return c.ID != from && c.Status != roster.Dead })
	to := widgets.NewPicker[entity.ID](widgets.CharacterOptions(others), nil).Hinted("Choose someone")
	s.env.Ask(widgets.Form{
		Title: "Who gets the " + item.Name() + "?", Verb: "Hand it over", Body: []fyne.CanvasObject{to},
		Submit: func() error {
			if to.Value() == 0 {
				return entity.Refuse(desk.ErrNothingToDo, "choose who gets it")
			}
			return s.env.HandOverItem(from, to.Value(), item.Name())
		},
	})
}

// armourPicker picks a suit to wear. The best that the character owns of that make is put on, and the last keeps its own magic.
func (s *sheet) armourPicker() fyne.CanvasObject {
	problem := s.Problem
	picker := widgets.NewPicker(nil, func(suit string) {
		problem.Report(s.Save(s.ID, "the armour", func(c *roster.Character) error { return c.Equip(s.env.Rules(), roster.OnBody, suit) }))
	})
	s.OnShow(func(c *roster.Character) {
		options := widgets.WithNone[string]("None", nil)
		for _, suit := range s.rules().Armour {
			label := suit.Name
			if suit.Name == c.Armour && c.Arms.ArmourPlus != 0 {
				label += " " + explain.Signed(c.Arms.ArmourPlus)
			}
			options = append(options, widgets.Option[string]{Value: suit.Name, Label: label})
		}
		picker.Offer(options)
		picker.Bind(c.Armour)
	})
	return picker
}

// equipTick makes a check box for a shield or a helm.
func (s *sheet) equipTick(label string, place roster.Place) *widgets.CheckBox {
	problem := s.Problem
	tick := widgets.NewCheckBox(label, func(on bool) {
		what := "the " + explain.Lower(label)
		problem.Report(s.Save(s.ID, what, func(c *roster.Character) error { return c.SetEquipped(s.env.Rules(), place, on) }))
	})
	s.OnShow(func(c *roster.Character) { tick.Bind(c.ItemAt(s.env.Rules(), place).Base != "") })
	return tick
}
