// Package melee runs a melee between two sides of any size, by OSRIC or by the South Seas rules. It owns who acts when,
// and the moves that need a crowd or open ground: wrestling, charges and things thrown. Package d20 plays each blow.
//
// A published Melee is immutable. To change one, Clone it, call its methods, let it Proceed, and take its new log entries.
package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/rules"
)

// Side is the first or the second side.
type Side int

func (s Side) foe() Side { return 1 - s }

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
	Rules      *rules.Fight
	State      State
	// Pending is the action that waits for the GM's dice or choice.
	Pending *ask.Pending
	combat.Replay[Snapshot]

	logged combat.Log
	// autoUntil is the last round that Muster plays by itself. With drawAtLimit, the melee is then a draw.
	autoUntil   int
	drawAtLimit bool
	// quiet marks a melee that is being simulated.
	quiet bool
	// calm is set in a simulation while nobody isTroubled, so that there is nothing to follow up after a step.
	calm bool
	// simulation is the action with which this very melee is simulated. No copy shares it.
	simulation *action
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
	// Order and Hazard are what is being carried out, and Scatter the latest throw that missed. Each is replaced, never edited.
	Order   *Order   `json:"order,omitzero"`
	Hazard  *Hazard  `json:"peril,omitzero"`
	Scatter *Scatter `json:"scatter,omitzero"`
	// MoraleCall is a check that the GM has called for, and that is being made. It too is replaced, never edited.
	MoraleCall *MoraleCall `json:"morale_call,omitzero"`
	d20.Traces
	Outcome Outcome `json:"outcome,omitzero"`
	Winner  Side    `json:"winner,omitzero"`
}

// Snapshot is a melee as it stood, to be played on from again.
type Snapshot struct {
	Stage   Stage        `json:"stage,omitzero"`
	State   State        `json:"state,omitzero"`
	Pending *ask.Pending `json:"pending,omitzero"`
	Until   int          `json:"until,omitzero"`
	Endless bool         `json:"endless,omitzero"`
}

// Mark notes the melee as it stands, for Rewind.
func (m *Melee) Mark() {
	m.Before = &Snapshot{Stage: m.Stage, State: m.Clone().State, Pending: m.Pending, Until: m.autoUntil, Endless: m.drawAtLimit}
}

// Rewind puts the melee back as it was marked.
func (m *Melee) Rewind() {
	m.Stage = m.Before.Stage
	m.State = m.Before.State
	m.Pending = m.Before.Pending
	m.autoUntil = m.Before.Until
	m.drawAtLimit = m.Before.Endless
	*m = *m.Clone()
}

// Turn is a fighter's place in the round.
type Turn struct {
	Who     entity.ID `json:"who,omitzero"`
	Segment int       `json:"segment,omitzero"`
	// Begun is set when the segment comes, and Able if the fighter could then act:
	// what happens in the same segment cannot stop them.
	Begun bool `json:"begun,omitzero"`
	Able  bool `json:"able,omitzero"`
	// Spell marks the turn in which a spell of the fighter's takes effect.
	Spell bool `json:"spell,omitzero"`
}

// New is an OSRIC melee with nobody in it yet.
func New(id entity.ID, name string) *Melee {
	return &Melee{ID: id, Name: name, Stage: Planning, State: State{Outcome: Ongoing}}
}

// NewSouthSeas is a South Seas melee with nobody in it yet.
func NewSouthSeas(id entity.ID, name string) *Melee {
	m := New(id, name)
	m.Setup = Setup{SouthSeas: true, Scene: d20.NewScene()}
	return m
}

// Key is the melee's id.
func (m Melee) Key() entity.ID { return m.ID }

// Rename changes the melee's name.
func (m *Melee) Rename(name string) { m.Name = name }

// Waiting reports whether a question waits for the GM.
func (m *Melee) Waiting() bool { return m.Pending != nil }

// Clone returns a copy that is safe to edit.
func (m *Melee) Clone() *Melee {
	clone := new(Melee)
	m.copyTo(clone)
	clone.Setup.Entrants = slices.Clone(m.Setup.Entrants)
	return clone
}

// copyTo makes another melee a copy that is safe to play on. It uses the room of any fighters that the other had.
func (m *Melee) copyTo(clone *Melee) {
	s := &clone.State
	room := s.Fighters[:0]
	simulation := clone.simulation
	*clone = *m
	clone.simulation = simulation
	s.Fighters = append(room, s.Fighters...)
	s.Queue = slices.Clone(s.Queue)
	for i := range s.Fighters {
		s.Fighters[i].Detach()
	}
}

// Normalise tidies the melee's name and refuses one that is out of bounds.
func (m *Melee) Normalise() error {
	m.Name = entity.Tidy(m.Name)
	return entity.CheckName("a melee", m.Name)
}

// Running reports whether the melee has begun and its results are still to be applied.
func (m *Melee) Running() bool { return m.Stage != Planning && m.Stage != Applied }

// Fighting reports whether the melee has begun and is not yet decided.
func (m *Melee) Fighting() bool { return m.Running() && m.Stage != Over }

// MidRound reports whether an action is part played.
func (m *Melee) MidRound() bool { return m.Pending != nil }

// Scene is the melee's terms and surroundings.
func (m *Melee) Scene() d20.Scene { return m.Setup.Scene }

// PassesSeen lists the passes that have been made, and so may be stolen.
func (m *Melee) PassesSeen() []d20.PassUse { return m.State.Used }

