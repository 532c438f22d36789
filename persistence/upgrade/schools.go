package upgrade

import (
	"encoding/json"
	"errors"
)

// student gives nobody a free first pass, since format 1 did not note who had entered play as a member.
func student(_ Campaign, row Row) error {
	row["teachers"] = json.RawMessage("null")
	return errors.Join(write(row, "first_pass_free", false), write(row, "away", false))
}

func study(_ Campaign, row Row) error { return write(row, "interrupted", false) }
