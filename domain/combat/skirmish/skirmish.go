// Package skirmish plays a fight, or any scene timed in rounds, by the rules
// of the Ars Magica saga. There is no map: ground, cover and distance are
// figures and tags that the GM gives.
//
// A published Skirmish is immutable. To change one, Clone it, call its
// methods, let it Proceed, and take its new log entries.
package skirmish

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/domain/saga"
)

// maxAutoRounds is how many rounds Muster plays by itself before it calls a fight off.
const maxAutoRounds = 60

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
	combat.Replay[Snapshot]

	log combat.Log
	// fighterSlots has the fighters' places by the last bits of their ids, while the skirmish proceeds.
	fighterSlots []int32
	// watch and kits are set only in a simulation.
	watch *watch
	kits  []kit
	// autoUntil is the last round that Muster plays by itself, and toEnd has the skirmish end with it.
	autoUntil int
	toEnd     bool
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
	// LadderStale is set while the ladder has yet to catch up with what has happened.
	LadderStale bool `json:"unsettled,omitzero"`
	// Winner is nil for a skirmish that is undecided or was broken off.
	Winner *Side `json:"winner,omitzero"`
}

// New is a skirmish with nobody in it yet.
func New(id entity.ID, name string) *Skirmish {
	return &Skirmish{ID: id, Name: name, Setup: Setup{Sides: []string{"The company", "The foe"}}}
}

// Key is the skirmish's id.
func (s Skirmish) Key() entity.ID { return s.ID }

// Rename changes the skirmish's name.
func (s *Skirmish) Rename(name string) { s.Name = name }

// Waiting reports whether a question waits for the GM.
func (s *Skirmish) Waiting() bool { return s.Pending != nil }

// Clone returns a copy that is safe to edit.
func (s *Skirmish) Clone() *Skirmish {
	clone := new(Skirmish)
	s.copyTo(clone)
	return clone
}

// copyTo makes another skirmish a copy that is safe to edit. It uses the room of any parties and fighters that the other had.
func (s *Skirmish) copyTo(clone *Skirmish) {
	parties, fighters := clone.State.Parties, clone.State.Fighters
	sides, entrants := clone.Setup.Sides, clone.Setup.Entrants
	*clone = *s
	clone.kits = nil
	clone.Setup.Sides = copyInto(sides, s.Setup.Sides)
	clone.Setup.Entrants = copyInto(entrants, s.Setup.Entrants)
	clone.State.Parties = copyEach(parties, s.State.Parties, (*Party).copyTo)
	clone.State.Fighters = copyEach(fighters, s.State.Fighters, (*Fighter).copyTo)
}

func copyEach[T any](room, list []*T, copyTo func(from, to *T)) []*T {
	room = slices.Grow(room, max(len(list)-len(room), 0))
	for i, from := range list {
		if i == len(room) {
			room = append(room, new(T))
		}
		copyTo(from, room[i])
	}
	return room[:len(list)]
}

// Normalise tidies the skirmish's names and refuses one that is out of bounds.
func (s *Skirmish) Normalise() error {
	s.Name = entity.Tidy(s.Name)
	if err := entity.CheckName("a skirmish", s.Name); err != nil {
		return err
	}
	return s.Setup.normalise()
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
		return entity.Refuse(combat.ErrWrongStage, "%s is in the middle of an action: answer its question or undo first", s.Name)
	case slices.Contains(phases, s.Phase):
		return nil
	}
	return entity.Refuse(combat.ErrWrongStage, "%s %s", s.Name, map[combat.Phase]string{
		combat.Planning: "has not begun",
		combat.Fighting: "is under way",
		combat.Over:     "is over",
		combat.Applied:  "is over, and its results have been applied",
	}[s.Phase])
}

// action is one step being played: an order, or the ladder's upkeep.
type action struct {
	*Skirmish
	*saga.Scene
	// title heads the step's entry in the log, and results follow it there.
	title   fact
	results []fact
	// moraleCauses are what each group must check Morale for once the step is over.
	moraleCauses []moraleCause
	// halted is the horses that a wound has stopped in this step.
	halted []entity.ID
	// rungs is room for a ladder.
	rungs []Rung
}

