package desk_test

import (
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/saga"
)

func (g *game) annInBattle() *battle.Hero { return g.battle().Hero(g.ann) }

func (g *game) setStatus(who entity.ID, status roster.Status) {
	g.t.Helper()
	g.edit(who, func(c *roster.Character) { c.Status = status })
}

func (g *game) leaveAnnWith(fight entity.ID, hp int) {
	g.t.Helper()
	must.Succeed(g.t, g.OverruleFighter(fight, g.ann, d20.Ruling{HP: hp}, ""))
}

// woundedHero has Ann down from 40 to 30 hit points in the battle.
func woundedHero(t *testing.T) *game {
	g := newGame(t)
	g.beginBattle()
	g.wound(30)
	return g
}

func TestAHerosWoundsInABattleAndAFightCountOnceWhicheverEndsFirst(t *testing.T) {
	for _, game := range []combat.Game{combat.OSRIC, combat.SouthSeas} {
		for _, first := range []string{"battle", "fight"} {
			t.Run(game.Noun()+", the "+first+" first", func(t *testing.T) {
				g := woundedHero(t)
				yard := g.beginFight(game, "Yard", g.ann)
				inFight := func() int {
					return g.Campaign().GetFight(yard).(interface{ Results() d20.Results }).Results().Of(g.ann).HP
				}
				must.Equal(t, "the hp that Ann brings", inFight(), 30)
				g.leaveAnnWith(yard, 22)
				must.Equal(t, "her hp in the battle", g.annInBattle().HP, 22)
				g.throw(g.PlayTurn, g.ford, "battle roll=87 50", "rally=1", "battle result=6", "foes=3", "wounds=4")
				must.Equal(t, "her hp in the fight", inFight(), 18)
				order := []entity.ID{yard, g.ford}
				if first == "battle" {
					order = []entity.ID{g.ford, yard}
				}
				for _, id := range order {
					must.Succeed(t, g.EndNow(id))
					must.Equal(t, "her hp as she stands", g.Campaign().AsTheyStand(g.character(g.ann)).HP, 18)
				}
				must.Equal(t, "her hp on the sheet", g.character(g.ann).HP, 18)
			})
		}
	}
}

func TestHealingInAFightMendsTheBattlesWounds(t *testing.T) {
	g := challenged(t)
	board := g.fought(35, -10)
	must.Succeed(t, g.ApplyFight(board))
	must.Equal(t, "Ann's hp after the battle's own fight", g.annInBattle().HP, 35)
	yard := g.beginFight(combat.OSRIC, "Yard", g.ann)
	g.leaveAnnWith(yard, 38)
	must.Succeed(t, entity.FirstError(g.EndNow(yard), g.EndNow(g.ford)))
	must.Equal(t, "her hp in the end", g.character(g.ann).HP, 38)
}

func TestAHeroKilledInAMeleeFightsNoMoreTurnsAndEarnsNoMoreXP(t *testing.T) {
	g := newGame(t)
	g.beginBattle()
	g.throw(g.PlayTurn, g.ford, "battle roll=87 50", "rally=1", "battle result=6", "foes=3", "wounds=4")
	yard := g.beginFight(combat.OSRIC, "Yard", g.ann)
	g.leaveAnnWith(yard, -10)
	must.Equal(t, "her condition, before the results are applied", g.annInBattle().Condition, battle.Killed)
	g.throw(g.PlayTurn, g.ford, "battle roll=50 50")
	must.Succeed(t, g.ApplyFight(yard))
	must.Succeed(t, g.OverruleOutcome(g.ford, battle.AttackerWins, ""))
	must.Succeed(t, g.EndNow(g.ford))
	ann := g.character(g.ann)
	must.Equal(t, "her status", ann.Status, roster.Dead)
	must.Equal(t, "her hp, her XP for three foes, and her gold", [3]int{ann.HP, ann.XP, ann.Gold}, [3]int{-10, 27, 0})
}

func TestWhatAFightDidLeavesTheBattleIfItIsOverruledOrDeleted(t *testing.T) {
	g := woundedHero(t)
	yard := g.beginFight(combat.OSRIC, "Yard", g.ann)
	g.leaveAnnWith(yard, -10)
	must.Succeed(t, g.OverruleFighter(yard, g.ann, d20.Ruling{HP: 7, Rise: true}, ""))
	must.Equal(t, "Ann's condition", g.annInBattle().Condition, battle.Present)
	must.Equal(t, "her hp", g.annInBattle().HP, 7)
	g.leaveAnnWith(yard, -3)
	must.Equal(t, "her condition when senseless", g.annInBattle().Condition, "down")
	must.Succeed(t, g.RemoveFight(yard))
	must.Hold(t, "she fights on with 30 hp", g.annInBattle().Fights() && g.annInBattle().HP == 30)
}

