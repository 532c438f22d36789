// Package skirmish plays a fight, or any scene timed in rounds, by the rules
// of the Ars Magica saga. There is no map: ground, cover and distance are
// figures and tags that the GM gives.
//
// A published Skirmish is immutable. To change one, Clone it, call its
// methods, let it Proceed, and take its new log entries.
package skirmish

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/domain/saga"
)

// ErrGone is the error for an id that names no skirmish.
var ErrGone = errors.New("that skirmish no longer exists")

// longest is how many rounds Muster plays by itself before it calls a fight off.
const longest = 60

// Skirmish is one fight. From the moment it begins it holds its own rules and a snapshot of everyone in it.
type Skirmish struct {
	ID         entity.ID
	Name, Date string
	Phase      combat.Phase
	Setup      Setup
	Rules      *rules.Saga
	State      State
	// Pending is the step that waits for the GM's dice or choice.
	Pending *ask.Pending
	combat.Replay[Moment]

	log combat.Log
	// places finds each fighter while the skirmish proceeds. An imagined one keeps no log.
	places   map[entity.ID]int
	imagined bool
	// until is the last round that Muster plays by itself, and toEnd has the skirmish end with it.
	until int
	toEnd bool
}

// State is everything that changes as a skirmish is fought.
type State struct {
	Round int `json:"round,omitzero"`
	// Count is the Initiative point that the round has come down to.
	Count int `json:"count,omitzero"`
	// Turn is the party whose turn it is. Last has just acted, and may still take a fast action.
	Turn     int        `json:"turn,omitzero"`
	Last     int        `json:"last,omitzero"`
	Parties  []*Party   `json:"parties,omitzero"`
	Fighters []*Fighter `json:"fighters,omitzero"`
	// Order is given but not yet carried out. It is replaced, never edited.
	Order *Order `json:"order,omitzero"`
	// Unsettled is set while the ladder has yet to catch up with what has happened.
	Unsettled bool `json:"unsettled,omitzero"`
	// Winner is nil for a skirmish that is undecided or was broken off.
	Winner *Side `json:"winner,omitzero"`
}

// New is a skirmish with nobody in it yet.
func New(id entity.ID, name string) Skirmish {
	return Skirmish{ID: id, Name: name, Setup: Setup{Sides: []string{"The company", "The foe"}}}
}

// Key is the skirmish's id.
func (s Skirmish) Key() entity.ID { return s.ID }

// Clone returns a copy that is safe to edit.
func (s *Skirmish) Clone() *Skirmish {
	clone := *s
	clone.Setup.Sides, clone.Setup.Entrants = slices.Clone(s.Setup.Sides), slices.Clone(s.Setup.Entrants)
	clone.State.Parties, clone.State.Fighters = nil, nil
	for _, p := range s.State.Parties {
		clone.State.Parties = append(clone.State.Parties, p.clone())
	}
	for _, f := range s.State.Fighters {
		clone.State.Fighters = append(clone.State.Fighters, f.clone())
	}
	return &clone
}

// Settle tidies the skirmish's names and refuses one that is out of bounds.
func (s *Skirmish) Settle() error {
	s.Name = entity.Tidy(s.Name)
	return entity.FirstError(entity.CheckName("a skirmish", s.Name), s.Setup.settle())
}

// MidRound reports whether an action is part played.
func (s *Skirmish) MidRound() bool { return s.Pending != nil }

// TakeEntries hands over what has been logged since the skirmish was cloned.
func (s *Skirmish) TakeEntries() []combat.LogEntry { return s.log.Take() }

// Summary is the skirmish as it is listed.
func (s *Skirmish) Summary(func(entity.ID) string) combat.Summary {
	standing := "Broken off"
	switch {
	case s.Phase == combat.Planning:
		standing = "Being set up"
	case s.Phase == combat.Fighting:
		standing = fmt.Sprintf("Round %d", max(s.State.Round, 1))
	case s.State.Winner != nil:
		standing = "Won by " + s.Setup.Sides[*s.State.Winner]
	}
	sides := [2]string{s.Setup.Sides[0], strings.Join(s.Setup.Sides[1:], "; ")}
	return combat.Summary{ID: s.ID, Game: combat.Saga, Name: s.Name, Date: s.Date, Sides: sides, Phase: s.Phase, Standing: standing}
}

// Verdict tells in a sentence how the skirmish stands.
func (s *Skirmish) Verdict() string {
	sides := s.Setup.Sides
	switch winner := s.State.Winner; {
	case s.Phase == combat.Fighting:
		return fmt.Sprintf("The skirmish is in round %d.", s.State.Round)
	case winner != nil:
		return fmt.Sprintf("%s held the field in round %d.", sides[*winner], s.State.Round)
	}
	return fmt.Sprintf("The skirmish ended in round %d with no winner.", s.State.Round)
}

