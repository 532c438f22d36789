package meleeboard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// The pips of a band are at least so wide, and are indented past the column of initiatives.
const pipWidth, indent = 51, 28

// ladder is everyone in the order that they act: a line each, with like foes folded into a row of pips.
type ladder struct {
	*view
	box     fyne.CanvasObject
	caption *widgets.Text
	rungs   *widgets.Rows[*rungRow]
	foot    *fyne.Container
	// On a narrow ladder the bars give their room to the names. A spacious one tells how everyone attacks.
	narrow, spacious bool
	scroll           *container.Scroll
	// revealed is the actor who was last scrolled to.
	revealed entity.ID
}

func newLadder(v *view) *ladder {
	l := &ladder{view: v, caption: parts.Footnote("")}
	l.rungs = widgets.NewRows(widgets.TightVBox(), func() *rungRow { return newRungRow(v) })
	l.foot = widgets.HBox(
		widgets.NewButton("Add an effect…", func() { v.AskEffect(v.fighterTicks(nil)) }).Quiet(),
		widgets.MenuButton(hazardsMenu, func() []*fyne.MenuItem { return v.hazardItems(nil) }).Quiet())
	l.scroll = widgets.Scrolled(l.rungs.Box)
	l.box = widgets.Card(container.NewBorder(l.caption, l.foot, nil, nil, l.scroll))
	return l
}

// mostDetailed is how many rungs a spacious ladder can have with their attacks.
const mostDetailed = 18

// fitRungs shows as much of each rung as there is room for.
func (l *ladder) fitRungs() {
	rungs := l.rungs.Shown()
	for _, r := range rungs {
		widgets.ShowIf(!l.narrow, r.barBox)
		widgets.ShowIf(l.spacious && len(rungs) <= mostDetailed && len(r.band.Standing()) > 0, r.attacksBox)
	}
}

func (l *ladder) set(m *melee.Melee) {
	switch {
	case l.spell != nil:
		l.caption.SetTinted("Click anyone to add or drop them as a target.", theme.ColorNameWarning)
	case l.area != nil:
		l.caption.SetTinted("Click all whom it catches, or a band's name.", theme.ColorNameWarning)
	case slices.ContainsFunc(m.OtherActors(), func(c *melee.Combatant) bool { return canGoFirst(m, c) }):
		l.caption.SetTinted("Click a foe to aim, or an ally who ties to go first.", widgets.Muted)
	case awaitsOrder(m):
		l.caption.SetTinted("In order of initiative. Click a foe to aim.", widgets.Muted)
	default:
		l.caption.SetTinted("Click anyone for their figures.", widgets.Muted)
	}
	widgets.ShowIf(canStepIn(m), l.foot)
	rungs := m.Ladder()
	l.rungs.Show(len(rungs), func(i int, r *rungRow) { r.set(m, rungs[i]) })
	l.fitRungs()
	l.revealActor(m, rungs)
}

// revealActor scrolls a long ladder to whoever has just come to act.
func (l *ladder) revealActor(m *melee.Melee, rungs []melee.Rung) {
	actor := m.Actor()
	place := slices.IndexFunc(rungs, func(r melee.Rung) bool { return slices.Contains(r.Band, actor) })
	if place < 0 || actor.ID == l.revealed || l.scroll.Size().IsZero() {
		return
	}
	l.revealed = actor.ID
	widgets.Reflow(l.box)
	widgets.Reveal(l.scroll, l.rungs.Shown()[place].Box)
}

// rungRow is a fighter's line or, for a band, a line over a pip for each of them.
type rungRow struct {
	parts.Row
	*view
	band                                                melee.Band
	line                                                *widgets.Chip
	initiative, name, mark, rank, health, notes, powers *widgets.Text
	bar                                                 *widgets.Bar
	attacks                                             *widgets.Text
	attacksBox                                          *fyne.Container
	pips                                                *widgets.Rows[*pip]
	barBox, pipsBox, notesBox, powersBox                *fyne.Container
}

func newRungRow(v *view) *rungRow {
	r := &rungRow{
		view: v, initiative: widgets.Line("").Right(), name: widgets.Line("").Bold(), mark: parts.SmallLabel(""),
		health: widgets.Line("").Right(), bar: widgets.NewBar(widgets.Muted),
		notes: widgets.Paragraph("").Small().Tinted(theme.ColorNameError),
		rank:  parts.SmallLabel("Back"), powers: parts.Footnote(""), attacks: widgets.Caption(""),
		pips: widgets.NewRows(widgets.GridOfWidth(pipWidth), func() *pip { return newPip(v) }),
	}
	r.barBox = widgets.Columns{24}.Row(r.bar)
	figures := widgets.Columns{18, widgets.Rest, widgets.Fit, widgets.Fit, 68, widgets.Fit}.Row(
		r.initiative, r.name, r.rank, r.mark, r.health, r.barBox)
	r.line = widgets.NewChip(figures, func() { v.pick(r.band) })
	menu := widgets.MenuArrow(func() []*fyne.MenuItem { return v.bandMenu(r.band) })
	r.pipsBox = widgets.Padded(0, 2, indent, 0, r.pips.Box)
	r.notesBox = widgets.Padded(0, 2, indent, 0, r.notes)
	r.powersBox = widgets.Padded(0, 2, indent, 0, r.powers)
	r.attacksBox = widgets.Padded(0, 4, indent, 0, r.attacks)
	r.Box = widgets.TightVBox(widgets.LeadRow(r.line, menu), r.attacksBox, r.pipsBox, r.notesBox, r.powersBox)
	return r
}

