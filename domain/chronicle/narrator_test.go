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

func TestAnUnknownKindOfEventIsNotTold(t *testing.T) {
	must.Equal(t, "the words", toPlayers.Tell("Ann", chronicle.Public("bribed").About("the judge")), "")
}

func TestHiddenFoesAreNeitherNamedNorCounted(t *testing.T) {
	names := map[entity.ID]string{vane: "Vane", zorro: "Zorro", 3: "Rook", 4: "Bo", 5: "Cy"}
	for want, foes := range map[string][]entity.ID{
		"someone unseen":    {vane, zorro},
		"Rook":              {vane, 3, zorro},
		"Rook and 2 others": {vane, 3, 4, 5},
	} {
		won := chronicle.Public(chronicle.Won).About("fled").With(chronicle.Round, 3)
		events := []event.Event{won.Labelled(chronicle.Title, "Ambush")}
		for _, id := range foes {
			events = append(events, chronicle.Public(chronicle.Faced).To(id).Labelled(chronicle.TargetName, names[id]))
		}
		must.Equal(t, "the words", toPlayers.Tell("Ann", events...), "Ann puts "+want+" to flight in round 3 (Ambush).")
	}
}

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
