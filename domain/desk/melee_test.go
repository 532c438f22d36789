package desk_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/school"
)

var strike = melee.Order{Move: melee.Attack}

func (g *table) edit(who entity.ID, edit func(*roster.Character)) {
	g.t.Helper()
	g.must(g.EditCharacter(who, "the sheet", func(c *roster.Character) error { edit(c); return nil }))
}

func (g *table) character(id entity.ID) *roster.Character { return g.Campaign().Characters.Get(id) }

func swordsman(c *roster.Character) {
	c.Arms.Weapon, c.Arms.Proficient = "long sword", []string{"long sword"}
}

// brawl begins a melee of Ann, who has a sword and hits on 7, against the General, who is run by Muster.
func (g *table) brawl() entity.ID {
	g.t.Helper()
	g.edit(g.ann, swordsman)
	id := g.id(g.AddFight(combat.OSRIC, "Brawl"))
	g.must(errors.Join(g.EnterMelee(id, 0, g.ann), g.EnterMelee(id, 1, g.general), g.BeginFight(id)))
	return id
}

func (g *table) fray(id entity.ID) *melee.Melee { return g.Campaign().Melees.Get(id) }

func (g *table) answerMelee(id entity.ID, faces ...string) {
	g.t.Helper()
	replies := ask.Replies{}
	for i, q := range g.fray(id).Pending.Open {
		replies[q.Key] = faces[i]
	}
	g.must(g.AnswerFight(id, replies))
}

func TestAnOrderAndItsThrownDiceAreOneUndoStepAcrossRestarts(t *testing.T) {
	g := newTable(t)
	g.must(g.SetDiceMode(ask.PlayersThrow))
	id := g.brawl()
	g.scripted("1 6 1", func() error { return g.OpenRound(id) })
	before := g.records()
	logged, err := g.FightLog(id)
	g.must(err)

	g.must(g.Order(id, strike))
	for _, face := range []string{"7", "8"} {
		waiting := g.records()
		g.reopen()
		must.Equal(t, "after a restart", g.records(), waiting)
		g.refuses("waits for an answer", func() error { return g.Order(id, strike) })
		g.answerMelee(id, face)
	}
	must.Equal(t, "the General's hp", g.fray(id).Fighter(g.general).HP, 32)
	g.step(g.Undo())
	must.Equal(t, "after undo", g.records(), before)
	log, err := g.FightLog(id)
	g.must(err)
	must.Equal(t, "the log after undo", log, logged)
}

func TestAMeleeKeepsItsRulesAndItsResultsAreAppliedOnce(t *testing.T) {
	g := newTable(t)
	id := g.brawl()
	g.must(g.SetSwitch("prone", "off"))
	g.must(g.OverruleFighter(id, g.general, d20.Ruling{HP: 6, Add: "prone"}, ""))
	g.reopen()
	g.scripted("6 1", func() error { return g.OpenRound(id) })
	must.Equal(t, "what Ann needs, by the house rule", g.fray(id).Choices(strike)[0].Roll.Need(), 5)
	g.refuses("still being fought", func() error { return g.ApplyFight(id) })
	g.refuses("running melee Brawl", func() error { return g.RemoveCharacter(g.general) })
	g.scripted("5 8", func() error { return g.Order(id, strike) })
	over := g.records()

	g.must(g.ApplyFight(id))
	must.Equal(t, "the General", g.character(g.general).Status, roster.Dead)
	annals := g.annals(g.ann)
	must.Equal(t, "the chronicle", annals[len(annals)-1].Text, "Ann beats General (Brawl).")
	g.refuses("have been applied", func() error { return g.ApplyFight(id) })
	g.step(g.Undo())
	must.Equal(t, "after undo", g.records(), over)

	g.must(errors.Join(g.SpareDying(id, g.general, true), g.ApplyFight(id)))
	must.Equal(t, "the spared General's hp", g.character(g.general).HP, -2)
	g.must(g.RemoveCharacter(g.general))
	g.reopen()
	_, err := report.Melee(g.fray(id), nil, report.Copy{})
	g.must(err)
}

func TestSubdualDamageComesBackByTheHourAndOnlyOnce(t *testing.T) {
	g := newTable(t)
	g.edit(g.general, func(c *roster.Character) { c.HP, c.Arms.Subdual = 30, 4 })
	id := g.brawl()
	g.scripted("6 1", func() error { return g.OpenRound(id) })
	g.scripted("7 6 1 6 1", func() error {
		return g.Order(id, melee.Order{Move: melee.Attack, Circumstances: melee.Circumstances{Subdue: true}})
	})
	g.must(errors.Join(g.RestHours(g.general, 4), g.PartFight(id, ""), g.ApplyFight(id), g.RestHours(g.general, 1)))
	must.Equal(t, "hp after an hour", g.character(g.general).HP, 29)
	g.must(g.Advance(0, 1))
	must.Equal(t, "hp after a day", g.character(g.general).HP, 31)
}

