package chronicle_test

import (
	"testing"

	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/must"
)

const vane, zorro = 1, 2

var toPlayers = chronicle.Narrator{Calendar: calendar.Standard(), Hidden: map[entity.ID]bool{vane: true, zorro: true}}

func TestAPhraseIsLeftOutWithItsPartAndTypedWordsStandAsTyped(t *testing.T) {
	began := chronicle.Public(chronicle.BeganCourse).About("Iron Shirt").With(chronicle.Until, 30)
	gained := chronicle.Public(chronicle.GainedGold).With(chronicle.Gold, 1200)
	for want, e := range map[string]event.Event{
		"Ann begins to study Iron Shirt, until 1 Thaw 1.":                      began,
		"Ann begins to study Iron Shirt under someone unseen, until 1 Thaw 1.": began.To(vane).Labelled(chronicle.TargetName, "Vane"),
		"Ann gains 1,200 gp.":                gained,
		"Ann gains 1,200 gp: [a {who} bet]!": gained.Labelled(chronicle.Reason, "[a {who} bet]!"),
	} {
		must.Equal(t, "the words", toPlayers.Tell("Ann", e), want)
	}
}
