package gui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/explain"
	"muster/gui/widgets"
	"muster/resources"
)

// showAbout opens the version and the credits. A paragraph that is not indented is a heading.
func (a *App) showAbout() {
	credits := widgets.VBox()
	for paragraph := range strings.SplitSeq(strings.TrimSpace(resources.Credits), "\n\n") {
		text := strings.Join(strings.Fields(paragraph), " ")
		if strings.HasPrefix(paragraph, " ") {
			credits.Add(widgets.Paragraph(text))
		} else {
			credits.Add(widgets.Line(text).Bold())
		}
	}
	widgets.ShowDialog(a.window, "Muster "+resources.Version, 720, credits)
}

type shortcut struct{ keys, action string }

var shortcutsOutsideMenus = []shortcut{
	{"Tab, Shift+Tab", "To the next control, or the one before"},
	{"Enter, Space", "Press a button or a tile"},
	{"Left, Right", "Step through a drop-down list"},
	{"63 Tab 41 Enter", "Type thrown dice; a blank one is rolled"},
	{"Escape", "Close a dialog or pane, or take typing back"},
	{"F, F11", "In the players' window: fill the screen"},
}

// showShortcuts lists the keys, reading them from the menus so that none is missed.
func (a *App) showShortcuts() {
	var all []shortcut
	for _, menu := range a.window.MainMenu().Items {
		for _, item := range menu.Items {
			if keys, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
				all = append(all, shortcut{keyNames(keys), strings.TrimSuffix(item.Label, "…")})
			}
		}
	}
	all = append(all, shortcutsOutsideMenus...)
	var columns []fyne.CanvasObject
	for half := range slices.Chunk(all, explain.DivUp(len(all), 2)) {
		column := widgets.VBox()
		for _, s := range half {
			column.Add(widgets.Columns{120, widgets.Rest}.Row(widgets.Line(s.keys).Bold(), widgets.Line(s.action)))
		}
		columns = append(columns, column)
	}
	advice := widgets.Paragraph("“Find anything” reaches every button, tile, tick and list in view by its name: " +
		"type “heroic” and a character, or “duck”, and press Enter.").Tinted(widgets.Muted)
	widgets.ShowDialog(a.window, "Keyboard shortcuts", 840, widgets.EvenRow(columns...), advice)
}

func keyNames(keys fyne.KeyboardShortcut) string {
	modifiers := "Ctrl+"
	if fyne.KeyModifierShortcutDefault == fyne.KeyModifierSuper {
		modifiers = "Cmd+"
	}
	if keys.Mod()&fyne.KeyModifierShift != 0 {
		modifiers += "Shift+"
	}
	return modifiers + strings.Replace(string(keys.Key()), string(fyne.KeyReturn), "Enter", 1)
}
