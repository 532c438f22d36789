package upgrade

import "encoding/json"

// army gives an army no place, no paymaster and an empty record.
func army(_ Campaign, row Row) error {
	row["post"] = json.RawMessage("{}")
	row["record"] = json.RawMessage("null")
	row["paymaster_id"] = json.RawMessage("null")
	row["wages_since"] = json.RawMessage("0")
	row["wages_owed"] = json.RawMessage("0")
	return nil
}
