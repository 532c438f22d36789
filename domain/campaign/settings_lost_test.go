package campaign_test

import (
	"reflect"
	"testing"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/must"
	"muster/domain/school"
)

func TestEverySettingThatTheGMChoosesCountsAsALoss(t *testing.T) {
	played := campaign.Settings{
		Today: 40, Calendar: calendar.Calendar{Months: []calendar.Month{{Name: "Wet", Days: 99}}}, DiceMode: ask.AllThrown,
		Switches: map[string]string{"equipment": "average"}, House: "[mass-battle]\nturns_a_day = 8\n",
		Schools: map[string]school.Terms{"Saltwind": {}}, Pending: new(school.PendingRequest), Events: []calendar.Event{{Text: "Fair"}},
		Games: combat.Games{NoSaga: true},
	}
	for field, value := range reflect.ValueOf(played).Fields() {
		own := campaign.NewSettings(1)
		reflect.ValueOf(own).Elem().FieldByIndex(field.Index).Set(value)
		losses := 1
		if field.Name == "Dice" || field.Name == "FormerNames" {
			losses = 0
		}
		must.Equal(t, field.Name+" against a new campaign", len(own.LostTo(campaign.NewSettings(2))), losses)
		must.Equal(t, field.Name+" against settings that have it too", own.LostTo(&played), nil)
	}
}
