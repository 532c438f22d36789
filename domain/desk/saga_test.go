package desk_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/saga"
)

func (g *table) sagaHealth(id entity.ID) string {
	return g.Campaign().Body(g.Campaign().SagaSheets.Get(id), g.Rules().Saga).Condition()
}

func (g *table) hurt(id entity.ID, w saga.Wound) {
	g.t.Helper()
	g.must(g.EditSagaSheet(id, "the wounds", func(s *saga.Sheet) error { s.Health.Wounds = append(s.Health.Wounds, w); return nil }))
}

// ambush sets Ann, a knight, against three bandits.
func (g *table) ambush() (id, bandits entity.ID) {
	g.t.Helper()
	g.must(g.StockSagaSheet(g.ann, "knight"))
	id, bandits = g.id(g.AddFight(combat.Saga, "Ambush")), g.id(g.RaiseGroup("Bandits", "bandit", 3))
	g.must(g.EnterSkirmish(id, skirmish.Entrant{ID: g.ann}))
	g.must(g.EnterSkirmish(id, skirmish.Entrant{ID: bandits, Side: 1}))
	return id, bandits
}

// answerWith gives the faces, in order, to the dice that wait.
func answerWith(open []ask.Question, faces ...string) ask.Replies {
	replies := ask.Replies{}
	for i, face := range faces {
		replies[open[i].Key] = face
	}
	return replies
}

func TestAnOrderWithItsDiceSurvivesARestartAndIsOneUndoStep(t *testing.T) {
	g := newTable(t)
	id, _ := g.ambush()
	g.must(g.Scripted(&ask.Script{Faces: []string{"9", "2"}}, func() error { return g.BeginFight(id) }))
	before := g.snapshot()
	g.must(g.GiveOrder(id, skirmish.Order{Party: 1, Deed: skirmish.Attack, Flags: []skirmish.Flag{skirmish.Thrown}}))
	g.reopen()
	g.refuses("in the middle of an action", func() error { return g.PartFight(id, "") })
	g.must(g.AnswerFightAndRollRest(id, answerWith(g.Campaign().Skirmishes.Get(id).Pending.Open, "2", "9")))
	must.Equal(t, "the file", g.second().snapshot(), g.snapshot())
	must.Equal(t, "the turn", g.Campaign().Skirmishes.Get(id).State.Turn, 2)
	must.Equal(t, "the step", g.step(g.Undo()), "Ann: Attack")
	must.Equal(t, "after undoing", g.snapshot(), before)
}

func TestASkirmishsResultsAreADifferenceAppliedOnce(t *testing.T) {
	g := newTable(t)
	id, bandits := g.ambush()
	bandit := g.Campaign().Groups.Get(bandits).Members[2]
	g.hurt(g.ann, saga.Wound{Level: saga.Light})
	g.must(g.BeginFight(id))
	g.refuses("in the running skirmish Ambush", func() error { return g.RemoveCharacter(bandit) })
	g.must(g.OverruleSkirmisher(id, g.ann, skirmish.Ruling{Wounds: [saga.Fatal]int{0, 1}, Fatigue: 1}, "healed, then hit"))
	g.must(g.OverruleSkirmisher(id, bandit, skirmish.Ruling{Wounds: [saga.Fatal]int{4: 1}}, ""))
	g.hurt(g.ann, saga.Wound{Level: saga.Heavy})
	g.must(g.PartFight(id, ""))
	g.must(g.ApplyFight(id))
	must.Equal(t, "Ann", g.sagaHealth(g.ann), "1 Heavy Wound, 1 Medium Wound, Winded (-8)")
	must.Equal(t, "the bandit", g.Campaign().Characters.Get(bandit).Status, roster.Dead)
	g.refuses("have been applied", func() error { return g.ApplyFight(id) })
	must.Equal(t, "the group, without its dead", len(g.second().Campaign().Groups.Get(bandits).Members), 2)
	g.must(g.RemoveCharacter(g.Campaign().Groups.Get(bandits).Leader))
	must.Equal(t, "the group", len(g.second().Campaign().Groups.Get(bandits).Members), 1)
}

func TestASkirmishIsPlayedOutInOneStep(t *testing.T) {
	g := newTable(t)
	id, _ := g.ambush()
	g.must(g.SetDiceMode(ask.AllThrown))
	g.must(g.BeginFight(id))
	g.must(g.PlayOutFight(id))
	must.Equal(t, "the phase", g.Campaign().Fight(id).Phase, combat.Over)
	must.Equal(t, "the file", g.second().snapshot(), g.snapshot())
	must.Equal(t, "the step", g.step(g.Undo()), "Play out the skirmish")
}

