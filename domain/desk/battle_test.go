package desk_test

import (
	"testing"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
)

// win has the Blues retreat with a loss of 40 men, for 10 Red AP. Ann fells
// three foes, takes 4 damage and finds 200 gp.
func (g *table) win() {
	g.throw(g.BeginBattle, "1")
	g.must(g.Command(g.ford, battle.Defender, func(o *battle.Orders) { o.Order = battle.Retreat }))
	g.throw(g.PlayTurn, "87 50 1 6 3 4")
	g.throw(g.Conclude, "1 2")
}

func (g *table) strength(unit entity.ID) [3]int {
	u := g.Campaign().Units.Get(unit)
	return [3]int{u.Full, u.Present, u.Wounded}
}

func TestTheAftermathIsPreviewedThenAppliedExactlyOnce(t *testing.T) {
	g := newTable(t)
	start := g.Campaign()
	g.win()
	previewed := g.snapshot()
	must.Equal(t, "the roster in preview", previewed.Campaign.Characters, start.Characters)
	must.Equal(t, "the units in preview", previewed.Campaign.Units, start.Units)

	for range 2 {
		g.must(g.ApplyAftermath(g.ford))
		ann, general := g.Campaign().Characters.Get(g.ann), g.Campaign().Characters.Get(g.general)
		must.Equal(t, "Ann's hp, XP and gold", [3]int{ann.HP, ann.XP, ann.Gold}, [3]int{36, 27, 200})
		must.Equal(t, "the general's XP", general.XP, 100)
		must.Equal(t, "Reds", g.strength(g.redFoot), [3]int{100, 91, 5})
		must.Equal(t, "Blues", g.strength(g.blueFoot), [3]int{100, 60, 10})
		g.refuses("has been applied", func() error { return g.ApplyAftermath(g.ford) })
		g.step(g.Undo())
		must.Equal(t, "after undo", g.snapshot(), previewed)
	}
}

func TestCapturedMenAreGoneButTheWoundedRecover(t *testing.T) {
	g := newTable(t)
	g.win()
	g.must(g.TakeWounded(g.ford, battle.Defender, true))
	g.must(g.ApplyAftermath(g.ford))
	g.must(g.RecoverWounded(g.reds))
	g.must(g.RecoverWounded(g.blues))
	must.Equal(t, "Reds", g.strength(g.redFoot), [3]int{100, 96, 0})
	must.Equal(t, "Blues", g.strength(g.blueFoot), [3]int{100, 60, 0})
}

func TestADeadLeadersArmyPassesToTheSuccessor(t *testing.T) {
	g := newTable(t)
	g.throw(g.BeginBattle, "1")
	ruling := g.battle().Hero(g.general).Ruling()
	ruling.Condition = battle.Killed
	g.must(g.OverruleHero(g.ford, g.general, ruling, ""))
	g.wantOpen("attacker/successor")
	g.must(g.RollRest(g.ford, nil))
	g.must(g.OverruleOutcome(g.ford, battle.Draw, ""))
	g.must(g.Conclude(g.ford))
	g.must(g.ApplyAftermath(g.ford))
	must.Equal(t, "the leader", g.Campaign().Armies.Get(g.reds).Leader, g.ann)
	g.refuses("General is dead", func() error { return g.Heal(g.general) })
}

func TestABattleKeepsTheSwitchesAndArmiesThatItBeganWith(t *testing.T) {
	g := newTable(t)
	g.must(g.SetSwitch("ap-on-roll", "on"))
	g.throw(g.BeginBattle, "1")
	g.must(g.SetSwitch("ap-on-roll", "off"))
	g.must(g.EditUnit(g.blueFoot, "the count", func(u *army.Unit) error { u.SetFull(5); return nil }))
	g.reopen()
	g.throw(g.PlayTurn, "50 58 4")
	g.wantAP(108, 100)
}

func TestNothingInARunningBattleCanBeDeleted(t *testing.T) {
	g := newTable(t)
	g.win()
	for who, remove := range map[string]func() error{
		"Ann": func() error { return g.RemoveCharacter(g.ann) }, "General": func() error { return g.RemoveCharacter(g.general) },
		"Blues": func() error { return g.RemoveArmy(g.blues) }, "Foot": func() error { return g.RemoveUnit(g.redFoot) },
	} {
		g.refuses(who+" is in the running battle Ford", remove)
	}
	before := g.snapshot()
	g.must(g.RemoveBattle(g.ford))
	g.must(g.RemoveCharacter(g.ann))
	g.step(g.Undo())
	g.step(g.Undo())
	must.Equal(t, "after undo", g.snapshot(), before)
}

