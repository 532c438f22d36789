package desk_test

import (
	"testing"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/must"
)

func (g *game) playOnly(games ...combat.Game) {
	must.Succeed(g.t, g.SetGames(must.Have(combat.GamesOf(games...))))
}

func TestTheGamesAreSavedAndUndoneAndBarNothing(t *testing.T) {
	g := newGame(t)
	must.Equal(t, "a new campaign's", g.Games().List(), combat.AllGames())
	before := g.snapshot()
	g.playOnly(combat.Saga, combat.SouthSeas)
	g.reopen()
	must.Equal(t, "the games", g.Games().List(), []combat.Game{combat.SouthSeas, combat.Saga})
	must.Equal(t, "what is kept", g.Campaign().KeptOf(combat.OSRIC), "2 armies and 1 battle")
	must.Equal(t, "the step", g.undoesTo(before), "Play South Seas and the saga")

	g.playOnly(combat.Saga)
	must.Succeed(t, g.BeginBattle(g.ford))
	g.refuses(combat.ErrNoGame, func() error { return g.SetGames(combat.Games{NoOSRIC: true, NoSouthSeas: true, NoSaga: true}) })
}

func TestOnlyWhatIsPlayedIsProposed(t *testing.T) {
	g := newGame(t)
	firstOffer := func() string { return must.Have(g.Pupil(g.ann).Offers())[0].Label }
	g.playOnly(combat.SouthSeas)
	must.Contain(t, firstOffer(), "Join ")
	must.Equal(t, "a battle's fight", g.ProposeEncounterGame(battle.Fight{Hero: g.ann}), combat.SouthSeasMelee)
	g.playOnly(combat.OSRIC)
	must.Contain(t, firstOffer(), "chamber 1")
}

func TestEveryChapterOfTheRulesBelongsToSomeGame(t *testing.T) {
	book := must.Have(newGame(t).Rulebook())
	none := combat.Games{NoOSRIC: true, NoSouthSeas: true, NoSaga: true}
	for _, topic := range book.TopicsFor(none) {
		t.Errorf("the guide gives %s to no game", topic.Chapter)
	}
}
