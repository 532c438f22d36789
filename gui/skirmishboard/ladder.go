package skirmishboard

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/explain"
	"muster/domain/fight"
	"muster/domain/skirmish"
	"muster/gui/kit"
)

// ladder is everyone in Initiative order, and under them those who take no turn.
type ladder struct {
	*view
	box    fyne.CanvasObject
	scroll *container.Scroll
	count  *kit.Text
	rungs  *kit.Rows[*rungRow]
	// turn is the party that was last scrolled to.
	turn int
}

type rungRow struct {
	box    *fyne.Container
	total  *kit.Figure
	digits *kit.Text
	tile   *kit.Tile
}

func (r *rungRow) Content() fyne.CanvasObject { return r.box }

func newLadder(v *view) *ladder {
	l := &ladder{view: v, count: kit.Words("").Tinted(kit.Muted)}
	l.rungs = kit.NewRows(kit.Down(), func() *rungRow {
		r := &rungRow{digits: kit.Line("").Large().Right(), tile: kit.NewTile(0)}
		r.total = kit.NewFigure("Initiative", r.digits)
		r.box = kit.Columns{40, kit.Rest}.Row(r.total.Link, r.tile)
		return r
	})
	l.scroll = kit.Scrolled(l.rungs.Box)
	l.box = kit.Card(kit.Under(kit.Lead(kit.Heading("Initiative"), l.count), l.scroll))
	return l
}

func (l *ladder) set(s *skirmish.Skirmish) {
	rungs, others := s.Ladder(), s.Bystanders()
	l.count.Set(map[bool]string{true: fmt.Sprintf("The count is at %d", s.State.Count)}[s.State.Turn != 0])
	var current fyne.CanvasObject
	l.rungs.Show(len(rungs)+len(others), func(i int, row *rungRow) {
		if i >= len(rungs) {
			p := others[i-len(rungs)]
			row.total.SetAs("", nil)
			l.fill(s, row, p, p.Name, s.Setup.Sides[p.Side], kit.Dim)
			return
		}
		r, mood, turn := rungs[i], kit.Plain, ""
		switch {
		case s.Phase != fight.Fighting:
		case r.ID == s.State.Turn:
			mood, turn, current = kit.Good, " · acts now", row.box
		case r.Acted && !r.Held:
			mood, turn = kit.Dim, " · has acted"
		}
		working, total := r.Modifier, ""
		if r.Roll != nil {
			working, total = explain.Of("die", r.Roll.Die).Join(r.Modifier).Become("botch", r.Total), explain.Number(r.Total)
		}
		row.digits.SetTinted(total, kit.SideColor(r.Side))
		row.total.SetAs(total, working)
		l.fill(s, row, r.Party, kit.Clip(r.Name, 32)+"  "+r.Notation(), s.Setup.Sides[r.Side]+" · "+r.By+turn, mood)
	})
	if current != nil && l.turn != s.State.Turn {
		kit.Reflow(l.scroll)
		top := current.Position().Y
		l.scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(l.scroll.Offset.Y, top+current.Size().Height-l.scroll.Size().Height))))
	}
	l.turn = s.State.Turn
}

func (l *ladder) fill(s *skirmish.Skirmish, row *rungRow, p *skirmish.Party, title, first string, mood kit.Mood) {
	lines := []string{first}
	var unhurt []string
	for _, id := range p.Members {
		f := s.Fighter(id)
		name := f.Name + map[[2]bool]string{{true, true}: " (vanguard, leader)", {true, false}: " (vanguard)", {false, true}: " (leader)"}[[2]bool{id == p.Vanguard, id == p.Leader}]
		switch state := s.FighterState(f); {
		case !p.Group && state != "unhurt":
			lines = append(lines, explain.Capital(state))
		case p.Group && state == "unhurt":
			unhurt = append(unhurt, name)
		case p.Group:
			lines = append(lines, name+": "+state)
		}
	}
	if unhurt != nil {
		lines = append(lines, "Unhurt: "+strings.Join(unhurt, ", "))
	}
	if tags := s.Tags(p); tags != nil {
		lines = append(lines, explain.Capital(strings.Join(tags, "; ")))
	}
	row.tile.Set(title, strings.Join(lines, "\n"), mood, p.ID == l.draft.Party)
	row.tile.OnTapped = func() {
		l.pick(p.ID)
		l.Redraw()
	}
}
