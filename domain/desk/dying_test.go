package desk_test

import (
	"testing"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/saga"
	"muster/domain/school"
)

// strikeAnnWith has the General, in a duel or a melee to the death, hit Ann with a pass against which she fails to save.
func (g *duelGame) strikeAnnWith(pass string, onPlot bool, replies ...string) {
	g.t.Helper()
	known := school.Request{Act: school.RecordKnown, Character: g.general, Subject: pass, Overrule: new("")}
	must.Succeed(g.t, g.Learn(known))
	must.Succeed(g.t, g.EditDuelSetup(g.affair, func(s *duel.Setup) { s.Terms = d20.ToDeath }))
	must.Succeed(g.t, g.BeginFight(g.affair))
	if onPlot {
		round := func() error { return g.PlayDuelRound(g.affair, map[duel.Side]duel.Plot{0: annsPlot, 1: generalsPlot}) }
		g.scripted(round, append([]string{"reading=20 20", "initiative=9 1", "attack=19"}, replies...)...)
		return
	}
	must.Succeed(g.t, g.LeavePlot(g.affair))
	g.throw(g.StartMeleeRound, g.affair, "initiative=9 1")
	g.strike(g.affair, append([]string{"attack=19"}, replies...)...)
}

func TestADeathMoveNeedsItsHealingMagicInADuelAndInAMelee(t *testing.T) {
	for _, onPlot := range []bool{true, false} {
		g := newDuelGame(t)
		g.strikeAnnWith("Surgeon's Knife", onPlot, "damage=3", "save=1", "rounds=3")
		must.Equal(t, "how many will die", len(g.Unaided(g.affair)), 1)
		decided := g.snapshot()
		for _, end := range []func(entity.ID) error{g.ApplyFight, g.EndNow} {
			must.Succeed(t, end(g.affair))
			must.Equal(t, "Ann, with no healing", g.character(g.ann).Status, roster.Dead)
			g.undoesTo(decided)
		}
		must.Succeed(t, g.SpareDying(g.affair, g.ann, true))
		must.Succeed(t, g.ApplyFight(g.affair))
		must.Equal(t, "Ann, healed in time", g.character(g.ann).Status, roster.Active)
	}
}

func TestCureSeriousWoundsFromTheSheetStopsADeathMoveAndCureLightWoundsDoesNot(t *testing.T) {
	g := newDuelGame(t)
	cleric := roster.New("Odo", roster.PC)
	cleric.Class = "cleric"
	cleric.Level = 7
	odo := must.Have(g.AddCharacter(cleric))
	g.strikeAnnWith("Surgeon's Knife", false, "damage=3", "save=1", "rounds=3")

	cure := desk.Healing{Caster: odo, Patient: g.ann, Spell: "Cure light wounds"}
	must.Have(g.CastHealing(cure))
	must.Equal(t, "how many will die", len(g.Unaided(g.affair)), 1)
	cure.Spell = "Cure serious wounds"
	must.Have(g.CastHealing(cure))
	must.Succeed(t, g.ApplyFight(g.affair))
	must.Equal(t, "Ann, cured in time", g.character(g.ann).Status, roster.Active)
}

func TestAPCWhoMerelyBleedsIsTendedInEveryDuelAndMelee(t *testing.T) {
	for _, game := range []combat.Game{combat.SouthSeas, combat.SouthSeasMelee, combat.OSRIC} {
		g := newDuelGame(t)
		if game != combat.SouthSeas {
			must.Succeed(t, g.LeavePlot(g.affair))
			must.Succeed(t, g.EditMeleeSetup(g.affair, func(s *melee.Setup) { s.SetGame(game) }))
		}
		must.Succeed(t, g.BeginFight(g.affair))
		must.Succeed(t, g.OverruleFighter(g.affair, g.ann, d20.Ruling{HP: -9}, ""))
		must.Succeed(t, g.EndNow(g.affair))
		must.Equal(t, "Ann after a fight of "+string(game), g.character(g.ann).Status, roster.Active)
	}
}

func TestMusterBindsTheWoundsOfAPCWhoWouldBleedToDeathWhileItPlaysOn(t *testing.T) {
	g := newDuelGame(t)
	id := g.brawl()
	must.Succeed(t, g.EnterMelee(id, 0, g.bo))
	must.Succeed(t, g.OverruleFighter(id, g.ann, d20.Ruling{HP: -9}, ""))
	must.Succeed(t, g.PlayOutFight(id))
	must.Succeed(t, g.ApplyFight(id))
	must.Equal(t, "Ann", g.character(g.ann).Status, roster.Active)
	must.Equal(t, "her hit points", g.character(g.ann).HP, -9)
}

func TestALoserWhoFellBeforeThePlotIsSparedUnlessTheGMSaysOtherwise(t *testing.T) {
	g := newDuelGame(t)
	porter := g.add("Porter", roster.NPC)
	must.Succeed(t, g.BeginFight(g.affair))
	must.Succeed(t, g.EnterMelee(g.affair, 1, porter))
	must.Succeed(t, g.OverruleFighter(g.affair, porter, d20.Ruling{HP: -2}, ""))
	must.Succeed(t, g.TakeToPlot(g.affair))
	must.Succeed(t, g.QuitFight(g.affair, g.general, d20.Yielded))
	must.Succeed(t, g.ApplyFight(g.affair))
	must.Equal(t, "the Porter, spared", g.character(porter).Status, roster.Active)
	must.Have(g.Undo())
	g.refusesSaying("is not dying", func() error { return g.SpareDying(g.affair, g.general, true) })
	must.Succeed(t, g.SpareDying(g.affair, porter, false))
	must.Succeed(t, g.ApplyFight(g.affair))
	must.Equal(t, "the Porter, unaided", g.character(porter).Status, roster.Dead)
}

func TestMusterProposesToMitigateTheFatalWoundOfAPC(t *testing.T) {
	g := newGame(t)
	id, _ := g.ambush()
	g.throw(g.BeginFight, id, "initiative=9 2")
	blast := skirmish.Order{Party: 1, Deed: "damage", Figure: 60}
	g.scripted(func() error { return g.GiveSkirmishOrder(id, blast) }, "damage=5", "soak=2")
	must.Succeed(t, g.EndNow(id))
	must.Equal(t, "Ann", g.character(g.ann).Status, roster.Active)
	must.Equal(t, "her worst wound", g.Campaign().SagaSheets.Get(g.ann).Health.WorstWound(), saga.Incapacitating)
}
