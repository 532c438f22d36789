package battletab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/fight"
	"muster/domain/roster"
	"muster/gui/kit"
)

// fightsNotice lists the encounters and challenges that wait for an outcome.
type fightsNotice struct {
	*view
	box  *fyne.Container
	rows *kit.Rows[*fightRow]
}

type fightRow struct {
	box         *fyne.Container
	fight       battle.Fight
	text        *kit.Text
	open, typed *kit.Button
}

func (r *fightRow) Content() fyne.CanvasObject { return r.box }

func newFightsNotice(v *view) *fightsNotice {
	n := &fightsNotice{view: v, rows: kit.NewRows(kit.Grid(2), func() *fightRow {
		r := &fightRow{text: kit.Paragraph("")}
		r.open = kit.NewButton("", func() { v.askFight(r.fight) })
		r.typed = kit.NewButton("Outcome…", func() { v.askOutcome(r.fight) })
		r.box = kit.Inset(1, kit.Columns{kit.Fit, kit.Fit, kit.Rest}.Row(r.open, r.typed, r.text))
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
		onBoard := n.Campaign().Fight(r.fight.Board) != nil
		r.open.Set(map[bool]string{false: "Fight…", true: "Resume"}[onBoard])
		kit.ShowIf(!onBoard, r.typed)
		r.text.Set(b.Describe(r.fight) + " (" + when + ")")
	})
	kit.ShowIf(len(fights) > 0 && b.Running(), n.box)
}

// askFight takes a fight to the Duel tab, or has Muster play it out.
func (v *view) askFight(f battle.Fight) {
	c, b := v.Campaign(), v.battle()
	if c.Fight(f.Board) != nil {
		v.Go(kit.DuelTab, kit.Visit{ID: f.Board})
		return
	}
	game := kit.NewSegments([]kit.Option[fight.Game]{{Value: fight.OSRIC, Label: "OSRIC melee"}, {Value: fight.SouthSeas, Label: "South Seas duel"}}, nil)
	auto := kit.NewSegments([]kit.Option[bool]{{Value: false, Label: "By hand"}, {Value: true, Label: "Muster plays it out"}}, nil)
	side := b.Hero(f.Hero).Side
	foe := kit.NewPicker(kit.WithNone(fmt.Sprintf("A level-%d champion, made up now", f.Level), kit.CharacterOptions(c.Fit(func(c *roster.Character) bool {
		h := b.Hero(c.ID)
		return h == nil && c.Kind != roster.PC || h != nil && h.Side != side && h.Condition == battle.Present
	}))), nil)
	game.Bind(fight.OSRIC)
	auto.Bind(false)
	foe.Bind(0)
	foeCell := kit.Labelled("The foe", foe)
	foeCell.Hidden = f.FoeID != 0
	v.Ask(kit.Form{
		Title: b.Describe(f), Verb: "Fight", Width: 520,
		Body: []fyne.CanvasObject{
			foeCell, kit.Across(kit.Labelled("Rules", game.Box), kit.Labelled("Played", auto.Box)),
			kit.Paragraph("Wounds, the kill and XP come back to the battle when the results are applied.").Tinted(kit.Muted),
		},
		Submit: func() error {
			if auto.Value() {
				return v.PlayEncounter(b.ID, f.Number, game.Value(), foe.Value())
			}
			board, err := v.OpenEncounter(b.ID, f.Number, game.Value(), foe.Value())
			if err != nil {
				return err
			}
			return kit.Instead(func() { v.Go(kit.DuelTab, kit.Visit{ID: board}) })
		},
	})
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
