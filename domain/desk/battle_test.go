package desk_test

import (
	"testing"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/calendar"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
)

func (g *game) beginBattle() { g.throw(g.BeginBattle, g.ford, "preparation=1") }

// win has the Blues retreat with a loss of 40 men, for 10 Red AP. Ann fells
// three foes, takes 4 damage and finds 200 gp.
func (g *game) win() {
	g.beginBattle()
	must.Succeed(g.t, g.EditBattleOrders(g.ford, battle.Defender, func(o *battle.Orders) { o.Order = battle.Retreat }))
	g.throw(g.PlayTurn, g.ford, "battle roll=87 50", "rally=1", "battle result=6", "foes=3", "wounds=4")
	g.throw(g.ConcludeBattle, g.ford, "honours=1", "treasure=2")
}

func (g *game) strength(unit entity.ID) [3]int {
	u := g.Campaign().Units.Get(unit)
	return [3]int{u.Full, u.Present, u.Wounded}
}

func TestTheAftermathIsPreviewedThenAppliedExactlyOnce(t *testing.T) {
	g := newGame(t)
	start := g.Campaign()
	g.win()
	previewed := g.snapshot()
	must.Equal(t, "the roster in preview", previewed.Campaign.Characters, start.Characters)
	must.Equal(t, "the units in preview", previewed.Campaign.Units, start.Units)

	for range 2 {
		must.Succeed(t, g.ApplyAftermath(g.ford))
		ann, general := g.character(g.ann), g.character(g.general)
		must.Equal(t, "Ann's hp, XP and gold", [3]int{ann.HP, ann.XP, ann.Gold}, [3]int{36, 27, 200})
		must.Equal(t, "the general's XP", general.XP, 100)
		must.Equal(t, "Reds", g.strength(g.redFoot), [3]int{100, 91, 5})
		must.Equal(t, "Blues", g.strength(g.blueFoot), [3]int{100, 60, 10})
		g.refusesSaying("has been applied", func() error { return g.ApplyAftermath(g.ford) })
		g.undoesTo(previewed)
	}
}

func TestCapturedMenAreGoneButTheWoundedRecover(t *testing.T) {
	g := newGame(t)
	g.win()
	must.Succeed(t, g.SetWoundedCaptured(g.ford, battle.Defender, true))
	must.Succeed(t, g.ApplyAftermath(g.ford))
	must.Succeed(t, g.RecoverWounded(g.reds))
	must.Succeed(t, g.RecoverWounded(g.blues))
	must.Equal(t, "Reds", g.strength(g.redFoot), [3]int{100, 96, 0})
	must.Equal(t, "Blues", g.strength(g.blueFoot), [3]int{100, 60, 0})
}

func TestADeadLeadersArmyPassesToTheSuccessor(t *testing.T) {
	g := newGame(t)
	g.beginBattle()
	ruling := g.battle().Hero(g.general).Ruling()
	ruling.Condition = battle.Killed
	must.Succeed(t, g.OverruleHero(g.ford, g.general, ruling, ""))
	g.wantOpen("attacker/successor")
	must.Succeed(t, g.AnswerBattleAndRollRest(g.ford, nil))
	must.Succeed(t, g.OverruleOutcome(g.ford, battle.Draw, ""))
	must.Succeed(t, g.ConcludeBattle(g.ford))
	must.Succeed(t, g.ApplyAftermath(g.ford))
	must.Equal(t, "the leader", g.Campaign().Armies.Get(g.reds).Leader, g.ann)
	g.refuses(desk.ErrNotEligible, func() error { return g.Heal(g.general) })
}

func TestABattleKeepsTheSwitchesAndArmiesThatItBeganWith(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.SetSwitch("ap-on-roll", "on"))
	g.beginBattle()
	must.Succeed(t, g.SetSwitch("ap-on-roll", "off"))
	must.Succeed(t, g.EditUnit(g.blueFoot, "the count", infallible(func(u *army.Unit) { u.SetFull(5) })))
	g.reopen()
	g.throw(g.PlayTurn, g.ford, "battle roll=50 58", "battle result=4")
	g.wantAP(108, 100)
}

func TestNothingInARunningBattleCanBeDeleted(t *testing.T) {
	g := newGame(t)
	g.win()
	g.refuses(desk.ErrStillFighting, func() error { return g.RemoveCharacter(g.general) })
	g.refusesSaying("Ann is in the running battle Ford", func() error { return g.RemoveCharacter(g.ann) })
	g.refusesSaying("Blues is in the running battle Ford", func() error { return g.RemoveArmy(g.blues) })
	g.refusesSaying("Foot is in the running battle Ford", func() error { return g.RemoveUnit(g.redFoot) })
	before := g.snapshot()
	must.Succeed(t, g.RemoveBattle(g.ford))
	must.Succeed(t, g.RemoveCharacter(g.ann))
	must.Have(g.Undo())
	g.undoesTo(before)
}

