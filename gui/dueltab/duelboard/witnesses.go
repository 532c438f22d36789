package duelboard

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/chronicle"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/desk"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// maxThieves bounds the onlookers offered for one pass; the Schools tab takes any other.
const maxThieves = 6

// theftEntries is more than a theft writes in the chronicle.
const theftEntries = 10

// witnessNotice lists the passes that have been shown, and who could steal each.
type witnessNotice struct {
	*view
	box  *fyne.Container
	rows *widgets.Rows[*sightingRow]
}

type sightingRow struct {
	parts.Row
	title   *widgets.Text
	thieves *widgets.Buttons
	why     *widgets.Link
	barred  []string
}

func newSightingRow() *sightingRow {
	r := &sightingRow{title: widgets.Paragraph("").Bold(), thieves: widgets.NewButtonGrid(2)}
	r.why = widgets.NewLink(widgets.Line("").Small(), func() {
		widgets.PopOver(r.why, "Who cannot steal it", widgets.Paragraph(strings.Join(r.barred, "\n")))
	})
	r.Box = widgets.TightVBox(r.title, r.thieves.Box, r.why)
	return r
}

func newWitnessNotice(v *view) *witnessNotice {
	n := &witnessNotice{view: v, rows: widgets.NewRows(widgets.VBox(), newSightingRow)}
	n.box = widgets.Notice(widgets.ScrollPast(150, n.rows.Box))
	return n
}

// sighting is a pass that was made, with those who could steal it and why the others cannot.
type sighting struct {
	pass    string
	thieves []widgets.Action
	barred  []string
}

// sightings lists the passes that can be stolen before those that cannot, the latest of each first.
func (n *witnessNotice) sightings(d *duel.Duel) []sighting {
	var stealable, safe []sighting
	for _, use := range slices.Backward(d.State.Used) {
		s := sighting{pass: use.Pass}
		for _, w := range n.Witnesses(d.ID, use) {
			switch {
			case w.Refusal == "" && len(s.thieves) < maxThieves:
				s.thieves = append(s.thieves, widgets.Action{Label: widgets.Clip(w.Name, 20), Do: func() { n.steal(use, w) }})
			case w.Refusal != "" && w.Player:
				s.barred = append(s.barred, w.Name+": "+explain.Lower(w.Refusal))
			}
		}
		switch {
		case s.thieves != nil:
			stealable = append(stealable, s)
		case s.barred != nil:
			safe = append(safe, s)
		}
	}
	return append(stealable, safe...)
}

func (n *witnessNotice) set(d *duel.Duel) {
	seen := n.sightings(d)
	widgets.ShowIf(len(seen) > 0 && d.Pending == nil && !n.PlayersLooking(), n.box)
	n.rows.Show(len(seen), func(i int, r *sightingRow) {
		s := seen[i]
		title := s.pass + " was seen. Who tries to steal it?"
		why := "Why not the others?"
		if s.thieves == nil {
			title = ""
			why = "Nobody can steal " + s.pass + ". Why not?"
		}
		r.title.SetOrHide(title)
		r.thieves.Set(s.thieves, false)
		r.barred = s.barred
		r.why.Set(why)
		widgets.ShowIf(s.barred != nil, r.why)
	})
}

func (n *witnessNotice) steal(use d20.PassUse, w desk.Witness) {
	before := n.History().LastID
	if !n.Try(n.StealPass(n.ID, use, w.Character)) {
		return
	}
	// A die that is thrown at the table is asked for where all learning is.
	if n.PendingLearning() != "" {
		n.Go(widgets.SchoolsTab, widgets.Visit{ID: w.Character, Subject: use.Pass})
		return
	}
	entries, err := n.LatestChronicle(theftEntries)
	n.Try(err)
	news := slices.DeleteFunc(entries, func(e *chronicle.Entry) bool { return e.ID <= before })
	n.AnnounceChronicle(w.Name+" watches "+use.Pass, news, false)
}
