package desk_test

import (
	"fmt"
	"testing"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/calendar"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

func (g *game) leaveWith(who entity.ID, hp int) {
	g.t.Helper()
	g.edit(who, func(c *roster.Character) { c.HP = hp })
}

func (g *game) woundTroops(unit entity.ID, men int) {
	g.t.Helper()
	must.Succeed(g.t, g.EditUnit(unit, "the wounded", infallible(func(u *army.Unit) { u.TakeCasualties(0, men) })))
}

// told lists the chronicle from an entry on, each with its day.
func (g *game) told(from int) (lines []string) {
	for _, e := range g.entries(0)[from:] {
		lines = append(lines, fmt.Sprint(e.Day, " ", e.Text))
	}
	return lines
}

func (g *game) agendaLines() (lines []string) {
	for _, item := range g.Agenda().Folded() {
		lines = append(lines, fmt.Sprint(item.Day, " ", item.Who, ": ", item.Text))
	}
	return lines
}

func TestTheChronicleSaysWhoIsWellAgainOnTheDayThatTheAgendaGave(t *testing.T) {
	g := newGame(t)
	g.leaveWith(g.ann, 35)
	g.edit(g.general, func(c *roster.Character) {
		c.HP = 2
		c.Status = roster.Captive
	})
	dead := g.add("Bo", roster.PC)
	g.leaveWith(dead, -10)
	g.woundTroops(g.redFoot, 10)
	must.Equal(t, "the agenda", g.agendaLines(), []string{
		"0 General: A prisoner, with no ransom set",
		"5 Ann: Well again with rest, from 35 of 40 hit points",
		"28 General: Well again with rest, from 2 of 40 hit points",
		"28 Reds: 10 wounded back in the ranks by then",
	})
	g.refuses(desk.ErrNothingToDo, g.advanceToNext)
	must.Succeed(t, g.AdvanceTime(0, 14))
	g.reopen()
	must.Equal(t, "wounded at half time", g.Campaign().Units.Get(g.redFoot).Wounded, 5)
	must.Succeed(t, g.AdvanceTime(2, 0))
	must.Equal(t, "the chronicle", g.told(0), []string{
		"5 Ann is well again.", "28 General is well again.", "28 The last wounded of Reds are back in the ranks.",
	})
	must.Equal(t, "the working", g.entries(g.ann)[0].Lines, []string{"Rested for 5 days, at 1 a day, and all by day 28."})
	must.Equal(t, "the dead", g.character(dead).HP, -10)
	players := g.recap(g.lastTime(), true)
	must.Contain(t, players, "Ann was well again.")
	must.Lack(t, players, "General", "Reds")
}

func TestANewWoundStartsTheCountOfRestAfreshAndHealingDoesNot(t *testing.T) {
	for hp, want := range map[int]int{20: 28, 22: 40} {
		g := newGame(t)
		g.leaveWith(g.ann, 1)
		must.Succeed(t, g.AdvanceTime(0, 20))
		g.leaveWith(g.ann, hp)
		must.Succeed(t, g.AdvanceTime(0, 8))
		must.Equal(t, "hit points on day 28", g.character(g.ann).HP, want)
	}
}

func TestNobodyHealsOnHardDaysOrWhileHealingIsOff(t *testing.T) {
	g := newGame(t)
	g.leaveWith(g.ann, 30)
	g.woundTroops(g.redFoot, 28)
	must.Succeed(t, g.AdvanceBy(0, 9, calendar.Pace{Hard: true}))
	g.refuses(desk.ErrNothingToDo, func() error { return g.AdvanceBy(0, 1, calendar.Pace{InBed: true}) })
	must.Succeed(t, g.SetSwitch("healing", "off"))
	must.Succeed(t, g.AdvanceTime(0, 9))
	must.Equal(t, "hit points and wounded", []int{g.character(g.ann).HP, g.Campaign().Units.Get(g.redFoot).Wounded}, []int{30, 28})
	must.Equal(t, "the agenda", g.agendaLines(), nil)
}

func TestNobodyInARunningBattleHealsAndItsNightsPassWithItsAftermath(t *testing.T) {
	g := newSchool(t)
	bo := g.add("Bo", roster.NPC)
	g.leaveWith(bo, 30)
	g.leaveWith(g.ann, 30)
	g.woundTroops(g.redFoot, 28)
	must.Equal(t, "the set-up", g.StillHurt(g.ford), "Still hurt: Reds (28 wounded); Ann (30 of 40 hit points).")
	must.Succeed(t, g.BeginBattle(g.ford))
	must.Succeed(t, g.AdvanceTime(0, 3))
	must.Equal(t, "Ann in the battle", g.battle().Hero(g.ann).HP, 30)
	for range 2 {
		must.Succeed(t, g.OverruleOutcome(g.ford, battle.Nightfall, ""))
		must.Succeed(t, g.NextDay(g.ford, battle.Night{}))
	}
	before := g.snapshot()
	must.Succeed(t, g.EndNow(g.ford))
	must.Equal(t, "the date", g.Campaign().Date(), "6 Frost 1")
	must.Equal(t, "Ann's hit points and Bo's", []int{g.character(g.ann).HP, g.character(bo).HP}, []int{30, 35})
	must.Equal(t, "the wounded", g.Campaign().Units.Get(g.redFoot).Wounded, 28)
	g.undoesTo(before)
}