func TestMysticMedicineCostsHerbsAndWorksOnceADayUntilItLapses(t *testing.T) {
	const medicine = "Mystic Medicine"
	g := newTable(t)
	g.edit(g.ann, func(c *roster.Character) { c.Class, c.Gold, c.HP = "kung-fu-monk", 60, 38 })
	g.edit(g.general, func(c *roster.Character) { c.HP = 10 })
	treat := func(who entity.ID, thrown string) func() error {
		return func() error { _, err := g.Treat(g.ann, who, thrown); return err }
	}
	g.refuses("has not mastered", treat(g.general, ""))
	g.learn(g.ann, school.Grant, medicine, "")
	g.refuses("d3", treat(g.general, "4"))
	before := g.records()
	g.must(treat(g.general, "3")())
	must.Equal(t, "hp and gold", [2]int{g.character(g.general).HP, g.character(g.ann).Gold}, [2]int{17, 35})
	g.step(g.Undo())
	must.Equal(t, "after undo", g.records(), before)
	g.step(g.Redo())

	g.reopen()
	g.refuses("once a day", treat(g.general, ""))
	g.must(treat(g.ann, "1")())
	must.Equal(t, "her own hp and gold", [2]int{g.character(g.ann).HP, g.character(g.ann).Gold}, [2]int{40, 10})
	g.must(g.Advance(0, 1))
	g.refuses("herbs worth 25 gp", treat(g.general, ""))
	g.edit(g.ann, func(c *roster.Character) { c.Gold = 50 })
	g.must(treat(g.general, "1")())
	must.Equal(t, "hp the next day", g.character(g.general).HP, 22)

	g.learn(g.ann, school.Lapse, medicine, "")
	g.refuses("let it lapse", treat(g.ann, ""))
	must.Equal(t, "her techniques in a fight", len(g.Combatant(g.ann).Techniques), 0)
}

// challenged has Ann, down to 30 hit points in the battle, challenge a champion.
func challenged(t *testing.T) *table {
	t.Helper()
	g := newTable(t)
	g.edit(g.ann, swordsman)
	g.throw(g.BeginBattle, "1")
	g.wound(30)
	g.must(g.TakeStance(g.ford, g.ann, battle.Heroic))
	g.throw(func(id entity.ID) error { return g.Challenge(id, g.ann, 0) }, "1 3")
	return g
}

func (g *table) wound(hp int) {
	g.t.Helper()
	ruling := g.battle().Hero(g.ann).Ruling()
	ruling.HP = hp
	g.must(g.OverruleHero(g.ford, g.ann, ruling, ""))
}

func (g *table) meeting() battle.Fight { return g.battle().State.Fights[0] }

// fought opens the battle's fight as a melee, and rules that it leaves Ann and her foe so many hit points.
func (g *table) fought(ann, foe int) entity.ID {
	g.t.Helper()
	board := g.id(g.OpenEncounter(g.ford, 1, combat.OSRIC, 0))
	g.must(g.BeginFight(board))
	must.Equal(g.t, "the hp that Ann brings", g.fray(board).Fighter(g.ann).HP, 30)
	g.must(g.OverruleFighter(board, g.ann, d20.Ruling{HP: ann}, ""))
	g.must(g.OverruleFighter(board, g.meeting().Against, d20.Ruling{HP: foe}, ""))
	return board
}

func TestAMeleesEndingReachesTheBattle(t *testing.T) {
	for name, c := range map[string]struct {
		ann, foe  int
		end       func(g *table, board entity.ID) error
		result    battle.FightResult
		condition battle.Condition
		hp        int
	}{
		"a kill":         {22, -10, nil, battle.FoeSlain, battle.Present, 22},
		"a foe bleeding": {22, -1, nil, battle.FoeSlain, battle.Present, 22},
		"a foe spared":   {22, -1, func(g *table, id entity.ID) error { return g.SpareDying(id, g.meeting().Against, true) }, battle.FoeCaptured, battle.Present, 22},
		"a foe who runs": {22, 1, func(g *table, id entity.ID) error { return g.QuitFight(id, g.meeting().Against, d20.Fled) }, battle.Parted, battle.Present, 22},
		"Ann felled":     {-3, 1, nil, battle.HeroCaptured, battle.Captured, 1},
		"Ann killed":     {-10, 1, nil, battle.HeroKilled, battle.Killed, 0},
	} {
		t.Run(name, func(t *testing.T) {
			g := challenged(t)
			board := g.fought(c.ann, c.foe)
			if c.end != nil {
				g.must(c.end(g, board))
			}
			before := g.records()
			g.must(g.ApplyFight(board))
			h, foe := g.battle().Hero(g.ann), g.character(g.meeting().Against)
			must.Equal(t, "the result", g.meeting().Result, c.result)
			must.Equal(t, "Ann in the battle", h.Condition, c.condition)
			must.Equal(t, "her hp there and on the roster", [2]int{h.HP, g.character(g.ann).HP}, [2]int{c.hp, 40})
			must.Equal(t, "XP is earned", g.meeting().XP > 0, c.result == battle.FoeSlain || c.result == battle.FoeCaptured)
			must.Equal(t, "the foe stays, as a captive", foe != nil && foe.Status == roster.Captive, c.result == battle.FoeCaptured)
			must.Equal(t, "the foe is gone", foe == nil, c.result != battle.FoeCaptured)
			g.step(g.Undo())
			must.Equal(t, "after undo", g.records(), before)
		})
	}
}

