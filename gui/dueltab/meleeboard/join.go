package meleeboard

import (
	"errors"

	"fyne.io/fyne/v2"

	"muster/domain/combat/melee"
	"muster/domain/roster"
	"muster/gui/widgets"
)

// bystanders lists who could still be brought into the melee.
func (v *view) bystanders() []*roster.Character {
	m := v.melee()
	return v.Campaign().FitToFight(func(c *roster.Character) bool { return m.Setup.Entrant(c.ID) == nil })
}

// enterParty brings in every PC who is fit to fight.
func (v *view) enterParty(side melee.Side) { v.Try(v.EnterMelee(v.ID, side, v.PartyOutside(v.ID)...)) }

// reinforcementItems are the ways of bringing more fighters to either side of a melee that has begun.
func (v *view) reinforcementItems() []*fyne.MenuItem {
	m := v.melee()
	items := []*fyne.MenuItem{widgets.MenuItem("More foes…", true, func() { v.askFoes(m.SideOfFoes()) })}
	for side := range melee.Side(2) {
		ways := []*fyne.MenuItem{
			widgets.MenuItem("Some in a line…", true, func() { v.askFoes(side) }),
			widgets.MenuItem("One from the roster…", true, func() { v.askWhoJoins(side) }),
			widgets.MenuItem("The whole party", len(v.PartyOutside(m.ID)) > 0, func() { v.enterParty(side) }),
		}
		items = append(items, submenu("With "+widgets.Clip(m.SideName(side), 44), true, ways))
	}
	return items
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
