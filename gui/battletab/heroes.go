package battletab

import (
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
	"muster/gui/forecast"
	"muster/gui/widgets"
)

var heroColumns = widgets.Columns{8, -1, 266, 40, 100, 32, -1, 76}

// heroesCard has a row for each character in the battle.
type heroesCard struct {
	box  *fyne.Container
	rows *widgets.Rows[*heroRow]
}

func newHeroesCard(v *view) *heroesCard {
	c := &heroesCard{rows: widgets.NewRows(widgets.Tight(), func() *heroRow { return newHeroRow(v) })}
	c.box = widgets.Card(widgets.Tight(heroColumns.Titles("", "Character", "Stance this turn", "Streak", "Health", "Foes", "Last result", ""), c.rows.Box))
	return c
}

func (c *heroesCard) set(b *battle.Battle) {
	heroes := slices.DeleteFunc(slices.Clone(b.State.Heroes), func(h battle.Hero) bool { return h.Aloof && h.Condition == battle.Present })
	c.rows.Show(len(heroes), func(i int, r *heroRow) { r.set(b, &heroes[i]) })
	widgets.ShowIf(len(heroes) > 0, c.box)
}

type heroRow struct {
	*view
	hero entity.ID
	box  *fyne.Container
	dot  *widgets.Swatch

	name, role, apart, streak, health, foes, last *widgets.Text
	stance                                        *widgets.Segments[battle.Stance]
	act                                           *widgets.Button
	risk                                          *widgets.Link
}

func (r *heroRow) Content() fyne.CanvasObject { return r.box }

func newHeroRow(v *view) *heroRow {
	r := &heroRow{
		view: v, dot: widgets.Dot(widgets.AttackerColor), name: widgets.Paragraph("").Bold(), role: widgets.Caption(""), apart: widgets.Line(""),
		streak: widgets.Line(""), health: widgets.Line(""), foes: widgets.Line(""), last: widgets.Paragraph("").Small(), act: widgets.NewButton("", nil),
	}
	r.stance = widgets.NewSegments(widgets.Options(battle.Stances()), func(s battle.Stance) { v.Try(v.TakeStance(v.id, r.hero, s)) })
	r.risk = widgets.NewLink(widgets.Line("").Small(), func() { forecast.OpenPerils(v.Env, v.battle(), *v.battle().Hero(r.hero)) })
	r.box = heroColumns.Row(r.dot, widgets.Tight(r.name, r.role), widgets.Tight(r.stance.Box, r.apart), r.streak, widgets.Tight(r.health, r.risk), r.foes, r.last, r.act)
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
	r.stance.BindBarred(h.Stance, func(s battle.Stance) bool { return h.StanceBar(s) != nil })
	choosing := h.Fights() && b.State.Outcome == battle.Ongoing
	widgets.ShowIf(choosing, r.stance.Box)
	widgets.ShowIf(!choosing, r.apart)
	switch {
	case h.Condition != battle.Present:
		r.apart.SetTinted(h.Condition.Label(), theme.ColorNameError)
	case h.Role == battle.Support:
		r.apart.SetTinted("In support", widgets.Muted)
	default:
		r.apart.SetTinted("Still standing", widgets.Muted)
	}
	streak, tint := "", theme.ColorNameForeground
	if h.Fights() && h.Streak > 0 {
		streak = strconv.Itoa(h.Streak)
	}
	if 2*h.HP <= h.MaxHP {
		tint = theme.ColorNameError
	}
	r.streak.Set(streak)
	r.health.SetTinted(h.Health(), tint)
	r.showRisk(b, h)
	r.foes.Set(strconv.Itoa(h.Foes))
	r.last.Set(explain.Capital(h.Last))
	label := b.Exit(h)
	r.act.OnTapped = func() { r.Try(r.LeaveFighting(r.id, r.hero)) }
	if b.ChallengeBar(h.ID) == nil {
		label, r.act.OnTapped = "Challenge", r.askChallenge
	}
	r.act.Set(label)
	r.act.Weigh(map[bool]widget.Importance{true: widget.LowImportance, false: widget.MediumImportance}[h.Stance == battle.Normal])
	widgets.ShowIf(label != "", r.act)
}

// showRisk gives the chance of death or capture this turn in the stance taken, and leads to the other stances'.
func (r *heroRow) showRisk(b *battle.Battle, h *battle.Hero) {
	perils := odds.Perils(b, *h)
	i := slices.IndexFunc(perils, func(p odds.Peril) bool { return p.Stance == h.Stance })
	if widgets.ShowIf(i >= 0 && !b.MidTurn(), r.risk); i >= 0 {
		r.risk.Set(explain.Percent(perils[i].Death+perils[i].Capture) + " to fall")
	}
}

func (r *heroRow) askChallenge() {
	b := r.battle()
	h := b.Hero(r.hero)
	foe := widgets.NewPicker(widgets.WithNone("An enemy champion, of a level to be rolled", widgets.OptionsOf(b.Rivals(h.Side), func(rival battle.Hero) (entity.ID, string) {
		return rival.ID, fmt.Sprintf("%s (%s, %s)", rival.Name, rival.Calling, rival.Role)
	})), nil)
	r.Ask(widgets.Form{
		Title: "Whom does " + h.Name + " challenge?", Verb: "Challenge",
		Body: []fyne.CanvasObject{foe, widgets.Paragraph(fmt.Sprintf("The challenger is heroic for this turn. An NPC accepts %d times in 100, and one who refuses can be forced to fight %d times in 100.",
			b.Rules.ChallengeAccepted, b.Rules.ChallengeForced)).Tinted(widgets.Muted)},
		Submit: func() error { return r.Challenge(b.ID, h.ID, foe.Value()) },
	})
}
