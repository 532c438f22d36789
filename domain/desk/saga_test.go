package desk_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/saga"
)

func (g *game) sagaHealth(id entity.ID) string {
	return g.Campaign().Body(g.Campaign().SagaSheets.Get(id), g.Rules().Saga).Condition()
}

func (g *game) hurt(id entity.ID, w saga.Wound) {
	g.t.Helper()
	addWound := func(s *saga.Sheet) { s.Health.Wounds = append(s.Health.Wounds, w) }
	must.Succeed(g.t, g.EditSagaSheet(id, "the wounds", infallible(addWound)))
}

// ambush sets Ann, a knight, against three bandits.
func (g *game) ambush() (id, bandits entity.ID) {
	g.t.Helper()
	must.Succeed(g.t, g.StockSagaSheet(g.ann, "knight"))
	id = must.Have(g.AddFight(combat.Saga, "Ambush"))
	bandits = must.Have(g.RaiseGroup("Bandits", "bandit", 3))
	must.Succeed(g.t, g.EnterSkirmish(id, skirmish.Entrant{ID: g.ann}))
	must.Succeed(g.t, g.EnterSkirmish(id, skirmish.Entrant{ID: bandits, Side: 1}))
	return id, bandits
}

func TestAnOrderWithItsDiceSurvivesARestartAndIsOneUndoStep(t *testing.T) {
	g := newGame(t)
	id, _ := g.ambush()
	g.throw(g.BeginFight, id, "initiative=9 2")
	before := g.snapshot()
	must.Succeed(t, g.GiveSkirmishOrder(id, skirmish.Order{Party: 1, Deed: skirmish.Attack, Flags: []skirmish.Flag{skirmish.Thrown}}))
	g.reopen()
	g.refusesSaying("in the middle of an action", func() error { return g.PartFight(id, "") })
	must.Succeed(t, g.AnswerFightAndRollRest(id, g.answers(g.Campaign().Skirmishes.Get(id).Pending.Open, "attack=2", "defense=9")))
	must.Equal(t, "the file", g.second().snapshot(), g.snapshot())
	must.Equal(t, "the turn", g.Campaign().Skirmishes.Get(id).State.Turn, 2)
	must.Equal(t, "the step", g.undoesTo(before), "Ann: Attack")
}

func TestASkirmishsResultsAreADifferenceAppliedOnce(t *testing.T) {
	g := newGame(t)
	id, bandits := g.ambush()
	bandit := g.Campaign().Groups.Get(bandits).Members[2]
	g.hurt(g.ann, saga.Wound{Level: saga.Light})
	must.Succeed(t, g.BeginFight(id))
	g.refuses(desk.ErrStillFighting, func() error { return g.RemoveCharacter(bandit) })
	must.Succeed(t, g.OverruleSkirmisher(id, g.ann,
		skirmish.FighterRuling{Wounds: [saga.Fatal]int{0, 1}, Fatigue: 1}, "healed, then hit"))
	must.Succeed(t, g.OverruleSkirmisher(id, bandit, skirmish.FighterRuling{Wounds: [saga.Fatal]int{4: 1}}, ""))
	g.hurt(g.ann, saga.Wound{Level: saga.Heavy})
	must.Succeed(t, g.PartFight(id, ""))
	must.Succeed(t, g.ApplyFight(id))
	must.Equal(t, "Ann", g.sagaHealth(g.ann), "1 Heavy Wound, 1 Medium Wound, Winded (-8)")
	must.Equal(t, "the bandit", g.character(bandit).Status, roster.Dead)
	g.refusesSaying("have been applied", func() error { return g.ApplyFight(id) })
	must.Equal(t, "the group, without its dead", len(g.second().Campaign().Groups.Get(bandits).Members), 2)
	must.Succeed(t, g.RemoveCharacter(g.Campaign().Groups.Get(bandits).Leader))
	must.Equal(t, "the group", len(g.second().Campaign().Groups.Get(bandits).Members), 1)
}

func TestASkirmishIsPlayedOutInOneStep(t *testing.T) {
	g := newGame(t)
	id, _ := g.ambush()
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	must.Succeed(t, g.BeginFight(id))
	must.Succeed(t, g.PlayOutFight(id))
	must.Equal(t, "the phase", g.Campaign().FightSummary(id).Phase, combat.Over)
	must.Equal(t, "the file", g.second().snapshot(), g.snapshot())
	must.Equal(t, "the step", must.Have(g.Undo()), "Play out the skirmish")
}

