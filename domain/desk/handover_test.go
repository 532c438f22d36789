package desk_test

import (
	"testing"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

var cutArm = []roster.Wound{{Condition: "sword-arm-cut", Stacks: 1}}

// handsOver checks that an action is saved whole, is undone and redone as one step, and leaves the affair a fight of some game.
func (g *duelGame) handsOver(to combat.Game, action func() error) {
	g.t.Helper()
	before := g.snapshot()
	must.Succeed(g.t, action())
	after := g.snapshot()
	g.reopen()
	must.Equal(g.t, "after reopening", g.snapshot(), after)
	g.undoesTo(before)
	g.reopen()
	g.redoesTo(after)
	must.Equal(g.t, "the fights", len(g.Campaign().Fights()), 1)
	must.Equal(g.t, "the game", g.Campaign().FightSummary(g.affair).Game, to)
}

func (g *duelGame) boJoins() {
	g.t.Helper()
	g.handsOver(combat.SouthSeasMelee, func() error { return g.EnterMelee(g.affair, 0, g.bo) })
}

func TestAThirdFighterTurnsADuelIntoAMeleeThatKeepsAllThatHasHappened(t *testing.T) {
	g := newDuelGame(t)
	use := g.sting()
	must.Succeed(t, g.OverruleFighter(g.affair, g.ann, d20.Ruling{HP: 35, Add: "gritty", Rounds: 2}, ""))
	inDuel := g.duel().Fighter(0).Conditions
	log := must.Have(g.FightLog(g.affair))
	g.boJoins()

	m := g.melee(g.affair)
	must.Equal(t, "the round to come", m.NextRound(), 2)
	must.Equal(t, "Ann's side", m.IDsOn(0), []entity.ID{g.ann, g.bo})
	must.Equal(t, "hit points", [2]int{m.Fighter(g.ann).HP, m.Fighter(g.general).HP}, [2]int{35, 37})
	must.Equal(t, "Ann's conditions", m.Fighter(g.ann).Conditions, inDuel)
	must.Equal(t, "the General's wounds", m.Fighter(g.general).Wounds(m.Rules.D20), cutArm)
	must.Equal(t, "the passes seen", g.PassesSeen(g.affair), []d20.PassUse{use})
	must.Equal(t, "the log of the duel", must.Have(g.FightLog(g.affair))[:len(log)], log)
	must.Equal(t, "witnesses, now that Bo is fighting", g.Witnesses(g.affair, use), nil)

	g.settle()
	g.refusesSaying("have been applied", func() error { return g.ApplyFight(g.affair) })
	g.reopen()
	must.Equal(t, "hit points on the sheets", [2]int{g.character(g.ann).HP, g.character(g.general).HP}, [2]int{35, 37})
	must.Equal(t, "wounds on the sheet", g.character(g.general).Wounds, cutArm)
	must.Equal(t, "the game as listed", g.Campaign().FightSummary(g.affair).Game, combat.SouthSeasMelee)
}

func TestTheLastTwoTakeToThePlotAndTheFallenShareInTheResults(t *testing.T) {
	g := newDuelGame(t)
	g.sting()
	g.boJoins()
	takeToPlot := func() error { return g.TakeToPlot(g.affair) }
	g.refusesSaying("the plot is for two", takeToPlot)
	must.Succeed(t, g.OverruleFighter(g.affair, g.bo, d20.Ruling{HP: -3}, ""))
	must.Succeed(t, g.OverruleFighter(g.affair, g.general, d20.Ruling{HP: 30, Add: "gritty", Rounds: 2}, ""))
	inMelee := g.melee(g.affair).Fighter(g.general).Conditions
	g.handsOver(combat.SouthSeas, takeToPlot)

	must.Equal(t, "the round", g.duel().StatusText(), "Round 2")
	must.Equal(t, "the General's conditions", g.duel().Fighter(1).Conditions, inMelee)
	must.Equal(t, "Bo's hit points meanwhile", g.Campaign().AsTheyStand(g.character(g.bo)).HP, -3)
	earlier := len(g.entries(0))
	g.settle()
	g.refusesSaying("have been applied", func() error { return g.ApplyFight(g.affair) })
	g.reopen()
	must.Equal(t, "hit points on the sheets", [2]int{g.character(g.bo).HP, g.character(g.general).HP}, [2]int{-3, 30})
	must.Equal(t, "Bo, who was tended", g.character(g.bo).Status, roster.Active)
	must.Equal(t, "wounds on the sheet", g.character(g.general).Wounds, cutArm)
	must.Equal(t, "entries in the chronicle", len(g.entries(0))-earlier, 3)
}

func TestADuelThatIsOnlySetUpBecomesAMeleeOnTheSameTerms(t *testing.T) {
	g := newDuelGame(t)
	terms := g.duel().Scene()
	g.boJoins()
	must.Equal(t, "the scene", g.melee(g.affair).Scene(), terms)
	must.Equal(t, "the entrants", len(g.melee(g.affair).Setup.Entrants), 3)
}

func TestAFightIsHandedOverOnlyBetweenRoundsOfTheSouthSeas(t *testing.T) {
	g := newDuelGame(t)
	must.Succeed(t, g.BeginFight(g.affair))
	g.plot()
	g.refuses(combat.ErrWrongStage, func() error { return g.EnterMelee(g.affair, 0, g.bo) })
	g.refuses(combat.ErrWrongGame, func() error { return g.TakeToPlot(g.affair) })
	must.Succeed(t, g.RemoveFight(g.affair))
	g.refuses(combat.ErrGone, func() error { return g.LeavePlot(g.affair) })
	osric := g.brawl()
	g.refusesSaying("belongs to the South Seas", func() error { return g.TakeToPlot(osric) })
}

func TestARefusedNewcomerLeavesADuelOnThePlot(t *testing.T) {
	g := newDuelGame(t)
	g.sting()
	g.refusesSaying("twice", func() error { return g.EnterMelee(g.affair, 1, g.ann) })
}