func TestNPCsAreRaisedIntoASkirmishInOneStep(t *testing.T) {
	g := newTable(t)
	id, _ := g.ambush()
	before := g.snapshot()
	imagined, err := g.SkirmishUnderWay(id)
	g.must(err)
	must.Equal(t, "the fighters that it would begin with", len(imagined.State.Fighters), 4)
	must.Equal(t, "the campaign after a look ahead", g.snapshot(), before)

	g.must(g.RaiseSkirmishers(id, 0, "archer", 2, false))
	g.must(g.BeginFight(id))
	g.must(g.RaiseSkirmishers(id, 2, "knight", 2, true))
	s := g.second().Campaign().Skirmishes.Get(id)
	must.Equal(t, "the parties", len(s.State.Parties), 5)
	must.Equal(t, "the sides", s.Setup.Sides, []string{"The company", "The foe", "Knight group"})
	must.Equal(t, "the step", g.step(g.Undo()), "Bring in 2 new NPCs")
	must.Equal(t, "the sides once undone", len(g.Campaign().Skirmishes.Get(id).Setup.Sides), 2)
}

func TestTimeStopsForARecoveryRoll(t *testing.T) {
	g := newTable(t)
	for _, id := range []entity.ID{g.ann, g.general} {
		g.must(g.EditSagaSheet(id, "", func(*saga.Sheet) error { return nil }))
		g.hurt(id, saga.Wound{Level: saga.Light})
	}
	g.must(g.SetDiceMode(ask.AllThrown))
	g.must(g.Advance(0, 10))
	g.reopen()
	must.Equal(t, "the day", int(g.Campaign().Settings.Today), 7)
	g.must(g.AnswerLearning(answerWith(g.Campaign().Settings.Pending.Open, "1", "3")))
	g.must(g.AnswerLearning(answerWith(g.Campaign().Settings.Pending.Open, "5")))
	must.Equal(t, "their health", g.sagaHealth(g.ann)+"; "+g.sagaHealth(g.general), "unhurt; 1 Medium Wound (-3)")
	must.Equal(t, "what is coming", int(g.Agenda()[0].Day), 37)

	g.hurt(g.ann, saga.Wound{Level: saga.Light, Bruise: true})
	g.must(g.Nurse(g.ann, saga.Care{Minutes: 15}))
	g.reopen()
	g.must(g.AnswerNursing(g.ann, answerWith(g.Campaign().SagaSheets.Get(g.ann).Pending.Open, "1")))
	g.must(g.AnswerNursing(g.ann, answerWith(g.Campaign().SagaSheets.Get(g.ann).Pending.Open, "6")))
	must.Equal(t, "after the rest", g.sagaHealth(g.ann), "unhurt")
	must.Equal(t, "the step", g.step(g.Undo())+": "+g.sagaHealth(g.ann), "Rest Ann: 1 Light Bruise (-1)")
}

func TestAGroupTrainsBySeasons(t *testing.T) {
	g := newTable(t)
	_, bandits := g.ambush()
	g.must(g.EditSagaSheet(g.ann, "", func(s *saga.Sheet) error { s.Virtues = []string{"Tough"}; return nil }))
	g.refuses("must lie within 5", func() error {
		return g.EditGroup(bandits, "", func(b *saga.Group) { b.Members = append(b.Members, g.ann) })
	})
	g.refuses("has no saga sheet", func() error { _, err := g.AddGroup("Staff", g.general); return err })
	g.refuses("already in the group Bandits", func() error { _, err := g.AddGroup("Twice", g.Campaign().Groups.Get(bandits).Leader); return err })
	g.refuses("can ride only", func() error {
		return g.EditSagaSheet(g.ann, "", func(s *saga.Sheet) error { s.Mount = g.general; return nil })
	})
	knights := g.id(g.AddGroup("Knights", g.ann))
	g.must(g.EditGroup(knights, "the training", func(b *saga.Group) { b.Training.Drill = "single weapon" }))
	g.must(g.Advance(6, 29))
	must.Equal(t, "the training", g.second().Campaign().Groups.Get(knights).Training, saga.Training{Seasons: 2, Points: 6, Drill: "Single Weapon", Due: 270})
}
