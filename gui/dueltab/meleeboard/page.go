// Package meleeboard is the Duel tab's page for a melee of either game: its set-up and then, from left to right,
// the ladder of fighters, the stage on which one of them acts, and the log.
package meleeboard

import (
	"fyne.io/fyne/v2"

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
	draft
}

func (v *view) melee() *melee.Melee { return v.Campaign().Melees.Get(v.ID) }

// Game offers melees on the Duel tab.
func Game(frame *dueltab.View) dueltab.Game {
	v := &view{View: frame, draft: draft{lastFoe: map[entity.ID]entity.ID{}}}
	return dueltab.Game{
		Game: combat.OSRIC, Variants: []combat.Game{combat.OSRIC, combat.SouthSeasMelee},
		About: "Any number a side fight it out, with stunts, wrestling, horses and all that they have learned. " +
			"Each fighter's turn lists what they can do, and how likely it is to hit.",
		Opening: v.opening,
		Page:    func() dueltab.Page { return newPage(v) },
	}
}

type page struct {
	*view
	underway  fyne.CanvasObject
	setup     *setupPage
	ladder    *ladder
	stage     *stage
	onlookers *dueltab.Onlookers
	scatter   *scatterCard
	powers    *powersCard
	log       *widgets.Log
}

func newPage(v *view) *page {
	p := &page{
		view: v, setup: newSetupPage(v), ladder: newLadder(v), stage: newStage(v),
		onlookers: v.NewOnlookers(), scatter: newScatterCard(), powers: newPowersCard(v), log: widgets.NewBriefLog(),
	}
	story := widgets.WithScrollingHeader(widgets.VBox(p.onlookers.Box, p.powers.box, p.scatter.box), widgets.Card(p.log.Box), 120)
	panes := widgets.Columns{-42, -61, -31}.Panes(p.ladder.box, p.stage.box, story)
	withExtras := widgets.WhenBelow(spaciousPage, func(below bool) { p.setSpacious(!below) }, panes)
	p.underway = widgets.WhenBelow(dueltab.Roomy, p.setCramped, withExtras)
	return p
}

// spaciousPage is the least page that has room to spare.
var spaciousPage = fyne.NewSize(1550, 800)

func (p *page) setCramped(cramped bool) {
	p.ladder.narrow = cramped
	p.ladder.fitRungs()
	widgets.ShowIf(!cramped, p.stage.headroom)
}

func (p *page) setSpacious(spacious bool) {
	p.ladder.spacious = spacious
	p.ladder.fitRungs()
	p.stage.actions.setSpacious(spacious)
}

func (p *page) Show() fyne.CanvasObject {
	m := p.melee()
	p.follow(m)
	if m.Stage == melee.Planning {
		p.Leave()
		p.setup.Show(m.ID, &m.Setup)
		return p.setup.box
	}
	p.ladder.set(m)
	p.stage.set(m, p.onlookers.Asking())
	p.onlookers.Set(true)
	p.scatter.set(m)
	p.powers.set(m)
	p.ShowLog(p.log)
	return p.underway
}

func (p *page) Step() {
	switch {
	case p.melee().Stage == melee.Planning:
		p.Begin()
	case p.onlookers.Asking():
		p.onlookers.Submit()
	default:
		p.stage.step()
	}
}

func (p *page) Leave() { p.stage.leave() }

func (p *page) Keep() { p.stage.questions.Keep() }

// Print implements dueltab.Page.
func (v *view) Print() {
	m := v.melee()
	v.PrintRecord(func(log []*combat.LogEntry, c report.Copy) (report.Document, error) { return report.Melee(m, log, c) })
}

func (p *page) OverruleItems() []*fyne.MenuItem {
	m := p.melee()
	wounds := func(c *melee.Combatant) *fyne.MenuItem {
		return widgets.MenuItem(widgets.Clip(c.Name, 40)+": wounds and conditions…", true, func() { p.overrule(c.ID) })
	}
	var items []*fyne.MenuItem
	for _, band := range melee.Bands(append(m.On(0), m.On(1)...)) {
		var members []*fyne.MenuItem
		for _, c := range band {
			members = append(members, wounds(c))
		}
		if len(band) > 1 {
			members = []*fyne.MenuItem{submenu(band.Name(), true, members)}
		}
		items = append(items, members...)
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
