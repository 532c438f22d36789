package persistence

import (
	"testing"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/randomplay"
	"muster/domain/roster"
)

// The campaign format1-overlaps has bodies in two places at once, as the first release allowed. Everyone has 30 hit points.
//   - The 100 Reds have lost 80 men at Ford and 80 more at Hill. Dot is in both battles, and has taken 13 damage at Hill.
//   - Ann has died in a melee, but is still present at Ford.
//   - Bea has taken 25 damage in the melee Yard, and 25 in the melee Gate.
//   - Cade is dead on the sheet, but unhurt in the duel Affair.

func openOverlaps(t *testing.T) *game {
	t.Parallel()
	g, _ := openFrozen(t, "format1-overlaps")
	return g
}

func (g *game) battleNamed(name string) *battle.Battle {
	return g.Campaign().Battles.Get(must.Have(g.Campaign().BattleNames().Find(name)).ID)
}

func (g *game) sheetNamed(name string) *roster.Character {
	return must.Have(g.Campaign().CharacterNames().Find(name))
}

func TestAReleasedArmyInTwoBattlesLosesOnlyTheMenThatItHas(t *testing.T) {
	g := openOverlaps(t)
	must.Succeed(t, g.EndNow(g.battleNamed("Hill").ID))
	must.Equal(t, "Dot's hit points at Ford", g.battleNamed("Ford").Hero(g.sheetNamed("Dot").ID).HP, 17)
	must.Succeed(t, g.EndNow(g.battleNamed("Ford").ID))
	lostAt := func(name string) int { return g.battleNamed(name).Aftermath.Result.Sides[battle.Attacker].Men().Lost() }
	must.Equal(t, "the Reds lost at Hill and at Ford", [2]int{lostAt("Hill"), lostAt("Ford")}, [2]int{80, 20})
	must.Equal(t, "Dot's hit points", g.sheetNamed("Dot").HP, 17)
}

func TestAReleasedHeroWhoHasDiedElsewhereFightsNoMore(t *testing.T) {
	g := openOverlaps(t)
	ford, ann := g.battleNamed("Ford").ID, g.sheetNamed("Ann")
	must.Succeed(t, g.PlayTurn(ford))
	must.Equal(t, "the turns that Ann has fought", len(g.battleNamed("Ford").Hero(ann.ID).Stances), 1)
	must.Succeed(t, g.EndNow(ford))
	must.Equal(t, "her sheet", g.sheetNamed("Ann"), ann)
}

func TestAReleasedFighterInTwoMeleesDiesOfBothTogether(t *testing.T) {
	g := openOverlaps(t)
	yard, gate, bea := g.fightNamed("Yard"), g.fightNamed("Gate"), g.sheetNamed("Bea").ID
	must.Fail(t, g.OverruleFighter(yard, bea, d20.Ruling{HP: 9, Rise: true}, ""), desk.ErrStillFighting)
	for _, id := range []entity.ID{yard, gate} {
		must.Succeed(t, g.EndNow(id))
		must.Equal(t, "Bea's status", g.sheetNamed("Bea").Status, roster.Dead)
	}
	must.Equal(t, "her hit points", g.sheetNamed("Bea").HP, -10)
}

func TestAReleasedDuelistWhoIsDeadOnTheSheetStrikesNoBlow(t *testing.T) {
	g := openOverlaps(t)
	affair := g.fightNamed("Affair")
	must.Succeed(t, g.PlayDuelRound(affair, nil))
	must.Equal(t, "the duel's phase", g.Campaign().FightSummary(affair).Phase, combat.Over)
	must.Succeed(t, g.ApplyFight(affair))
	must.Equal(t, "Rook's hit points", g.sheetNamed("Rook").HP, 30)
	must.Equal(t, "Cade's status", g.sheetNamed("Cade").Status, roster.Dead)
}

func TestReleasedOverlapsPlayOnAtRandomWithNoImpossibleFigure(t *testing.T) {
	eachSeed(t, func(t *testing.T, seed uint64) {
		g, _ := openFrozen(t, "format1-overlaps")
		for n := range *moves / 2 {
			before := g.History().LastID
			_ = randomplay.Move(g.Desk, seed, n) // any move may be refused
			// Only a new action makes new ids. Undo and redo may lead back to the overlaps as they were stored.
			if g.History().LastID > before {
				must.Succeed(t, randomplay.CheckFigures(g.Desk))
			}
		}
	})
}
