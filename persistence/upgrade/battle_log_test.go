package upgrade

import (
	"testing"

	"muster/domain/must"
)

func TestOfAnOldBattleEntryOnlyTheCharactersDeedsArePublic(t *testing.T) {
	for record, want := range map[string]string{
		`null`: `null`,
		`{"deeds": [{"hero": 4, "name": "Ann", "text": "felled 3 foes"}]}`: `[{"kind":"untyped","actor":4,"text":"felled 3 foes",` +
			`"audience":"everyone"}]`,
	} {
		row := Row{"text": []byte(`"Won by Reds, by 40."`), "record": []byte(record)}
		must.Succeed(t, Campaign{}.Upgrade("battle_log", row))
		must.Equal(t, "the events", string(row["events"]), want)
	}
}
