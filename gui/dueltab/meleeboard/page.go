// Package meleeboard is the Duel tab's page for an OSRIC melee: its set-up,
// the two sides, and the actions of whoever's turn it is.
package meleeboard

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/report"
	"muster/gui/dueltab"
	"muster/gui/widgets"
)

// view is the melee in view, which every part of the page reads.
type view struct {
	*dueltab.View
	// order holds the target and circumstances that the GM has set for the turn of orderOf.
	order   melee.Order
	orderOf turn
	// lastFoe is whom each fighter last attacked.
	lastFoe map[entity.ID]entity.ID
}

// turn tells one fighter's turn from any other.
type turn struct {
	fight, who    entity.ID
	round, ambush int
}

func (v *view) fray() *melee.Melee { return v.Campaign().Melees.Get(v.ID) }

// Game offers melees on the Duel tab.
func Game(frame *dueltab.View) dueltab.Game {
	v := &view{View: frame, lastFoe: map[entity.ID]entity.ID{}}
	return dueltab.Game{
		Game:  combat.OSRIC,
		About: "Any number a side fight by OSRIC, with missiles, wrestling, kung-fu, horses and burning oil. Each fighter's turn lists what they can do, and how likely it is to hit.",
		Page:  func() dueltab.Page { return newPage(v) },
	}
}

type page struct {
	*view
	underway fyne.CanvasObject
	setup    *setupPage
	sides    [2]*sideCard
	stage    widgets.Pages
	actions  *actionCard
	toll     *tollCard
	next     *nextCard
	scatter  *scatterCard
	log      *widgets.Log
}

func newPage(v *view) *page {
	p := &page{
		view: v, setup: newSetupPage(v), sides: [2]*sideCard{newSideCard(v, 0), newSideCard(v, 1)}, stage: widgets.NewPages(),
		actions: newActionCard(v), toll: newTollCard(v), scatter: newScatterCard(), log: widgets.NewLog(),
	}
	p.next = newNextCard(v, p.actions)
	p.underway = widgets.Columns{widgets.Rest, 372}.Panes(
		widgets.Under(widgets.Even(p.sides[0].box, p.sides[1].box), p.stage.Box),
		container.NewVScroll(widgets.Under(widgets.Down(p.next.box, p.scatter.box), widgets.Card(p.log.Box))))
	return p
}

// follow starts each turn afresh, and keeps the target one who can be attacked.
func (v *view) follow(f *melee.Melee) {
	actor := f.Actor()
	if actor == nil || f.Likeliest() == nil {
		v.order, v.orderOf = melee.Order{}, turn{}
		return
	}
	if now := (turn{f.ID, actor.ID, f.State.Round, f.State.Ambush}); now != v.orderOf {
		v.order, v.orderOf = melee.Order{Target: f.Likeliest().ID}, now
		if last := f.Fighter(v.lastFoe[actor.ID]); last != nil && last.Fate == "" && last.Side != actor.Side && !f.Wrestling(actor) {
			v.order.Target = last.ID
		}
	}
	if !slices.Contains(f.Targets(), f.Fighter(v.order.Target)) {
		v.order.Target = f.Likeliest().ID
	}
}

func (p *page) Show() fyne.CanvasObject {
	f := p.fray()
	p.follow(f)
	if f.Stage == melee.Planning {
		p.setup.set(f)
		return p.setup.box
	}
	for _, side := range p.sides {
		side.set(f)
	}
	if f.Fighting() {
		p.actions.set(f)
		p.stage.Turn(p.actions.box)
	} else {
		p.toll.set(f)
		p.stage.Turn(p.toll.box)
	}
	p.next.set(f)
	p.scatter.set(f)
	p.ShowLog(p.log)
	return p.underway
}

func (p *page) Step() {
	if p.fray().Stage == melee.Planning {
		p.Try(p.BeginFight(p.ID))
	} else {
		p.next.step()
	}
}

func (p *page) Leave() {}

func (p *page) Keep() { p.next.questions.Keep() }

func (p *page) Print() { p.print() }

func (v *view) print() {
	f := v.fray()
	v.PrintRecord(func(log []*combat.LogEntry, c report.Copy) (report.Document, error) { return report.Melee(f, log, c) })
}

func (p *page) Overrules() []*fyne.MenuItem {
	f := p.fray()
	var items []*fyne.MenuItem
	for _, c := range f.State.Fighters {
		items = append(items, widgets.Item(widgets.Clip(c.Name, 40)+": wounds and conditions…", true, func() { p.overrule(c.ID) }))
	}
	return append(items, widgets.Item("End the fight, with no winner…", f.Fighting(), func() {
		p.Overrule(widgets.Form{Title: "End the fight"}, func(why string) error { return p.PartFight(f.ID, why) })
	}))
}

func (v *view) overrule(who entity.ID) {
	f := v.fray()
	c := f.Fighter(who)
	v.AskFighterRuling(&c.Fighter, f.Rules.Melee, f.State.Round, c.Fate != "", func(r d20.Ruling, why string) error { return v.OverruleFighter(f.ID, who, r, why) })
}
