package upgrade

// oldBattleEntry is a row of a battle's log in format 1.
type oldBattleEntry struct {
	// Record is set for a turn, and has what befell each character in it.
	Record struct {
		Deeds []struct {
			Hero int64  `json:"hero"`
			Text string `json:"text"`
		} `json:"deeds"`
	} `json:"record"`
}

// battleEntry makes an event of each character's deed in a turn. Who won the turn is read from its record.
// An entry's own text stays the GM's, as it may give the gap between the rolls, or tell of a hidden character or an overrule.
func battleEntry(_ Campaign, row Row) error {
	entry, err := read[oldBattleEntry](row)
	if err != nil {
		return err
	}
	var events []event
	for _, deed := range entry.Record.Deeds {
		line := publicLines(deed.Text)[0]
		line.Actor = deed.Hero
		events = append(events, line)
	}
	return write(row, "events", events)
}
