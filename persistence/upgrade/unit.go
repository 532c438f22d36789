package upgrade

import "encoding/json"

// unit has a unit's wounded begin their recovery on the day of the upgrade.
func unit(c Campaign, row Row) error {
	row["recovery_men"] = json.RawMessage("0")
	row["recovery_days"] = json.RawMessage("0")
	row["creature"] = json.RawMessage(`""`)
	row["troop"] = json.RawMessage(`""`)
	return addImportedAs(c, row)
}
