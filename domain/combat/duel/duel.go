// Package duel runs a South Seas duel on the dueling plot.
//
// A published Duel is immutable. To change one, Clone it, call its methods, let it Proceed, and take its new log entries.
// Until a round's plots are revealed, nothing of them reaches the log or a question.
package duel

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

// Side is the first or the second duelist. It indexes every pair in a duel.
type Side int

// Sides lists both sides.
func Sides() [2]Side { return [2]Side{0, 1} }

// Foe is the other side.
func (s Side) Foe() Side { return 1 - s }

// Stage is where a duel has come to.
type Stage string

// The stages. Those from opening to closing repeat each round, and only
// Plotting and Adjusting wait for the GM without a question.
const (
	Planning   Stage = "planning"
	opening    Stage = "opening"
	Plotting   Stage = "plotting"
	reading    Stage = "reading"
	Adjusting  Stage = "adjusting"
	revealing  Stage = "revealing"
	initiative Stage = "initiative"
	striking   Stage = "striking"
	closing    Stage = "closing"
	// Over is decided, with the results not yet on the roster.
	Over    Stage = "over"
	Applied Stage = "applied"
)

// Outcome is how a duel stands.
type Outcome string

// The outcomes.
const (
	Ongoing    Outcome = "ongoing"
	yielded    Outcome = "yielded"
	fled       Outcome = "fled"
	fallen     Outcome = "fallen"
	firstBlood Outcome = "first-blood"
	disarmed   Outcome = "disarmed"
	Draw       Outcome = "draw"
)

// Duel is one duel. From the moment it begins it holds its own rules and a
// snapshot of both fighters.
type Duel struct {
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
	// playbook is nil until Muster has to choose, and again once the duel is decided.
	playbook *playbook
	// autoUntil is the last round that Muster plays out by itself.
	autoUntil int
	// drawAtLimit makes the duel a draw if it is undecided after that round.
	drawAtLimit bool
	// quiet marks a duel that is being simulated.
	quiet bool
	// reused is the action with which this very duel is simulated or imagined. No copy shares it.
	reused *action
}

// State is everything that changes as a duel is fought.
type State struct {
	Round    int        `json:"round,omitzero"`
	Fighters [2]Duelist `json:"fighters,omitzero"`
	// Advantage is nil until the first initiative. It is replaced, never edited.
	Advantage *Advantage `json:"advantage,omitzero"`
	Reading   *Reading   `json:"reading,omitzero"`
	// Queue is the attacks still to come this round.
	Queue []QueuedAttack `json:"queue,omitempty"`
	d20.Traces
	// Fallen are those who were out of a melee when its last two took to the plot.
	Fallen []d20.Participant `json:"fallen,omitempty"`
	// Thrown has this round's dice thrown at the table, whatever the campaign's setting.
	Thrown  bool    `json:"thrown,omitzero"`
	Outcome Outcome `json:"outcome,omitzero"`
	Winner  Side    `json:"winner,omitzero"`
}

// Snapshot is a duel as it stood, to be played on from again.
type Snapshot struct {
	Stage   Stage        `json:"stage,omitzero"`
	State   State        `json:"state,omitzero"`
	Pending *ask.Pending `json:"pending,omitzero"`
	Until   int          `json:"until,omitzero"`
	Endless bool         `json:"endless,omitzero"`
}

// Mark notes the duel as it stands, for Rewind.
func (d *Duel) Mark() {
	d.Before = &Snapshot{Stage: d.Stage, State: d.Clone().State, Pending: d.Pending, Until: d.autoUntil, Endless: d.drawAtLimit}
}

// Rewind puts the duel back as it was marked.
func (d *Duel) Rewind() {
	d.Stage = d.Before.Stage
	d.State = d.Before.State
	d.Pending = d.Before.Pending
	d.autoUntil = d.Before.Until
	d.drawAtLimit = d.Before.Endless
	*d = *d.Clone()
}

// New is a duel with nobody in it yet.
func New(id entity.ID, name string) *Duel {
	setup := Setup{Scene: d20.NewScene()}
	return &Duel{ID: id, Name: name, Stage: Planning, Setup: setup, State: State{Outcome: Ongoing}}
}

// Key is the duel's id.
func (d Duel) Key() entity.ID { return d.ID }

// Rename changes the duel's name.
func (d *Duel) Rename(name string) { d.Name = name }

// Waiting reports whether a question waits for the GM.
func (d *Duel) Waiting() bool { return d.Pending != nil }

// Clone returns a copy that is safe to edit.
func (d *Duel) Clone() *Duel {
	clone := new(Duel)
	d.copyTo(clone)
	return clone
}

