package rostertab

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

var attackColumns = widgets.Columns{widgets.Rest, 36, 120, 48, 42}

type attackRow struct {
	parts.Row
	weapon, rate, reach *widgets.Text
	toHit, damage       *widgets.Figure
}

func newAttackRow() *attackRow {
	r := &attackRow{
		weapon: widgets.Paragraph(""), rate: widgets.Line(""), reach: widgets.Line(""),
		toHit:  widgets.NewFigure("Added to the attack roll", widgets.Line("")),
		damage: widgets.NewFigure("Added to the damage", widgets.Line("")),
	}
	r.Box = attackColumns.Row(r.weapon, r.toHit.Link, r.damage.Link, r.rate, r.reach)
	return r
}

// attacks shows the attack lines that follow from the weapons, by the chosen game. Those of spare weapons are muted.
func (s *sheet) attacks() []fyne.CanvasObject {
	rows := widgets.NewRows(widgets.TightVBox(), newAttackRow)
	summary := widgets.Line("").Tinted(widgets.Muted)
	warnings := widgets.Paragraph("").Small().Tinted(theme.ColorNameWarning)
	s.OnShow(func(c *roster.Character) {
		r := s.env.Rules()
		var wielded, spare []d20.AttackLine
		var barred []string
		if s.game == combat.SouthSeas {
			duelist := s.env.Duelist(c.ID)
			wielded = duelist.AttackLines(r.SouthSeasFight())
			summary.SetOrHide("")
		} else {
			fighter := s.env.Combatant(c.ID)
			wielded = fighter.AttackLines(r.OSRICFight())
			spare = fighter.SpareAttackLines(r.OSRICFight())
			barred = melee.SheetWarnings(c, r)
			wrestling, _ := fighter.WrestlingDice(r.OSRICFight())
			summary.SetOrHide(fmt.Sprintf("Wrestling dice: %s.", wrestling))
		}
		lines := slices.Concat(wielded, spare)
		rows.Show(len(lines), func(i int, row *attackRow) { row.set(lines[i], i >= len(wielded)) })
		if c.Arms.WaiverReason != "" {
			barred = append(barred, "The GM allows arms that a rule bars: "+explain.Sentence(c.Arms.WaiverReason))
		}
		warnings.SetOrHide(strings.Join(barred, "\n"))
	})
	titles := attackColumns.Titles("Attack", "To hit", "Damage / large", "A round", "Range")
	return []fyne.CanvasObject{widgets.TightVBox(titles, rows.Box), summary, warnings}
}

func (r *attackRow) set(line d20.AttackLine, spare bool) {
	r.weapon.SetTinted(explain.Capital(line.Weapon), mutedIf(spare))
	r.toHit.SetAs(explain.Signed(line.ToHit.Total()), line.ToHit)
	r.damage.SetAs(line.DamageText()+" / "+d20.Plus(line.Large, line.Damage), line.Damage)
	r.rate.Set(line.PerRound)
	if line.Range > 0 {
		r.reach.Set(fmt.Sprintf("%d ft", line.Range))
	} else {
		r.reach.Set("")
	}
}

func mutedIf(muted bool) fyne.ThemeColorName {
	if muted {
		return widgets.Muted
	}
	return theme.ColorNameForeground
}