func TestNPCsAreRaisedIntoASkirmishInOneStep(t *testing.T) {
	g := newGame(t)
	id, _ := g.ambush()
	before := g.snapshot()
	imagined := must.Have(g.Contest(id))
	must.Equal(t, "the ways that it could end", imagined.Outcomes, []string{"The company", "The foe", "Nobody"})
	must.Equal(t, "the campaign after a look ahead", g.snapshot(), before)

	must.Succeed(t, g.RaiseSkirmishers(id, 0, "archer", 2, false))
	must.Succeed(t, g.BeginFight(id))
	must.Succeed(t, g.RaiseSkirmishers(id, 2, "knight", 2, true))
	s := g.second().Campaign().Skirmishes.Get(id)
	must.Equal(t, "the parties", len(s.State.Parties), 5)
	must.Equal(t, "the sides", s.Setup.Sides, []string{"The company", "The foe", "Knight group"})
	must.Equal(t, "the step", must.Have(g.Undo()), "Bring in 2 new NPCs")
	must.Equal(t, "the sides once undone", len(g.Campaign().Skirmishes.Get(id).Setup.Sides), 2)
}

func TestTimeStopsForARecoveryRoll(t *testing.T) {
	g := newGame(t)
	for _, id := range []entity.ID{g.ann, g.general} {
		must.Succeed(t, g.EditSagaSheet(id, "", func(*saga.Sheet) error { return nil }))
		g.hurt(id, saga.Wound{Level: saga.Light})
	}
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	must.Succeed(t, g.AdvanceTime(0, 10))
	g.reopen()
	must.Equal(t, "the day", int(g.Campaign().Settings.Today), 7)
	g.answerLearning("Ann: Recovery=1", "General: Recovery=3")
	g.answerLearning("Light Wound again=5")
	must.Equal(t, "their health", g.sagaHealth(g.ann)+"; "+g.sagaHealth(g.general), "unhurt; 1 Medium Wound (-3)")
	must.Equal(t, "what is coming", int(g.Agenda()[0].Day), 37)

	g.hurt(g.ann, saga.Wound{Level: saga.Light, Bruise: true})
	must.Succeed(t, g.GiveSagaCare(g.ann, saga.Care{Minutes: 15}))
	g.reopen()
	for _, reply := range []string{"Light Bruise=1", "Light Bruise again=6"} {
		must.Succeed(t, g.AnswerSagaCare(g.ann, g.answers(g.Campaign().SagaSheets.Get(g.ann).Pending.Open, reply)))
	}
	must.Equal(t, "after the rest", g.sagaHealth(g.ann), "unhurt")
	must.Equal(t, "the step", must.Have(g.Undo())+": "+g.sagaHealth(g.ann), "Rest Ann: 1 Light Bruise (-1)")
}

func TestAGroupTrainsBySeasons(t *testing.T) {
	g := newGame(t)
	_, bandits := g.ambush()
	must.Succeed(t, g.EditSagaSheet(g.ann, "", infallible(func(s *saga.Sheet) { s.Virtues = []string{"Tough"} })))
	g.refusesSaying("must lie within 5", func() error {
		return g.EditGroup(bandits, "", func(b *saga.Group) { b.Members = append(b.Members, g.ann) })
	})
	g.refuses(desk.ErrNotEligible, func() error { return errorOf(g.AddGroup("Staff", g.general)) })
	leader := g.Campaign().Groups.Get(bandits).Leader
	g.refuses(desk.ErrNotEligible, func() error { return errorOf(g.AddGroup("Twice", leader)) })
	g.refuses(desk.ErrNotEligible, func() error {
		return g.EditSagaSheet(g.ann, "", infallible(func(s *saga.Sheet) { s.Mount = g.general }))
	})
	knights := must.Have(g.AddGroup("Knights", g.ann))
	must.Succeed(t, g.EditGroup(knights, "the training", func(b *saga.Group) { b.Training.Drill = "single weapon" }))
	must.Succeed(t, g.AdvanceTime(6, 29))
	training := g.second().Campaign().Groups.Get(knights).Training
	must.Equal(t, "the training", training, saga.Training{Seasons: 2, Points: 6, Drill: "Single Weapon", Due: 270})
}