// expect refuses what does not belong to the skirmish's phase, or must wait for a question.
func (s *Skirmish) expect(phases ...combat.Phase) error {
	switch {
	case s.Pending != nil:
		return fmt.Errorf("%s is in the middle of an action: answer its question or undo first", s.Name)
	case slices.Contains(phases, s.Phase):
		return nil
	}
	return fmt.Errorf("%s %s", s.Name, map[combat.Phase]string{
		combat.Planning: "has not begun", combat.Fighting: "is under way", combat.Over: "is over", combat.Applied: "is over, and its results have been applied",
	}[s.Phase])
}

// action is one step being played: an order, or the ladder's upkeep.
type action struct {
	*Skirmish
	*saga.Scene
	// title heads the step's entry in the log, and results follow it there.
	title   string
	results []result
	// alarms are what each group must check Morale for once the step is over.
	alarms []alarm
	// halted is the horses that a wound has stopped in this step.
	halted []entity.ID
}

// Proceed plays on until the skirmish needs an order, a die or a choice, or is decided.
func (s *Skirmish) Proceed(source ask.Source) error {
	s.log, s.places = slices.Clip(s.log), make(map[entity.ID]int, len(s.State.Fighters))
	for i, f := range s.State.Fighters {
		s.places[f.ID] = i
	}
	defer func() { s.until, s.toEnd, s.places = 0, false, nil }()
	for s.Phase == combat.Fighting {
		if s.State.Order == nil && !s.State.Unsettled {
			if s.State.Round > s.until {
				break
			}
			s.State.Order = new(s.Proposal())
		}
		if waits, err := s.step(source); waits || err != nil {
			return err
		}
		source.Replies = nil
	}
	if s.toEnd && s.Phase == combat.Fighting {
		return s.BreakOff(fmt.Sprintf("Nobody had won after %d more rounds.", longest))
	}
	return nil
}

func (s *Skirmish) step(source ask.Source) (waits bool, err error) {
	var earlier []ask.Answer
	if s.Pending != nil {
		earlier = s.Pending.Answers
	}
	o, round := s.State.Order, s.State.Round
	if o != nil && o.Has(Thrown) {
		source.Mode = ask.AllThrown
	}
	t := ask.Resume(earlier, source)
	a := &action{Skirmish: s, Scene: saga.NewScene(t, "")}
	if s.imagined {
		a.Imagine()
	}
	// A script answers everything, so only without one can a step have to be thrown away.
	if source.Script == nil {
		a.Skirmish = s.Clone()
	}
	entry := combat.LogEntry{}
	if o == nil {
		a.upkeep()
		round = a.State.Round
	} else {
		a.perform(*o)
		if entry.Overruled = o.Overrule != nil; entry.Overruled {
			entry.Note = *o.Overrule
		}
	}
	if errors.Is(a.Err, ask.ErrWaiting) {
		s.Pending = new(t.Pending())
		return true, nil
	}
	*s = *a.Skirmish
	s.Pending, s.State.Order, s.State.Unsettled = nil, nil, o != nil
	if s.imagined {
		return false, a.Err
	}
	if entry.Round, entry.Text, entry.Lines, entry.Rolls = round, a.headline(), a.Lines, a.Rolls; entry.Text != "" {
		s.log = append(s.log, entry)
	}
	return false, a.Err
}

// PlayOut has Muster give every order until the skirmish is decided.
func (s *Skirmish) PlayOut() error {
	if s.Setup.Peaceful {
		return fmt.Errorf("%s is a timed scene, which only the GM can end", s.Name)
	}
	s.toEnd = true
	return s.playUntil(s.State.Round + longest)
}

// PlayRound has Muster give every order that is left of the round.
func (s *Skirmish) PlayRound() error { return s.playUntil(max(s.State.Round, 1)) }

func (s *Skirmish) playUntil(round int) error {
	if s.until = round; s.Pending != nil {
		return nil
	}
	return s.expect(combat.Fighting)
}

// Foresee plays a copy of the skirmish out with some dice of its own, and gives how it stands at the end.
func (s *Skirmish) Foresee(g *dice.Generator) (State, error) {
	played := s.Clone()
	// Answers already given are known by keys, which an imagined skirmish does without.
	played.imagined = s.Pending == nil
	if err := played.PlayOut(); err != nil {
		return State{}, err
	}
	err := played.Proceed(ask.Source{Dice: g, Script: new(ask.Script)})
	return played.State, err
}

// Doing names the step that is being played.
func (s *Skirmish) Doing() string {
	if o := s.State.Order; o != nil {
		return s.Party(o.Party).Name + ": " + o.Deed.Label()
	}
	return "The order of play"
}
