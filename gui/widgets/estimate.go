package widgets

import (
	"context"
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/explain"
	"muster/domain/odds"
)

// progressEvery keeps an estimate from spending its time on redrawing.
const progressEvery = 100 * time.Millisecond

// Estimate opens a dialog that plays a fight many times and shows the odds as
// they firm up. The first two outcomes take the colours of the two sides.
// assumes says how the fights are played, in a sentence or two.
func (e *Env) Estimate(title, assumes string, trial odds.Trial) {
	v := &estimate{progress: NewBar(theme.ColorNamePrimary), status: Paragraph("Playing the first fights…"), problem: NewProblem()}
	rows := Down()
	for i, outcome := range trial.Outcomes {
		tint := Muted
		if i < max(len(trial.Outcomes)-1, 2) {
			tint = SideColor(i)
		}
		r := estimateRow{NewBar(tint), Line("").Bold().Right(), Line("").Tinted(Muted)}
		v.rows = append(v.rows, r)
		rows.Add(Columns{Rest, 150, 52, 44}.Row(Line(outcome), r.bar, r.chance, r.margin))
	}
	v.stop = NewButton("Stop", func() {
		v.job.Stop()
		v.finish(nil)
	})
	done := NewButton("Close", func() {
		v.job.Stop()
		v.pop.Hide()
	}).Primary()
	body := Down(Paragraph(title).Serif(), Inset(4, rows), v.progress, v.status, Paragraph(assumes).Small().Tinted(Muted),
		v.problem.Text, Inset(2, Lead(Blank(), v.stop, done)))
	v.pop = widget.NewModalPopUp(Inset(12, Columns{560}.Row(body)), e.Window.Canvas())
	v.pop.Show()
	v.fit()
	e.Focus(done)
	v.job.Start(func(ctx context.Context, show func(func())) {
		var shown time.Time
		tally, err := odds.Estimate(ctx, trial, func(so odds.Tally) {
			if time.Since(shown) > progressEvery {
				shown = time.Now()
				show(func() { v.show(so) })
			}
		})
		show(func() {
			v.show(tally)
			v.finish(err)
		})
	})
}

type estimate struct {
	job      Job
	pop      *widget.PopUp
	rows     []estimateRow
	progress *Bar
	status   *Text
	problem  *Problem
	stop     fyne.CanvasObject
	tally    odds.Tally
}

type estimateRow struct {
	bar            *Bar
	chance, margin *Text
}

func (v *estimate) show(t odds.Tally) {
	// Escape closes the dialog without a word to it.
	if !v.pop.Visible() {
		v.job.Stop()
	}
	if t.Played == 0 {
		return
	}
	v.tally = t
	for i, r := range v.rows {
		r.bar.Set(int(1000*t.Chance(i)), 1000)
		r.chance.Set(fmt.Sprintf("%.1f%%", 100*t.Chance(i)))
		r.margin.Set(fmt.Sprintf("±%.1f", max(100*t.Margin(i), 0.1)))
	}
	v.progress.Set(t.Played, t.Planned)
	v.status.Set(fmt.Sprintf("An estimate, from %s of %s fights so far.", explain.Number(t.Played), explain.Number(t.Planned)))
}

func (v *estimate) finish(err error) {
	ShowIf(false, v.stop, v.progress)
	if v.tally.Played == 0 {
		v.status.Set("No fight was finished.")
	} else {
		v.status.Set(fmt.Sprintf("An estimate from %s, which took %.1f rounds on average. Each margin holds 19 times in 20.",
			explain.Count(v.tally.Played, "fight", "fights"), v.tally.Rounds()))
	}
	v.problem.Report(err)
	v.fit()
}

func (v *estimate) fit() {
	v.pop.Resize(v.pop.MinSize())
	Reflow(v.pop.Content)
}
