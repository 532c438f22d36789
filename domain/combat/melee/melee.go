// Package melee runs an OSRIC melee between two sides of any size, with the
// house rules for shields, wrestling, kung-fu, horses and things thrown.
//
// A published Fray is immutable. To change one, Clone it, call its methods,
// let it Proceed, and take its new log entries.
package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Side is the first or the second side.
type Side int

// Stage is where a melee has come to.
type Stage string

// The stages. Ready waits for the GM's word to play a round, and acting for an order.
const (
	Planning   Stage = "planning"
	Ready      Stage = "ready"
	surprise   Stage = "surprise"
	initiative Stage = "initiative"
	acting     Stage = "acting"
	// Over is decided, with the results not yet on the roster.
	Over    Stage = "over"
	Applied Stage = "applied"
)

// Outcome is how a melee stands.
type Outcome string

// The outcomes.
const (
	Ongoing Outcome = "ongoing"
	yielded Outcome = "yielded"
	fled    Outcome = "fled"
	fallen  Outcome = "fallen"
	Draw    Outcome = "draw"
)

// Melee is one melee. From the moment it begins it holds its own rules and a snapshot of every fighter.
type Melee struct {
	ID         entity.ID
	Name, Date string
	Stage      Stage
	Setup      Setup
	Rules      *rules.OSRIC
	State      State
	// Pending is the action that waits for the GM's dice or choice.
	Pending *ask.Pending
	combat.Replay[Moment]

	logged combat.Log
	// until is the last round that Muster plays by itself. If the melee is endless, it is then a draw.
	until   int
	endless bool
}

// State is everything that changes as a melee is fought.
type State struct {
	Round    int         `json:"round,omitzero"`
	Fighters []Combatant `json:"fighters,omitzero"`
	// Queue is the turns still to come, the present one first.
	Queue []Turn `json:"queue,omitzero"`
	// Ambush counts the segments of surprise that have begun, until the first initiative.
	Ambush int `json:"ambush,omitzero"`
	// Ordered is set once the GM has given an order in this round.
	Ordered bool `json:"ordered,omitzero"`
	// Order and Peril are what is being carried out, and Scatter the latest throw that went astray. Each is replaced, never edited.
	Order   *Order   `json:"order,omitzero"`
	Hazard  *Hazard  `json:"peril,omitzero"`
	Scatter *Scatter `json:"scatter,omitzero"`
	Outcome Outcome  `json:"outcome,omitzero"`
	Winner  Side     `json:"winner,omitzero"`
}

// Moment is a melee as it stood, to be played on from again.
type Moment struct {
	Stage   Stage        `json:"stage,omitzero"`
	State   State        `json:"state,omitzero"`
	Pending *ask.Pending `json:"pending,omitzero"`
	Until   int          `json:"until,omitzero"`
	Endless bool         `json:"endless,omitzero"`
}

// Mark notes the melee as it stands, for Rewind.
func (f *Melee) Mark() { f.Before = &Moment{f.Stage, f.Clone().State, f.Pending, f.until, f.endless} }

// Rewind puts the melee back as it was marked.
func (f *Melee) Rewind() {
	was := f.Before
	f.Stage, f.State, f.Pending, f.until, f.endless = was.Stage, was.State, was.Pending, was.Until, was.Endless
	*f = *f.Clone()
}

// Turn is a fighter's place in the round.
type Turn struct {
	Who     entity.ID `json:"who,omitzero"`
	Segment int       `json:"segment,omitzero"`
	// Begun is set when the segment comes, and Able if the fighter could then act:
	// what happens in the same segment cannot stop them.
	Begun bool `json:"begun,omitzero"`
	Able  bool `json:"able,omitzero"`
}

// New is a melee with nobody in it yet.
func New(id entity.ID, name string) *Melee {
	return &Melee{ID: id, Name: name, Stage: Planning, State: State{Outcome: Ongoing}}
}

// Key is the melee's id.
func (f Melee) Key() entity.ID { return f.ID }

// Rename changes the melee's name.
func (f *Melee) Rename(name string) { f.Name = name }

// Waiting reports whether a question waits for the GM.
func (f *Melee) Waiting() bool { return f.Pending != nil }

// Clone returns a copy that is safe to edit.
func (f *Melee) Clone() *Melee {
	clone := *f
	s := &clone.State
	clone.Setup.Entrants, s.Fighters, s.Queue = slices.Clone(f.Setup.Entrants), slices.Clone(s.Fighters), slices.Clone(s.Queue)
	for i := range s.Fighters {
		s.Fighters[i].Fighter = s.Fighters[i].Clone()
	}
	return &clone
}

// Settle tidies the melee's name and refuses one that is out of bounds.
func (f *Melee) Settle() error {
	f.Name = entity.Tidy(f.Name)
	return entity.CheckName("a melee", f.Name)
}

// Running reports whether the melee has begun and its results are still to be applied.
func (f *Melee) Running() bool { return f.Stage != Planning && f.Stage != Applied }

