package desk_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"muster/domain/chronicle"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/school"
)

// recap is every word of a recap.
func (g *table) recap(span chronicle.Span, players bool) string {
	g.t.Helper()
	doc, err := report.Recap(g.Desk, span, report.Copy{Players: players})
	g.must(err)
	return fmt.Sprint(doc)
}

func (g *table) lastTime() chronicle.Span { return chronicle.LastTime(g.annals(0)) }

func tells(t *testing.T, recap string, want bool, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(recap, phrase) != want {
			t.Errorf("%q is there: %t, want %t, in:\n%s", phrase, !want, want, recap)
		}
	}
}

func TestLastTimeIsTheLatestNightInWhichAnythingHappened(t *testing.T) {
	g := newTable(t)
	tells(t, g.recap(g.lastTime(), false), true, "The story so far", "nothing to tell", "Nothing is waiting")

	// All of this falls on one day of the campaign.
	g.must(errors.Join(g.Jot(0, "Prologue."), g.BeginNight(""), g.Jot(0, "First."), g.BeginNight("The ford"), g.Jot(0, "Second.")))
	tells(t, g.recap(g.lastTime(), false), true, "Since last time", "Game night 2: The ford", "Second.")
	tells(t, g.recap(g.lastTime(), false), false, "Prologue.", "First.")

	g.must(g.BeginNight(""))
	g.reopen()
	must.Equal(t, "last time, as tonight begins", g.lastTime().Night, 2)
	g.must(g.Jot(0, "Third."))
	must.Equal(t, "last time, once tonight is played", g.lastTime().Night, 3)

	alone := g.recap(chronicle.Span{Night: 1, Alone: true}, false)
	tells(t, alone, true, "First.")
	tells(t, alone, false, "Prologue.", "Second.", "Game night 2")
	tells(t, g.recap(chronicle.Span{Night: 1}, false), true, "Since game night 1", "First.", "Third.")
}

func TestAnUndoneNightGivesUpItsNumber(t *testing.T) {
	g := newTable(t)
	g.must(errors.Join(g.BeginNight(""), g.BeginNight("")))
	must.Equal(t, "the step", g.step(g.Undo()), "Begin game night 2")
	g.must(g.Together(func() error { return errors.Join(g.BeginNight(""), g.BeginNight("")) }))
	must.Equal(t, "the last mark", g.annals(0)[2].Text, "Game night 3")
	g.refuses("80 letters", func() error { return g.BeginNight(strings.Repeat("long ", 200)) })
}

func TestARecapByDatesIncludesBothEnds(t *testing.T) {
	g := newTable(t)
	for day := 1; day <= 4; day++ {
		g.must(errors.Join(g.AdjustGold(g.ann, chronicle.Treasure, 100*day, fmt.Sprint("chest ", day)), g.Advance(0, 1)))
	}
	between := func(from, to string) (string, error) {
		span, err := chronicle.Between(g.Campaign().Settings.Calendar, from, to)
		if err != nil {
			return "", err
		}
		doc, err := report.Recap(g.Desk, span, report.Copy{})
		return fmt.Sprint(doc), err
	}
	got, err := between("2 frost 1", "3 Frost 1")
	g.must(err)
	tells(t, got, true, "2 Frost 1 to 3 Frost 1", "chest 2", "chest 3", "+500 1,000 gp")
	tells(t, got, false, "chest 1", "chest 4")
	got, err = between("4 Frost 1", "")
	g.must(err)
	tells(t, got, true, "4 Frost 1 to 5 Frost 1", "1 day went by", "chest 4")
	for cause, dates := range map[string][2]string{"before its first": {"3 Frost 1", "2 Frost 1"}, "still to come": {"1 Thaw 1", ""}, "day, month and year": {"", "Tuesday"}} {
		g.refuses(cause, func() error { _, err := between(dates[0], dates[1]); return err })
	}
}

func TestThePlayersRecapHasNoNotesAndNoNPCs(t *testing.T) {
	g := newSchool(t)
	g.must(g.BeginNight(""))
	g.win()
	unfinished := "Fights to finish"
	tells(t, g.recap(g.lastTime(), false), true, unfinished)
	tells(t, g.recap(g.lastTime(), true), false, unfinished)

	why := "Her uncle pulled strings."
	g.must(errors.Join(
		g.ApplyAftermath(g.ford), g.Jot(0, "The ferryman is a spy."), g.Jot(g.ann, "Ann is cursed."), g.Narrate(g.general, "The ferry sank"),
		g.AdjustGold(g.general, chronicle.Treasure, 900, "a bribe"),
		g.Learn(school.Request{Character: g.ann, Act: school.Begin, Subject: "Swift Sting", Overrule: &why}),
	))
	secrets := []string{"spy", "cursed", "a bribe", why, "past a bar", g.Campaign().NameOf(g.general) + " Dues"}
	known := []string{"Reds drove Blues", "The ferry sank.", "Ann gains 200 gp", "Swift Sting in "}
	tells(t, g.recap(g.lastTime(), false), true, append(secrets, known...)...)
	tells(t, g.recap(g.lastTime(), true), true, known...)
	tells(t, g.recap(g.lastTime(), true), false, secrets...)

	g.must(g.EditCharacter(g.ann, "the hiding", func(c *roster.Character) error { c.Hidden = true; return nil }))
	tells(t, g.recap(g.lastTime(), true), false, "Ann")
	g.must(g.RemoveCharacter(g.general))
	tells(t, g.recap(g.lastTime(), true), false, "a bribe")
}
