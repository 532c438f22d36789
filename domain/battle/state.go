package battle

import (
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
)

// Outcome is how the day stands.
type Outcome string

// The outcomes.
const (
	Ongoing      Outcome = "ongoing"
	AttackerWins Outcome = "attacker"
	DefenderWins Outcome = "defender"
	Draw         Outcome = "draw"
	Nightfall    Outcome = "nightfall"
)

// victory is the outcome in which a side wins.
func victory(s Side) Outcome { return Outcome(s.String()) }

// Ending is what brought an outcome about.
type Ending string

const (
	destroyed Ending = "destroyed"
	retreated Ending = "retreated"
	deadlock  Ending = "deadlock"
	parley    Ending = "parley"
	withdrew  Ending = "withdrew"
	ruled     Ending = "ruled"
)

// State is everything in a battle that changes as it is fought.
type State struct {
	// Day is 0 until the preparation is rolled.
	Day int `json:"day"`
	// Turn counts the turns of the day that are used up.
	Turn      int      `json:"turn"`
	Deadlocks int      `json:"deadlocks,omitempty"`
	Outcome   Outcome  `json:"outcome"`
	Ending    Ending   `json:"ending,omitempty"`
	Sides     [2]Ranks `json:"sides"`
	Heroes    []Hero   `json:"heroes,omitempty"`
	Fights    []Fight  `json:"fights,omitempty"`
}

// Ranks is one side in the field.
type Ranks struct {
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
		r := &s.Sides[i]
		r.Troops, r.Allies, r.Orders.Factors = slices.Clone(r.Troops), slices.Clone(r.Allies), slices.Clone(r.Orders.Factors)
	}
	return s
}

// Won reports whether a side is the victor.
func (s *State) Won(side Side) bool { return s.Outcome == victory(side) }

// lost reports whether a side is beaten.
func (s *State) lost(side Side) bool { return s.Won(side.Enemy()) }

// MenLeft is a side's headcount now: troops, casters and leader. A side with no AP has nobody left in the field.
func (b *Battle) MenLeft(s Side) explain.Sum {
	r := &b.State.Sides[s]
	men := explain.Of("troops at dawn", r.fit()).
		Add(fmt.Sprintf("fallen, as %s of %s AP are lost", explain.Number(r.lostAP()), explain.Number(r.DawnAP)), -r.fallen()).
		Add("casters", r.Casters)
	if b.Leader(s) != nil {
		men = men.Add("leader", 1)
	}
	if r.AP == 0 {
		men = men.Become("scattered with the army", 0)
	}
	return men
}

// Points is a side's AP now, traced from the start of the battle.
func (b *Battle) Points(s Side) explain.Sum {
	r := &b.State.Sides[s]
	return b.Opening.Hosts[s].Start.Add("reinforcements", r.Reinforced).
		Become("lost on earlier days", r.DawnAP).Become("lost today", r.AP)
}

// Fielded is all the AP that a side has brought to the battle.
func (b *Battle) Fielded(s Side) int {
	return b.Opening.Hosts[s].Start.Total() + b.State.Sides[s].Reinforced
}

// Elapsed is the minutes that the day's turns have taken.
func (b *Battle) Elapsed() int { return b.State.Turn * b.Opening.Minutes.Total() }

// Verdict tells in a sentence how the battle stands.
func (b *Battle) Verdict() string {
	s := &b.State
	a, d := b.Army(Attacker), b.Army(Defender)
	when := fmt.Sprintf("in turn %d", s.Turn)
	if s.Day > 1 {
		when += fmt.Sprintf(" of day %d", s.Day)
	}
	switch {
	case b.Phase == Planning:
		return "The battle has not begun."
	case s.Outcome == Ongoing:
		return fmt.Sprintf("%s and %s are still fighting.", a, d)
	case s.Outcome == Nightfall:
		return fmt.Sprintf("Night fell on day %d with %s and %s both still in the field.", s.Day, a, d)
	case s.Outcome == Draw:
		return fmt.Sprintf("%s and %s %s.", a, d, map[Ending]string{
			destroyed: "destroyed each other " + when,
			retreated: "both quit the field " + when,
			deadlock:  "fought each other to a standstill " + when,
			parley:    fmt.Sprintf("came to terms after day %d", s.Day),
			ruled:     "parted with no victor " + when,
		}[s.Ending])
	case s.Outcome == DefenderWins:
		a, d = d, a
	}
	return fmt.Sprintf(map[Ending]string{
		destroyed: "%[1]s broke %[2]s %[3]s and won the field.",
		retreated: "%[1]s drove %[2]s from the field %[3]s.",
		withdrew:  "%[1]s held the field when %[2]s slipped away in the night.",
		ruled:     "%[1]s defeated %[2]s %[3]s.",
	}[s.Ending], a, d, when)
}

// Standing says in a few words where the battle is.
func (b *Battle) Standing() string {
	s := &b.State
	switch {
	case b.Phase == Planning:
		return "Being set up"
	case s.Day == 0:
		return "Preparing"
	case s.Outcome == Ongoing:
		return fmt.Sprintf("Day %d, turn %d of %d", s.Day, s.Turn+1, max(b.Rules.TurnsADay, s.Turn+1))
	case b.Phase == Reckoning:
		return "Aftermath"
	case s.Outcome == Nightfall:
		return fmt.Sprintf("Nightfall, day %d", s.Day)
	case s.Outcome == Draw:
		return "A draw"
	case s.Won(Attacker):
		return "Won by " + b.Army(Attacker)
	}
	return "Won by " + b.Army(Defender)
}
