package battletab

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/gui/forecast"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// heroLine lays out a line of the card. A narrow one leaves the last result to the log.
func heroLine(dot, name, stance, streak, health, foes, lastResult, action fyne.CanvasObject) *fyne.Container {
	const resultColumn = 6
	columns := widgets.Columns{8, widgets.Rest, 262, 38, 100, 28, widgets.Rest, 76}
	return widgets.WhenBelow(fyne.NewSize(roomyWidth, 0), func(cramped bool) {
		columns[resultColumn] = widgets.Rest
		if cramped {
			// Only a Fit cell gives up its place when it is hidden.
			columns[resultColumn] = widgets.Fit
		}
		widgets.ShowIf(!cramped, lastResult)
	}, columns.Row(dot, name, stance, streak, health, foes, lastResult, action))
}

// heroesCard has a row for each character in the battle.
type heroesCard struct {
	*view
	box        *fyne.Container
	rows       *widgets.Rows[*heroRow]
	encounters widgets.Estimator[entity.ID]
}

func newHeroesCard(v *view) *heroesCard {
	c := &heroesCard{view: v, rows: widgets.NewRows(widgets.TightVBox(), func() *heroRow { return newHeroRow(v) })}
	titles := heroLine(widgets.Blank(), widgets.Caption("Character"), widgets.Caption("Stance this turn"), widgets.Caption("Streak"),
		widgets.Caption("Health"), widgets.Caption("Foes"), widgets.Caption("Last result"), widgets.Blank())
	c.box = widgets.Card(widgets.TightVBox(titles, c.rows.Box))
	return c
}

func (c *heroesCard) set(b *battle.Battle) {
	onlyCommands := func(h battle.Hero) bool { return h.CommandsOnly && h.Condition == battle.Present }
	heroes := slices.DeleteFunc(slices.Clone(b.State.Heroes), onlyCommands)
	c.rows.Show(len(heroes), func(i int, r *heroRow) { r.set(b, &heroes[i]) })
	widgets.ShowIf(len(heroes) > 0, c.box)
	if c.encounters.Outdated(c.Env, b.ID) {
		c.showRisks(b, heroes)
	}
}

// showRisks gives each row the exact part of its risk at once, and the whole when the encounters have been played.
func (c *heroesCard) showRisks(b *battle.Battle, heroes []battle.Hero) {
	risks := make([]odds.HeroRisks, len(heroes))
	for i, row := range c.rows.Shown() {
		if !b.MidTurn() {
			risks[i] = c.HeroRisks(b, heroes[i]).InStanceTaken()
		}
		row.showRisk(risks[i])
	}
	c.encounters.Start(func(ctx context.Context, playings int, show func(func())) {
		for i, hero := range risks {
			counted, err := hero.CountEncounters(ctx, playings)
			if err == nil {
				show(func() { c.rows.Shown()[i].showRisk(counted) })
			}
		}
	})
}

type heroRow struct {
	*view
	hero entity.ID
	parts.Row
	dot *widgets.Swatch

	name, role, status, streak, health, foes, lastResult *widgets.Text
	stance                                               *widgets.Segments[battle.Stance]
	action                                               *widgets.Button
	risk                                                 *widgets.Link
}

func newHeroRow(v *view) *heroRow {
	r := &heroRow{
		view: v, dot: widgets.Dot(widgets.AttackerColor), name: widgets.Paragraph("").Bold(), role: parts.Footnote(""),
		status: widgets.Line(""), streak: widgets.Line(""), health: widgets.Paragraph(""), foes: widgets.Line(""),
		lastResult: widgets.Paragraph("").Small(), action: widgets.NewButton("", nil),
	}
	r.stance = widgets.NewSegments(widgets.Options(battle.Stances()), func(s battle.Stance) { v.Try(v.TakeStance(v.id, r.hero, s)) })
	r.risk = widgets.NewLink(widgets.Line("").Small(), func() { forecast.OpenPerils(v.Env, v.battle(), *v.battle().Hero(r.hero)) })
	r.Box = heroLine(r.dot, widgets.TightVBox(r.name, r.role), widgets.TightVBox(r.stance.Box, r.status), r.streak,
		widgets.TightVBox(r.health, r.risk), r.foes, r.lastResult, r.action)
	return r
}

