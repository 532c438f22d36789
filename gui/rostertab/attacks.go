package rostertab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/fight"
	"muster/domain/fray"
	"muster/domain/melee"
	"muster/domain/roster"
	"muster/gui/kit"
)

type attackRow struct {
	box                 *fyne.Container
	weapon, rate, reach *kit.Text
	toHit, damage       *kit.Figure
}

func (r *attackRow) Content() fyne.CanvasObject { return r.box }

// attacks shows the attack lines that follow from the weapons, by either game.
func (s *sheet) attacks() []fyne.CanvasObject {
	columns := kit.Columns{kit.Rest, 56, 130, 64, 60}
	rows := kit.NewRows(kit.Tight(), func() *attackRow {
		r := &attackRow{
			weapon: kit.Line(""), rate: kit.Line(""), reach: kit.Line(""),
			toHit: kit.NewFigure("Added to the attack roll", kit.Line("")), damage: kit.NewFigure("Added to the damage", kit.Line("")),
		}
		r.box = columns.Row(r.weapon, r.toHit.Link, r.damage.Link, r.rate, r.reach)
		return r
	})
	warnings, hands := kit.Paragraph("").Small().Tinted(theme.ColorNameWarning), kit.Line("").Tinted(kit.Muted)
	game := fight.OSRIC
	games := kit.NewSegments(kit.Options([]fight.Game{fight.OSRIC, fight.SouthSeas}), func(g fight.Game) { game = g; s.env.Redraw() })
	s.on(func(c *roster.Character) {
		r, f := s.env.Rules(), s.env.Combatant(c.ID)
		lines, spare := f.Lines(r.OSRIC), f.SpareLines(r.OSRIC)
		wrestling, _ := f.WrestlingDice(r.OSRIC)
		note, barred := fmt.Sprintf("THAC0 %d. Wrestling dice: %s.", f.THAC0.Total(), wrestling), fray.Warnings(c, r)
		if games.Bind(game); game == fight.SouthSeas {
			duelist := s.env.Duelist(c.ID)
			lines, spare, note, barred = duelist.Lines(r.Duel), nil, fmt.Sprintf("THAC0 %d.", duelist.THAC0.Total()), nil
		}
		all := slices.Concat(lines, spare)
		rows.Show(len(all), func(i int, row *attackRow) {
			l := all[i]
			row.weapon.SetTinted(explain.Capital(l.Weapon), map[bool]fyne.ThemeColorName{true: theme.ColorNameForeground, false: kit.Muted}[i < len(lines)])
			row.toHit.SetAs(explain.Signed(l.ToHit.Total()), l.ToHit)
			row.damage.SetAs(l.Harm()+" / "+melee.Plus(l.Large, l.Damage), l.Damage)
			row.rate.Set(l.PerRound)
			row.reach.Set(map[bool]string{true: fmt.Sprintf("%d ft", l.Range)}[l.Range > 0])
		})
		hands.Set(note)
		if c.Arms.Waived != "" {
			barred = append(barred, "The GM allows arms that a rule bars: "+explain.Sentence(c.Arms.Waived))
		}
		warnings.SetOrHide(strings.Join(barred, "\n"))
	})
	return []fyne.CanvasObject{kit.Tight(columns.Titles("Attack", "To hit", "Damage / large", "A round", "Range"), rows.Box), kit.Lead(hands, games.Box), warnings}
}

// specialty picks the further slots spent on the wielded weapon.
func (s *sheet) specialty() fyne.CanvasObject {
	problem := s.problem
	picker := kit.NewPicker(nil, func(slots int) {
		s.arm(problem, "the specialisation", func(c *roster.Character) {
			c.Arms.Specialty, c.Arms.Specialised = cmp.Or(c.Arms.Specialty, c.Arms.Weapon), slots
		})
	})
	s.on(func(c *roster.Character) {
		options := []kit.Option[int]{{Value: 0, Label: "None"}}
		if weapon := cmp.Or(c.Arms.Specialty, c.Arms.Weapon); weapon != "" {
			options = append(options, kit.Option[int]{Value: 1, Label: "Single: " + weapon}, kit.Option[int]{Value: 2, Label: "Double: " + weapon})
		}
		picker.Offer(options)
		picker.Bind(c.Arms.Specialised)
	})
	return picker
}

// arm changes the character's arms. If a rule bars the change, it says which, and lets the GM allow it all the same.
func (s *sheet) arm(problem *kit.Problem, what string, edit func(*roster.Character)) {
	err := s.change(what, edit)
	if !errors.Is(err, roster.ErrBarred) {
		problem.Report(err)
		return
	}
	s.env.Overrule(kit.Form{Title: "The rules bar that", Verb: "Allow it anyway", Body: []fyne.CanvasObject{kit.Paragraph(explain.Sentence(err.Error()))}}, func(why string) error {
		return s.change(what, func(c *roster.Character) { edit(c); c.Arms.Waived = cmp.Or(entity.Tidy(why), "no reason given") })
	})
}
