package desk_test

import (
	"errors"
	"strings"
	"testing"

	"muster/domain/battle"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

// wantLedger checks a ledger's totals, and that each line leads from the last one's purse to the sheet's.
func (g *table) wantLedger(who entity.ID, totals string) {
	g.t.Helper()
	ledger, err := g.Ledger(who)
	g.must(err)
	purse := 0
	for _, e := range ledger {
		purse += e.Gold
		must.Equal(g.t, "the purse after "+e.Text, e.Purse, purse)
	}
	must.Equal(g.t, "the purse", g.Pupil(who).Sheet.Gold, purse)
	must.Equal(g.t, "the totals", chronicle.Totals(ledger).String(), totals)
}

// capture has Ann's side lose, leaves her on the field, and gives her a row of Captured!.
func (g *table) capture(row string) {
	g.t.Helper()
	g.throw(g.BeginBattle, "1")
	g.must(g.OverruleOutcome(g.ford, battle.DefenderWins, ""))
	g.must(g.Conclude(g.ford))
	g.scripted(row, func() error { return g.LeaveBehind(g.ford, g.ann, true) })
	g.must(g.ApplyAftermath(g.ford))
}

func TestTheLedgerAddsUpToThePurse(t *testing.T) {
	g := newSchool(t)
	g.win()
	g.must(errors.Join(g.ApplyAftermath(g.ford), g.setGold(250), g.AdjustGold(g.ann, chronicle.Treasure, 1000, "a chest")))
	g.learn(g.ann, school.Begin, force, "")
	g.must(g.Advance(24, 0))
	g.reopen()
	g.wantLedger(g.ann, "1,200 treasure - 200 fee - 200 dues + 50 sundry = 850")
	g.wantLedger(g.general, "-200 dues")
}

func TestABattleReachesTheChronicleOnlyWhenApplied(t *testing.T) {
	g := newTable(t)
	g.win()
	must.Equal(t, "the chronicle in preview", g.annals(0), nil)
	g.must(g.ApplyAftermath(g.ford))
	if first := g.annals(0)[0]; first.Character != 0 || !strings.HasPrefix(first.Text, "Ford: Reds drove Blues") {
		t.Errorf("the campaign's entry is %+v", first)
	}
	hers := g.annals(g.ann)
	must.Equal(t, "Ann's entries", [2]string{hers[0].Text, hers[1].Text}, [2]string{"Ann serves with Reds in Ford, and earns 27 XP.", "Ann gains 200 gp: plunder from Ford."})
	must.Equal(t, "her honours", hers[0].Lines, []string{"200 gp (rolled 1)"})
	g.step(g.Undo())
	must.Equal(t, "the chronicle after undo", g.annals(0), nil)
}

func TestAPurseLostToCaptorsIsBooked(t *testing.T) {
	g := newTable(t)
	g.must(g.setGold(75))
	g.capture("14")
	g.wantLedger(g.ann, "-75 ransom + 75 sundry = 0")
}

func TestAnyoneMayPayARansomAndTheCourseWaitsMeanwhile(t *testing.T) {
	g := newSchool(t)
	g.learn(g.ann, school.Begin, force, "")
	g.capture("17")
	g.must(g.Advance(2, 0))
	g.refuses("no longer on the roster", func() error { return g.PayRansom(g.ann, 999) })
	g.must(g.PayRansom(g.ann, g.general))
	g.wantLedger(g.general, "-4,000 ransom")
	ann := g.Pupil(g.ann)
	must.Equal(t, "Ann's status", ann.Sheet.Status, roster.Active)
	must.Equal(t, "her course", ann.Standing(ann.Study(force)), "Paused with 30 days to go")
	g.refuses("not held for ransom", func() error { return g.PayRansom(g.ann, g.ann) })
	must.Equal(t, "the step undone", g.step(g.Undo()), "Ransom Ann")
	g.must(g.PayRansom(g.ann, g.ann))
	g.wantLedger(g.ann, "-200 fee - 4,000 ransom = -4,200")
}

func TestTheGMWritesInTheChronicleAndTheLedger(t *testing.T) {
	g := newTable(t)
	g.must(errors.Join(g.Jot(0, " A  comet. "), g.Advance(0, 3), g.Jot(g.ann, "Sworn in.")))
	all := g.annals(0)
	must.Equal(t, "the chronicle", all, []*chronicle.Entry{
		{ID: all[0].ID, Kind: chronicle.Note, Text: "A comet."}, {ID: all[1].ID, Day: 3, Character: g.ann, Who: "Ann", Kind: chronicle.Note, Text: "Sworn in."},
	})
	must.Equal(t, "Ann's", g.annals(g.ann), all[1:])
	for cause, action := range map[string]func() error{
		"write what happened":     func() error { return g.Jot(0, " ") },
		"no longer on the roster": func() error { return g.Jot(999, "Who?") },
		"needs an amount":         func() error { return g.AdjustGold(g.ann, chronicle.Fee, 0, "") },
		"the account must be":     func() error { return g.AdjustGold(g.ann, chronicle.Note, 5, "") },
	} {
		g.refuses(cause, action)
	}
}

func TestTheLatestEntriesFollowPlayAndUndoWithoutTheRest(t *testing.T) {
	g := newTable(t)
	lately := func(count int) (texts string) {
		entries, err := g.Lately(count)
		g.must(err)
		for _, e := range entries {
			texts += e.Text
		}
		return texts
	}
	for _, text := range []string{"a", "b", "c", "d"} {
		g.must(g.Jot(0, text))
	}
	must.Equal(t, "the last two", lately(2), "cd")
	g.must(g.Jot(0, "e"))
	must.Equal(t, "after another", lately(2), "de")
	for range 3 {
		_, err := g.Undo()
		g.must(err)
	}
	_, err := g.Redo()
	g.must(err)
	must.Equal(t, "after undoing all that was held, and redoing one", lately(2), "bc")
	must.Equal(t, "more than there are", lately(9), "abc")
}
