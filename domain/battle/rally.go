package battle

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/explain"
)

// RallyDie is the die that a leader rolls to rally.
const RallyDie = 20

// Rally is a leader's attempt to steady the troops once a turn is won or lost.
// Success halves the side's loss, and failure demoralises it. A nil Rally is one that was not tried.
type Rally struct {
	Roll     int  `json:"roll"`
	Charisma int  `json:"under"`
	Thrown   bool `json:"thrown,omitempty"`
}

// triesRally reports whether a side rolls to rally. Winner and loser both do, if they have a leader
// who was not told otherwise. In a deadlock, where the margin is 0, neither does.
func (p *SidePosition) triesRally(margin int) bool { return p.HasLeader && !p.NoRally && margin != 0 }

// rollRally rolls a side's rally, if it tries one, and enters it in the turn's record.
func (b *Battle) rollRally(s Side, turn *Turn, t *ask.Transcript) error {
	if !turn.From.Sides[s].triesRally(turn.Lead(s)) {
		return nil
	}
	leader := b.Leader(s)
	q := b.sideDie(s, "rally", "rally", fmt.Sprintf("under %d", leader.Cha), dice.D(RallyDie))
	q.Who = leader.Name
	roll, err := t.AskOne(q)
	turn.Sides[s].Rally = &Rally{Roll: roll.Total(), Charisma: leader.Cha, Thrown: roll.Thrown}
	return err
}

// Succeeded reports whether the leader rolled strictly under their Charisma.
func (r *Rally) Succeeded() bool { return r != nil && r.Roll < r.Charisma }

// lossAfterRally halves a loss, rounding up, if the rally succeeded.
func lossAfterRally(loss int, rally *Rally) int {
	if rally.Succeeded() {
		return explain.DivUp(loss, 2)
	}
	return loss
}

// isDemoralised reports whether a side is demoralised for the next turn: it lost this one, or failed its rally.
func isDemoralised(margin int, rally *Rally) bool {
	failedRally := rally != nil && !rally.Succeeded()
	return margin < 0 || failedRally
}

func (r *Rally) String() string {
	if r.Succeeded() {
		return fmt.Sprintf("rallied (%d, under %d)", r.Roll, r.Charisma)
	}
	return fmt.Sprintf("failed to rally (%d, not under %d)", r.Roll, r.Charisma)
}
