package gui

import (
	"slices"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rulebook"
	"muster/gui/palette"
	"muster/gui/widgets"
)

// rulesFound is how many rules the palette offers.
const rulesFound = 8

// openPalette offers all that is in view, then the menus, and then whatever in the campaign has a name.
func (s *Shell) openPalette() {
	t := s.table
	var commands []widgets.Command
	if t == nil {
		commands = widgets.Commands(s.pages.Box)
	} else if field, typing := s.window.Canvas().Focused().(*widgets.Field); !typing || field.Commit() {
		commands = widgets.Commands(t.current().Content())
	}
	for _, menu := range s.window.MainMenu().Items {
		commands = append(commands, widgets.MenuCommands(menu.Label+" menu", menu.Items)...)
	}
	if t != nil {
		commands = append(append(commands, t.places()...), widgets.Commands(t.dice)...)
	}
	palette.Open(s.window, commands, func(search string) []widgets.Command {
		var found []widgets.Command
		if roll, err := dice.Parse(search); err == nil && roll.Count > 0 {
			found = []widgets.Command{{Label: "Roll " + roll.String(), Where: "Dice tray", Do: func() { s.openTray(search) }}}
		}
		if t == nil || len(search) < 3 {
			return found
		}
		if book, err := t.book.Rulebook(); t.env.Try(err) {
			found = append(found, t.rules(book, search)...)
		}
		return found
	})
}

// places turns to each character, army, battle and fight.
func (t *table) places() []widgets.Command {
	var commands []widgets.Command
	add := func(name, what, tab string, id entity.ID) {
		commands = append(commands, widgets.Command{Label: name, Where: what, Do: func() { t.visit(tab, widgets.Visit{ID: id}) }})
	}
	c := t.book.Campaign()
	for _, who := range c.Characters.All() {
		add(who.Name, "Sheet: "+who.Calling(t.book.Rules().Characters), widgets.RosterTab, who.ID)
	}
	for _, who := range c.Characters.Where(func(who *roster.Character) bool { return who.Kind != roster.Monster }) {
		add(who.Name, "Studies", widgets.SchoolsTab, who.ID)
	}
	for _, a := range c.Armies.All() {
		add(a.Name, "Army", widgets.ArmiesTab, a.ID)
	}
	for _, b := range slices.Backward(c.BattleList()) {
		add(b.Name, "Battle: "+b.Standing, widgets.BattleTab, b.ID)
	}
	for _, f := range slices.Backward(c.Fights()) {
		add(f.Name, "Fight: "+f.Standing, widgets.DuelTab, f.ID)
	}
	return commands
}

// rules opens the Rules page at each of the first rules that a search finds.
func (t *table) rules(book *rulebook.Book, search string) []widgets.Command {
	var commands []widgets.Command
	add := func(title, where string) {
		commands = append(commands, widgets.Command{Label: title, Where: where, Do: func() { t.searchRules(title) }})
	}
	for _, sw := range t.book.Rules().Switches() {
		if strings.Contains(entity.Fold(sw.Title+" "+sw.Name), entity.Fold(search)) {
			add(sw.Title, "Switch: "+sw.Label())
		}
	}
	found := book.Search(search)
	for _, e := range found[:min(len(found), rulesFound)] {
		add(e.Title, "Rule: "+e.Topic.Chapter+", "+e.Topic.Title)
	}
	return commands
}
