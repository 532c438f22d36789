package rostertab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/widgets"
)

type attackRow struct {
	box                 *fyne.Container
	weapon, rate, reach *widgets.Text
	toHit, damage       *widgets.Figure
}

func (r *attackRow) Content() fyne.CanvasObject { return r.box }

// attacks shows the attack lines that follow from the weapons, by either game.
func (s *sheet) attacks() []fyne.CanvasObject {
	columns := widgets.Columns{widgets.Rest, 56, 130, 64, 60}
	rows := widgets.NewRows(widgets.Tight(), func() *attackRow {
		r := &attackRow{
			weapon: widgets.Line(""), rate: widgets.Line(""), reach: widgets.Line(""),
			toHit: widgets.NewFigure("Added to the attack roll", widgets.Line("")), damage: widgets.NewFigure("Added to the damage", widgets.Line("")),
		}
		r.box = columns.Row(r.weapon, r.toHit.Link, r.damage.Link, r.rate, r.reach)
		return r
	})
	warnings, hands := widgets.Paragraph("").Small().Tinted(theme.ColorNameWarning), widgets.Line("").Tinted(widgets.Muted)
	game := combat.OSRIC
	games := widgets.NewSegments(widgets.Options([]combat.Game{combat.OSRIC, combat.SouthSeas}), func(g combat.Game) { game = g; s.env.Redraw() })
	s.on(func(c *roster.Character) {
		r, f := s.env.Rules(), s.env.Combatant(c.ID)
		lines, spare := f.Lines(r.OSRIC), f.SpareLines(r.OSRIC)
		wrestling, _ := f.WrestlingDice(r.OSRIC)
		note, barred := fmt.Sprintf("THAC0 %d. Wrestling dice: %s.", f.THAC0.Total(), wrestling), melee.Warnings(c, r)
		if games.Bind(game); game == combat.SouthSeas {
			duelist := s.env.Duelist(c.ID)
			lines, spare, note, barred = duelist.Lines(r.Duel), nil, fmt.Sprintf("THAC0 %d.", duelist.THAC0.Total()), nil
		}
		all := slices.Concat(lines, spare)
		rows.Show(len(all), func(i int, row *attackRow) {
			l := all[i]
			row.weapon.SetTinted(explain.Capital(l.Weapon), map[bool]fyne.ThemeColorName{true: theme.ColorNameForeground, false: widgets.Muted}[i < len(lines)])
			row.toHit.SetAs(explain.Signed(l.ToHit.Total()), l.ToHit)
			row.damage.SetAs(l.Harm()+" / "+d20.Plus(l.Large, l.Damage), l.Damage)
			row.rate.Set(l.PerRound)
			row.reach.Set(map[bool]string{true: fmt.Sprintf("%d ft", l.Range)}[l.Range > 0])
		})
		hands.Set(note)
		if c.Arms.Waived != "" {
			barred = append(barred, "The GM allows arms that a rule bars: "+explain.Sentence(c.Arms.Waived))
		}
		warnings.SetOrHide(strings.Join(barred, "\n"))
	})
	return []fyne.CanvasObject{widgets.Tight(columns.Titles("Attack", "To hit", "Damage / large", "A round", "Range"), rows.Box), widgets.Lead(hands, games.Box), warnings}
}

// specialty picks the further slots spent on the wielded weapon.
func (s *sheet) specialty() fyne.CanvasObject {
	problem := s.problem
	picker := widgets.NewPicker(nil, func(slots int) {
		s.arm(problem, "the specialisation", func(c *roster.Character) {
			c.Arms.Specialty, c.Arms.Specialised = cmp.Or(c.Arms.Specialty, c.Arms.Weapon), slots
		})
	})
	s.on(func(c *roster.Character) {
		options := []widgets.Option[int]{{Value: 0, Label: "None"}}
		if weapon := cmp.Or(c.Arms.Specialty, c.Arms.Weapon); weapon != "" {
			options = append(options, widgets.Option[int]{Value: 1, Label: "Single: " + weapon}, widgets.Option[int]{Value: 2, Label: "Double: " + weapon})
		}
		picker.Offer(options)
		picker.Bind(c.Arms.Specialised)
	})
	return picker
}

// arm changes the character's arms. If a rule bars the change, it says which, and lets the GM allow it all the same.
func (s *sheet) arm(problem *widgets.Problem, what string, edit func(*roster.Character)) {
	err := s.change(what, edit)
	if !errors.Is(err, roster.ErrBarred) {
		problem.Report(err)
		return
	}
	s.env.Overrule(widgets.Form{Title: "The rules bar that", Verb: "Allow it anyway", Body: []fyne.CanvasObject{widgets.Paragraph(explain.Sentence(err.Error()))}}, func(why string) error {
		return s.change(what, func(c *roster.Character) { edit(c); c.Arms.Waived = cmp.Or(entity.Tidy(why), "no reason given") })
	})
}