// Proceed plays on until the skirmish needs an order, a die or a choice, or is decided.
func (s *Skirmish) Proceed(source ask.Source) (err error) {
	s.log = slices.Clip(s.log)
	s.indexFighters()
	s.Pending, err = ask.Play(source, s.nextStep)
	if err == nil && s.Pending == nil {
		err = s.partIfUndecided()
	}
	s.autoUntil = 0
	s.toEnd = false
	s.fighterSlots = nil
	return err
}

// partIfUndecided ends a skirmish that Muster was to play to its end, and that has outlasted its rounds.
func (s *Skirmish) partIfUndecided() error {
	if !s.toEnd || s.Phase != combat.Fighting {
		return nil
	}
	return s.Part(fmt.Sprintf("Nobody had won after %d more rounds.", maxAutoRounds))
}

// nextStep is the order that has been given or the ladder's upkeep, or nil if the GM is to give an order.
func (s *Skirmish) nextStep() *ask.Step {
	if !s.readyStep() {
		return nil
	}
	thrown := s.State.Order != nil && s.State.Order.Has(Thrown)
	return &ask.Step{Earlier: s.Pending, Thrown: thrown, Run: s.play}
}

// readyStep gives the next order if that is for Muster to do, and reports whether there is a step to play.
func (s *Skirmish) readyStep() bool {
	if s.Phase != combat.Fighting {
		return false
	}
	if s.State.Order == nil && !s.State.LadderStale {
		if s.State.Round > s.autoUntil {
			return false
		}
		if w := s.watch; w != nil {
			w.order = s.Proposal()
			s.State.Order = &w.order
		} else {
			s.State.Order = new(s.Proposal())
		}
	}
	return true
}

// run carries out the order that has been given or, with none, the ladder's upkeep.
func (a *action) run() {
	order := a.State.Order
	a.halted = nil
	if order == nil {
		a.updateLadder()
	} else {
		a.perform(*order)
	}
	a.State.Order = nil
	a.State.LadderStale = order != nil
}

// play runs a step, and logs it.
func (s *Skirmish) play(t *ask.Transcript) error {
	a := &action{Skirmish: s, Scene: saga.NewScene(t, "")}
	// A step that cannot wait is never thrown away, so it needs no copy to work on.
	if t.CanWait() {
		a.Skirmish = s.Clone()
	}
	order := s.State.Order
	a.run()
	if a.Err != nil {
		return a.Err
	}
	*s = *a.Skirmish
	s.Pending = nil
	entry := s.entryOf(a.facts()...)
	entry.Round = s.State.Round
	if order != nil && order.Overrule != nil {
		entry.Overruled = true
		entry.Note = *order.Overrule
	}
	entry.Lines = a.Lines
	entry.Rolls = a.Rolls
	if entry.Text != "" {
		s.log = append(s.log, entry)
	}
	return nil
}

// PlayOut has Muster give every order until the skirmish is decided.
func (s *Skirmish) PlayOut() error {
	if s.Setup.Timed {
		return entity.Refuse(ErrNotAllowed, "%s is a timed scene, which only the GM can end", s.Name)
	}
	s.toEnd = true
	return s.playUntil(s.State.Round + maxAutoRounds)
}

// PlayOutRound has Muster give every order that is left of the round.
func (s *Skirmish) PlayOutRound() error { return s.playUntil(max(s.State.Round, 1)) }

func (s *Skirmish) playUntil(round int) error {
	s.autoUntil = round
	if s.Pending != nil {
		return nil
	}
	return s.expect(combat.Fighting)
}

// StepName names the step that is being played.
func (s *Skirmish) StepName() string {
	if o := s.State.Order; o != nil {
		return s.Party(o.Party).Name + ": " + o.Deed.Label()
	}
	return "The order of play"
}

// UndoLabel names the order that is being carried out, or else the round.
func (s *Skirmish) UndoLabel() string {
	if s.State.Order == nil {
		return fmt.Sprintf("Play round %d", max(s.State.Round, 1))
	}
	return s.StepName()
}
