// Package duelboard is the Duel tab's page for a South Seas duel: its set-up, the two fighters and the dueling plot.
package duelboard

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/report"
	"muster/gui/dueltab"
	"muster/gui/widgets"
)

// view is the duel in view, which every part of the page reads.
type view struct{ *dueltab.View }

// duel is the duel in view. While the players may be looking, its duelists go by the names that the players know.
func (v *view) duel() *duel.Duel {
	d := v.Campaign().Duels.Get(v.ID)
	if !v.PlayersLooking() {
		return d
	}
	d = d.Clone()
	for _, s := range duel.Sides() {
		d.Fighter(s).Name = v.Public.Names[s]
	}
	return d
}

// Game is the South Seas duel, as the Duel tab shows it.
func Game(frame *dueltab.View) dueltab.Game {
	v := &view{frame}
	return dueltab.Game{
		Game: combat.SouthSeas,
		About: "Two armed characters plot each round in secret where to move and where to strike, " +
			"and Muster works out the rest, secret passes and all.",
		Extras: []widgets.Action{{Label: "Print a blank plot", Do: v.printBlankPlot}},
		Page:   func() dueltab.Page { return newPage(v) },
	}
}

type page struct {
	*view
	underway    fyne.CanvasObject
	setup       *setupPage
	cards       [2]*fighterCard
	publicCards [2]*publicCard
	// seats each show one side's card or its public card.
	seats [2]widgets.Pages
	board *board
	// table shows the board or, once the duel is decided, its results.
	table     widgets.Pages
	results   *resultsCard
	next      *nextCard
	onlookers *dueltab.Onlookers
	odds      *oddsCard
	log       *widgets.Log
}

func newPage(v *view) *page {
	p := &page{view: v, log: widgets.NewBriefLog(), setup: newSetupPage(v), board: newBoard(v), onlookers: v.NewOnlookers()}
	for _, s := range duel.Sides() {
		p.cards[s] = newFighterCard(p.board, s)
		p.publicCards[s] = newPublicCard(s)
		p.seats[s] = widgets.NewPages()
	}
	p.next = newNextCard(v, p.board)
	p.odds = newOddsCard(v, func() { widgets.Reflow(p.underway) })
	p.table = widgets.NewPages()
	p.results = newResultsCard(v)
	floor := widgets.WithHeader(widgets.EvenRow(p.seats[0].Box, p.seats[1].Box), p.table.Box)
	story := widgets.WithScrollingHeader(widgets.VBox(p.next.box, p.odds.box, p.onlookers.Box), widgets.Card(p.log.Box), 110)
	p.underway = widgets.WhenBelow(dueltab.Roomy, p.setCramped, widgets.Columns{-74, -26}.Panes(floor, story))
	return p
}

func (p *page) setCramped(cramped bool) {
	for _, card := range p.cards {
		card.notes.setCramped(cramped)
	}
	p.board.forms.setCramped(cramped)
	p.odds.setCramped(cramped)
}

// showsResults reports whether the duel is decided, and the GM has the laptop.
func (p *page) showsResults(d *duel.Duel) bool {
	return !d.Fighting() && d.Pending == nil && !p.PlayersLooking()
}

func (p *page) Show() fyne.CanvasObject {
	d := p.duel()
	if d.Pending == nil {
		p.next.clear()
	}
	if d.Stage == duel.Planning {
		// An undone beginning may be made again with other plotters, or with no cover.
		p.board.turn = turn{}
		p.setup.Show(d.ID, &d.Setup)
		return p.setup.box
	}
	p.board.followTurn(d)
	if p.board.holder.playersLooking() {
		log, err := p.FightLog(d.ID)
		p.Try(err)
		p.Public = new(report.PlayersDuel(p.Campaign(), d, log, p.Disclosure()))
		d = p.duel()
	}
	for _, s := range duel.Sides() {
		p.showCard(d, s)
	}
	widgets.ShowIf(!p.showsResults(d), p.next.box)
	if p.showsResults(d) {
		p.results.set(d)
		p.table.ShowPage(p.results.box)
	} else {
		p.board.set(d)
		p.next.set(d)
		p.table.ShowPage(p.board.box)
	}
	p.odds.set(d, p.board)
	p.onlookers.Set(d.Pending == nil)
	p.ShowLog(p.log)
	return p.underway
}

// showCard shows a duelist's own card to the GM and to their player, and their public card to anyone else.
func (p *page) showCard(d *duel.Duel, s duel.Side) {
	own := p.board.holder == playerHolds && p.board.turn.side == s
	if p.PlayersLooking() && !own {
		p.publicCards[s].set(p.Public.Cards[s])
		p.seats[s].ShowPage(p.publicCards[s].box)
		return
	}
	p.cards[s].set(d)
	p.seats[s].ShowPage(p.cards[s].box)
}

func (p *page) Step() {
	switch {
	case p.duel().Stage == duel.Planning:
		p.Begin()
	case p.onlookers.Asking():
		p.onlookers.Submit()
	case p.showsResults(p.duel()):
		p.results.actions(p.duel())[0].Do()
	default:
		p.next.step()
	}
}

func (p *page) Leave() {
	p.board.conceal()
	p.odds.conceal()
}

func (p *page) Keep() { p.next.questions.Keep() }

func (v *view) printBlankPlot() {
	compose := func() (report.Document, error) { return report.BlankPlot(v.Rules().Duel), nil }
	v.Env.Print(widgets.Edition{Label: "Blank plot", Compose: compose})
}

// Print implements dueltab.Page.
func (v *view) Print() {
	d := v.duel()
	v.PrintRecord(func(log []*combat.LogEntry, c report.Copy) (report.Document, error) { return report.Duel(d, log, c) })
}
