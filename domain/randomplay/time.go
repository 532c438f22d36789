package randomplay

import (
	"muster/domain/calendar"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/roster"
)

func (g gm) timeMoves() []move {
	today := g.Campaign().Settings.Today
	pace := calendar.Pace{Hard: g.oneIn(2), Away: g.oneIn(2), InBed: g.oneIn(4), Only: pick(g, [][]entity.ID{nil, nil, {g.anyone()}})}
	event := calendar.Event{
		Text: "Market day", First: today + calendar.Day(1+g.IntN(40)), Every: 7 * g.IntN(3), Unit: pick(g, calendar.Units()),
		Public: g.oneIn(2),
	}
	old := pick(g, g.Campaign().Settings.Events).ID
	prisoner := pickID(g, g.Campaign().Characters.Where(func(c *roster.Character) bool { return c.Status == roster.Captive }))
	return []move{
		func() error { return g.AdvanceToNext(pace) },
		func() error { return g.AdvanceBy(g.IntN(2), g.IntN(9), pace) },
		func() error { return g.AdvanceTo(today+calendar.Day(g.IntN(9)), pace) },
		func() error { return errorOf(g.AddEvent(event)) },
		func() error {
			return g.EditEvent(old, func(e *calendar.Event) error {
				e.MoveTo(event.First)
				return nil
			})
		},
		func() error { return g.RemoveEvent(old) },
		func() error {
			text := g.Campaign().Settings.Calendar.Text(today)
			text.Leaps = pick(g, []string{"", "Thaw every 4"})
			return g.SetCalendar(text)
		},
		func() error {
			return g.SettlePrisoner(prisoner, pick(g, desk.PrisonerFates()), 50*g.IntN(2), g.anyone())
		},
	}
}
