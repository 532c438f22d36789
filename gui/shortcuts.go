package gui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/explain"
	"muster/gui/widgets"
)

// otherKeys are the keys that belong to no menu.
var otherKeys = [][2]string{
	{"Tab, Shift+Tab", "To the next control, or the one before"}, {"Enter, Space", "Press a button or a tile"},
	{"Left, Right", "Step through a drop-down list"}, {"63 Tab 41 Enter", "Type thrown dice; a blank one is rolled"},
	{"Escape", "Close a dialog, or take typing back"}, {"F, F11", "In the players' window: fill the screen"},
}

func keysOf(shortcut fyne.KeyboardShortcut) string {
	keys := map[bool]string{false: "Ctrl+", true: "Cmd+"}[fyne.KeyModifierShortcutDefault == fyne.KeyModifierSuper]
	if shortcut.Mod()&fyne.KeyModifierShift != 0 {
		keys += "Shift+"
	}
	return keys + strings.Replace(string(shortcut.Key()), string(fyne.KeyReturn), "Enter", 1)
}

// showShortcuts lists the keys, reading them from the menus so that none is missed.
func (s *Shell) showShortcuts() {
	var all [][2]string
	for _, menu := range s.window.MainMenu().Items {
		for _, item := range menu.Items {
			if shortcut, is := item.Shortcut.(fyne.KeyboardShortcut); is {
				all = append(all, [2]string{keysOf(shortcut), strings.TrimSuffix(item.Label, "…")})
			}
		}
	}
	all = append(all, otherKeys...)
	var columns []fyne.CanvasObject
	for part := range slices.Chunk(all, explain.Up(len(all), 2)) {
		column := widgets.Down()
		for _, key := range part {
			column.Add(widgets.Columns{120, widgets.Rest}.Row(widgets.Line(key[0]).Bold(), widgets.Line(key[1])))
		}
		columns = append(columns, column)
	}
	advice := widgets.Paragraph("“Find anything” reaches every button, tile, tick and list in view by its name: type “heroic” and a character, or “duck”, and press Enter.").Tinted(widgets.Muted)
	widgets.Form{Title: "Keyboard shortcuts", Width: 840, Verb: "Close", Body: []fyne.CanvasObject{widgets.Columns{widgets.Rest, widgets.Rest}.Panes(columns...), advice}}.Open(s.window)
}