// Fighter finds a fighter by their character's id, or nil.
func (m *Melee) Fighter(id entity.ID) *Combatant {
	fighters := m.State.Fighters
	if id == 0 || len(fighters) == 0 {
		return nil
	}
	// Ids often run on from the first.
	if i := int(id - fighters[0].ID); i >= 0 && i < len(fighters) && fighters[i].ID == id {
		return &fighters[i]
	}
	for i := range fighters {
		if fighters[i].ID == id {
			return &fighters[i]
		}
	}
	return nil
}

func (m *Melee) fightersWhere(keep func(*Combatant) bool) []*Combatant {
	var kept []*Combatant
	for i := range m.State.Fighters {
		if c := &m.State.Fighters[i]; keep(c) {
			if kept == nil {
				kept = make([]*Combatant, 0, len(m.State.Fighters)-i)
			}
			kept = append(kept, c)
		}
	}
	return kept
}

// On lists the fighters of a side.
func (m *Melee) On(s Side) []*Combatant {
	return m.fightersWhere(func(c *Combatant) bool { return c.Side == s })
}

// OnField lists everyone who is alive and on the field, standing or not.
func (m *Melee) OnField() []*Combatant { return m.fightersWhere((*Combatant).onField) }

func (m *Melee) standing(s Side) []*Combatant {
	return m.appendStanding(make([]*Combatant, 0, usualSide), s)
}

// usualSide is room for most sides, which keeps a list of one off the heap.
const usualSide = 16

func (m *Melee) appendStanding(list []*Combatant, s Side) []*Combatant {
	for i := range m.State.Fighters {
		if c := &m.State.Fighters[i]; c.Side == s && c.Fate == "" {
			list = append(list, c)
		}
	}
	return list
}

func (m *Melee) anyStanding(s Side) bool {
	return m.anyFighter(func(c *Combatant) bool { return c.Side == s && c.Fate == "" })
}

func (m *Melee) anyFighter(is func(*Combatant) bool) bool {
	for i := range m.State.Fighters {
		if is(&m.State.Fighters[i]) {
			return true
		}
	}
	return false
}

// Actor is the fighter whose turn it is, or nil.
func (m *Melee) Actor() *Combatant {
	if m.Stage != acting || len(m.State.Queue) == 0 {
		return nil
	}
	return m.Fighter(m.State.Queue[0].Who)
}

func (m *Melee) addEntry(e combat.LogEntry) { m.logged.Add(m.State.Round, e) }

// TakeEntries hands over what has been logged since the melee was cloned.
func (m *Melee) TakeEntries() []combat.LogEntry { return m.logged.Take() }

// Interruptible reports whether the GM can step in: no question waits, or only a new round's initiative does.
func (m *Melee) Interruptible() bool {
	return m.Pending == nil || m.Stage == initiative && m.State.Ambush == 0 && m.State.Hazard == nil && m.State.MoraleCall == nil
}

// interrupt is requireStage for something that the GM does out of turn.
// It takes back a round whose initiative is still to be thrown.
func (m *Melee) interrupt(rightStage bool) error {
	if m.Pending != nil && m.Interruptible() {
		m.Stage = Ready
		m.Pending = nil
	}
	return m.requireStage(rightStage)
}

var stageExplanations = map[Stage]string{
	Planning: "has not begun",
	Ready:    "waits for the next round",
	acting:   "is in the middle of a round",
	Over:     "is over",
	Applied:  "is over, and its results have been applied",
}

// requireStage refuses an act that does not belong to the melee's stage, and any act while a question waits.
func (m *Melee) requireStage(right bool) error {
	switch {
	case m.Pending != nil:
		return entity.Refuse(combat.ErrWrongStage, "%s waits for an answer: give it or undo first", m.Name)
	case !right:
		return entity.Refuse(combat.ErrWrongStage, "%s %s", m.Name, stageExplanations[m.Stage])
	}
	return nil
}

// SideName is the GM's name for a side or, with none, names who is on it.
func (m *Melee) SideName(s Side) string {
	return cmp.Or(m.Setup.SideNames[s], d20.NameGroup(d20.GM(m.NameOf), m.IDsOn(s)))
}

// Summary lists the melee. Until it begins, its fighters go by their names on the roster.
func (m *Melee) Summary(name func(entity.ID) string) combat.Summary {
	s := combat.Summary{ID: m.ID, Game: m.Setup.Game(), Name: m.Name, Date: m.Date, Standing: m.Standing(d20.GM(m.NameOf))}
	s.SpoilsDue = m.Setup.Spoils.Due
	for side := range Side(2) {
		var entrants []entity.ID
		for _, e := range m.Setup.On(side) {
			entrants = append(entrants, e.Character)
		}
		s.Sides[side] = cmp.Or(m.SideName(side), d20.NameGroup(d20.GM(name), entrants))
	}
	switch m.Stage {
	case Planning:
		s.Phase = combat.Planning
	case Over:
		s.Phase = combat.Over
	case Applied:
		s.Phase = combat.Applied
	default:
		s.Phase = combat.Fighting
	}
	return s
}

// Standing tells a reader in a few words where the melee is.
func (m *Melee) Standing(r d20.Reader) string {
	switch {
	case m.Stage == Planning:
		return "Being set up"
	case m.Fighting():
		return fmt.Sprintf("Round %d", m.NextRound())
	case m.State.Outcome == Draw:
		return "A draw"
	}
	winners := m.IDsOn(m.State.Winner)
	if _, isGM := r.(d20.GM); isGM && m.sideCalled(winners) != "" {
		return "Won by " + m.sideCalled(winners)
	}
	return "Won by " + d20.NameGroup(r, winners)
}

// NextRound is the round being fought or, between rounds, the one to come.
func (m *Melee) NextRound() int {
	if m.Stage == Ready || m.Stage == surprise || m.Stage == initiative && m.State.Ambush == 0 {
		return m.State.Round + 1
	}
	return m.State.Round
}
