package upgrade

// event is an event as format 2 stores it.
type event struct {
	Kind     string         `json:"kind"`
	Actor    int64          `json:"actor,omitzero"`
	What     string         `json:"what,omitzero"`
	Figures  map[string]int `json:"figures,omitempty"`
	Text     string         `json:"text,omitzero"`
	Audience string         `json:"audience,omitzero"`
}

// publicLines makes events of the lines of an old entry that the players may read.
func publicLines(lines ...string) []event {
	var events []event
	for _, line := range lines {
		events = append(events, event{Kind: "untyped", Text: line, Audience: "everyone"})
	}
	return events
}
