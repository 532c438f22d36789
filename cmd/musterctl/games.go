package main

import (
	"muster/domain/combat"
	"muster/domain/explain"
)

type gamesCmd struct {
	Show gamesShowCmd `cmd:"" default:"1" help:"Show which games the campaign plays."`
	Set  gamesSetCmd  `cmd:"" help:"Say which games the campaign plays. Nothing of the others is lost."`
}

type gamesShowCmd struct{}

func (*gamesShowCmd) Show(s *session) error {
	games := s.Games()
	v := gamesView{Games: games.List(), text: []string{"The campaign plays " + games.String() + "."}}
	for _, game := range combat.AllGames() {
		if kept := s.Campaign().KeptOf(game); kept != "" && !games.Plays(game) {
			v.text = append(v.text, explain.Sentence("kept out of sight: "+kept))
		}
	}
	return s.print(v)
}

type gamesSetCmd struct {
	gamesShowCmd
	Games []combat.Game `arg:"" name:"game" help:"Any of osric, south-seas and saga."`
}

func (c *gamesSetCmd) Change(s *session) error {
	games, err := combat.GamesOf(c.Games...)
	if err != nil {
		return err
	}
	return s.SetGames(games)
}

type gamesView struct {
	Games []combat.Game `json:"games"`
	text  []string
}

func (v gamesView) lines() []string { return v.text }

// gameToUse is the value of --game. If that was not typed, its default gives way to a game that the campaign plays.
func (s *session) gameToUse(flag combat.Game) combat.Game {
	if s.gave("--game") {
		return flag
	}
	return s.Games().Prefer(flag, combat.OSRIC, combat.SouthSeas)
}
