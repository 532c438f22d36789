package desk_test

import (
	"errors"
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/saga"
)

// refusesAsBusy checks that an action is refused because those named are in a place, and changes nothing.
func (g *game) refusesAsBusy(place entity.ID, action func() error, who ...string) {
	g.t.Helper()
	err := g.changesNothing(action)
	must.Fail(g.t, err, desk.ErrStillFighting)
	busy, _ := errors.AsType[*desk.BusyError](err)
	must.Equal(g.t, "the place", busy.In.ID, place)
	must.Equal(g.t, "who is busy", busy.Who, who)
}

func (g *game) addArmy(name string, leader entity.ID) entity.ID {
	id := must.Have(g.AddArmy(army.Army{Name: name, Leader: leader}))
	must.Have(g.AddUnit(id, army.NewUnit("Foot", 100)))
	return id
}

// planHill sets up a second battle, between two new armies.
func (g *game) planHill(leader entity.ID) entity.ID {
	hill := must.Have(g.AddBattle("Hill"))
	must.Succeed(g.t, g.ChooseArmy(hill, battle.Attacker, g.addArmy("Greens", leader)))
	must.Succeed(g.t, g.ChooseArmy(hill, battle.Defender, g.addArmy("Greys", 0)))
	return hill
}

// planFight sets up a duel or a melee against someone new.
func (g *game) planFight(game combat.Game, name string, who entity.ID) entity.ID {
	id := must.Have(g.AddFight(game, name))
	foe := g.add("Foe in "+name, roster.NPC)
	if game == combat.OSRIC {
		must.Succeed(g.t, entity.FirstError(g.EnterMelee(id, 0, who), g.EnterMelee(id, 1, foe)))
	} else {
		must.Succeed(g.t, entity.FirstError(g.ChooseDuelist(id, 0, who), g.ChooseDuelist(id, 1, foe)))
	}
	return id
}

func (g *game) beginFight(game combat.Game, name string, who entity.ID) entity.ID {
	id := g.planFight(game, name, who)
	must.Succeed(g.t, g.BeginFight(id))
	return id
}

func TestASecondBattleIsRefusedUntilTheFirstHasEnded(t *testing.T) {
	g := newGame(t)
	g.beginBattle()
	hill := g.plan("Hill")
	g.refusesAsBusy(g.ford, func() error { return g.CheckAllFree(hill) }, "Reds", "Blues", "General", "Ann")
	g.refusesAsBusy(g.ford, func() error { return g.BeginBattle(hill) }, "Reds", "Blues", "General", "Ann")
	before := g.snapshot()
	must.Succeed(t, g.EndNow(g.ford))
	must.Equal(t, "the outcome", g.battle().State.Outcome, battle.Draw)
	must.Equal(t, "the step", g.undoesTo(before), "End Ford")
	must.Have(g.Redo())
	must.Succeed(t, g.BeginBattle(hill))
}

func TestALeaderCannotLeadASecondArmyElsewhere(t *testing.T) {
	g := newGame(t)
	g.beginBattle()
	hill := g.planHill(g.general)
	g.refusesAsBusy(g.ford, func() error { return g.BeginBattle(hill) }, "General")
}

func TestNobodyJoinsARunningBattleFromElsewhere(t *testing.T) {
	g := newGame(t)
	g.beginBattle()
	hill, bo := g.planHill(0), g.add("Bo", roster.NPC)
	must.Succeed(t, g.BeginBattle(hill))
	yard := g.beginFight(combat.OSRIC, "Yard", bo)
	g.refusesAsBusy(g.ford, func() error { return g.OverruleLeader(hill, battle.Attacker, g.general, "") }, "General")
	g.refusesAsBusy(yard, func() error { return g.OverruleLeader(hill, battle.Attacker, bo, "") }, "Bo")
	must.Succeed(t, g.OverruleOutcome(hill, battle.Nightfall, ""))
	night := battle.Night{Reinforcements: [2]army.Force{g.Campaign().Force(g.blues)}}
	g.refusesAsBusy(g.ford, func() error { return g.NextDay(hill, night) }, "Blues")
}

func TestSomeoneInADuelOrMeleeCanBeginOrJoinNothingElse(t *testing.T) {
	for _, game := range []combat.Game{combat.OSRIC, combat.SouthSeas} {
		t.Run(game.Noun(), func(t *testing.T) {
			g := newGame(t)
			must.Succeed(t, g.StockSagaSheet(g.ann, "knight"))
			first := g.beginFight(game, "First", g.ann)
			duel, brawl := g.planFight(combat.SouthSeas, "Affair", g.ann), g.planFight(combat.OSRIC, "Brawl", g.ann)
			yard, ambush := g.beginFight(combat.OSRIC, "Yard", g.general), must.Have(g.AddFight(combat.Saga, "Ambush"))
			g.refusesAsBusy(first, func() error { return g.BeginFight(duel) }, "Ann")
			g.refusesAsBusy(first, func() error { return g.BeginFight(brawl) }, "Ann")
			g.refusesAsBusy(first, func() error { return g.EnterMelee(yard, 0, g.ann) }, "Ann")
			g.refusesAsBusy(first, func() error { return g.EnterSkirmish(ambush, skirmish.Entrant{ID: g.ann}) }, "Ann")
			g.refusesAsBusy(first, func() error { return g.BeginBattle(g.ford) }, "Ann")
			must.Succeed(t, g.EndNow(first))
			must.Succeed(t, g.BeginFight(duel))
		})
	}
}

