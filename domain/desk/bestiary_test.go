package desk_test

import (
	"fmt"
	"testing"

	"muster/domain/ask"
	"muster/domain/bestiary"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/phrase"
)

func (g *game) points(armyID entity.ID) int {
	return g.Campaign().Force(armyID).Points(g.Rules().Mass).Total()
}

func TestTheGMsCreatureIsSavedRaisedAndUndone(t *testing.T) {
	g := newGame(t)
	hag := bestiary.New("Marsh hag")
	must.Succeed(t, hag.SetHitDice("5+1d4"))
	hag.Tags = []string{"Hit by: Magic", "Drags the Drowning under"}
	must.Succeed(t, g.SaveCreatures(hag))
	g.reopen()
	saved := g.Bestiary().Lookup("marsh hags")
	must.Equal(t, "its Hit Dice", saved.HitDiceText(), "5+1d4")
	must.Equal(t, "its tags", saved.Tags, []string{"hit-by:magic", "Drags the Drowning under"})
	must.Fail(t, g.SaveCreatures(bestiary.New("MARSH HAG")), entity.ErrNameTaken)

	must.Succeed(t, g.RaiseUnits(g.blues, "10 marsh hags"))
	must.Succeed(t, g.RemoveCreatures(saved.ID))
	must.Equal(t, "the unit outlives its creature", g.points(g.blues), 150)
	must.Hold(t, "the creature is gone", g.Bestiary().Lookup("marsh hag") == nil)
	must.Fail(t, g.SaveCreatures(*saved), bestiary.ErrGone)
	must.Have(g.Undo())
	must.Equal(t, "the creature after Undo", g.Bestiary().Lookup("marsh hag"), saved)
}

func TestAChangedStandardCreatureCountsUntilItIsRemoved(t *testing.T) {
	g := newGame(t)
	ogre := g.Bestiary().Lookup("ogre").Clone()
	must.Succeed(t, ogre.SetHitDice("6"))
	must.Succeed(t, g.SaveCreatures(*ogre))
	must.Equal(t, "changed", g.ReadPhrase("10 ogres").AsUnits()[0].Worth, "60 AP")
	must.Succeed(t, g.RemoveCreatures(g.Bestiary().Lookup("ogre").ID))
	must.Equal(t, "standard again", g.ReadPhrase("10 ogres").AsUnits()[0].Worth, "40 AP")
}

func TestManyCreaturesAreOneStep(t *testing.T) {
	g := newGame(t)
	many := make([]bestiary.Creature, 500)
	for i := range many {
		many[i] = bestiary.New(fmt.Sprint("Thing ", i))
	}
	must.Succeed(t, g.SaveCreatures(many...))
	must.Equal(t, "the creatures", len(g.second().Bestiary().All()), 635)
	must.Have(g.Undo())
	must.Equal(t, "the creatures after Undo", len(g.Bestiary().All()), 135)
}

func TestTypedLinesAreRaisedTogetherOrNotAtAll(t *testing.T) {
	g := newGame(t)
	must.Fail(t, g.RaiseUnits(g.blues, "10 ogres\npikemen"), phrase.ErrIncomplete)
	must.Equal(t, "after a refusal", g.points(g.blues), 100)
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	g.scripted(func() error { return g.RaiseUnits(g.blues, "2d6 gnolls\n20 foot with bows") }, "how many=3 4")
	g.reopen()
	units := g.Campaign().Force(g.blues).Units
	must.Equal(t, "the gnolls", [2]string{units[1].Name, units[1].Creature}, [2]string{"gnolls", "Gnoll"})
	must.Equal(t, "a name that was taken", units[2].Name, "foot 2")
	must.Equal(t, "the AP", g.points(g.blues), 100+14+40)
	must.Have(g.Undo())
	must.Equal(t, "after Undo", g.points(g.blues), 100)
}

func TestReinforcementsAreReadAsUnitsAre(t *testing.T) {
	g := newGame(t)
	force := must.Have(g.Reinforcements("10 ogres and 20 archers"))
	must.Equal(t, "their name", force.Army.Name, "ogres and archers")
	must.Equal(t, "their AP", force.Points(g.Rules().Mass).Total(), 80)
	must.Equal(t, "the history, with no dice", g.History().Undo, "")
	must.Equal(t, "an army, as it is shown", g.DescribeReinforcements("reds")[0].Worth, "100 AP")
	g.scripted(func() error {
		force = must.Have(g.Reinforcements("2d6 trolls"))
		return nil
	}, "how many=6 6")
	must.Equal(t, "the trolls", force.Troops(), 12)
}