func TestDeletingLeavesPastBattlesPrintableAndClearsSetUps(t *testing.T) {
	g := newGame(t)
	g.win()
	must.Succeed(t, g.ApplyAftermath(g.ford))
	planned := g.plan("Hill")
	summary := func() report.Document {
		return must.Have(report.Battle(g.battle(), g.snapshot().Logs[0], report.Copy{}))
	}
	before := summary()
	must.Succeed(t, g.RemoveCharacter(g.general))
	must.Equal(t, "the Reds' leader", g.Campaign().Armies.Get(g.reds).Leader, 0)
	must.Succeed(t, g.RemoveCharacter(g.ann))
	must.Succeed(t, g.RemoveArmy(g.reds))
	g.reopen()
	must.Equal(t, "the summary", summary(), before)
	must.Equal(t, "entrants", g.Campaign().Battles.Get(planned).Plan.Entrants, nil)
	g.refusesSaying("choose an army for the attacker", func() error { return g.BeginBattle(planned) })
}

func TestChoosingAnArmyEntersItsLeaderIfAPC(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.EditArmy(g.blues, "the leader", infallible(func(a *army.Army) { a.Leader = g.ann })))
	hill := g.plan("Hill")
	entrants := g.Campaign().Battles.Get(hill).Plan.Entrants
	must.Equal(t, "entrants", entrants, []battle.Entrant{{Character: g.ann, Side: battle.Defender}})
}

func TestReinforcementsAreAnArmyOrALine(t *testing.T) {
	g := newGame(t)
	for text, want := range map[string]int{"reds": 108, "40 militia": 40, "40 militia, 60 AP": 60} {
		must.Equal(t, text, must.Have(g.Reinforcements(text)).Points(g.Rules().Mass).Total(), want)
	}
	g.refusesSaying(`did you mean "Reds"`, func() error { return errorOf(g.Reinforcements("Redz")) })
}

func TestSurvivorsOfTypedReinforcementsJoinTheirSidesArmy(t *testing.T) {
	g := newGame(t)
	g.beginBattle()
	must.Succeed(t, g.OverruleOutcome(g.ford, battle.Nightfall, ""))
	today := g.Campaign().Settings.Today
	must.Succeed(t, g.NextDay(g.ford, battle.Night{Reinforcements: [2]army.Force{{}, must.Have(g.Reinforcements("100 Foot, 100 AP"))}}))
	must.Succeed(t, g.OverruleSide(g.ford, battle.Defender, 120, false, ""))
	must.Succeed(t, g.EndNow(g.ford))
	units := g.Campaign().Force(g.blues).Units
	must.Equal(t, "the Blues' units", len(units), 2)
	must.Equal(t, "the newcomers", g.strength(units[1].ID), [3]int{100, 60, 20})
	must.Equal(t, "the date", g.Campaign().Settings.Today, today+1)
}

func TestBadInputNamesItsCauseAndChangesNothing(t *testing.T) {
	g := newGame(t)
	g.refusesSaying("cannot fight itself", func() error {
		return g.EditBattlePlan(g.ford, "the armies", func(p *battle.Plan) { p.Sides[battle.Defender].Army = g.reds })
	})
	g.refusesSaying("not -5", func() error { return errorOf(g.AddUnit(g.reds, army.NewUnit("Ghosts", -5))) })
	g.refuses(entity.ErrNameTaken, func() error { return errorOf(g.AddCharacter(sheet(" ANN", roster.NPC))) })
	g.refusesSaying("another army is already called Reds", func() error { return errorOf(g.AddArmy(army.Army{Name: "reds"})) })
	g.refuses(entity.ErrNoName, func() error { return g.RenameBattle(g.ford, "") })
	g.refusesSaying("Ford has not begun", func() error { return g.PlayDay(g.ford) })
	g.refuses(battle.ErrGone, func() error { return g.PlayDay(999) })
	g.refusesSaying("a day of Frost", func() error { return g.SetCalendar(calendar.Text{Months: "Frost 10", Today: "11 Frost 1"}) })
	must.Succeed(t, g.Retire(g.ann))
	g.refuses(desk.ErrNothingToDo, func() error { return g.EnterParty(g.ford, battle.Attacker) })
}

func TestCopiesAreNumbered(t *testing.T) {
	g := newGame(t)
	last := must.Have(g.AddCopies(sheet("Orc", roster.Monster), 3))
	must.Equal(t, "the last of a band", g.character(last).Name, "Orc 3")
	twinID := must.Have(g.DuplicateArmy(g.reds))
	twin := g.Campaign().Force(twinID)
	must.Equal(t, "the duplicate army", twin.Army.Name, "Reds 2")
	must.Equal(t, "its leader", twin.Leader, nil)
	must.Equal(t, "its men", twin.Troops(), 100)
}
