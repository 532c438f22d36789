package meleeboard

import (
	"errors"

	"fyne.io/fyne/v2"

	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/gui/widgets"
)

// bystanders lists who could still be brought into the melee.
func (v *view) bystanders() []*roster.Character {
	m := v.melee()
	return v.Campaign().FitToFight(func(c *roster.Character) bool { return m.Setup.Entrant(c.ID) == nil })
}

// addSeveralItems are the ways of bringing several fighters to a side at once.
func (v *view) addSeveralItems(side melee.Side) []*fyne.MenuItem {
	id := v.ID
	enter := func(ids []entity.ID) error { return v.EnterMelee(id, side, ids...) }
	party := idsWhere(v.bystanders(), func(c *roster.Character) bool { return c.Kind == roster.PC })
	return []*fyne.MenuItem{
		widgets.MenuItem("The whole party", party != nil, func() { v.Try(enter(party)) }),
		widgets.MenuItem("Foes made up on the spot…", true, func() { v.askQuickFoes(enter) }),
		widgets.MenuItem("Foes from a stat block…", true, func() { v.PasteFoes(enter) }),
	}
}

// reinforcementItems are the ways of bringing more fighters to either side of a melee that has begun.
func (v *view) reinforcementItems() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for side := range melee.Side(2) {
		one := widgets.MenuItem("One from the roster…", true, func() { v.askWhoJoins(side) })
		label := "With " + widgets.Clip(v.melee().SideName(side), 44)
		items = append(items, submenu(label, true, append(v.addSeveralItems(side), one)))
	}
	return items
}

// askQuickFoes makes up a band, and has enter called with its members in the same undo step.
func (v *view) askQuickFoes(enter func([]entity.ID) error) {
	before := v.History().LastID
	form := widgets.NewCharacter{Title: "Quick foes", Name: "Bandit", Kind: roster.NPC, Band: true, Armed: true}
	form.Also = func(entity.ID) error {
		return enter(idsWhere(v.Campaign().Characters.All(), func(c *roster.Character) bool { return c.ID > before }))
	}
	widgets.AskCharacter(v.Env, form, func(entity.ID) {})
}

func idsWhere(characters []*roster.Character, test func(*roster.Character) bool) (ids []entity.ID) {
	for _, c := range characters {
		if test(c) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func (v *view) askWhoJoins(side melee.Side) {
	who := widgets.NewPicker(widgets.CharacterOptions(v.bystanders()), nil).Hinted("Choose a character")
	v.Ask(widgets.Form{Title: "Who joins the fight?", Verb: "Bring them in", Body: []fyne.CanvasObject{who}, Submit: func() error {
		if who.Value() == 0 {
			return errors.New("choose who joins")
		}
		return v.EnterMelee(v.ID, side, who.Value())
	}})
}
