package widgets

import (
	"context"
	"fmt"
	"time"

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
	d := &estimateDialog{progress: NewBar(theme.ColorNamePrimary), problem: NewProblem()}
	d.status = Paragraph("Playing the first fights…")
	// The last outcome is a draw, unless there are only two.
	sides := max(len(trial.Outcomes)-1, 2)
	rows := VBox()
	for i, outcome := range trial.Outcomes {
		tint := Muted
		if i < sides {
			tint = SideColor(i)
		}
		r := estimateRow{NewBar(tint), Line("").Bold().Right(), Line("").Tinted(Muted)}
		d.rows = append(d.rows, r)
		rows.Add(Columns{Rest, 150, 52, 44}.Row(Line(outcome), r.bar, r.chance, r.margin))
	}
	d.stop = NewButton("Stop", func() {
		d.job.Stop()
		d.finish(nil)
	})
	done := NewButton("Close", func() {
		d.job.Stop()
		d.pop.Hide()
	}).Primary()
	body := VBox(Paragraph(title).Serif(), Inset(4, rows), d.progress, d.status, Paragraph(assumes).Small().Tinted(Muted),
		d.problem.Text, Inset(2, LeadRow(Blank(), d.stop, done)))
	d.pop = showModal(e.Window, 560, body)
	Reflow(d.pop.Content)
	e.Focus(done)
	d.job.Start(func(ctx context.Context, show func(func())) {
		var shown time.Time
		tally, err := odds.Estimate(ctx, trial, func(soFar odds.Tally) {
			if time.Since(shown) > progressEvery {
				shown = time.Now()
				show(func() { d.show(soFar) })
			}
		})
		show(func() {
			d.show(tally)
			d.finish(err)
		})
	})
}

type estimateDialog struct {
	job      Job
	pop      *widget.PopUp
	rows     []estimateRow
	progress *Bar
	status   *Text
	problem  *Problem
	stop     *Button
	tally    odds.Tally
}

type estimateRow struct {
	bar            *Bar
	chance, margin *Text
}

func (d *estimateDialog) show(t odds.Tally) {
	// Escape closes the dialog without stopping the job.
	if !d.pop.Visible() {
		d.job.Stop()
	}
	if t.Played == 0 {
		return
	}
	d.tally = t
	for i, r := range d.rows {
		r.bar.Set(int(1000*t.Chance(i)), 1000)
		r.chance.Set(fmt.Sprintf("%.1f%%", 100*t.Chance(i)))
		r.margin.Set(fmt.Sprintf("±%.1f", max(100*t.Margin(i), 0.1)))
	}
	d.progress.Set(t.Played, t.Planned)
	d.status.Set("An estimate, from " + explain.Number(t.Played) + " of " + explain.Number(t.Planned) + " fights so far.")
}

func (d *estimateDialog) finish(err error) {
	ShowIf(false, d.stop, d.progress)
	if d.tally.Played == 0 {
		d.status.Set("No fight was finished.")
	} else {
		d.status.Set(fmt.Sprintf("An estimate from %s, which took %.1f rounds on average. Each margin holds 19 times in 20.",
			explain.Count(d.tally.Played, "fight", "fights"), d.tally.Rounds()))
	}
	d.problem.Report(err)
	d.pop.Resize(d.pop.MinSize())
	Reflow(d.pop.Content)
}
