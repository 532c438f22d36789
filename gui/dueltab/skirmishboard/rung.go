package skirmishboard

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/explain"
	"muster/domain/saga"
	"muster/gui/widgets"
)

// rungRow is one party on the ladder. A tap turns to it, and its link aims the order in hand at it.
type rungRow struct {
	*view
	box                                 *fyne.Container
	party                               int
	total                               *widgets.Figure
	tile                                *widgets.Tile
	aim                                 *widgets.Link
	digits, name, turn, aiming          *widgets.Text
	notation, means, troubles, standing *widgets.Text
	members                             *widgets.Rows[*stateRow]
}

func (r *rungRow) Content() fyne.CanvasObject { return r.box }

func newRungRow(v *view) *rungRow {
	r := &rungRow{
		view:     v,
		digits:   widgets.Line("").Large().Right(),
		name:     widgets.Line("").Bold(),
		turn:     widgets.Words("").Small().Bold(),
		aiming:   widgets.Words("").Small(),
		notation: widgets.Words("").Bold(),
		means:    widgets.Caption(""),
		troubles: widgets.Paragraph("").Bold().Tinted(theme.ColorNameError),
		standing: smallPrint(),
		members:  widgets.NewRows(widgets.TightVBox(), func() *stateRow { return &stateRow{widgets.Paragraph("").Small()} }),
	}
	r.total = widgets.NewFigure("Initiative", r.digits)
	r.aim = widgets.NewLink(r.aiming, func() {
		v.draft.Target = r.party
		v.Redraw()
	})
	head := widgets.LeadRow(r.name, r.turn, r.notation)
	r.tile = widgets.NewTile(0).Holding(widgets.TightVBox(head,
		widgets.LeadRow(r.means, r.aim), r.troubles, r.members.Box, r.standing))
	r.tile.OnTapped = func() {
		v.pickParty(r.party)
		v.Redraw()
	}
	r.box = widgets.Columns{34, widgets.Rest}.Row(r.total.Link, r.tile)
	return r
}

// set shows a rung, which for a bystander has only its party.
func (r *rungRow) set(s *skirmish.Skirmish, rung skirmish.Rung, aimable, aimed bool) {
	p := rung.Party
	takesTurns := rung.By != ""
	mood, tint := widgets.Plain, widgets.Muted
	switch {
	case !takesTurns:
		mood = widgets.Dim
	case s.Phase != combat.Fighting:
	case p.ID == s.State.Turn:
		mood, tint = widgets.Good, theme.ColorNamePrimary
	case p.Held:
		mood, tint = widgets.Busy, theme.ColorNameWarning
	case p.Acted:
		mood = widgets.Dim
	}
	var total, notation string
	working := rung.Modifier
	means := s.Setup.Sides[p.Side]
	if takesTurns {
		notation = rung.Notation()
		means += " · " + rung.By
	}
	if takesTurns && p.Roll != nil {
		working = explain.Of("die", p.Roll.Die).Join(rung.Modifier).AdjustTo("botch", rung.Total)
		total = explain.Number(rung.Total)
	}
	r.party = p.ID
	r.digits.SetTinted(total, widgets.SideColor(p.Side))
	r.total.SetAs(total, working)
	r.tile.Set("", "", mood, p.ID == r.draft.Party)
	r.name.SetTinted(p.Name, widgets.SideColor(p.Side))
	r.turn.SetTinted(s.TurnState(p), tint)
	r.notation.Set(notation)
	r.means.Set(means)
	r.aiming.SetBold(aimed)
	widgets.ShowIf(aimable, r.aim)
	if aimed {
		r.aiming.SetTinted("Target", theme.ColorNameWarning)
	} else {
		r.aiming.SetTinted("Aim here", theme.ColorNameHyperlink)
	}
	troubles := s.GroupProblems(p)
	r.troubles.SetOrHide(explain.Capital(strings.Join(troubles, "; ")))
	r.standing.SetOrHide(explain.Capital(strings.Join(s.Tags(p)[len(troubles):], "; ")))
	states := memberStates(s, p)
	r.members.Show(len(states), func(i int, row *stateRow) { row.SetTinted(states[i].Text, states[i].Tint) })
	widgets.ShowIf(len(states) > 0, r.members.Box)
}

type stateRow struct{ *widgets.Text }

func (r *stateRow) Content() fyne.CanvasObject { return r.Text }

// memberStates has a line for each member or horse of whom there is anything to say, and one for a group's unhurt.
func memberStates(s *skirmish.Skirmish, p *skirmish.Party) (lines []widgets.Cell) {
	var unhurt []string
	for _, id := range p.Members {
		f := s.Fighter(id)
		name := f.Name
		switch {
		case id == p.Vanguard && p.Vanguard == p.Leader:
			name += " (vanguard, leader)"
		case id == p.Vanguard:
			name += " (vanguard)"
		case id == p.Leader:
			name += " (leader)"
		}
		switch state := s.FighterState(f); {
		case state == "unhurt" && p.Group:
			unhurt = append(unhurt, name)
		case p.Group:
			lines = append(lines, widgets.Cell{Text: name + ": " + state, Tint: healthTint(s.Body(f))})
		case state != "unhurt":
			lines = append(lines, widgets.Cell{Text: explain.Capital(state), Tint: healthTint(s.Body(f))})
		}
		if horse := s.Fighter(f.Mount); horse != nil && horse.Rider == id && s.FighterState(horse) != "unhurt" {
			lines = append(lines, widgets.Cell{Text: horse.Name + ": " + s.FighterState(horse), Tint: healthTint(s.Body(horse))})
		}
	}
	if unhurt != nil {
		lines = append(lines, widgets.Cell{Text: "Unhurt: " + strings.Join(unhurt, ", "), Tint: theme.ColorNameForeground})
	}
	return lines
}

func healthTint(b saga.Body) fyne.ThemeColorName {
	switch {
	case b.OutOfAction() != "":
		return widgets.Muted
	case b.WorstWound() >= saga.Medium:
		return theme.ColorNameError
	case b.Penalty().Total() < 0:
		return theme.ColorNameWarning
	}
	return theme.ColorNameForeground
}
