package desk_test

import (
	"fmt"
	"testing"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/school"
)

var attack = melee.Order{Move: melee.Attack}

// strike has the fighter whose turn it is attack.
func (g *game) strike(id entity.ID, replies ...string) {
	g.t.Helper()
	g.scripted(func() error { return g.GiveMeleeOrder(id, attack) }, replies...)
}

func swordsman(c *roster.Character) {
	c.Arms.Weapon = "long sword"
	c.Arms.Proficient = []string{"long sword"}
}

// brawl begins a melee of Ann, who has a sword and hits on 7, against the General, who is run by Muster.
func (g *game) brawl() entity.ID {
	g.t.Helper()
	g.edit(g.ann, swordsman)
	id := must.Have(g.AddFight(combat.OSRIC, "Brawl"))
	must.Succeed(g.t, g.EnterMelee(id, 0, g.ann))
	must.Succeed(g.t, g.EnterMelee(id, 1, g.general))
	must.Succeed(g.t, g.BeginFight(id))
	return id
}

func (g *game) melee(id entity.ID) *melee.Melee { return g.Campaign().Melees.Get(id) }

func TestAnOrderAndItsThrownDiceAreOneUndoStepAcrossRestarts(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.SetDiceMode(ask.PlayersThrow))
	id := g.brawl()
	g.throw(g.StartMeleeRound, id, "initiative=1 6", "unarmed attack=1")
	before := g.snapshot()

	must.Succeed(t, g.GiveMeleeOrder(id, attack))
	for _, reply := range []string{"attack=7", "damage=8"} {
		waiting := g.snapshot()
		g.reopen()
		must.Equal(t, "after a restart", g.snapshot(), waiting)
		g.refusesSaying("waits for an answer", func() error { return g.GiveMeleeOrder(id, attack) })
		must.Succeed(t, g.AnswerFight(id, g.answers(g.melee(id).Pending.Open, reply)))
	}
	must.Equal(t, "the General's hp", g.melee(id).Fighter(g.general).HP, 32)
	g.undoesTo(before)
}

func TestAMeleeKeepsItsRulesAndItsResultsAreAppliedOnce(t *testing.T) {
	g := newGame(t)
	id := g.brawl()
	must.Succeed(t, g.SetSwitch("prone", "off"))
	must.Succeed(t, g.OverruleFighter(id, g.general, d20.Ruling{HP: 6, Add: "prone"}, ""))
	g.reopen()
	g.throw(g.StartMeleeRound, id, "initiative=6 1")
	must.Equal(t, "what Ann needs, by the house rule", g.melee(id).Choices(attack)[0].Roll.Need(), 5)
	g.refusesSaying("still being fought", func() error { return g.ApplyFight(id) })
	g.refuses(desk.ErrStillFighting, func() error { return g.RemoveCharacter(g.general) })
	g.strike(id, "attack=5", "damage=8")
	over := g.snapshot()

	must.Succeed(t, g.ApplyFight(id))
	must.Equal(t, "the General", g.character(g.general).Status, roster.Dead)
	annals := g.entries(g.ann)
	must.Equal(t, "the chronicle", annals[len(annals)-1].Text, "Ann beats General (Brawl).")
	g.refusesSaying("have been applied", func() error { return g.ApplyFight(id) })
	g.undoesTo(over)

	must.Succeed(t, g.SpareDying(id, g.general, true))
	must.Succeed(t, g.ApplyFight(id))
	must.Equal(t, "the spared General's hp", g.character(g.general).HP, -2)
	must.Succeed(t, g.RemoveCharacter(g.general))
	g.reopen()
	must.Have(report.Melee(g.melee(id), nil, report.Copy{}))
}

func TestSubdualDamageComesBackByTheHourAndOnlyOnce(t *testing.T) {
	g := newGame(t)
	g.edit(g.general, func(c *roster.Character) {
		c.HP = 30
		c.Arms.Subdual = 4
	})
	id := g.brawl()
	g.throw(g.StartMeleeRound, id, "initiative=6 1")
	subdue := melee.Order{Move: melee.Attack, Circumstances: melee.Circumstances{Subdue: true}}
	g.scripted(func() error { return g.GiveMeleeOrder(id, subdue) }, "attack=7", "damage=6", "unarmed attack=1", "initiative=6 1")
	must.Succeed(t, g.RestHours(g.general, 4))
	must.Succeed(t, g.PartFight(id, ""))
	must.Succeed(t, g.ApplyFight(id))
	must.Succeed(t, g.RestHours(g.general, 1))
	must.Equal(t, "hp after an hour", g.character(g.general).HP, 29)
	must.Succeed(t, g.AdvanceTime(0, 1))
	must.Equal(t, "hp after a day", g.character(g.general).HP, 32)
}

