package persistence

import (
	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
)

type chronicleRow struct {
	ID          entity.ID
	Day         calendar.Day
	CharacterID entity.ID
	Who         string
	Kind        chronicle.Kind
	Text        string
	Lines       jsonColumn[[]string]
	Note        string
	Rolls       jsonColumn[[]ask.Answer]
	Gold        int
	Purse       int
	Events      jsonColumn[[]event.Event]
}

func (chronicleRow) TableName() string { return "chronicle" }

var chronicleEntries = mapping[chronicle.Entry, chronicleRow]{
	onDemand: true,
	delta:    func(c *campaign.Change) *entity.Delta[chronicle.Entry] { return &c.Chronicle },
	toRow: func(_ session, e *chronicle.Entry) (chronicleRow, error) {
		return chronicleRow{
			ID: e.ID, Day: e.Day, CharacterID: e.Character, Who: e.Who, Kind: e.Kind, Text: e.Text,
			Lines: asJSON(e.Lines), Note: e.Note, Rolls: asJSON(e.Rolls), Gold: e.Gold, Purse: e.Purse, Events: asJSON(e.Events),
		}, nil
	},
	fromRow: func(_ session, r chronicleRow) (*chronicle.Entry, error) {
		return &chronicle.Entry{
			ID: r.ID, Day: r.Day, Character: r.CharacterID, Who: r.Who, Kind: r.Kind, Text: r.Text,
			Lines: r.Lines.value, Note: r.Note, Rolls: r.Rolls.value, Gold: r.Gold, Purse: r.Purse, Events: r.Events.value,
		}, nil
	},
}
