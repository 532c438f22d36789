package desk_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/ask/asktest"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/school"
)

// recap is every word of a recap.
func (g *game) recap(span chronicle.Span, players bool) string {
	var reader report.Copy
	if players {
		reader = report.PlayersCopy(g.Campaign())
	}
	return fmt.Sprint(must.Have(report.Recap(g.Desk, span, reader)))
}

func (g *game) lastTime() chronicle.Span { return chronicle.LastTime(g.entries(0)) }

func TestLastTimeIsTheLatestNightInWhichAnythingHappened(t *testing.T) {
	g := newGame(t)
	must.Contain(t, g.recap(g.lastTime(), false), "The story so far", "nothing to tell", "Nothing is waiting")

	// All of this falls on one day of the campaign.
	must.Succeed(t, g.AddGMNote(0, "Prologue."))
	must.Succeed(t, g.BeginGameNight(""))
	must.Succeed(t, g.AddGMNote(0, "First."))
	must.Succeed(t, g.BeginGameNight("The ford"))
	must.Succeed(t, g.AddGMNote(0, "Second."))
	must.Contain(t, g.recap(g.lastTime(), false), "Since last time", "Game night 2: The ford", "Second.")
	must.Lack(t, g.recap(g.lastTime(), false), "Prologue.", "First.")

	must.Succeed(t, g.BeginGameNight(""))
	g.reopen()
	must.Equal(t, "last time, as tonight begins", g.lastTime().Night, 2)
	must.Succeed(t, g.AddGMNote(0, "Third."))
	must.Equal(t, "last time, once tonight is played", g.lastTime().Night, 3)

	alone := g.recap(chronicle.Span{Night: 1, OneNight: true}, false)
	must.Contain(t, alone, "First.")
	must.Lack(t, alone, "Prologue.", "Second.", "Game night 2")
	must.Contain(t, g.recap(chronicle.Span{Night: 1}, false), "Since game night 1", "First.", "Third.")
}

func TestAnUndoneNightGivesUpItsNumber(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.BeginGameNight(""))
	must.Succeed(t, g.BeginGameNight(""))
	must.Equal(t, "the step", must.Have(g.Undo()), "Begin game night 2")
	must.Succeed(t, g.Together(func() error {
		must.Succeed(t, g.BeginGameNight(""))
		return g.BeginGameNight("")
	}))
	must.Equal(t, "the last mark", g.entries(0)[2].Text, "Game night 3")
	g.refuses(entity.ErrTooLong, func() error { return g.BeginGameNight(strings.Repeat("long ", 200)) })
}

func TestARecapByDatesIncludesBothEnds(t *testing.T) {
	g := newGame(t)
	for day := 1; day <= 4; day++ {
		must.Succeed(t, g.AdjustGold(g.ann, chronicle.Treasure, 100*day, fmt.Sprint("chest ", day)))
		must.Succeed(t, g.AdvanceTime(0, 1))
	}
	between := func(from, to string) (string, error) {
		span, err := chronicle.Between(g.Campaign().Settings.Calendar, from, to)
		if err != nil {
			return "", err
		}
		doc, err := report.Recap(g.Desk, span, report.Copy{})
		return fmt.Sprint(doc), err
	}
	got := must.Have(between("2 frost 1", "3 Frost 1"))
	must.Contain(t, got, "2 Frost 1 to 3 Frost 1", "(chest 2)", "(chest 3)", "+500 1,000 gp")
	must.Lack(t, got, "chest 1", "chest 4")
	got = must.Have(between("4 Frost 1", ""))
	must.Contain(t, got, "4 Frost 1 to 5 Frost 1", "chest 4")
	for cause, dates := range map[string][2]string{
		"before its first": {"3 Frost 1", "2 Frost 1"}, "still to come": {"1 Thaw 1", ""}, "day, month and year": {"", "Tuesday"},
	} {
		g.refusesSaying(cause, func() error { return errorOf(between(dates[0], dates[1])) })
	}
}

