package desk_test

import (
	"testing"

	"muster/domain/calendar"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
)

func TestEventsHappenOnTheirDaysAndOnlyRecurringOnesStay(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.SetCalendar(calendar.Text{Months: "Long 31, Yule 1, Short 28", Today: "1 Long 1"}))
	must.Have(g.AddEvent(calendar.Event{Text: " The  assassin strikes", First: 4}))
	must.Have(g.AddEvent(calendar.Event{Text: "Rent", First: 30, Every: 1, Unit: calendar.Months, Public: true}))
	must.Lack(t, g.recap(g.lastTime(), true), "assassin")
	must.Succeed(t, g.advanceToNext())
	must.Equal(t, "the first stop", g.Campaign().Date(), "5 Long 1")
	g.reopen()
	must.Succeed(t, g.AdvanceTime(0, 90))
	must.Equal(t, "the chronicle", g.told(0), []string{"4 The assassin strikes", "30 Rent", "59 Rent", "90 Rent"})
	must.Equal(t, "the agenda", g.agendaLines(), []string{"119 : Rent"})
	must.Contain(t, g.recap(g.lastTime(), true), "Rent")
	must.Lack(t, g.recap(g.lastTime(), true), "assassin")
}

func TestAnEventIsChangedFromItsNextDayAndRemoved(t *testing.T) {
	g := newGame(t)
	market := must.Have(g.AddEvent(calendar.Event{Text: "Market", First: 7, Every: 7, Unit: calendar.Days}))
	must.Succeed(t, g.AdvanceTime(0, 15))
	before := g.snapshot()
	must.Succeed(t, g.EditEvent(market, infallible(func(e *calendar.Event) { e.Recur(10, calendar.Days) })))
	must.Equal(t, "the step", g.undoesTo(before), "Change the event Market")
	must.Have(g.Redo())
	must.Succeed(t, g.AdvanceTime(0, 20))
	must.Equal(t, "the chronicle", g.told(2), []string{"21 Market", "31 Market"})

	change := func(edit func(*calendar.Event)) func() error {
		return func() error { return g.EditEvent(market, infallible(edit)) }
	}
	g.refuses(desk.ErrBackwards, change(func(e *calendar.Event) { e.MoveTo(35) }))
	g.refuses(entity.ErrNoName, change(func(e *calendar.Event) { e.Text = " " }))
	g.refuses(entity.ErrOutOfRange, change(func(e *calendar.Event) { e.Recur(-1, calendar.Days) }))
	must.Succeed(t, g.RemoveEvent(market))
	g.refuses(desk.ErrNoEvent, func() error { return g.RemoveEvent(market) })
	must.Equal(t, "the agenda", g.second().agendaLines(), nil)
}
