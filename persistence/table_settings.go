package persistence

import (
	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/school"
)

type settingsRow struct {
	ID             entity.ID
	Games          jsonColumn[combat.Games]
	Today          calendar.Day
	Calendar       jsonColumn[calendar.Calendar]
	CalendarEvents jsonColumn[[]calendar.Event]
	DiceMode       ask.Mode
	Dice           jsonColumn[dice.Generator]
	Switches       jsonColumn[map[string]string]
	House          string
	Schools        jsonColumn[map[string]school.Terms]
	Pending        jsonColumn[*school.PendingRequest]
	FormerNames    jsonColumn[[]campaign.FormerName]
}

func (settingsRow) TableName() string { return "settings" }

var settings = mapping[campaign.Settings, settingsRow]{
	delta: func(c *campaign.Change) *entity.Delta[campaign.Settings] { return &c.Settings },
	toRow: func(_ session, s *campaign.Settings) (settingsRow, error) {
		return settingsRow{
			ID: s.Key(), Today: s.Today, Calendar: asJSON(s.Calendar), DiceMode: s.DiceMode, Dice: asJSON(s.Dice),
			Switches: asJSON(s.Switches), House: s.House, Schools: asJSON(s.Schools), Pending: asJSON(s.Pending),
			FormerNames: asJSON(s.FormerNames), CalendarEvents: asJSON(s.Events), Games: asJSON(s.Games),
		}, nil
	},
	fromRow: func(_ session, r settingsRow) (*campaign.Settings, error) {
		return &campaign.Settings{
			Today: r.Today, Calendar: r.Calendar.value, DiceMode: r.DiceMode, Dice: r.Dice.value,
			Switches: r.Switches.value, House: r.House, Schools: r.Schools.value, Pending: r.Pending.value,
			FormerNames: r.FormerNames.value, Events: r.CalendarEvents.value, Games: r.Games.value,
		}, nil
	},
}
