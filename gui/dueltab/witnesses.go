package dueltab

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/desk"
	"muster/domain/duel"
	"muster/domain/explain"
	"muster/gui/kit"
)

// mostThieves bounds the onlookers offered for one pass; the Schools tab takes any other.
const mostThieves = 6

// witnessNotice lists the passes that have been shown, and who could steal each.
type witnessNotice struct {
	*view
	box  *fyne.Container
	rows *kit.Rows[*useRow]
}

type useRow struct {
	box           *fyne.Container
	title, barred *kit.Text
	thieves       *kit.Buttons
}

func (r *useRow) Content() fyne.CanvasObject { return r.box }

func newWitnessNotice(v *view) *witnessNotice {
	n := &witnessNotice{view: v, rows: kit.NewRows(kit.Down(), func() *useRow {
		r := &useRow{title: kit.Paragraph("").Bold(), barred: kit.Paragraph("").Small().Tinted(kit.Muted), thieves: kit.NewButtonGrid(2)}
		r.box = kit.Tight(r.title, r.thieves.Box, r.barred)
		return r
	})}
	n.box = kit.Notice(kit.Capped(130, n.rows.Box))
	return n
}

func (n *witnessNotice) set(d *duel.Duel) {
	used := d.State.Used
	kit.ShowIf(len(used) > 0 && !d.Setup.Secret && d.Pending == nil, n.box)
	n.rows.Show(len(used), func(i int, r *useRow) {
		use := used[len(used)-1-i]
		var thieves []kit.Action
		var barred []string
		for _, w := range n.Witnesses(d, use) {
			switch {
			case w.Bar == "" && len(thieves) < mostThieves:
				thieves = append(thieves, kit.Action{Label: kit.Clip(w.Name, 20), Do: func() { n.steal(use, w) }})
			case w.Bar != "" && w.Player:
				barred = append(barred, w.Name+": "+explain.Lower(w.Bar))
			}
		}
		title := use.Pass + " was seen. Who tries to steal it?"
		if thieves == nil {
			title = use.Pass + " was seen, but nobody can steal it."
		}
		r.title.Set(title)
		r.thieves.Set(thieves, false)
		r.barred.SetOrHide(strings.Join(barred, "; "))
	})
}

func (n *witnessNotice) steal(use duel.Use, w desk.Witness) {
	if n.Try(n.Steal(n.id, use, w.Character)) {
		n.Go(kit.SchoolsTab, kit.Visit{ID: w.Character, Subject: use.Pass})
	}
}