func TestThePlayersRecapHasNoNotesAndNoNPCs(t *testing.T) {
	g := newSchool(t)
	must.Succeed(t, g.BeginGameNight(""))
	g.win()
	unfinished := "its results are not yet applied"
	must.Contain(t, g.recap(g.lastTime(), false), unfinished)
	must.Lack(t, g.recap(g.lastTime(), true), unfinished)

	why := "Her uncle pulled strings."
	must.Succeed(t, g.ApplyAftermath(g.ford))
	must.Succeed(t, g.AddGMNote(0, "The ferryman is a spy."))
	must.Succeed(t, g.AddGMNote(g.ann, "Ann is cursed."))
	must.Succeed(t, g.AddPublicNote(g.general, "The ferry sank"))
	must.Succeed(t, g.AdjustGold(g.general, chronicle.Treasure, 900, "a bribe"))
	must.Succeed(t, g.Learn(school.Request{Character: g.ann, Act: school.Begin, Subject: "Swift Sting", Overrule: &why}))
	secrets := []string{"spy", "cursed", "a bribe", why, "past a bar", "General Yearly dues"}
	known := []string{"The Reds drove the Blues", "The ferry sank.", "Ann fought for the Reds and won 200 gp.", "Swift Sting in "}
	must.Contain(t, g.recap(g.lastTime(), false), append(secrets, known...)...)
	must.Contain(t, g.recap(g.lastTime(), true), known...)
	must.Lack(t, g.recap(g.lastTime(), true), secrets...)

	g.edit(g.ann, func(c *roster.Character) { c.Hidden = true })
	must.Lack(t, g.recap(g.lastTime(), true), "Ann")
	must.Succeed(t, g.RemoveCharacter(g.general))
	must.Lack(t, g.recap(g.lastTime(), true), "a bribe")
}

func TestThePlayersRecapNamesNoPassThatNoPCHasUnderstood(t *testing.T) {
	g := newSchool(t)
	steal := func(r school.Request, die string) {
		r.Act = school.StealPass
		r.Overrule = new("")
		must.Succeed(t, g.Scripted(asktest.Script(t, "understanding="+die), func() error { return g.Learn(r) }))
	}
	steal(school.Request{Character: g.ann, Subject: "Swift Sting"}, "20")
	steal(school.Request{Character: g.general, Subject: "Show of Force", Teacher: g.ann}, "1")
	must.Contain(t, g.recap(chronicle.Span{}, false), "watched Swift Sting but", "letting General steal Show of Force")
	told := g.recap(chronicle.Span{}, true)
	must.Contain(t, told, "Ann watched a secret pass but could not make out how it is done",
		"fell into disgrace for letting a secret pass be stolen.")
	must.Lack(t, told, "Swift Sting", "Show of Force", "General")
}

func TestABattleIsToldOnceWithNoDiceAndNoXP(t *testing.T) {
	g := newGame(t)
	g.edit(g.general, func(c *roster.Character) { c.Kind = roster.PC })
	g.win()
	must.Succeed(t, g.ApplyAftermath(g.ford))
	for _, players := range []bool{false, true} {
		told := g.recap(chronicle.Span{}, players)
		must.Contain(t, told, "Ford The Reds drove the Blues from the field. General led the Reds. Ann fought in the ranks and won 200 gp.")
		must.Lack(t, told, "rolled", "plunder", "earn")
	}
}

func TestANightWithALevelAndAStolenPassTellsOfBoth(t *testing.T) {
	g := newSchool(t)
	must.Succeed(t, g.BeginGameNight(""))
	steal := school.Request{Act: school.StealPass, Character: g.ann, Subject: "Swift Sting", TeacherName: "Corvane", Overrule: new("")}
	g.scripted(func() error { return g.Learn(steal) }, "understanding=1")
	must.Succeed(t, g.GiveItem(g.ann, "long sword +1"))
	g.edit(g.ann, func(c *roster.Character) { c.HP, c.Gold = 38, 77 })
	must.Succeed(t, g.AdvanceTime(0, 14))
	g.scripted(func() error { return g.Learn(school.Request{Act: school.LevelUp, Character: g.ann, HP: new(5)}) }, "mastering=20")
	told := g.recap(g.lastTime(), true)
	must.Contain(t, told, "Ann stole the secret of Swift Sting from Corvane and earned the anger of", "Ann came by a long sword +1.",
		"Ann was well again.", "Ann reached level 5 and still could not get the stolen Swift Sting right.")
	must.Lack(t, told, "went by", "on the sheet", "Rolled")
}

func TestThePlayersRecapListsOnlyTheArmiesThatAPCLeads(t *testing.T) {
	g := newGame(t)
	must.Contain(t, g.recap(chronicle.Span{}, false), "Reds General 100 – – 108", "Blues – 100")
	must.Lack(t, g.recap(chronicle.Span{}, true), "Reds", "Blues")
	g.edit(g.general, func(c *roster.Character) { c.Kind = roster.PC })
	must.Contain(t, g.recap(chronicle.Span{}, true), "Reds General 100")
	must.Lack(t, g.recap(chronicle.Span{}, true), "Blues")
}
