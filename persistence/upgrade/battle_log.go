package upgrade

// oldBattleEntry is a row of a battle's log in format 1.
type oldBattleEntry struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

func battleEntry(_ Campaign, row Row) error {
	entry, err := read[oldBattleEntry](row)
	if err != nil {
		return err
	}
	var events []event
	if entry.Kind != "overrule" {
		events = publicLines(entry.Text)
	}
	return write(row, "events", events)
}
