package battletab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/kit"
)

// fightsNotice lists the encounters and challenges that wait for an outcome.
type fightsNotice struct {
	box  *fyne.Container
	rows *kit.Rows[*fightRow]
}

type fightRow struct {
	box   *fyne.Container
	fight battle.Fight
	text  *kit.Text
}

func (r *fightRow) Content() fyne.CanvasObject { return r.box }

func newFightsNotice(v *view) *fightsNotice {
	n := &fightsNotice{rows: kit.NewRows(kit.Grid(2), func() *fightRow {
		r := &fightRow{text: kit.Paragraph("")}
		r.box = kit.Inset(1, kit.Columns{kit.Fit, kit.Rest}.Row(kit.NewButton("Outcome…", func() { v.askOutcome(r.fight) }), r.text))
		return r
	})}
	n.box = kit.Notice(n.rows.Box)
	return n
}

func (n *fightsNotice) set(b *battle.Battle) {
	fights := b.Unfought()
	n.rows.Show(len(fights), func(i int, r *fightRow) {
		r.fight = fights[i]
		when := fmt.Sprintf("turn %d", r.fight.Turn)
		if b.State.Day > 1 {
			when = fmt.Sprintf("day %d, %s", r.fight.Day, when)
		}
		r.text.Set(b.Describe(r.fight) + " (" + when + ")")
	})
	kit.ShowIf(len(fights) > 0 && b.Running(), n.box)
}

func (v *view) askOutcome(f battle.Fight) {
	b := v.battle()
	h := b.Hero(f.Hero)
	result := kit.NewPicker(kit.Options(battle.FightResults()), nil)
	result.Bind(battle.FoeSlain)
	proposal := b.Rules.ChampionXP(f.Level)
	damage, foeDamage, xp, note := kit.NewInput("0"), kit.NewInput("0"), kit.NewInput("").Hinted(explain.Number(proposal.Total())), kit.NewInput("")
	foeCell, xpCell := kit.Labelled("Damage to the foe", foeDamage), kit.Labelled("XP", xp)
	foeCell.Hidden, xpCell.Hidden = f.FoeID == 0, f.Rout
	about := fmt.Sprintf("%s has %s. Left blank, a victory earns %s XP.", h.Name, h.Health(), proposal)
	if f.Rout {
		about = fmt.Sprintf("%s has %s, and in support earns no XP.", h.Name, h.Health())
	}
	v.Ask(kit.Form{
		Title: b.Describe(f), Verb: "Record it", Fields: []*kit.Field{damage, xp, foeDamage, note},
		Body: []fyne.CanvasObject{
			kit.Labelled("How it ended", result), kit.Even(kit.Labelled("Damage taken", damage), xpCell, foeCell),
			kit.Labelled("Note for the log", note), kit.Paragraph(about).Tinted(kit.Muted),
		},
		Submit: func() error {
			report := battle.FightReport{Result: result.Value(), Note: note.Text}
			var badXP error
			report.XP, badXP = kit.ReadOptional(xp.Text)
			if err := entity.FirstError(damage.Read(&report.Damage), foeDamage.Read(&report.FoeDamage), badXP); err != nil {
				return err
			}
			return v.ResolveFight(b.ID, f.Number, report)
		},
	})
}
