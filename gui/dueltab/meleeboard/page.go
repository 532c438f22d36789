// Package meleeboard is the Duel tab's page for a melee of either game: its set-up,
// the two sides, and the actions of whoever's turn it is.
package meleeboard

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/combat"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/report"
	"muster/gui/dueltab"
	"muster/gui/widgets"
)

// view is the melee in view, which every part of the page reads.
type view struct {
	*dueltab.View
	// order holds the target and circumstances that the GM has set for the turn of orderTurn.
	order     melee.Order
	orderTurn turn
	// lastFoe is whom each fighter last attacked.
	lastFoe map[entity.ID]entity.ID
}

// turn tells one fighter's turn from any other.
type turn struct {
	fight, who    entity.ID
	round, ambush int
}

func (v *view) melee() *melee.Melee { return v.Campaign().Melees.Get(v.ID) }

// Game offers melees on the Duel tab.
func Game(frame *dueltab.View) dueltab.Game {
	v := &view{View: frame, lastFoe: map[entity.ID]entity.ID{}}
	return dueltab.Game{
		Game: combat.OSRIC, Variants: []combat.Game{combat.OSRIC, combat.SouthSeasMelee},
		About: "Any number a side fight by OSRIC or the South Seas rules, with passes, stunts, wrestling, kung-fu and horses. " +
			"Each fighter's turn lists what they can do, and how likely it is to hit.",
		Page: func() dueltab.Page { return newPage(v) },
	}
}

type page struct {
	*view
	underway fyne.CanvasObject
	setup    *setupPage
	sides    [2]*sideCard
	stage    widgets.Pages
	actions  *actionCard
	results  *resultsCard
	next     *nextCard
	scatter  *scatterCard
	log      *widgets.Log
}

func newPage(v *view) *page {
	p := &page{
		view: v, setup: newSetupPage(v), sides: [2]*sideCard{newSideCard(v, 0), newSideCard(v, 1)}, stage: widgets.NewPages(),
		actions: newActionCard(v), results: newResultsCard(v), scatter: newScatterCard(), log: widgets.NewLog(),
	}
	p.next = newNextCard(v, p.actions)
	p.underway = widgets.Columns{widgets.Rest, 372}.Panes(
		widgets.WithHeader(widgets.EvenRow(p.sides[0].box, p.sides[1].box), p.stage.Box),
		container.NewVScroll(widgets.WithHeader(widgets.VBox(p.next.box, p.scatter.box), widgets.Card(p.log.Box))))
	return p
}

// followTurn starts each turn afresh, and keeps the target one who can be attacked.
func (v *view) followTurn(m *melee.Melee) {
	actor := m.Actor()
	if actor == nil || m.LikeliestTarget() == nil {
		v.order = melee.Order{}
		v.orderTurn = turn{}
		return
	}
	if now := (turn{m.ID, actor.ID, m.State.Round, m.State.Ambush}); now != v.orderTurn {
		v.order = melee.Order{Target: m.LikeliestTarget().ID}
		v.orderTurn = now
		last := m.Fighter(v.lastFoe[actor.ID])
		if last != nil && last.Fate == "" && last.Side != actor.Side && !m.Wrestling(actor) {
			v.order.Target = last.ID
		}
	}
	if !slices.Contains(m.Targets(), m.Fighter(v.order.Target)) {
		v.order.Target = m.LikeliestTarget().ID
	}
}

func (p *page) Show() fyne.CanvasObject {
	m := p.melee()
	p.followTurn(m)
	if m.Stage == melee.Planning {
		p.setup.set(m)
		return p.setup.box
	}
	for _, side := range p.sides {
		side.set(m)
	}
	if m.Fighting() {
		p.actions.set(m)
		p.stage.ShowPage(p.actions.box)
	} else {
		p.results.set(m)
		p.stage.ShowPage(p.results.box)
	}
	p.next.set(m)
	p.scatter.set(m)
	p.ShowLog(p.log)
	return p.underway
}

func (p *page) Step() {
	if p.melee().Stage == melee.Planning {
		p.Begin()
	} else {
		p.next.step()
	}
}

func (p *page) Leave() {}

func (p *page) Keep() { p.next.questions.Keep() }

// Print implements dueltab.Page.
func (v *view) Print() {
	m := v.melee()
	v.PrintRecord(func(log []*combat.LogEntry, c report.Copy) (report.Document, error) { return report.Melee(m, log, c) })
}

func (p *page) OverruleItems() []*fyne.MenuItem {
	m := p.melee()
	var items []*fyne.MenuItem
	for _, c := range m.State.Fighters {
		items = append(items, widgets.MenuItem(widgets.Clip(c.Name, 40)+": wounds and conditions…", true, func() { p.overrule(c.ID) }))
	}
	return append(items, widgets.MenuItem("End the fight, with no winner…", m.Fighting(), func() {
		p.Overrule(widgets.Form{Title: "End the fight"}, func(why string) error { return p.PartFight(m.ID, why) })
	}))
}

func (v *view) overrule(who entity.ID) {
	m := v.melee()
	c := m.Fighter(who)
	v.OverruleWounds(&c.Fighter, m.Rules.D20, m.State.Round, c.Fate != "")
}