func TestAFightsWoundsAndXPReachTheAftermathAndTheSummary(t *testing.T) {
	for _, game := range []combat.Game{combat.OSRIC, combat.SouthSeas} {
		g := challenged(t)
		// A level-4 foe is worth 75 XP and 3 for each of 20 hit points.
		rook := sheet("Rook", roster.NPC)
		rook.HP = 1
		board := g.id(g.OpenEncounter(g.ford, 1, game, g.id(g.AddCharacter(rook))))
		foe := g.meeting().Against
		g.must(errors.Join(g.BeginFight(board), g.OverruleFighter(board, g.ann, d20.Ruling{HP: 22}, ""), g.OverruleFighter(board, foe, d20.Ruling{HP: -10}, ""), g.ApplyFight(board)))
		must.Equal(t, "Rook", g.character(foe).Status, roster.Dead)
		g.must(errors.Join(g.OverruleOutcome(g.ford, battle.Draw, ""), g.Conclude(g.ford), g.ApplyAftermath(g.ford)))
		must.Equal(t, "Ann's hp and XP", [2]int{g.character(g.ann).HP, g.character(g.ann).XP}, [2]int{22, 135})
		log, err := g.BattleLog(g.ford)
		g.must(err)
		summary, err := report.Battle(g.battle(), log, report.Copy{})
		if g.must(err); !strings.Contains(fmt.Sprint(summary), "Slew Rook") {
			t.Errorf("the summary under %s leaves the fight out: %v", game, summary)
		}
	}
}

func TestMusterPlaysAFightOutAsOneStep(t *testing.T) {
	for _, game := range []combat.Game{combat.OSRIC, combat.SouthSeas} {
		g := challenged(t)
		before := g.records()
		g.must(g.PlayEncounter(g.ford, 1, game, 0))
		must.Equal(t, "fights waiting", len(g.battle().Unfought()), 0)
		must.Equal(t, "the fight on the board", g.Campaign().Fight(g.meeting().Board).Phase, combat.Applied)
		g.step(g.Undo())
		must.Equal(t, "after undo", g.records(), before)
	}
}

func TestABattleGoesOnWhileItsFightIsOnTheBoard(t *testing.T) {
	g := challenged(t)
	board := g.fought(22, -10)
	g.refuses("already on the board", func() error { return g.PlayEncounter(g.ford, 1, combat.OSRIC, 0) })
	g.refuses("is on the board", func() error { return g.ResolveFight(g.ford, 1, battle.FightReport{Result: battle.Parted}) })
	g.wound(5)
	g.must(g.ApplyFight(board))
	must.Equal(t, "Ann's hp, as she lived through the fight", g.battle().Hero(g.ann).HP, 1)
}

func TestAFightWhoseBattleIsDeletedIsAnOrdinaryOne(t *testing.T) {
	g := challenged(t)
	board := g.fought(22, -10)
	g.must(errors.Join(g.RemoveBattle(g.ford), g.ApplyFight(board)))
	must.Equal(t, "Ann's hp", g.character(g.ann).HP, 32)
}

func TestAFightDeletedFromTheBoardWaitsAgainAndLeavesNoChampionBehind(t *testing.T) {
	g := challenged(t)
	rook, nameless := g.id(g.AddCharacter(sheet("Rook", roster.NPC))), g.meeting()
	reopen := func(foe entity.ID, name string, onRoster int) {
		t.Helper()
		g.must(g.RemoveFight(g.id(g.OpenEncounter(g.ford, 1, combat.OSRIC, foe))))
		must.Equal(t, "the foe", g.meeting().Foe, name)
		must.Equal(t, "the roster", len(g.Campaign().Characters.All()), onRoster)
	}
	reopen(0, nameless.Foe, 4)
	reopen(0, nameless.Foe, 4)
	reopen(rook, "Rook", 3)
	reopen(0, "a level-4 foe", 4)
	g.must(g.ResolveFight(g.ford, 1, battle.FightReport{Result: battle.Parted}))
	must.Equal(t, "the roster", len(g.Campaign().Characters.All()), 3)
}
