// Package campaignpage is the page behind the date: the passage of time, what needs the GM, what is coming,
// and the chronicle and the ledger.
package campaignpage

import (
	"fyne.io/fyne/v2"

	"muster/domain/calendar"
	"muster/domain/explain"
	"muster/gui/errand"
	"muster/gui/widgets"
)

type page struct {
	*widgets.Env
	box fyne.CanvasObject
	// pace is how the next days will be spent. It lasts for as long as the page stays open.
	pace calendar.Pace

	rolls   *errand.Rolls
	time    *timeCard
	party   *partyCard
	waiting *waitingCard
	coming  *comingCard
	records *records
}

// New builds the page.
func New(env *widgets.Env) widgets.Tab {
	p := &page{Env: env, rolls: errand.NewRolls(env)}
	p.time = newTimeCard(p)
	p.party = newPartyCard(p)
	p.waiting = newWaitingCard(p)
	p.coming = newComingCard(p)
	p.records = newRecords(p)
	p.box = widgets.Columns{318, widgets.Rest, -1.1}.Panes(
		widgets.Scrolled(widgets.VBox(p.time.box, p.party.box)),
		widgets.Scrolled(widgets.VBox(p.rolls.Box, p.waiting.box, p.coming.box)),
		p.records.box)
	return p
}

func (p *page) Content() fyne.CanvasObject { return p.box }

func (p *page) Refresh() {
	p.rolls.Refresh()
	p.time.refresh()
	p.party.refresh()
	p.waiting.refresh()
	p.coming.refresh()
	p.records.refresh()
}

// Visit shows the chronicle of one character or, for 0, of everyone.
func (p *page) Visit(visit widgets.Visit) { p.records.turnTo(visit.ID) }

// Leave goes back to ordinary days and the whole chronicle, so that another evening does not begin with this one's choices.
func (p *page) Leave() {
	p.pace = calendar.Pace{}
	p.records.whose.Bind(0)
	p.records.search.Revert()
}

// Step submits the waiting dice, or else advances to the next thing due.
func (p *page) Step() { p.rolls.Step(p.pace) }

// Keep saves the dice that have been typed so far.
func (p *page) Keep() { p.rolls.Keep() }

func (p *page) calendar() calendar.Calendar { return p.Campaign().Settings.Calendar }

func (p *page) today() calendar.Day { return p.Campaign().Settings.Today }

// advanceTo lets time pass until a day, and then shows what came of it.
func (p *page) advanceTo(day calendar.Day, pace calendar.Pace) error {
	return p.rolls.Advance(func() error { return p.AdvanceTo(day, pace) })
}

// shortDate writes a day, without its year if that is this one.
func (p *page) shortDate(day calendar.Day) string { return p.calendar().FormatFrom(p.today(), day) }

// howFar says how far off a day is, and which: "12 days, to 21 Seedtime".
func (p *page) howFar(day calendar.Day) string {
	return explain.Count(int(day-p.today()), "day", "days") + ", to " + p.shortDate(day)
}