func TestDeletingLeavesPastBattlesPrintableAndClearsSetUps(t *testing.T) {
	g := newTable(t)
	g.win()
	g.must(g.ApplyAftermath(g.ford))
	planned := g.plan("Hill")
	summary := func() report.Document {
		doc, err := report.Battle(g.battle(), g.snapshot().Logs[0], report.Copy{})
		g.must(err)
		return doc
	}
	before := summary()
	g.must(g.RemoveCharacter(g.general))
	must.Equal(t, "the Reds' leader", g.Campaign().Armies.Get(g.reds).Leader, 0)
	g.must(g.RemoveCharacter(g.ann))
	g.must(g.RemoveArmy(g.reds))
	g.reopen()
	must.Equal(t, "the summary", summary(), before)
	must.Equal(t, "entrants", g.Campaign().Battles.Get(planned).Plan.Entrants, nil)
	g.refuses("choose an army for the attacker", func() error { return g.BeginBattle(planned) })
}

func TestChoosingAnArmyEntersItsLeaderIfAPC(t *testing.T) {
	g := newTable(t)
	g.must(g.EditArmy(g.blues, "the leader", func(a *army.Army) error { a.Leader = g.ann; return nil }))
	hill := g.plan("Hill")
	must.Equal(t, "entrants", g.Campaign().Battles.Get(hill).Plan.Entrants, []battle.Entrant{{Character: g.ann, Side: battle.Defender}})
}

func TestASetUpWarnsOfThoseStillInARunningBattle(t *testing.T) {
	g := newTable(t)
	g.must(g.BeginBattle(g.ford))
	hill := g.plan("Hill")
	must.Equal(t, "warnings", g.Overlaps(&g.Campaign().Battles.Get(hill).Plan), []string{"Ford is still running, and its losses have not yet reached Reds, Blues and Ann."})
}

func TestReinforcementsAreAnArmyOrALine(t *testing.T) {
	g := newTable(t)
	for text, want := range map[string]int{"reds": 108, "40 militia": 40, "40 militia, 60 AP": 60} {
		f, err := g.Reinforcements(text)
		g.must(err)
		must.Equal(t, text, f.Points(g.Rules().Mass).Total(), want)
	}
	g.refuses(`did you mean "Reds"`, func() error { _, err := g.Reinforcements("Redz"); return err })
}

func TestBadInputNamesItsCauseAndChangesNothing(t *testing.T) {
	g := newTable(t)
	for cause, action := range map[string]func() error{
		"cannot fight itself": func() error {
			return g.Replan(g.ford, "the armies", func(p *battle.Plan) { p.Sides[battle.Defender].Army = g.reds })
		},
		"there is no party yet": func() error {
			return g.Together(func() error {
				for _, p := range g.Party() {
					g.must(g.Retire(p.Character))
				}
				return g.EnterParty(g.ford, battle.Attacker)
			})
		},
		"not -5": func() error { _, err := g.AddUnit(g.reds, army.NewUnit("Ghosts", -5)); return err },
		"another character is already called Ann": func() error { _, err := g.AddCharacter(sheet(" ANN", roster.NPC)); return err },
		"another army is already called Reds":     func() error { _, err := g.AddArmy(army.Army{Name: "reds"}); return err },
		"a battle needs a name":                   func() error { return g.RenameBattle(g.ford, "") },
		"Ford has not begun":                      func() error { return g.PlayDay(g.ford) },
		"no longer exists":                        func() error { return g.PlayDay(999) },
		"a day of Frost":                          func() error { return g.SetCalendar("Frost 10", "11 Frost 1") },
	} {
		g.refuses(cause, action)
	}
}

func TestCopiesAreNumbered(t *testing.T) {
	g := newTable(t)
	last := g.id(g.AddCopies(sheet("Orc", roster.Monster), 3))
	must.Equal(t, "the last of a band", g.Campaign().Characters.Get(last).Name, "Orc 3")
	twinID := g.id(g.DuplicateArmy(g.reds))
	twin := g.Campaign().Force(twinID)
	if twin.Army.Name != "Reds 2" || twin.Leader != nil || twin.Troops() != 100 {
		t.Errorf("the duplicate is %s, with %d men led by %v", twin.Army.Name, twin.Troops(), twin.Leader)
	}
}