func TestMysticMedicineCostsHerbsAndWorksOnceADayUntilItLapses(t *testing.T) {
	const medicine = "Mystic Medicine"
	g := newGame(t)
	g.edit(g.ann, func(c *roster.Character) {
		c.Class = "kung-fu-monk"
		c.Gold = 60
		c.HP = 38
	})
	g.edit(g.general, func(c *roster.Character) { c.HP = 10 })
	treat := func(who entity.ID, thrown string) func() error {
		return func() error { return errorOf(g.Treat(g.ann, who, thrown)) }
	}
	g.refusesSaying("has not mastered", treat(g.general, ""))
	g.learn(g.ann, school.RecordKnown, medicine)
	g.refusesSaying("d3", treat(g.general, "4"))
	before := g.snapshot()
	must.Succeed(t, treat(g.general, "3")())
	must.Equal(t, "hp and gold", [2]int{g.character(g.general).HP, g.character(g.ann).Gold}, [2]int{17, 35})
	g.undoesTo(before)
	must.Have(g.Redo())

	g.reopen()
	g.refusesSaying("once a day", treat(g.general, ""))
	must.Succeed(t, treat(g.ann, "1")())
	must.Equal(t, "her own hp and gold", [2]int{g.character(g.ann).HP, g.character(g.ann).Gold}, [2]int{40, 10})
	must.Succeed(t, g.AdvanceTime(0, 1))
	g.refusesSaying("herbs worth 25 gp", treat(g.general, ""))
	g.edit(g.ann, func(c *roster.Character) { c.Gold = 50 })
	must.Succeed(t, treat(g.general, "1")())
	must.Equal(t, "hp the next day", g.character(g.general).HP, 23)

	g.learn(g.ann, school.Lapse, medicine)
	g.refusesSaying("let it lapse", treat(g.ann, ""))
	must.Equal(t, "her techniques in a fight", len(g.Combatant(g.ann).Techniques), 0)
}

// challenged has Ann, down to 30 hit points in the battle, challenge a champion.
func challenged(t *testing.T) *game {
	t.Helper()
	g := newGame(t)
	g.edit(g.ann, swordsman)
	g.beginBattle()
	g.wound(30)
	must.Succeed(t, g.TakeStance(g.ford, g.ann, battle.Heroic))
	g.scripted(func() error { return g.Challenge(g.ford, g.ann, 0) }, "accepted=1", "level of the foe=3")
	return g
}

func (g *game) wound(hp int) {
	g.t.Helper()
	ruling := g.battle().Hero(g.ann).Ruling()
	ruling.HP = hp
	must.Succeed(g.t, g.OverruleHero(g.ford, g.ann, ruling, ""))
}

func (g *game) encounter() battle.Fight { return g.battle().State.Fights[0] }

// fought opens the battle's fight as a melee, and rules that it leaves Ann and her foe so many hit points.
func (g *game) fought(ann, foe int) entity.ID {
	g.t.Helper()
	board := must.Have(g.OpenEncounter(g.ford, 1, combat.OSRIC, 0))
	must.Succeed(g.t, g.BeginFight(board))
	must.Equal(g.t, "the hp that Ann brings", g.melee(board).Fighter(g.ann).HP, 30)
	must.Succeed(g.t, g.OverruleFighter(board, g.ann, d20.Ruling{HP: ann}, ""))
	must.Succeed(g.t, g.OverruleFighter(board, g.encounter().Against, d20.Ruling{HP: foe}, ""))
	return board
}

func TestAMeleesEndingReachesTheBattle(t *testing.T) {
	spare := func(g *game, id entity.ID) error { return g.SpareDying(id, g.encounter().Against, true) }
	flee := func(g *game, id entity.ID) error { return g.QuitFight(id, g.encounter().Against, d20.Fled) }
	for name, c := range map[string]struct {
		ann, foe  int
		end       func(g *game, board entity.ID) error
		result    battle.FightResult
		condition battle.Condition
		hp        int
	}{
		"a kill":         {22, -10, nil, battle.FoeSlain, battle.Present, 22},
		"a foe bleeding": {22, -1, nil, battle.FoeSlain, battle.Present, 22},
		"a foe spared":   {22, -1, spare, battle.FoeCaptured, battle.Present, 22},
		"a foe who runs": {22, 1, flee, battle.Parted, battle.Present, 22},
		"Ann felled":     {-3, 1, nil, battle.HeroCaptured, battle.Captured, 1},
		"Ann killed":     {-10, 1, nil, battle.HeroKilled, battle.Killed, 0},
	} {
		t.Run(name, func(t *testing.T) {
			g := challenged(t)
			board := g.fought(c.ann, c.foe)
			if c.end != nil {
				must.Succeed(t, c.end(g, board))
			}
			before := g.snapshot()
			must.Succeed(t, g.ApplyFight(board))
			h, foe := g.battle().Hero(g.ann), g.character(g.encounter().Against)
			must.Equal(t, "the result", g.encounter().Result, c.result)
			must.Equal(t, "Ann in the battle", h.Condition, c.condition)
			must.Equal(t, "her hp there and on the roster", [2]int{h.HP, g.character(g.ann).HP}, [2]int{c.hp, 40})
			must.Equal(t, "XP is earned", g.encounter().XP > 0, c.result == battle.FoeSlain || c.result == battle.FoeCaptured)
			must.Equal(t, "the foe stays, as a captive", foe != nil && foe.Status == roster.Captive, c.result == battle.FoeCaptured)
			must.Equal(t, "the foe is gone", foe == nil, c.result != battle.FoeCaptured)
			g.undoesTo(before)
		})
	}
}

