package battletab

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// threeFights is the height past which the fights scroll.
const threeFights = 112

// fightsNotice lists the encounters and challenges that wait for an outcome.
type fightsNotice struct {
	*view
	box  *fyne.Container
	rows *widgets.Rows[*fightRow]
}

type fightRow struct {
	parts.Row
	fight                       battle.Fight
	text                        *widgets.Text
	risk                        *riskLine
	open, outcome, later, waive *widgets.Button
}

func newFightsNotice(v *view) *fightsNotice {
	n := &fightsNotice{view: v, rows: widgets.NewRows(widgets.TightVBox(), func() *fightRow {
		r := &fightRow{text: widgets.Paragraph(""), risk: newRiskLine(v)}
		r.open = widgets.NewButton("", func() { v.askFight(r.fight) })
		r.outcome = widgets.NewButton("Outcome…", func() { v.askOutcome(r.fight) })
		r.later = widgets.NewButton("Later", func() { v.Try(v.LeaveEncounterForLater(v.id, r.fight.Number)) })
		r.waive = widgets.NewButton("Waive", func() { v.Try(v.WaiveEncounter(v.id, r.fight.Number)) })
		r.Box = widgets.LeadRow(widgets.TightVBox(r.text, r.risk.text), r.open, r.outcome, r.later, r.waive)
		return r
	})}
	n.box = widgets.Notice(widgets.ScrollPast(threeFights, n.rows.Box))
	return n
}

func (n *fightsNotice) set(b *battle.Battle) {
	fights := b.WaitingFights()
	n.rows.Show(len(fights), func(i int, r *fightRow) {
		r.fight = fights[i]
		when := fmt.Sprintf("turn %d", r.fight.Turn)
		if b.State.Day > 1 {
			when = fmt.Sprintf("day %d, %s", r.fight.Day, when)
		}
		onBoard := n.Campaign().FightSummary(r.fight.Board) != nil
		if onBoard {
			r.open.Set("Resume")
		} else {
			r.open.Set("Fight…")
		}
		if r.fight.Later {
			when += ", left for later"
		}
		widgets.ShowIf(!onBoard, r.outcome, r.waive, r.risk.text)
		if !onBoard && b.Running() {
			r.risk.set(r.fight, n.ProposeEncounterGame(r.fight))
		}
		widgets.ShowIf(!onBoard && !r.fight.Later, r.later)
		r.text.Set(b.DescribeFight(r.fight) + " (" + when + ")")
	})
	widgets.ShowIf(len(fights) > 0 && b.Running(), n.box)
}

// askFight takes a fight to the Duel tab, or has Muster play it out.
func (v *view) askFight(f battle.Fight) {
	if v.Campaign().FightSummary(f.Board) != nil {
		v.Go(widgets.DuelTab, widgets.Visit{ID: f.Board})
		return
	}
	b := v.battle()
	games := v.Games().Among(combat.OSRIC, combat.SouthSeasMelee, combat.SouthSeas)
	risk := newRiskLine(v)
	supposed := f
	var game *widgets.Segments[combat.Game]
	chooseGame := func(g combat.Game) {
		game.Bind(g)
		risk.set(supposed, g)
	}
	game = widgets.NewSegments(widgets.OptionsOf(games, func(g combat.Game) (combat.Game, string) {
		return g, g.Label() + " " + g.Noun()
	}), chooseGame)
	chooseGame(v.ProposeEncounterGame(f))
	auto := widgets.NewSegments(parts.BoolOptions("By hand", "Muster plays it out"), nil)
	auto.Bind(false)
	var foe *widgets.Picker[entity.ID]
	foe = widgets.NewPicker(v.foeOptions(b, f), func(chosen entity.ID) {
		foe.Bind(chosen)
		supposed.FoeID = chosen
		risk.set(supposed, game.Value())
	})
	foeCell := widgets.Labelled("The foe", foe)
	foeCell.Hidden = f.FoeID != 0
	rulesCell := widgets.Labelled("Rules", game.Box)
	rulesCell.Hidden = len(games) < 2
	advice := "Wounds, the kill and XP come back to the battle when the results are applied."
	if v.Games().Plays(combat.SouthSeas) {
		advice = "Passes and styles belong to the South Seas rules, and a duel is fought on the plot. " + advice
	}
	v.Ask(widgets.Form{
		Title: b.DescribeFight(f), Verb: "Fight", Width: 520,
		Body: []fyne.CanvasObject{foeCell, rulesCell, risk.text, widgets.Labelled("Played", auto.Box), parts.Advice(advice)},
		Submit: func() error {
			if auto.Value() {
				return v.PlayEncounter(b.ID, f.Number, game.Value(), foe.Value())
			}
			board, err := v.OpenEncounter(b.ID, f.Number, game.Value(), foe.Value())
			if err != nil {
				return err
			}
			return widgets.SilentError(func() { v.Go(widgets.DuelTab, widgets.Visit{ID: board}) })
		},
	})
}

// foeOptions offers a made-up champion, the enemies still on the field, and anyone outside the battle who is not a PC.
func (v *view) foeOptions(b *battle.Battle, f battle.Fight) []widgets.Option[entity.ID] {
	side := b.Hero(f.Hero).Side
	foes := v.Campaign().FitToFight(func(c *roster.Character) bool {
		if h := b.Hero(c.ID); h != nil {
			return h.Side != side && h.Condition == battle.Present
		}
		return c.Kind != roster.PC
	})
	return widgets.WithNone(fmt.Sprintf("A level-%d champion, made up now", f.Level), widgets.CharacterOptions(foes))
}

// askOutcome records a fight that was played away from Muster.
func (v *view) askOutcome(f battle.Fight) {
	b := v.battle()
	hero := b.Hero(f.Hero)
	result := widgets.NewPicker(widgets.Options(battle.FightResults()), nil)
	result.Bind(battle.FoeSlain)
	var outcome battle.FightReport
	var numbers parts.Numbers
	damage := numbers.Input(&outcome.Damage)
	foeDamage := numbers.Input(&outcome.FoeDamage)
	foeCell := widgets.Labelled("Damage to the foe", foeDamage)
	foeCell.Hidden = f.FoeID == 0
	usualXP := b.Rules.ChampionXP(f.Level)
	xp := widgets.NewInput("").Hinted(explain.Number(usualXP.Total()))
	xpCell := widgets.Labelled("XP", xp)
	xpCell.Hidden = f.Rout
	note := widgets.NewInput("")
	about := fmt.Sprintf("%s has %s. Left blank, a victory earns %s XP.", hero.Name, hero.Health(), usualXP)
	if f.Rout {
		about = fmt.Sprintf("%s has %s, and in support earns no XP.", hero.Name, hero.Health())
	}
	v.Ask(widgets.Form{
		Title: b.DescribeFight(f), Verb: "Record it", Fields: []*widgets.Field{damage, xp, foeDamage, note},
		Body: []fyne.CanvasObject{
			widgets.Labelled("How it ended", result), widgets.EvenRow(widgets.Labelled("Damage taken", damage), xpCell, foeCell),
			widgets.Labelled("Note for the log", note), parts.Advice(about),
		},
		Submit: func() error {
			if err := numbers.Read(); err != nil {
				return err
			}
			outcome.XP = nil
			if strings.TrimSpace(xp.Text) != "" {
				award, err := entity.ReadAdjustment(xp.Text)
				if err != nil {
					return err
				}
				outcome.XP = new(award.Apply(b.UsualFightXP(f, result.Value())))
			}
			outcome.Result = result.Value()
			outcome.Note = note.Text
			return v.ResolveEncounter(b.ID, f.Number, outcome)
		},
	})
}
