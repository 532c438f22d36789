package desk_test

import (
	"strings"
	"testing"

	"muster/domain/battle"
	"muster/domain/chronicle"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

// wantLedger checks a ledger's totals, and that each line leads from the last one's purse to the sheet's.
func (g *game) wantLedger(who entity.ID, totals string) {
	g.t.Helper()
	ledger := must.Have(g.Ledger(who))
	purse := 0
	for _, e := range ledger {
		purse += e.Gold
		must.Equal(g.t, "the purse after "+e.Text, e.Purse, purse)
	}
	must.Equal(g.t, "the purse", g.Pupil(who).Sheet.Gold, purse)
	must.Equal(g.t, "the totals", chronicle.Totals(ledger).String(), totals)
}

// capture has Ann's side lose, leaves her on the field, and gives her a row of Captured!.
func (g *game) capture(row string) {
	g.t.Helper()
	g.beginBattle()
	must.Succeed(g.t, g.OverruleOutcome(g.ford, battle.DefenderWins, ""))
	must.Succeed(g.t, g.ConcludeBattle(g.ford))
	g.scripted(func() error { return g.LeaveBehind(g.ford, g.ann, true) }, "Captured!="+row)
	must.Succeed(g.t, g.ApplyAftermath(g.ford))
}

func TestTheLedgerAddsUpToThePurse(t *testing.T) {
	g := newSchool(t)
	g.win()
	must.Succeed(t, g.ApplyAftermath(g.ford))
	must.Succeed(t, g.setGold(250))
	must.Succeed(t, g.AdjustGold(g.ann, chronicle.Treasure, 1000, "a chest"))
	g.learn(g.ann, school.Begin, force)
	must.Succeed(t, g.AdvanceTime(24, 0))
	g.reopen()
	g.wantLedger(g.ann, "1,200 treasure - 200 fee - 200 dues + 50 sundry = 850")
	g.wantLedger(g.general, "-200 dues")
}

func TestABattleReachesTheChronicleOnlyWhenApplied(t *testing.T) {
	g := newGame(t)
	g.win()
	must.Equal(t, "the chronicle in preview", g.entries(0), nil)
	must.Succeed(t, g.ApplyAftermath(g.ford))
	first := g.entries(0)[0]
	must.Hold(t, "the verdict is first", first.Character == 0 && strings.HasPrefix(first.Text, "Ford: Reds drove Blues"))
	hers := g.entries(g.ann)
	must.Equal(t, "her service", hers[0].Text, "Ann serves with Reds in Ford, and earns 27 XP.")
	must.Equal(t, "her plunder", hers[1].Text, "Ann gains 200 gp: plunder from Ford.")
	must.Equal(t, "her honours", hers[0].Lines, []string{"200 gp (rolled 1)"})
	must.Have(g.Undo())
	must.Equal(t, "the chronicle after undo", g.entries(0), nil)
}

func TestAPurseLostToCaptorsIsBooked(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.setGold(75))
	g.capture("14")
	g.wantLedger(g.ann, "-75 ransom + 75 sundry = 0")
}

func TestAnyoneMayPayARansomAndTheCourseWaitsMeanwhile(t *testing.T) {
	g := newSchool(t)
	g.learn(g.ann, school.Begin, force)
	g.capture("17")
	must.Succeed(t, g.AdvanceTime(2, 0))
	g.refuses(roster.ErrNotOnRoster, func() error { return g.PayRansom(g.ann, 999) })
	must.Succeed(t, g.PayRansom(g.ann, g.general))
	g.wantLedger(g.general, "-4,000 ransom")
	ann := g.Pupil(g.ann)
	must.Equal(t, "Ann's status", ann.Sheet.Status, roster.Active)
	must.Equal(t, "her course", ann.ProgressText(ann.Study(force)), "Paused with 30 days to go")
	g.refuses(desk.ErrNotEligible, func() error { return g.PayRansom(g.ann, g.ann) })
	must.Equal(t, "the step undone", must.Have(g.Undo()), "Ransom Ann")
	must.Succeed(t, g.PayRansom(g.ann, g.ann))
	g.wantLedger(g.ann, "-200 fee - 4,000 ransom = -4,200")
}

func TestTheGMWritesInTheChronicleAndTheLedger(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.AddGMNote(0, " A  comet. "))
	must.Succeed(t, g.AdvanceTime(0, 3))
	must.Succeed(t, g.AddGMNote(g.ann, "Sworn in."))
	all := g.entries(0)
	must.Equal(t, "the chronicle", all, []*chronicle.Entry{
		{ID: all[0].ID, Kind: chronicle.Note, Text: "A comet."},
		{ID: all[1].ID, Day: 3, Character: g.ann, Who: "Ann", Kind: chronicle.Note, Text: "Sworn in."},
	})
	must.Equal(t, "Ann's", g.entries(g.ann), all[1:])
	g.refuses(desk.ErrNothingToDo, func() error { return g.AddGMNote(0, " ") })
	g.refuses(roster.ErrNotOnRoster, func() error { return g.AddGMNote(999, "Who?") })
	g.refuses(desk.ErrNothingToDo, func() error { return g.AdjustGold(g.ann, chronicle.Fee, 0, "") })
	g.refuses(entity.ErrNotOneOf, func() error { return g.AdjustGold(g.ann, chronicle.Note, 5, "") })
}

func TestTheLatestEntriesFollowPlayAndUndoWithoutTheRest(t *testing.T) {
	g := newGame(t)
	lately := func(count int) (texts string) {
		for _, e := range must.Have(g.LatestChronicle(count)) {
			texts += e.Text
		}
		return texts
	}
	for _, text := range []string{"a", "b", "c", "d"} {
		must.Succeed(t, g.AddGMNote(0, text))
	}
	must.Equal(t, "the last two", lately(2), "cd")
	must.Succeed(t, g.AddGMNote(0, "e"))
	must.Equal(t, "after another", lately(2), "de")
	for range 3 {
		must.Have(g.Undo())
	}
	must.Have(g.Redo())
	must.Equal(t, "after undoing all that was held, and redoing one", lately(2), "bc")
	must.Equal(t, "more than there are", lately(9), "abc")
}
