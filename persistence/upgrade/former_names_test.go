package upgrade_test

import (
	"encoding/json"
	"testing"

	"muster/domain/must"
	"muster/persistence/upgrade"
)

func TestFormerNamesComeFromRenamingsAndFromDeletionsOfTheHidden(t *testing.T) {
	var c upgrade.Campaign
	for _, step := range []string{
		`[null, {"id": 1, "name": "Vane"}]`,
		`[{"id": 1, "name": "Vane"}, {"id": 1, "name": "Zorro"}]`,
		`[{"id": 1, "name": "Zorro"}, {"id": 1, "name": "Zorro", "hidden": true}]`,
		`[{"id": 1, "name": "Zorro", "hidden": true}, null]`,
		`[{"id": 2, "name": "Rook"}, null]`,
	} {
		var rows [2]upgrade.Row
		must.Succeed(t, json.Unmarshal([]byte(step), &rows))
		must.Succeed(t, c.NoteCharacterStep(rows[0], rows[1]))
	}
	want := []upgrade.FormerName{{Character: 1, Name: "Vane"}, {Character: 1, Name: "Zorro", DeletedHidden: true}}
	must.Equal(t, "the names", c.FormerNames, want)
}
