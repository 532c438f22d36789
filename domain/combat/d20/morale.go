package d20

import "muster/domain/entity"

// MoraleRecord is what a side's morale has been through. Only a melee checks it, but it lasts through any rounds on the plot.
type MoraleRecord struct {
	Checks int `json:"checks,omitzero"`
	// Round is that of the last check, and Faced the shocks that it was made under.
	Round int    `json:"round,omitzero"`
	Faced Shocks `json:"faced,omitzero"`
	// Leader is nil until the GM says who leads, and 0 if nobody does. It is replaced, never edited.
	Leader *entity.ID `json:"leader,omitzero"`
}

// Shocks are the losses that make a side check its morale.
type Shocks struct {
	Quarter bool `json:"quarter,omitzero"`
	Half    bool `json:"half,omitzero"`
	Leader  bool `json:"leader,omitzero"`
}

// Since names what has been lost that had not been before.
func (s Shocks) Since(before Shocks) (losses []string) {
	switch {
	case s.Half && !before.Half:
		losses = append(losses, "half of the side")
	case s.Quarter && !before.Quarter:
		losses = append(losses, "a quarter of the side")
	}
	if s.Leader && !before.Leader {
		losses = append(losses, "the leader")
	}
	return losses
}
