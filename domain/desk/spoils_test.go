package desk_test

import (
	"slices"
	"testing"

	"muster/domain/agenda"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

func (g *game) spoilsWait() bool {
	return slices.ContainsFunc(g.Agenda(), func(item agenda.Item) bool { return item.Kind == agenda.Spoils })
}

func (g *game) shareSpoils(id entity.ID) error {
	spoils, err := g.SpoilsOf(id)
	if err == nil {
		_, err = g.ShareSpoils(id, spoils)
	}
	return err
}

func TestSpoilsAreItemisedEditedAndSharedOnceAmongTheSurvivors(t *testing.T) {
	g := newGame(t)
	id := g.lair(combat.OSRIC, g.creatures(3, "orc", 5), g.creatures(1, "ogre", 19))
	bo, cy := g.add("Bo", roster.PC), g.add("Cy", roster.PC)
	must.Succeed(t, g.EnterMelee(id, 0, g.general, bo, cy))
	must.Succeed(t, g.SetTreasure(id, "96 gp, 50 sp and a dagger +1"))
	g.refuses(roster.ErrNotTreasure, func() error { return g.SetTreasure(id, "3d6 gp") })
	must.Succeed(t, g.BeginFight(id))
	g.refuses(combat.ErrWrongStage, func() error { return g.shareSpoils(id) })
	g.setHP(id, cy, -10)
	must.Succeed(t, g.QuitFight(id, g.foe(id, "Orc 3"), d20.Fled))
	g.kill(id, "Orc 1", "Orc 2", "Ogre")

	spoils := must.Have(g.SpoilsOf(id))
	must.Equal(t, "the XP", spoils.Award.XP.String(), "45 for Orc × 3 + 190 for Ogre = 235")
	must.Equal(t, "the orcs' fates", spoils.Bounties[0].Fates, "2 slain and 1 put to flight")
	must.Succeed(t, g.SetBounty(id, spoils.Bounties[1].Key, new(154)))
	g.reopen()
	before := g.snapshot()
	must.Succeed(t, g.shareSpoils(id))
	gains := func(who entity.ID) [2]int { return [2]int{g.character(who).XP, g.character(who).Gold} }
	must.Equal(t, "Ann, with the odd coin", gains(g.ann), [2]int{100, 41})
	must.Equal(t, "Bo", gains(bo), [2]int{100, 40})
	must.Equal(t, "the henchman", gains(g.general), [2]int{50, 20})
	must.Equal(t, "the dead", gains(cy), [2]int{0, 0})
	must.Hold(t, "Ann has the dagger", slices.Contains(g.character(g.ann).Gear, "dagger +1"))
	must.Hold(t, "nothing waits", !g.spoilsWait())
	g.refuses(desk.ErrNoSpoils, func() error { return errorOf(g.ShareSpoils(id, spoils)) })
	g.undoesTo(before)

	must.Succeed(t, g.ApplyFight(id))
	g.reopen()
	must.Hold(t, "they wait on the agenda", g.spoilsWait())
	must.Succeed(t, g.SettleSpoils(id))
	must.Hold(t, "they are forgone", !g.spoilsWait() && g.character(g.ann).XP == 0)
}

func TestAPartyThatRunsEarnsOnlyForThoseItSlew(t *testing.T) {
	g := newGame(t)
	id := g.lair(combat.OSRIC, g.creatures(2, "orc", 5), g.creatures(1, "ogre", 19))
	must.Succeed(t, g.SetTreasure(id, "300 gp and a dagger +1"))
	must.Succeed(t, g.BeginFight(id))
	g.kill(id, "Orc 1")
	g.setHP(id, g.foe(id, "Orc 2"), -1)
	must.Succeed(t, g.QuitFight(id, g.ann, d20.Fled))
	spoils := must.Have(g.SpoilsOf(id))
	must.Equal(t, "the XP", spoils.Award.TotalXP(g.Rules()).Total(), 15)
	must.Hold(t, "the treasure stays with its owners", spoils.Award.Gold == 0 && len(spoils.Takers) == 0)
}

func TestADuelHasSpoilsUnlessItWasOnlyToFirstBloodOrPartOfABattle(t *testing.T) {
	for terms, want := range map[d20.Terms]int{d20.ToYielding: 75 + 3*40, d20.ToFirstBlood: 0} {
		g := newGame(t)
		id := must.Have(g.AddFight(combat.SouthSeas, "Affair"))
		must.Succeed(t, g.ChooseDuelist(id, 0, g.ann))
		must.Succeed(t, g.ChooseDuelist(id, 1, g.general))
		must.Succeed(t, g.EditDuelSetup(id, func(s *duel.Setup) { s.Terms = terms }))
		must.Succeed(t, g.BeginFight(id))
		must.Succeed(t, g.QuitFight(id, g.general, d20.Yielded))
		must.Succeed(t, g.ApplyFight(id))
		must.Equal(t, "the XP", must.Have(g.SpoilsOf(id)).Award.XP.Total(), want)
		must.Equal(t, "whether they wait", g.spoilsWait(), want > 0)
	}
	g := challenged(t)
	must.Succeed(t, g.PlayEncounter(g.ford, 1, combat.OSRIC, 0))
	must.Fail(t, errorOf(g.SpoilsOf(g.encounter().Board)), desk.ErrNoSpoils)
}
