// Package skirmishboard is the Duel tab's page for a saga skirmish: its set-up, the initiative ladder, the orders and the log.
package skirmishboard

import (
	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/report"
	"muster/gui/dueltab"
	"muster/gui/widgets"
)

// Game is the skirmish as a kind of fight.
func Game(frame *dueltab.View) dueltab.Game {
	return dueltab.Game{
		Game:  combat.Saga,
		About: "Any number of people, groups and horses fight down an initiative ladder, by the rules of the Ars Magica saga.",
		Page:  func() dueltab.Page { return newPage(&view{View: frame}) },
	}
}

// view is the skirmish in view, and the order being put together for it.
type view struct {
	*dueltab.View
	draft skirmish.Order
	// drafted is the skirmish that the draft was made for. keep carries the draft over a change that gives no order.
	drafted *skirmish.Skirmish
	keep    bool
}

func (v *view) skirmish() *skirmish.Skirmish { return v.Campaign().Skirmishes.Get(v.ID) }

// pickParty turns to a party, with the order that Muster proposes for it.
func (v *view) pickParty(party int) {
	s := v.skirmish()
	v.drafted = s
	v.draft = skirmish.Order{}
	if s.Party(party) != nil && s.Phase == combat.Fighting {
		v.draft = s.ProposalToGM(s.Party(party))
	}
}

// keepingDraft makes a change after which the draft still stands.
func (v *view) keepingDraft(change func() error) error {
	v.keep = true
	defer func() { v.keep = false }()
	return change()
}

type page struct {
	*view
	underway fyne.CanvasObject
	setup    *setupPage
	ladder   *ladder
	orders   *orderCard
	log      *widgets.Log
}

func newPage(v *view) *page {
	p := &page{view: v, setup: newSetupPage(v), ladder: newLadder(v), orders: newOrderCard(v), log: widgets.NewBriefLog()}
	p.underway = widgets.Columns{-40, -62, -32}.Panes(p.ladder.box, p.orders.box, widgets.Card(p.log.Box))
	return p
}

func (p *page) Show() fyne.CanvasObject {
	s := p.skirmish()
	if s.Pending == nil {
		p.orders.questions.Set(ask.Pending{})
	}
	if s.Phase == combat.Planning {
		p.setup.set(s)
		return p.setup.box
	}
	if p.keep {
		p.drafted = s
	} else if p.drafted != s {
		p.pickParty(s.State.Turn)
	}
	p.ladder.set(s)
	p.orders.set(s)
	p.ShowLog(p.log)
	return p.underway
}

func (p *page) Step() {
	switch s := p.skirmish(); {
	case s.Phase == combat.Planning:
		p.Try(p.BeginFight(p.ID))
	case s.Pending != nil:
		p.orders.questions.Submit()
	case s.Phase == combat.Fighting:
		p.orders.give()
	default:
		p.orders.closing(s)[0].Do()
	}
}

func (p *page) Leave() {}

func (p *page) Keep() { p.orders.questions.Keep() }

// Print prints the skirmish's record.
func (v *view) Print() {
	s := v.skirmish()
	v.PrintRecord(func(log []*combat.LogEntry, c report.Copy) (report.Document, error) {
		return report.Skirmish(s, log, c)
	})
}

// textIf gives some text if it applies, or else nothing.
func textIf(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

func smallPrint() *widgets.Text { return widgets.Paragraph("").Small().Tinted(widgets.Muted) }
