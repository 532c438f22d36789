package upgrade

import "encoding/json"

// unit has a unit's wounded begin their recovery on the day of the upgrade. Its men are neither recruits nor veterans.
func unit(c Campaign, row Row) error {
	row["own_wage"] = json.RawMessage("null")
	row["service"] = json.RawMessage("{}")
	row["recovery_men"] = json.RawMessage("0")
	row["recovery_days"] = json.RawMessage("0")
	row["creature"] = json.RawMessage(`""`)
	row["troop"] = json.RawMessage(`""`)
	return addImportedAs(c, row)
}