func TestAFightsWoundsAndXPReachTheAftermathAndTheSummary(t *testing.T) {
	for _, game := range []combat.Game{combat.OSRIC, combat.SouthSeasMelee, combat.SouthSeas} {
		g := challenged(t)
		// A level-4 foe is worth 75 XP and 3 for each of 20 hit points.
		rook := sheet("Rook", roster.NPC)
		rook.HP = 1
		board := must.Have(g.OpenEncounter(g.ford, 1, game, must.Have(g.AddCharacter(rook))))
		foe := g.encounter().Against
		must.Succeed(t, g.BeginFight(board))
		must.Succeed(t, g.OverruleFighter(board, g.ann, d20.Ruling{HP: 22}, ""))
		must.Succeed(t, g.OverruleFighter(board, foe, d20.Ruling{HP: -10}, ""))
		must.Succeed(t, g.ApplyFight(board))
		must.Equal(t, "Rook", g.character(foe).Status, roster.Dead)
		must.Succeed(t, g.OverruleOutcome(g.ford, battle.Draw, ""))
		must.Succeed(t, g.ConcludeBattle(g.ford))
		must.Succeed(t, g.ApplyAftermath(g.ford))
		must.Equal(t, "Ann's hp and XP", [2]int{g.character(g.ann).HP, g.character(g.ann).XP}, [2]int{22, 135})
		summary := must.Have(report.Battle(g.battle(), must.Have(g.BattleLog(g.ford)), report.Copy{}))
		must.Contain(t, fmt.Sprint(summary), "Slew Rook")
	}
}

func TestMusterPlaysAFightOutAsOneStep(t *testing.T) {
	for _, game := range []combat.Game{combat.OSRIC, combat.SouthSeasMelee, combat.SouthSeas} {
		g := challenged(t)
		before := g.snapshot()
		must.Succeed(t, g.PlayEncounter(g.ford, 1, game, 0))
		must.Equal(t, "fights waiting", len(g.battle().WaitingFights()), 0)
		must.Equal(t, "the fight on the board", g.Campaign().FightSummary(g.encounter().Board).Phase, combat.Applied)
		g.undoesTo(before)
	}
}

func TestABattleGoesOnWhileItsFightIsOnTheBoard(t *testing.T) {
	g := challenged(t)
	board := g.fought(22, -10)
	g.refuses(desk.ErrOnBoard, func() error { return g.PlayEncounter(g.ford, 1, combat.OSRIC, 0) })
	g.refuses(desk.ErrOnBoard, func() error { return g.ResolveEncounter(g.ford, 1, battle.FightReport{Result: battle.Parted}) })
	must.Equal(t, "Ann's hp in the battle", g.battle().Hero(g.ann).HP, 22)
	g.wound(5)
	must.Succeed(t, g.ApplyFight(board))
	must.Equal(t, "her hp, with the fight's wounds counted once", g.battle().Hero(g.ann).HP, 5)
}

func TestAFightWhoseBattleIsDeletedIsAnOrdinaryOne(t *testing.T) {
	g := challenged(t)
	board := g.fought(22, -10)
	must.Succeed(t, g.RemoveBattle(g.ford))
	must.Succeed(t, g.ApplyFight(board))
	must.Equal(t, "Ann's hp", g.character(g.ann).HP, 32)
}

func TestAFightDeletedFromTheBoardWaitsAgainAndLeavesNoChampionBehind(t *testing.T) {
	g := challenged(t)
	rook, nameless := g.add("Rook", roster.NPC), g.encounter()
	reopen := func(foe entity.ID, name string) {
		t.Helper()
		must.Succeed(t, g.RemoveFight(must.Have(g.OpenEncounter(g.ford, 1, combat.OSRIC, foe))))
		must.Equal(t, "the foe", g.encounter().Foe, name)
		must.Equal(t, "the roster", len(g.Campaign().Characters.All()), 3)
	}
	reopen(0, nameless.Foe)
	reopen(0, nameless.Foe)
	reopen(rook, "Rook")
	reopen(0, "a level-4 foe")
	must.Succeed(t, g.ResolveEncounter(g.ford, 1, battle.FightReport{Result: battle.Parted}))
	must.Equal(t, "the roster", len(g.Campaign().Characters.All()), 3)
}
