package importplan

import (
	"encoding/json"
	"strconv"

	"muster/domain/roster"
	"muster/domain/rules"
)

// exportedKey is where "Rest of the sheet" keeps an exported.
const exportedKey = "Exported"

// exported is what a row was when Muster wrote it, by which an import tells the GM's edits from the rest.
type exported struct {
	// As is the kind with the class or Hit Dice, so that a row edited in these still finds its character.
	As string `json:"As"`
	// AC and THAC0 are empty if they were typed. Left as they were, they follow an edited level or armour.
	AC    string `json:"AC,omitempty"`
	THAC0 string `json:"THAC0,omitempty"`
}

func newExported(c *roster.Character, r *rules.Characters) exported {
	e := exported{As: exportedAs(c)}
	if c.TypedAC == nil {
		e.AC = strconv.Itoa(c.AC(r).Total())
	}
	if c.TypedTHAC0 == nil {
		e.THAC0 = strconv.Itoa(c.THAC0(r).Total())
	}
	return e
}

func exportedAs(c *roster.Character) string {
	if c.Kind == roster.Monster {
		return "HD " + c.HitDice.String()
	}
	return string(c.Kind) + " " + c.Class
}

// readExported is empty for a record that Muster did not write.
func readExported(record *Record) exported {
	var rest struct{ Exported exported }
	// A broken cell is reported when the sheet is filled.
	_ = json.Unmarshal([]byte(record.Text(Rest)), &rest)
	return rest.Exported
}
