package battle

import (
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
)

// State is everything in a battle that changes as it is fought.
type State struct {
	// Day is 0 until the preparation is rolled.
	Day int `json:"day"`
	// Turn counts the turns of the day that are used up.
	Turn      int          `json:"turn"`
	Deadlocks int          `json:"deadlocks,omitempty"`
	Outcome   Outcome      `json:"outcome"`
	Ending    Ending       `json:"ending,omitempty"`
	Sides     [2]SideState `json:"sides"`
	Heroes    []Hero       `json:"heroes,omitempty"`
	Fights    []Fight      `json:"fights,omitempty"`
}

// SideState is one side in the field.
type SideState struct {
	AP          int       `json:"ap"`
	DawnAP      int       `json:"dawn_ap"`
	Demoralised bool      `json:"demoralised,omitempty"`
	Leader      entity.ID `json:"leader,omitempty"`
	Orders      Orders    `json:"orders,omitzero"`
	Casters     int       `json:"casters,omitempty"`
	// Troops stand as they did at dawn: a day's losses are counted at its end.
	Troops []Troop `json:"troops,omitempty"`
	// Allies are the armies that came as reinforcements.
	Allies []entity.ID `json:"allies,omitempty"`
	// Reinforced, DeadAP and WoundedAP add up the days before this one.
	Reinforced int `json:"reinforced,omitempty"`
	DeadAP     int `json:"dead_ap,omitempty"`
	WoundedAP  int `json:"wounded_ap,omitempty"`
}

func (s State) clone() State {
	s.Heroes = slices.Clone(s.Heroes)
	s.Fights = slices.Clone(s.Fights)
	for i := range s.Sides {
		side := &s.Sides[i]
		side.Troops = slices.Clone(side.Troops)
		side.Allies = slices.Clone(side.Allies)
		side.Orders.Modifiers = slices.Clone(side.Orders.Modifiers)
	}
	return s
}

// MenLeft is a side's headcount now: troops, casters and leader. A side with no AP has nobody left in the field.
func (b *Battle) MenLeft(s Side) explain.Sum {
	side := &b.State.Sides[s]
	fallen := fmt.Sprintf("fallen, as %s of %s AP are lost", explain.Number(side.lostAP()), explain.Number(side.DawnAP))
	men := explain.Of("troops at dawn", side.fitMen()).Add(fallen, -side.fallenMen()).Add("casters", side.Casters)
	if b.Leader(s) != nil {
		men = men.Add("leader", 1)
	}
	if side.AP == 0 {
		men = men.AdjustTo("scattered with the army", 0)
	}
	return men
}

// CurrentAP is a side's AP now, traced from the start of the battle.
func (b *Battle) CurrentAP(s Side) explain.Sum {
	side := &b.State.Sides[s]
	return b.Opening.Sides[s].StartAP.Add("reinforcements", side.Reinforced).
		AdjustTo("lost on earlier days", side.DawnAP).AdjustTo("lost today", side.AP)
}

// FieldedAP is all the AP that a side has brought to the battle.
func (b *Battle) FieldedAP(s Side) int {
	return b.Opening.Sides[s].StartAP.Total() + b.State.Sides[s].Reinforced
}

// MinutesElapsed is the minutes that the day's turns have taken.
func (b *Battle) MinutesElapsed() int { return b.State.Turn * b.Opening.Minutes.Total() }
