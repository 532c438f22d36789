// Package battle runs a Scalemail mass battle from set-up to aftermath.
//
// A published Battle is immutable. To change one, Clone it, call its methods,
// let it Proceed through any rolls that they call for, and take its new log
// entries. A clone whose method failed is thrown away.
package battle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// The kinds of refusal. Callers tell them apart with errors.Is.
var (
	ErrGone      = errors.New("that battle no longer exists")
	ErrWrongTime = errors.New("the battle is not at the point for that")
	ErrForbidden = errors.New("the rules forbid that")
	ErrNoChange  = errors.New("that would change nothing")
)

// Side is the attacker or the defender. It indexes every pair in a battle.
type Side int

// The sides.
const (
	Attacker Side = iota
	Defender
)

// Sides lists both sides, attacker first.
func Sides() [2]Side { return [2]Side{Attacker, Defender} }

// Enemy is the other side.
func (s Side) Enemy() Side { return 1 - s }

func (s Side) String() string { return [2]string{"attacker", "defender"}[s] }

// Label is the side as the GM reads it.
func (s Side) Label() string { return explain.Capital(s.String()) }

// MarshalText stores a side by name.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a side's name.
func (s *Side) UnmarshalText(text []byte) error {
	for _, side := range Sides() {
		if entity.Fold(string(text)) == side.String() {
			*s = side
			return nil
		}
	}
	return fmt.Errorf("a side is attacker or defender, not %q", text)
}

// Phase is how far a battle has come.
type Phase string

// The phases, in order.
const (
	Planning Phase = "planning"
	Fighting Phase = "fighting"
	// In this phase the aftermath is previewed, but not yet applied.
	InAftermath Phase = "reckoning"
	Closed      Phase = "closed"
)

// Battle is one battle. From the moment it begins it holds its own rules and
// a snapshot of everyone in it, and needs nothing else from the campaign.
type Battle struct {
	ID   entity.ID
	Name string
	// Date is the campaign's date when the battle began.
	Date string
	// Notes are the GM's, and stay out of the players' copy.
	Notes    string
	Passages Passages
	Phase    Phase
	Plan     Plan

	Rules     *rules.MassBattle
	Opening   Opening
	State     State
	Pending   *PendingProcedure
	Replay    *Replay
	Aftermath Aftermath

	newEntries []Entry
}

// New is a battle with nobody in it yet.
func New(name string) Battle { return Battle{Name: name, Phase: Planning} }

// Key is the battle's id.
func (b Battle) Key() entity.ID { return b.ID }

// Clone returns a copy that is safe to edit. Opening, Pending, Replay and the
// aftermath's result are only ever replaced whole, so they are shared.
func (b *Battle) Clone() *Battle {
	clone := *b
	clone.Plan = b.Plan.Clone()
	clone.State = b.State.clone()
	clone.Aftermath.Decisions = b.Aftermath.Decisions.clone()
	clone.newEntries = slices.Clone(b.newEntries)
	return &clone
}

// Normalise tidies the battle's name and refuses one that is out of bounds.
func (b *Battle) Normalise() error {
	b.Name = entity.Tidy(b.Name)
	return entity.FirstError(entity.CheckName("a battle", b.Name), entity.CheckText("notes", b.Notes), b.Passages.normalise())
}

// Running reports whether the battle has begun and its aftermath is still to be applied.
func (b *Battle) Running() bool { return b.Phase == Fighting || b.Phase == InAftermath }

var listedPhases = map[Phase]combat.Phase{
	Planning: combat.Planning, Fighting: combat.Fighting, InAftermath: combat.Over, Closed: combat.Applied,
}

// Summary is the battle as it is listed. It needs armyName only for a battle that has not begun.
func (b *Battle) Summary(armyName func(entity.ID) string) combat.Summary {
	listed := combat.Summary{ID: b.ID, Name: b.Name, Date: b.Date, Phase: listedPhases[b.Phase], Standing: b.Standing()}
	for _, s := range Sides() {
		listed.Sides[s] = cmp.Or(b.ArmyName(s), armyName(b.Plan.Sides[s].Army))
	}
	for _, f := range b.State.Fights {
		if f.Board != 0 {
			listed.Boards = append(listed.Boards, f.Board)
		}
	}
	return listed
}

// HasArmy reports whether an army was chosen for the battle or came to reinforce it.
func (b *Battle) HasArmy(id entity.ID) bool {
	for _, s := range Sides() {
		if slices.Contains(b.Armies(s), id) {
			return true
		}
	}
	return false
}

// HasUnit reports whether a unit has taken the field in the battle.
func (b *Battle) HasUnit(id entity.ID) bool {
	troops := slices.Concat(b.State.Sides[Attacker].Troops, b.State.Sides[Defender].Troops)
	return slices.ContainsFunc(troops, func(t Troop) bool { return t.Unit == id })
}

// ArmyName names a side's army.
func (b *Battle) ArmyName(s Side) string { return b.Opening.Sides[s].Name }

var phasePhrases = map[Phase]string{
	Planning:    "has not begun",
	Fighting:    "is still being fought",
	InAftermath: "is over, and its aftermath waits to be applied",
	Closed:      "is over, and its aftermath has been applied",
}

// expectPhase refuses an action unless the battle is in one of the phases.
func (b *Battle) expectPhase(phases ...Phase) error {
	if slices.Contains(phases, b.Phase) {
		return nil
	}
	return entity.Refuse(ErrWrongTime, "%s %s", b.Name, phasePhrases[b.Phase])
}

// expectIdle refuses an action unless the battle is in the phase, with no question waiting.
func (b *Battle) expectIdle(phase Phase) error {
	return entity.FirstError(b.expectPhase(phase), b.expectNoQuestion())
}

// expectTurn refuses an action that needs a turn still to be fought today.
func (b *Battle) expectTurn() error {
	if err := b.expectPhase(Fighting); err != nil {
		return err
	}
	if b.State.Outcome != Ongoing {
		return entity.Refuse(ErrWrongTime, "the day's fighting is over: %s", b.Verdict())
	}
	return nil
}

// expectDayOver refuses an action that needs the day's fighting to be over.
func (b *Battle) expectDayOver() error {
	if err := b.expectIdle(Fighting); err != nil {
		return err
	}
	if b.State.Outcome == Ongoing {
		return entity.Refuse(ErrWrongTime, "%s is still being fought: play to the day's end first", b.Name)
	}
	return nil
}