func TestDeathInTheBattleReachesTheFightAndCanBeOverruledThere(t *testing.T) {
	g := woundedHero(t)
	yard := g.beginFight(combat.OSRIC, "Yard", g.ann)
	ruling := battle.HeroRuling{Condition: battle.Killed, Stance: battle.Normal}
	must.Succeed(t, g.OverruleHero(g.ford, g.ann, ruling, ""))
	must.Equal(t, "Ann's fate", g.melee(yard).Fighter(g.ann).Fate, d20.Dead)
	g.refuses(desk.ErrNotEligible, func() error { return g.Heal(g.ann) })
	ruling.Condition, ruling.HP = battle.Present, 12
	must.Succeed(t, g.OverruleHero(g.ford, g.ann, ruling, ""))
	must.Succeed(t, entity.FirstError(g.ApplyFight(yard), g.EndNow(g.ford)))
	must.Equal(t, "her status", g.character(g.ann).Status, roster.Active)
	must.Equal(t, "her hp", g.character(g.ann).HP, 12)
}

func TestHitPointsSetOnTheSheetHoldEverywhere(t *testing.T) {
	g := woundedHero(t)
	yard := g.beginFight(combat.OSRIC, "Yard", g.ann)
	g.leaveAnnWith(yard, 22)
	everywhere := func() [3]int {
		return [3]int{g.character(g.ann).HP, g.annInBattle().HP, g.melee(yard).Fighter(g.ann).HP}
	}
	g.edit(g.ann, func(c *roster.Character) { c.Notes = "Limps." })
	must.Equal(t, "after another edit", everywhere(), [3]int{40, 22, 22})
	before := g.snapshot()
	must.Succeed(t, g.Heal(g.ann))
	must.Equal(t, "when healed", everywhere(), [3]int{40, 40, 40})
	g.undoesTo(before)
	g.edit(g.ann, func(c *roster.Character) { c.HP += 5 })
	must.Equal(t, "with 5 more", everywhere(), [3]int{27, 27, 27})
	g.reopen()
	must.Succeed(t, entity.FirstError(g.EndNow(g.ford), g.EndNow(yard)))
	must.Equal(t, "in the end", g.character(g.ann).HP, 27)
}

func TestAStatusSetOnTheSheetReachesTheBattleAndOutlastsIt(t *testing.T) {
	conditions := map[roster.Status]battle.Condition{
		roster.Dead: battle.Killed, roster.Captive: battle.Captured, roster.Retired: "absent",
	}
	for status, condition := range conditions {
		t.Run(string(status), func(t *testing.T) {
			g := woundedHero(t)
			g.setStatus(g.ann, status)
			must.Equal(t, "Ann's condition", g.annInBattle().Condition, condition)
			g.setStatus(g.ann, roster.Active)
			must.Hold(t, "she fights on with 30 hp", g.annInBattle().Fights() && g.annInBattle().HP == 30)
			g.setStatus(g.ann, status)
			g.throw(g.PlayTurn, g.ford, "battle roll=50 50")
			must.Succeed(t, g.EndNow(g.ford))
			must.Equal(t, "her status", g.character(g.ann).Status, status)
			must.Equal(t, "the aftermath's dice", len(g.battle().Aftermath.Result.Rolls), 0)
		})
	}
}

func TestADeathOnTheSheetIsWorkedIntoAPreviewedAftermath(t *testing.T) {
	g := newGame(t)
	g.win()
	g.setStatus(g.ann, roster.Dead)
	must.Succeed(t, g.ApplyAftermath(g.ford))
	must.Equal(t, "the gold that Ann would have found", g.character(g.ann).Gold, 0)
}

func TestALeaderKilledOnTheSheetNeedsASuccessor(t *testing.T) {
	g := newGame(t)
	g.beginBattle()
	g.setStatus(g.general, roster.Dead)
	g.wantOpen("attacker/successor")
}

