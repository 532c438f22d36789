package battletab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/widgets"
)

// fightsNotice lists the encounters and challenges that wait for an outcome.
type fightsNotice struct {
	*view
	box  *fyne.Container
	rows *widgets.Rows[*fightRow]
}

type fightRow struct {
	box         *fyne.Container
	fight       battle.Fight
	text        *widgets.Text
	open, typed *widgets.Button
}

func (r *fightRow) Content() fyne.CanvasObject { return r.box }

func newFightsNotice(v *view) *fightsNotice {
	n := &fightsNotice{view: v, rows: widgets.NewRows(widgets.Grid(2), func() *fightRow {
		r := &fightRow{text: widgets.Paragraph("")}
		r.open = widgets.NewButton("", func() { v.askFight(r.fight) })
		r.typed = widgets.NewButton("Outcome…", func() { v.askOutcome(r.fight) })
		r.box = widgets.Inset(1, widgets.Columns{widgets.Fit, widgets.Fit, widgets.Rest}.Row(r.open, r.typed, r.text))
		return r
	})}
	n.box = widgets.Notice(n.rows.Box)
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
		onBoard := n.Campaign().Fight(r.fight.Board) != nil
		r.open.Set(map[bool]string{false: "Fight…", true: "Resume"}[onBoard])
		widgets.ShowIf(!onBoard, r.typed)
		r.text.Set(b.Describe(r.fight) + " (" + when + ")")
	})
	widgets.ShowIf(len(fights) > 0 && b.Running(), n.box)
}

// askFight takes a fight to the Duel tab, or has Muster play it out.
func (v *view) askFight(f battle.Fight) {
	c, b := v.Campaign(), v.battle()
	if c.Fight(f.Board) != nil {
		v.Go(widgets.DuelTab, widgets.Visit{ID: f.Board})
		return
	}
	game := widgets.NewSegments([]widgets.Option[combat.Game]{{Value: combat.OSRIC, Label: "OSRIC melee"}, {Value: combat.SouthSeas, Label: "South Seas duel"}}, nil)
	auto := widgets.NewSegments([]widgets.Option[bool]{{Value: false, Label: "By hand"}, {Value: true, Label: "Muster plays it out"}}, nil)
	side := b.Hero(f.Hero).Side
	foe := widgets.NewPicker(widgets.WithNone(fmt.Sprintf("A level-%d champion, made up now", f.Level), widgets.CharacterOptions(c.Fit(func(c *roster.Character) bool {
		h := b.Hero(c.ID)
		return h == nil && c.Kind != roster.PC || h != nil && h.Side != side && h.Condition == battle.Present
	}))), nil)
	game.Bind(combat.OSRIC)
	auto.Bind(false)
	foe.Bind(0)
	foeCell := widgets.Labelled("The foe", foe)
	foeCell.Hidden = f.FoeID != 0
	v.Ask(widgets.Form{
		Title: b.Describe(f), Verb: "Fight", Width: 520,
		Body: []fyne.CanvasObject{
			foeCell, widgets.Across(widgets.Labelled("Rules", game.Box), widgets.Labelled("Played", auto.Box)),
			widgets.Paragraph("Wounds, the kill and XP come back to the battle when the results are applied.").Tinted(widgets.Muted),
		},
		Submit: func() error {
			if auto.Value() {
				return v.PlayEncounter(b.ID, f.Number, game.Value(), foe.Value())
			}
			board, err := v.OpenEncounter(b.ID, f.Number, game.Value(), foe.Value())
			if err != nil {
				return err
			}
			return widgets.Instead(func() { v.Go(widgets.DuelTab, widgets.Visit{ID: board}) })
		},
	})
}

func (v *view) askOutcome(f battle.Fight) {
	b := v.battle()
	h := b.Hero(f.Hero)
	result := widgets.NewPicker(widgets.Options(battle.FightResults()), nil)
	result.Bind(battle.FoeSlain)
	proposal := b.Rules.ChampionXP(f.Level)
	damage, foeDamage, xp, note := widgets.NewInput("0"), widgets.NewInput("0"), widgets.NewInput("").Hinted(explain.Number(proposal.Total())), widgets.NewInput("")
	foeCell, xpCell := widgets.Labelled("Damage to the foe", foeDamage), widgets.Labelled("XP", xp)
	foeCell.Hidden, xpCell.Hidden = f.FoeID == 0, f.Rout
	about := fmt.Sprintf("%s has %s. Left blank, a victory earns %s XP.", h.Name, h.Health(), proposal)
	if f.Rout {
		about = fmt.Sprintf("%s has %s, and in support earns no XP.", h.Name, h.Health())
	}
	v.Ask(widgets.Form{
		Title: b.Describe(f), Verb: "Record it", Fields: []*widgets.Field{damage, xp, foeDamage, note},
		Body: []fyne.CanvasObject{
			widgets.Labelled("How it ended", result), widgets.Even(widgets.Labelled("Damage taken", damage), xpCell, foeCell),
			widgets.Labelled("Note for the log", note), widgets.Paragraph(about).Tinted(widgets.Muted),
		},
		Submit: func() error {
			report := battle.FightReport{Result: result.Value(), Note: note.Text}
			var badXP error
			report.XP, badXP = widgets.ReadOptional(xp.Text)
			if err := entity.FirstError(damage.Read(&report.Damage), foeDamage.Read(&report.FoeDamage), badXP); err != nil {
				return err
			}
			return v.ResolveFight(b.ID, f.Number, report)
		},
	})
}
