// Package dueltab is the Duel tab and, within its frame, the page of a South
// Seas duel: its set-up, the two fighters and the dueling plot.
package dueltab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/duel"
	"muster/domain/fight"
	"muster/domain/report"
	"muster/gui/arena"
	"muster/gui/kit"
	"muster/gui/meleeboard"
	"muster/gui/skirmishboard"
)

// New builds the tab, with every game that it shows.
func New(env *kit.Env) kit.Tab {
	return arena.New(env,
		southSeas,
		meleeboard.Game,
		skirmishboard.Game,
	)
}

// view is the duel in view, which every part of the page reads.
type view struct{ *arena.View }

func (v *view) duel() *duel.Duel { return v.Campaign().Duels.Get(v.ID) }

func southSeas(frame *arena.View) arena.Game {
	v := &view{frame}
	return arena.Game{
		Game: fight.SouthSeas, Noun: "duel", Add: v.AddDuel, Rename: v.RenameDuel, Remove: v.RemoveDuel,
		About:  "Two armed characters plot each round in secret where to move and where to strike, and Muster works out the rest, secret passes and all.",
		Extras: []kit.Action{{Label: "Print a blank plot", Do: v.printPlot}},
		Page:   func() arena.Page { return newPage(v) },
	}
}

type page struct {
	*view
	underway  fyne.CanvasObject
	setup     *setupPage
	cards     [2]*fighterCard
	board     *board
	next      *nextCard
	witnesses *witnessNotice
	odds      *oddsCard
	log       *kit.Log
}

func newPage(v *view) *page {
	p := &page{
		view: v, log: kit.NewLog(), setup: newSetupPage(v), cards: [2]*fighterCard{newFighterCard(v, 0), newFighterCard(v, 1)},
		board: newBoard(v), witnesses: newWitnessNotice(v),
	}
	p.next, p.odds = newNextCard(v, p.board), newOddsCard(v, func() { kit.Reflow(p.underway) })
	p.underway = kit.Columns{kit.Rest, 372}.Panes(
		container.NewVScroll(kit.Under(kit.Even(p.cards[0].box, p.cards[1].box), p.board.box)),
		container.NewVScroll(kit.Under(kit.Down(p.next.box, p.odds.box, p.witnesses.box), kit.Card(p.log.Box))))
	return p
}

func (p *page) Show() fyne.CanvasObject {
	d := p.duel()
	if d.Pending == nil {
		p.next.clear()
	}
	if d.Stage == duel.Planning {
		// An undone beginning may be made again with other plotters, or with no cover.
		p.board.turn = turn{}
		p.setup.set(d)
		return p.setup.box
	}
	for _, card := range p.cards {
		card.set(d)
	}
	p.board.set(d)
	p.next.set(d)
	p.odds.set(d, p.board)
	p.witnesses.set(d)
	p.ShowLog(p.log)
	return p.underway
}

func (p *page) Step() {
	if p.duel().Stage == duel.Planning {
		p.Try(p.BeginDuel(p.ID))
	} else {
		p.next.step()
	}
}

func (p *page) Leave() {
	p.board.conceal()
	p.odds.conceal()
}

func (p *page) Keep() { p.next.questions.Keep() }

func (p *page) Overrules() []*fyne.MenuItem { return p.overruleMenu() }

func (p *page) Print() { p.print() }

func (v *view) printPlot() {
	v.Print(kit.Edition{Label: "Blank plot", Compose: func() (report.Document, error) { return report.BlankPlot(v.Rules().Duel), nil }})
}

func (v *view) print() {
	d := v.duel()
	v.PrintRecord(func(log []*fight.Entry, c report.Copy) (report.Document, error) { return report.Duel(d, log, c) })
}
