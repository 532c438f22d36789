package dueltab

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// oddsStrip is who will win the fight in view, in two small lines of the heading. It is for the GM alone.
type oddsStrip struct {
	*View
	box *fyne.Container
	// wins has the first side's chance, and those of the rest.
	wins      [2]*widgets.Text
	bar       *widgets.Shares
	margin    *widgets.Text
	remarks   *widgets.Link
	estimator widgets.Estimator[entity.ID]

	// These are the figures last shown.
	contest odds.Contest
	tally   odds.Tally
	even    string
}

func newOddsStrip(v *View) *oddsStrip {
	s := &oddsStrip{
		View: v, wins: [2]*widgets.Text{widgets.Line("").Small().Bold().Right(), widgets.Line("").Small().Bold()},
		bar: widgets.NewShares(widgets.SideColor(0), widgets.Muted, widgets.SideColor(1)), margin: parts.SmallLabel(""),
	}
	s.remarks = widgets.NewLink(widgets.Line("").Small().Aligned(fyne.TextAlignCenter), s.explain)
	chances := widgets.Columns{-9, -4, -9}.Row(s.wins[0], s.bar, s.wins[1])
	s.box = widgets.TightVBox(chances, widgets.LeadRow(s.remarks, s.margin))
	s.box.Hide()
	return s
}

// clear stops any estimate, and hides the last one.
func (s *oddsStrip) clear() {
	s.estimator.Drop()
	widgets.ShowIf(false, s.box)
}

func (s *oddsStrip) refresh() {
	if s.PlayersLooking() {
		s.clear()
		return
	}
	if !s.estimator.Outdated(s.Env, s.ID) {
		return
	}
	// A fight that is over or cannot begin has no odds, and its page says why.
	contest, err := s.Contest(s.ID)
	if err != nil {
		s.clear()
		return
	}
	// The last figures stay, greyed, until the new ones come.
	for _, text := range s.wins {
		text.SetTinted(text.String(), widgets.Muted)
	}
	s.estimator.Start(func(ctx context.Context, playings int, show func(func())) { s.workOut(ctx, contest, playings, show) })
}

// workOut runs off the UI thread.
func (s *oddsStrip) workOut(ctx context.Context, contest odds.Contest, playings int, show func(func())) {
	showTally := func(t odds.Tally) { s.show(contest, t, "") }
	tally, err := contest.Forecast(ctx, playings, widgets.Progress(show, showTally))
	if err != nil {
		show(func() { s.fail(err) })
		return
	}
	show(func() { showTally(tally) })
	if contest.Foes == nil {
		return
	}
	even, err := contest.Foes.EvenFight(ctx, playings)
	if err != nil {
		show(func() { s.fail(err) })
		return
	}
	show(func() { s.show(contest, tally, report.EvenFight(even)) })
}

func (s *oddsStrip) fail(err error) {
	widgets.ShowIf(false, s.box)
	s.Say(explain.Sentence("there are no odds: "+err.Error()), true)
}

func (s *oddsStrip) show(contest odds.Contest, t odds.Tally, even string) {
	s.contest = contest
	s.tally = t
	s.even = even
	draw := len(contest.Outcomes) - 1
	var sides []string
	for side, name := range contest.Outcomes[:draw] {
		// The chance comes first, since a name may end in a number or be cut short.
		sides = append(sides, report.Estimated(t.Chance(side))+" "+name)
	}
	s.wins[0].SetTinted(sides[0], widgets.SideColor(0))
	s.wins[1].SetTinted(strings.Join(sides[1:], ", "), widgets.SideColor(1))
	s.bar.Set(t.Chance(0), t.Chance(draw), 1-t.Chance(0)-t.Chance(draw))
	s.margin.Set(report.Margin(t.WidestMargin()))
	remarks := strings.TrimSpace(even + " " + report.Deaths(contest, t))
	if remarks == "" {
		remarks = "Who will win, from " + explain.Count(t.Played, "trial fight", "trial fights") + "."
	}
	s.remarks.Set(remarks)
	widgets.ShowIf(true, s.box)
	widgets.Reflow(s.box)
}

// explain gives every figure in full, and how they were come by.
func (s *oddsStrip) explain() {
	even := widgets.Paragraph("")
	even.SetOrHide(s.even)
	table := widgets.StaticTable(widgets.Columns{widgets.Rest, 60}, report.ContestTable(s.contest, s.tally))
	widgets.PopOver(s.box, "Who will win", widgets.VBox(table, even, parts.Footnote(report.ContestAssumptions(s.tally))))
}
