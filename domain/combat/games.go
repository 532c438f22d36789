package combat

import (
	"errors"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
)

// Games says which of the three games a campaign plays. The zero value plays them all.
// It decides what is offered and shown, and never what is allowed or kept.
type Games struct {
	NoOSRIC     bool `json:"no_osric,omitzero"`
	NoSouthSeas bool `json:"no_south_seas,omitzero"`
	NoSaga      bool `json:"no_saga,omitzero"`
}

// ErrNoGame is the error for a campaign that would play nothing.
var ErrNoGame = errors.New("a campaign must play at least one game")

// AllGames lists the three games.
func AllGames() []Game { return []Game{OSRIC, SouthSeas, Saga} }

// GamesOf plays the games listed, and no others.
func GamesOf(played ...Game) (Games, error) {
	for _, game := range played {
		if err := entity.CheckOneOf("a game", game, AllGames()...); err != nil {
			return Games{}, err
		}
	}
	if len(played) == 0 {
		return Games{}, ErrNoGame
	}
	return Games{
		NoOSRIC:     !slices.Contains(played, OSRIC),
		NoSouthSeas: !slices.Contains(played, SouthSeas),
		NoSaga:      !slices.Contains(played, Saga),
	}, nil
}

// Plays reports whether the campaign plays any of some games.
func (g Games) Plays(games ...Game) bool { return len(g.Among(games...)) > 0 }

// PlaysD20 reports whether the campaign has a use for classes, levels and hit points.
func (g Games) PlaysD20() bool { return g.Plays(OSRIC, SouthSeas) }

// Among keeps those of some games that the campaign plays.
func (g Games) Among(games ...Game) []Game {
	hidden := map[Game]bool{OSRIC: g.NoOSRIC, SouthSeas: g.NoSouthSeas, SouthSeasMelee: g.NoSouthSeas, Saga: g.NoSaga}
	return slices.DeleteFunc(slices.Clone(games), func(game Game) bool { return hidden[game] })
}

// Prefer is the first of some games that the campaign plays or, if it plays none of them, the first.
func (g Games) Prefer(games ...Game) Game { return append(g.Among(games...), games...)[0] }

// List lists the games that the campaign plays.
func (g Games) List() []Game { return g.Among(AllGames()...) }

// String names the games inside a sentence: "OSRIC and the saga".
func (g Games) String() string {
	var names []string
	for _, game := range g.List() {
		names = append(names, game.Name())
	}
	return explain.List(names, "and")
}

// Name is the game inside a sentence.
func (g Game) Name() string {
	if g == Saga {
		return "the saga"
	}
	return g.Label()
}

// Brings says what a campaign has by playing the game.
func (g Game) Brings() string {
	return map[Game]string{
		OSRIC:     "Armies and mass battles, OSRIC melees and kung-fu.",
		SouthSeas: "Duels on the plot, swashbuckling melees, and schools with secret passes.",
		Saga:      "Ars Magica combat: saga sheets, trained groups and skirmishes.",
	}[g]
}
