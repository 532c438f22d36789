package upgrade

// oldChronicleEntry is a row of the chronicle in format 1.
type oldChronicleEntry struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

func chronicleEntry(_ Campaign, row Row) error {
	entry, err := read[oldChronicleEntry](row)
	if err != nil {
		return err
	}
	var events []event
	if entry.Kind != "overrule" && entry.Kind != "note" {
		events = publicLines(entry.Text)
	}
	return write(row, "events", events)
}