func (r *rungRow) set(m *melee.Melee, rung melee.Rung) {
	r.band = rung.Band
	standing := rung.Standing()
	first := append(standing, rung.Band...)[0]
	tint, ink := inks(first)
	r.name.SetTinted(rung.Name(), tint)
	r.setInitiative(rung)
	fillBar(r.bar, rung.Band...)

	allBack := first.Back && !slices.ContainsFunc(standing, func(c *melee.Combatant) bool { return !c.Back })
	widgets.ShowIf(allBack && len(standing) > 0, r.rank)

	var mark, notes string
	look := widgets.Dim
	if len(rung.Band) == 1 {
		mark, look = r.markOf(m, first)
		r.health.SetTinted(fmt.Sprintf("%d/%d hp", first.HP, first.MaxHP), ink)
		notes = strings.Join(hindrances(m, *first, allBack), "; ")
	} else {
		r.health.SetTinted(fmt.Sprintf("%d left", len(standing)), ink)
		r.pips.Show(len(rung.Band), func(i int, p *pip) { p.set(m, rung.Band[i]) })
		notes = bandNotes(m, rung.Band, allBack)
	}
	r.line.Set(look)
	r.mark.SetBold(mark != "")
	r.mark.Set(cmp.Or(mark, fmt.Sprintf("AC %d", m.AC(first).Total())))
	r.notes.Set(notes)
	widgets.ShowIf(notes != "", r.notesBox)
	r.attacks.Set(describeAttacks(m.Rules, first))
	r.powers.Set(describePowers(first))
	widgets.ShowIf(len(first.AsFoe.Powers) > 0 && len(standing) > 0, r.powersBox)
	widgets.ShowIf(len(rung.Band) > 1, r.pipsBox)
}

// describePowers tells what a creature can do beyond its figures.
func describePowers(c *melee.Combatant) string {
	return explain.Capital(strings.Join(c.AsFoe.Powers, "; "))
}

// setInitiative shows when a rung acts, in bold until it has.
func (r *rungRow) setInitiative(rung melee.Rung) {
	r.initiative.SetBold(rung.ToAct)
	switch {
	case rung.ToAct:
		r.initiative.SetTinted(explain.Number(rung.Initiative), theme.ColorNameForeground)
	case rung.Initiative != 0:
		r.initiative.SetTinted(explain.Number(rung.Initiative), widgets.Muted)
	default:
		r.initiative.Set("")
	}
}

// markOf says what part a fighter has in the action in hand or, failing that, how they left the fight.
func (v *view) markOf(m *melee.Melee, c *melee.Combatant) (string, widgets.TileLook) {
	switch aim := v.aim(m); {
	case m.ChecksMoraleNext():
	case slices.Contains(aim.Near, c.ID):
		return "In the area", widgets.Busy
	case slices.Contains(aim.Targets, c.ID):
		return "Target", widgets.Busy
	case c == m.Actor():
		return "Acts now", widgets.Good
	case c.ID == aim.Target && v.spell == nil && aim.Move != melee.Cast:
		return "Target", widgets.Busy
	}
	return explain.Capital(string(c.Fate)), widgets.Dim
}

// inks are the colours of a fighter's name and figures, which are dimmed once they are out of the fight.
func inks(c *melee.Combatant) (name, figures fyne.ThemeColorName) {
	if c.Fate != "" {
		return theme.ColorNameDisabled, theme.ColorNameDisabled
	}
	return widgets.SideColor(c.Side), theme.ColorNameForeground
}

// fillBar shows how much fight some fighters of a side have left in them.
func fillBar(bar *widgets.Bar, fighters ...*melee.Combatant) {
	var left, full int
	for _, c := range fighters {
		full += c.MaxHP + c.MaxDP
		if c.Fate == "" {
			left += max(c.HP, 0) + c.DP
		}
	}
	bar.SetTinted(left, full, widgets.SideColor(fighters[0].Side))
}

// hindrances lists what ails or holds a fighter, leaving out their rank if the line has told it already.
func hindrances(m *melee.Melee, c melee.Combatant, rankTold bool) []string {
	c.Back = c.Back && !rankTold
	states := m.Hindrances(&c, d20.GM(m.NameOf), false)
	// Spells, paralysis and the GM's own effects count down on the row.
	for _, has := range c.Conditions {
		i := slices.Index(states, has.Rule(m.Rules.D20).Name)
		if i >= 0 && has.Until > 0 && (has.Spell != "" || has.Own.Label != "" || has.ID == d20.Rigid) {
			states[i] += " (" + explain.Count(has.RoundsLeft(m.NextRound()), "round", "rounds") + ")"
		}
	}
	return states
}

// bandNotes tells each state once, with the numbers of those who are in it: "Prone: #2, #5". The felled need no word.
func bandNotes(m *melee.Melee, band melee.Band, allBack bool) string {
	var states []string
	numbers := map[string][]string{}
	for _, c := range band {
		if c.HP <= 0 || c.Fate == d20.Dead {
			continue
		}
		own := hindrances(m, *c, allBack)
		if c.Fate != "" && !c.Fate.IsSpellbound() {
			own = []string{explain.Capital(string(c.Fate))}
		}
		for _, state := range own {
			if numbers[state] == nil {
				states = append(states, state)
			}
			numbers[state] = append(numbers[state], pipNumber(c))
		}
	}
	for i, state := range states {
		if len(numbers[state]) == len(band) {
			numbers[state] = []string{"all"}
		}
		states[i] += ": " + strings.Join(numbers[state], ", ")
	}
	return strings.Join(states, ". ")
}
