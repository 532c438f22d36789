// Package gamesform asks which of the three games a campaign plays.
package gamesform

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// Ticks is a tick for each game, with what it brings.
type Ticks struct {
	Box   *fyne.Container
	ticks map[combat.Game]*widgets.CheckBox
}

// NewTicks ticks the games that are played.
func NewTicks(played combat.Games) *Ticks {
	t := &Ticks{Box: widgets.TightVBox(), ticks: map[combat.Game]*widgets.CheckBox{}}
	for _, game := range combat.AllGames() {
		tick := widgets.NewCheckBox(explain.Capital(game.Name()), nil)
		tick.Bind(played.Plays(game))
		t.ticks[game] = tick
		t.Box.Add(widgets.Columns{112, widgets.Rest}.Row(tick, parts.Footnote(game.Brings())))
	}
	return t
}

// Games reads the ticks.
func (t *Ticks) Games() (combat.Games, error) {
	var played []combat.Game
	for game, tick := range t.ticks {
		if tick.Checked {
			played = append(played, game)
		}
	}
	return combat.GamesOf(played...)
}

// Ask opens the form that changes the games of the open campaign.
func Ask(env *widgets.Env) {
	ticks := NewTicks(env.Games())
	advice := parts.Advice("What the campaign does not play stays out of sight. Nothing is lost: tick a game again, and it is all there.")
	env.Ask(widgets.Form{
		Title: "Which games does this campaign play?", Width: 540, Verb: "Play these", Body: []fyne.CanvasObject{ticks.Box, advice},
		Submit: func() error {
			games, err := ticks.Games()
			if err != nil {
				return err
			}
			return env.SetGames(games)
		},
	})
}
