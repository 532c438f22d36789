package campaignview

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat"
	"muster/gui/widgets"
)

// unplayedTab stands in for a tab that belongs only to games which the campaign does not play.
type unplayedTab struct {
	pages   widgets.Pages
	view    *View
	screen  Screen
	content fyne.CanvasObject
	kept    string
}

func (t *unplayedTab) Content() fyne.CanvasObject { return t.pages.Box }

func (t *unplayedTab) Refresh() {
	if kept := t.view.File.Campaign().KeptOf(t.screen.games[0]); t.content == nil || kept != t.kept {
		t.kept = kept
		t.content = t.build()
	}
	t.pages.ShowPage(t.content)
}

func (t *unplayedTab) build() fyne.CanvasObject {
	env := t.view.Env
	var names []string
	var buttons []fyne.CanvasObject
	for _, game := range t.screen.games {
		names = append(names, game.Name())
		buttons = append(buttons, widgets.NewButton("Play "+game.Name()+" too", func() { env.Try(env.AlsoPlay(game)) }))
	}
	advice := fmt.Sprintf("This tab would hold %s. Turn that on here, or at any time under Campaign > Games.", t.screen.holds)
	if t.kept != "" {
		advice += " The campaign still keeps its " + t.kept + "."
		buttons = append(buttons, widgets.NewButton("Look at what is kept", func() {
			t.view.openUnplayedTab()
			env.Redraw()
		}))
	}
	return widgets.Empty("This campaign does not play "+strings.Join(names, " or "), advice, buttons...)
}

// isPlayed reports whether a campaign has a use for the screen.
func (s Screen) isPlayed(games combat.Games) bool { return s.games == nil || games.Plays(s.games...) }

// openUnplayedTab puts the current tab itself in the place of any stand-in, until the games or the house rules next change.
func (v *View) openUnplayedTab() {
	if _, standsIn := v.CurrentTab().(*unplayedTab); standsIn {
		i := v.tabBar.SelectedIndex()
		v.setTab(i, screens[i].build(v.Env))
	}
}