func TestAGroupInASkirmishCanBeginNothingElse(t *testing.T) {
	g := newGame(t)
	ambush, bandits := g.ambush()
	second := must.Have(g.AddFight(combat.Saga, "Second"))
	must.Succeed(t, g.EnterSkirmish(second, skirmish.Entrant{ID: bandits}))
	must.Succeed(t, g.BeginFight(ambush))
	g.refusesAsBusy(ambush, func() error { return g.BeginFight(second) }, "Bandits", "Bandit 1", "Bandit 2", "Bandit 3")
	g.refusesAsBusy(ambush, func() error { return g.BeginBattle(g.ford) }, "Ann")

	must.Succeed(t, g.StockSagaSheet(g.general, "bandit"))
	must.Succeed(t, g.EditGroup(bandits, "the members", func(group *saga.Group) { group.Members = []entity.ID{g.general} }))
	g.refusesAsBusy(ambush, func() error { return g.BeginFight(second) }, "Bandits")
}

func TestABattlesHeroCannotJoinASkirmish(t *testing.T) {
	g := newGame(t)
	ambush, _ := g.ambush()
	g.beginBattle()
	g.refusesAsBusy(g.ford, func() error { return g.BeginFight(ambush) }, "Ann")
}

func TestAHeroInAFightIsNotChallengedAndOpensNoEncounter(t *testing.T) {
	g := newGame(t)
	bo := g.add("Bo", roster.PC)
	enter := func(p *battle.Plan) { p.Enter(battle.Entrant{Character: bo, Side: battle.Defender}) }
	must.Succeed(t, g.EditBattlePlan(g.ford, "the characters", enter))
	g.beginBattle()
	g.scripted(func() error { return g.Challenge(g.ford, g.ann, 0) }, "accepted=1", "level of the foe=3")
	yard := g.beginFight(combat.OSRIC, "Yard", g.ann)
	g.refusesAsBusy(yard, func() error { return g.Challenge(g.ford, bo, g.ann) }, "Ann")
	g.refusesAsBusy(yard, func() error { return errorOf(g.OpenEncounter(g.ford, 1, combat.OSRIC, 0)) }, "Ann")
	must.Equal(t, "the fights that Muster can play", len(g.DueEncounters(g.ford)), 0)
}

func TestAnEncountersFoeCannotComeFromAnotherBattle(t *testing.T) {
	g := challenged(t)
	rook := g.add("Rook", roster.NPC)
	hill := g.planHill(rook)
	must.Succeed(t, g.BeginBattle(hill))
	g.refusesAsBusy(hill, func() error { return g.PlayEncounter(g.ford, 1, combat.SouthSeas, rook) }, "Rook")
}

func TestNobodyIsRaisedInOnePlaceWhileDeadInAnother(t *testing.T) {
	g := newGame(t)
	g.beginBattle()
	yard := g.beginFight(combat.OSRIC, "Yard", g.ann)
	g.edit(g.ann, func(c *roster.Character) { c.Status = roster.Dead })
	g.refuses(desk.ErrNotEligible, func() error { return g.OverruleFighter(yard, g.ann, d20.Ruling{HP: 9, Rise: true}, "") })
	ruling := battle.HeroRuling{Condition: battle.Present, Stance: battle.Normal, HP: 9}
	g.refuses(battle.ErrForbidden, func() error { return g.OverruleHero(g.ford, g.ann, ruling, "") })
}

func TestWhateverIsPartPlayedCanBeEndedInOneStep(t *testing.T) {
	g := newGame(t)
	g.beginBattle()
	bo, cy := g.add("Bo", roster.PC), g.add("Cy", roster.PC)
	yard, affair := g.beginFight(combat.OSRIC, "Yard", bo), g.beginFight(combat.SouthSeas, "Affair", cy)
	ambush := must.Have(g.AddFight(combat.Saga, "Ambush"))
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	must.Succeed(t, entity.FirstError(
		g.PlayTurn(g.ford), g.PlayDuelRound(affair, nil),
		g.ApplyHazard(yard, melee.Hazard{Kind: melee.Fall, Who: bo, Figure: 10}),
		g.RaiseSkirmishers(ambush, 0, "bandit", 1, false), g.RaiseSkirmishers(ambush, 1, "bandit", 1, false), g.BeginFight(ambush)))
	for _, id := range []entity.ID{g.ford, yard, affair, ambush} {
		before := g.snapshot()
		must.Succeed(t, g.EndNow(id))
		g.undoesTo(before)
		must.Have(g.Redo())
	}
	must.Equal(t, "what is still running", len(g.Campaign().RunningPlaces()), 0)
	g.refuses(battle.ErrWrongTime, func() error { return g.EndNow(g.ford) })
	g.refuses(combat.ErrWrongStage, func() error { return g.EndNow(yard) })
}