func (d *Duel) copyTo(clone *Duel) {
	reused := clone.reused
	*clone = *d
	clone.reused = reused
	s := &clone.State
	s.Queue = slices.Clone(s.Queue)
	s.Fallen = slices.Clone(s.Fallen)
	for i := range s.Fallen {
		s.Fallen[i].Fighter = s.Fallen[i].Clone()
	}
	for i := range s.Fighters {
		s.Fighters[i].Detach()
	}
}

// Normalise tidies the duel's name and refuses one that is out of bounds.
func (d *Duel) Normalise() error {
	d.Name = entity.Tidy(d.Name)
	return entity.CheckName("a duel", d.Name)
}

// Running reports whether the duel has begun and its results are still to be applied.
func (d *Duel) Running() bool { return d.Stage != Planning && d.Stage != Applied }

// Fighting reports whether the duel has begun and is not yet decided.
func (d *Duel) Fighting() bool { return d.Running() && d.Stage != Over }

// MidRound reports whether a round is part played.
func (d *Duel) MidRound() bool { return d.Fighting() && d.Stage != Plotting }

// Has reports whether a character is one of the duelists, or fell before they took to the plot.
func (d *Duel) Has(character entity.ID) bool {
	return d.Setup.Sides[0].Character == character || d.Setup.Sides[1].Character == character ||
		slices.ContainsFunc(d.State.Fallen, func(p d20.Participant) bool { return p.ID == character })
}

// Scene is the duel's terms and surroundings.
func (d *Duel) Scene() d20.Scene { return d.Setup.Scene }

// Belongings are the duel's own foes and spoils.
func (d *Duel) Belongings() *d20.Belongings { return &d.Setup.Belongings }

// PassesSeen lists the passes that have been made, and so may be stolen.
func (d *Duel) PassesSeen() []d20.PassUse { return d.State.Used }

// Fighter is one side's duelist.
func (d *Duel) Fighter(s Side) *Duelist { return &d.State.Fighters[s] }

// pair is a side's duelist and their foe.
func (d *Duel) pair(s Side) (f, foe *Duelist) { return d.Fighter(s), d.Fighter(s.Foe()) }

// SideOf is the side that a character fights on.
func (d *Duel) SideOf(character entity.ID) (Side, error) {
	for _, s := range Sides() {
		if d.Setup.Sides[s].Character == character {
			return s, nil
		}
	}
	return 0, d20.Forbid("that character is not in %s", d.Name)
}

func (d *Duel) sideOf(f *d20.Fighter) Side {
	if f.ID == d.Fighter(0).ID {
		return 0
	}
	return 1
}

func (d *Duel) addEntry(e combat.LogEntry) { d.logged.Add(d.State.Round, e) }

// TakeEntries hands over what has been logged since the duel was cloned.
func (d *Duel) TakeEntries() []combat.LogEntry { return d.logged.Take() }

// Summary lists the duel. Until it begins, its duelists go by their names on the roster.
func (d *Duel) Summary(name func(entity.ID) string) combat.Summary {
	s := combat.Summary{ID: d.ID, Game: combat.SouthSeas, Name: d.Name, Date: d.Date, Phase: combat.Fighting, Standing: d.StatusText()}
	s.SpoilsDue = d.Setup.Spoils.Due
	switch d.Stage {
	case Planning:
		s.Phase = combat.Planning
	case Over:
		s.Phase = combat.Over
	case Applied:
		s.Phase = combat.Applied
	}
	for _, side := range Sides() {
		s.Sides[side] = cmp.Or(d.Fighter(side).Name, name(d.Setup.Sides[side].Character))
	}
	return s
}

var stageExplanations = map[Stage]string{
	Planning:  "has not begun",
	Plotting:  "waits for this round's plots",
	Adjusting: "waits for the one who read the other",
	Over:      "is over",
	Applied:   "is over, and its results have been applied",
}

// requireStage refuses an act that does not belong to the duel's stage.
func (d *Duel) requireStage(right bool) error {
	if right {
		return nil
	}
	why := cmp.Or(stageExplanations[d.Stage], "is in the middle of a round: answer its question or undo first")
	return entity.Refuse(combat.ErrWrongStage, "%s %s", d.Name, why)
}

// StatusText tells the GM in a few words where the duel is.
func (d *Duel) StatusText() string { return d.Standing(d20.GM(d.NameOf)) }

// Standing tells a reader in a few words where the duel is.
func (d *Duel) Standing(r d20.Reader) string {
	switch {
	case d.Stage == Planning:
		return "Being set up"
	case d.Fighting():
		return fmt.Sprintf("Round %d", d.State.Round)
	case d.State.Outcome == Draw:
		return "A draw"
	}
	return "Won by " + r.Name(d.Fighter(d.State.Winner).ID)
}
