package gui

import (
	"muster/domain/dice"
	"muster/gui/palette"
	"muster/gui/widgets"
)

// openPalette offers all that is in view, then the menus, and then whatever in the campaign has a name.
func (a *App) openPalette() {
	view := a.view
	var commands []widgets.Command
	if view == nil {
		commands = widgets.Commands(a.pages.Box)
	} else {
		commands = view.TabCommands()
	}
	for _, menu := range a.window.MainMenu().Items {
		commands = append(commands, widgets.MenuCommands(menu.Label+" menu", menu.Items)...)
	}
	if view != nil {
		commands = append(commands, view.CampaignCommands()...)
	}
	palette.Open(a.window, commands, func(search string) (found []widgets.Command) {
		if roll, err := dice.Parse(search); err == nil && roll.Count > 0 {
			rollIt := func() { a.diceTray.Open(a.window, view, search) }
			found = append(found, widgets.Command{Label: "Roll " + roll.String(), Where: "Dice tray", Do: rollIt})
		}
		if view != nil && len(search) >= 3 {
			found = append(found, view.CreatureCommands(search)...)
			found = append(found, view.RuleCommands(search)...)
		}
		return found
	})
}
