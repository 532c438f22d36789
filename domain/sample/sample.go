// Package sample builds the sample campaign, through the same desk operations
// that a GM uses.
package sample

import (
	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/desk"
	"muster/domain/entity"
)

// seed makes the sample's past the same for everyone.
const seed = 1

// builder keeps the first error, so that the sample reads as a list of actions.
type builder struct {
	*desk.Desk
	err error
	ids map[string]entity.ID
}

func (b *builder) check(err error) {
	if b.err == nil {
		b.err = err
	}
}

// remember notes the id of something just made, under a name.
func (b *builder) remember(name string) func(entity.ID, error) entity.ID {
	return func(id entity.ID, err error) entity.ID {
		b.check(err)
		b.ids[name] = id
		return id
	}
}

// Build fills an empty campaign with the war for the Saltmarch.
func Build(d *desk.Desk) error {
	return d.Scripted(new(ask.Script), func() error {
		b := &builder{Desk: d, ids: map[string]entity.ID{}}
		b.check(b.Seed(seed))
		b.check(b.SetCalendar(calendar.Text{Months: calendar.Standard().Text(0).Months, Today: "9 Frost 412"}))
		// A tab opens on its newest battle or fight, so those of the first game night come last.
		steps := []func(){
			b.characters, b.armies, b.schooling, b.pastBattle, b.comingBattles, b.pastDuel,
			b.melee, b.lair, b.saga, b.brawl, b.comingDuel, b.events,
		}
		for _, step := range steps {
			if b.err == nil {
				step()
			}
		}
		return b.err
	})
}

// events are a fair that the players know of, and a plot that they do not.
func (b *builder) events() {
	today := b.Campaign().Settings.Today
	for _, e := range []calendar.Event{
		{Text: "The eel fair", First: today + 16, Every: 1, Unit: calendar.Years, Public: true},
		{Text: "The Baron's hired ships reach Gullhaven", First: today + 38},
	} {
		b.remember(e.Text)(b.AddEvent(e))
	}
}
