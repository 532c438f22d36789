package upgrade

import (
	"encoding/json"
	"testing"

	"muster/domain/must"
)

func TestOtherClassesBecomeAListOrElseANote(t *testing.T) {
	for _, c := range []struct{ typed, arms, notes string }{
		{"thief 6", `{"other_classes":[{"class":"thief","level":6}]}`, `"Old."`},
		{"5th level Thief / MU", `{"other_classes":[{"class":"thief","level":5},{"class":"magic-user","level":5}]}`, `"Old."`},
		{"kung-fu monk", `{"other_classes":[{"class":"kung-fu-monk","level":4}]}`, `"Old."`},
		{"bard 3", `{}`, `"Old.\nOther classes: bard 3"`},
		{"fighter 2", `{}`, `"Old.\nOther classes: fighter 2"`},
	} {
		var row Row
		old := `{"class": "fighter", "level": 4, "notes": "Old.", "arms": {"also_class": "` + c.typed + `"}}`
		must.Succeed(t, json.Unmarshal([]byte(old), &row))
		must.Succeed(t, character(Campaign{}, row))
		must.Equal(t, "the arms for "+c.typed, string(row["arms"]), c.arms)
		must.Equal(t, "the notes for "+c.typed, string(row["notes"]), c.notes)
	}
}