func (r *heroRow) set(b *battle.Battle, h *battle.Hero) {
	r.hero = h.ID
	r.dot.Tint(widgets.SideColor(h.Side))
	r.name.Set(h.Name)
	if h.Role == battle.Leader && h.Condition == battle.Present {
		r.role.Set(h.Calling + ", leads the " + h.Side.String())
	} else {
		r.role.Set(h.Calling + ", " + h.Side.String())
	}
	r.showStance(b, h)
	var streak string
	if h.Fights() && h.Streak > 0 {
		streak = strconv.Itoa(h.Streak)
	}
	r.streak.Set(streak)
	tint := theme.ColorNameForeground
	if 2*h.HP <= h.MaxHP {
		tint = theme.ColorNameError
	}
	r.health.SetTinted(h.Health(), tint)
	r.foes.Set(strconv.Itoa(h.Foes))
	r.lastResult.Set(explain.Capital(h.LastEvent))
	r.showAction(b, h)
}

// showStance offers the stances or, to someone who has none to choose, says why.
func (r *heroRow) showStance(b *battle.Battle, h *battle.Hero) {
	r.stance.BindBarred(h.Stance, func(s battle.Stance) bool { return h.CheckStance(s) != nil })
	choosing := h.Fights() && b.State.Outcome == battle.Ongoing
	widgets.ShowIf(choosing, r.stance.Box)
	widgets.ShowIf(!choosing, r.status)
	switch {
	case h.Condition != battle.Present:
		r.status.SetTinted(h.Condition.Label(), theme.ColorNameError)
	case h.Role == battle.Support:
		r.status.SetTinted("In support", widgets.Muted)
	default:
		r.status.SetTinted("Still standing", widgets.Muted)
	}
}

// showAction offers a challenge or, failing that, a way out of the fighting.
func (r *heroRow) showAction(b *battle.Battle, h *battle.Hero) {
	label := b.WayOut(h)
	r.action.OnTapped = func() { r.Try(r.LeaveFighting(r.id, r.hero)) }
	if b.CheckChallenge(h.ID) == nil {
		label = "Challenge"
		r.action.OnTapped = r.askChallenge
	}
	r.action.Set(label)
	if h.Stance == battle.Normal {
		r.action.SetImportance(widget.LowImportance)
	} else {
		r.action.SetImportance(widget.MediumImportance)
	}
	widgets.ShowIf(label != "", r.action)
}

// showRisk gives the chance of death or capture this turn in the stance taken, and leads to the other stances'.
func (r *heroRow) showRisk(taken odds.HeroRisks) {
	widgets.ShowIf(len(taken.Risks) > 0, r.risk)
	if len(taken.Risks) > 0 {
		r.risk.Set(report.ToFall(taken.Risks[0]) + " to fall")
	}
}

func (r *heroRow) askChallenge() {
	b := r.battle()
	h := b.Hero(r.hero)
	rivals := widgets.OptionsOf(b.Rivals(h.Side), func(rival battle.Hero) (entity.ID, string) {
		return rival.ID, fmt.Sprintf("%s (%s, %s)", rival.Name, rival.Calling, rival.Role)
	})
	risk := newRiskLine(r.view)
	var foe *widgets.Picker[entity.ID]
	choose := func(chosen entity.ID) {
		foe.Bind(chosen)
		challenge := battle.Fight{Hero: h.ID, FoeID: chosen, Challenge: true}
		risk.set(challenge, r.ProposeEncounterGame(challenge))
	}
	foe = widgets.NewPicker(widgets.WithNone("An enemy champion, of a level to be rolled", rivals), choose)
	choose(0)
	rule := fmt.Sprintf("The challenger is heroic for this turn. An NPC accepts %d times in 100, "+
		"and one who refuses can be forced to fight %d times in 100.", b.Rules.ChallengeAccepted, b.Rules.ChallengeForced)
	r.Ask(widgets.Form{
		Title: "Whom does " + h.Name + " challenge?", Verb: "Challenge", Body: []fyne.CanvasObject{foe, risk.text, parts.Advice(rule)},
		Submit: func() error { return r.Challenge(b.ID, h.ID, foe.Value()) },
	})
}