func TestAPartPlayedTurnAsksNothingMoreOfTheDeadAndIsLeftToTheGM(t *testing.T) {
	g := woundedHero(t)
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	must.Succeed(t, g.PlayTurn(g.ford))
	g.scripted(func() error { return g.Retire(g.ann) })
	g.wantOpen("attacker/battle", "defender/battle")
	must.Succeed(t, g.AnswerBattle(g.ford, g.answers(g.battle().Pending.Open, "battle roll=50", "battle roll=50")))
	must.Equal(t, "what waits", g.battle().Pending, nil)
}

func TestAStatusSetOnTheSheetTakesAFighterOutInMidBlow(t *testing.T) {
	fates := map[roster.Status]d20.Fate{roster.Dead: d20.Dead, roster.Captive: d20.Yielded, roster.Retired: d20.Fled}
	for status, fate := range fates {
		t.Run(string(status), func(t *testing.T) {
			g := newGame(t)
			must.Succeed(t, g.SetDiceMode(ask.PlayersThrow))
			brawl := g.brawl()
			g.throw(g.StartMeleeRound, brawl, "initiative=6 1")
			must.Succeed(t, g.GiveMeleeOrder(brawl, attack))
			bo := g.add("Bo", roster.PC)
			affair := g.beginFight(combat.SouthSeas, "Affair", bo)
			must.Succeed(t, g.PlayDuelRound(affair, nil))
			must.Hold(t, "both fights wait for a die", g.melee(brawl).Waiting() && g.Campaign().Duels.Get(affair).Waiting())
			g.setStatus(g.ann, status)
			g.setStatus(bo, status)
			must.Equal(t, "Ann's fate", g.melee(brawl).Fighter(g.ann).Fate, fate)
			must.Equal(t, "Bo's fate", g.Campaign().Duels.Get(affair).Fighter(0).Fate, fate)
			must.Succeed(t, entity.FirstError(g.ApplyFight(brawl), g.ApplyFight(affair)))
			must.Equal(t, "her status", g.character(g.ann).Status, status)
		})
	}
}

func TestALastingWoundHealedOnTheSheetIsHealedInTheFight(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, func(c *roster.Character) { c.Wounds = []roster.Wound{{Condition: "sword-arm-cut", Stacks: 1}} })
	affair := g.beginFight(combat.SouthSeas, "Affair", g.ann)
	must.Succeed(t, g.HealWound(g.ann, "sword-arm-cut"))
	must.Equal(t, "Ann's conditions", len(g.Campaign().Duels.Get(affair).Fighter(0).Conditions), 0)
}

func TestASkirmishFollowsBothSheets(t *testing.T) {
	g := newGame(t)
	ambush, _ := g.ambush()
	g.throw(g.BeginFight, ambush, "initiative=9 2")
	state := func() string {
		s := g.Campaign().Skirmishes.Get(ambush)
		return s.FighterState(s.Fighter(g.ann))
	}
	g.hurt(g.ann, saga.Wound{Level: saga.Medium})
	must.Contain(t, state(), "1 Medium Wound")
	must.Succeed(t, g.Retire(g.ann))
	must.Equal(t, "Ann's state", state(), "retired")
	must.Succeed(t, g.ApplyFight(ambush))
	must.Equal(t, "her wounds", len(g.Campaign().SagaSheets.Get(g.ann).Health.Wounds), 1)
}

func TestNobodyIsActiveAtMinusTenHitPoints(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, func(c *roster.Character) { c.HP = -10 })
	must.Equal(t, "Ann's status", g.character(g.ann).Status, roster.Dead)
	g.setStatus(g.ann, roster.Active)
	must.Hold(t, "she is raised with 1 hp", g.character(g.ann).Status == roster.Active && g.character(g.ann).HP == 1)
}

func TestAUnitCutInMidBattleLosesOnlyTheMenThatItHasLeft(t *testing.T) {
	g := newGame(t)
	g.win()
	must.Succeed(t, g.EditUnit(g.blueFoot, "the count", infallible(func(u *army.Unit) { u.SetFull(35) })))
	blues := g.battle().Aftermath.Result.Sides[battle.Defender].Men()
	must.Equal(t, "of 30 dead and 10 wounded", [2]int{blues.Dead, blues.Wounded}, [2]int{30, 5})
	g.refusesSaying("had only 35 men", func() error {
		return g.EditCasualties(g.ford, battle.Defender, 0, func(t *battle.Troop) { t.Captured = 1 })
	})
	must.Succeed(t, g.ApplyAftermath(g.ford))
	must.Equal(t, "Blues", g.strength(g.blueFoot), [3]int{35, 0, 5})
}