// Fighting reports whether the melee has begun and is not yet decided.
func (f *Melee) Fighting() bool { return f.Running() && f.Stage != Over }

// MidRound reports whether an action is part played.
func (f *Melee) MidRound() bool { return f.Pending != nil }

// Fighter finds a fighter by their character's id, or nil.
func (f *Melee) Fighter(id entity.ID) *Combatant {
	for i := range f.State.Fighters {
		if f.State.Fighters[i].ID == id {
			return &f.State.Fighters[i]
		}
	}
	return nil
}

func (f *Melee) where(keep func(*Combatant) bool) []*Combatant {
	var kept []*Combatant
	for i := range f.State.Fighters {
		if c := &f.State.Fighters[i]; keep(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

// On lists the fighters of a side.
func (f *Melee) On(s Side) []*Combatant {
	return f.where(func(c *Combatant) bool { return c.Side == s })
}

func (f *Melee) standing(s Side) []*Combatant {
	return f.where(func(c *Combatant) bool { return c.Side == s && c.Fate == "" })
}

// Actor is the fighter whose turn it is, or nil.
func (f *Melee) Actor() *Combatant {
	if f.Stage != acting || len(f.State.Queue) == 0 {
		return nil
	}
	return f.Fighter(f.State.Queue[0].Who)
}

func (f *Melee) log(e combat.LogEntry) { f.logged.Add(f.State.Round, e) }

// TakeEntries hands over what has been logged since the melee was cloned.
func (f *Melee) TakeEntries() []combat.LogEntry { return f.logged.Take() }

// Interruptible reports whether the GM can step in: no question waits, or only a new round's initiative does.
func (f *Melee) Interruptible() bool {
	return f.Pending == nil || f.Stage == initiative && f.State.Ambush == 0 && f.State.Hazard == nil
}

// stepIn is expect for something that the GM does out of turn. It takes back a round whose initiative is still to be thrown.
func (f *Melee) stepIn(holds bool) error {
	if f.Pending != nil && f.Interruptible() {
		f.Stage, f.Pending = Ready, nil
	}
	return f.expect(holds)
}

// expect refuses an act that does not belong to the melee's stage.
func (f *Melee) expect(holds bool) error {
	switch {
	case f.Pending != nil:
		return fmt.Errorf("%s waits for an answer: give it or undo first", f.Name)
	case holds:
		return nil
	}
	return fmt.Errorf("%s %s", f.Name, map[Stage]string{
		Planning: "has not begun", Ready: "waits for the next round", acting: "is in the middle of a round",
		Over: "is over", Applied: "is over, and its results have been applied",
	}[f.Stage])
}

// SideName names a side by who is on it.
func (f *Melee) SideName(s Side) string {
	var names []string
	for _, c := range f.On(s) {
		names = append(names, c.Name)
	}
	return band(names)
}

func band(names []string) string {
	if len(names) > 2 {
		return fmt.Sprintf("%s and %d others", names[0], len(names)-1)
	}
	return explain.List(names, "and")
}

// Summary lists the melee. Until it begins, its fighters go by their names on the roster.
func (f *Melee) Summary(name func(entity.ID) string) combat.Summary {
	s := combat.Summary{ID: f.ID, Game: combat.OSRIC, Name: f.Name, Date: f.Date, Phase: combat.Over, Standing: "A draw"}
	for side := range Side(2) {
		var names []string
		for _, e := range f.Setup.On(side) {
			names = append(names, name(e.Character))
		}
		s.Sides[side] = cmp.Or(f.SideName(side), band(names))
	}
	switch {
	case f.Stage == Planning:
		s.Phase, s.Standing = combat.Planning, "Being set up"
	case f.Fighting():
		s.Phase, s.Standing = combat.Fighting, fmt.Sprintf("Round %d", f.NextRound())
	case f.State.Outcome != Draw:
		s.Standing = "Won by " + s.Sides[f.State.Winner]
	}
	if f.Stage == Applied {
		s.Phase = combat.Applied
	}
	return s
}

// NextRound is the round being fought or, between rounds, the one to come.
func (f *Melee) NextRound() int {
	if f.Stage == Ready || f.Stage == surprise || f.Stage == initiative && f.State.Ambush == 0 {
		return f.State.Round + 1
	}
	return f.State.Round
}

// Verdict tells in a sentence how the melee stands.
func (f *Melee) Verdict() string {
	s := &f.State
	format := map[Outcome]string{
		Ongoing: "Still fighting: %s against %s, in round %d.", Draw: "Nobody won: %s fought %s until round %d.",
		yielded: "%s made %s yield in round %d.", fled: "%s put %s to flight in round %d.", fallen: "%s felled %s in round %d.",
	}[s.Outcome]
	return fmt.Sprintf(format, f.SideName(s.Winner), f.SideName(1-s.Winner), max(s.Round, 1))
}
