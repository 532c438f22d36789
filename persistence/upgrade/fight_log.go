package upgrade

// oldFightEntry is a row of the log of a duel, a melee or a skirmish in format 1.
type oldFightEntry struct {
	Fight     int64    `json:"fight_id"`
	Text      string   `json:"text"`
	Lines     []string `json:"lines"`
	Overruled bool     `json:"overruled"`
}

func fightEntry(c Campaign, row Row) error {
	entry, err := read[oldFightEntry](row)
	if err != nil {
		return err
	}
	if c.Tables[entry.Fight] == "skirmishes" {
		return write(row, "events", skirmishEvents(entry))
	}
	return write(row, "events", d20Events(entry))
}
