package duelboard

import (
	"muster/gui/dueltab"
	"muster/gui/dueltab/meleeboard"
	"muster/gui/dueltab/skirmishboard"
	"muster/gui/widgets"
)

// New builds the Duel tab, with every game that it shows.
func New(env *widgets.Env) widgets.Tab {
	return dueltab.New(env, southSeas, meleeboard.Game, skirmishboard.Game)
}
