package battle

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/entity"
)

type procedure string

const (
	preparationProcedure procedure = "preparation"
	turnProcedure        procedure = "turn"
	challengeProcedure   procedure = "challenge"
	successionProcedure  procedure = "succession"
	routProcedure        procedure = "rout"
	aftermathProcedure   procedure = "reckoning"
)

// PendingProcedure is a procedure that waits for the GM.
type PendingProcedure struct {
	Procedure procedure `json:"procedure"`
	// Hero and Foe are the parties to a challenge.
	Hero entity.ID `json:"hero,omitempty"`
	Foe  entity.ID `json:"foe,omitempty"`
	ask.Pending
}

// Doing names the pending procedure as an action, such as "Play turn 3".
func (b *Battle) Doing() string {
	if b.Pending == nil {
		return ""
	}
	titles := map[procedure]string{
		preparationProcedure: "Prepare for battle",
		turnProcedure:        fmt.Sprintf("Play turn %d", b.State.Turn+1),
		challengeProcedure:   "Make a challenge",
		successionProcedure:  "Name a successor",
		routProcedure:        "Roll for those in support",
		aftermathProcedure:   "Roll the aftermath",
	}
	return titles[b.Pending.Procedure]
}

// MidTurn reports whether a turn is part played.
func (b *Battle) MidTurn() bool { return b.Pending != nil && b.Pending.Procedure == turnProcedure }

func (b *Battle) expectNoQuestion() error {
	if b.Pending == nil {
		return nil
	}
	return entity.Refuse(ErrWrongTime, "a question is waiting (%s): answer it or undo first", b.Doing())
}

// NextTurn calls for the next turn, which Proceed then plays.
func (b *Battle) NextTurn() error {
	if err := entity.FirstError(b.expectTurn(), b.expectNoQuestion()); err != nil {
		return err
	}
	b.Pending = &PendingProcedure{Procedure: turnProcedure}
	return nil
}

// Proceed plays the pending procedure and any that it makes due, until all
// are done or one waits for the GM.
func (b *Battle) Proceed(source ask.Source) error {
	waiting, err := ask.Play(source, func() *ask.Step {
		if b.Pending == nil {
			b.Pending = b.dueProcedure()
		}
		if b.Pending == nil {
			return nil
		}
		return &ask.Step{Earlier: &b.Pending.Pending, Run: b.playPending}
	})
	if waiting != nil {
		b.Pending = new(*b.Pending)
		b.Pending.Pending = *waiting
	}
	return err
}

// playPending runs the pending procedure on a copy of the battle, and keeps the copy if the procedure comes to its end.
func (b *Battle) playPending(t *ask.Transcript) error {
	attempt := b.Clone()
	attempt.Pending = nil
	if err := attempt.run(*b.Pending, t); err != nil {
		return err
	}
	*b = *attempt
	return nil
}

func (b *Battle) dueProcedure() *PendingProcedure {
	switch {
	case b.Phase == Fighting && b.State.Day == 0:
		return &PendingProcedure{Procedure: preparationProcedure}
	case b.Phase == Fighting && (b.NeedsSuccessor(Attacker) || b.NeedsSuccessor(Defender)):
		return &PendingProcedure{Procedure: successionProcedure}
	case b.Phase == InAftermath && b.Aftermath.Result == nil:
		return &PendingProcedure{Procedure: aftermathProcedure, Pending: ask.Pending{Answers: b.Aftermath.Answers}}
	}
	return nil
}

func (b *Battle) run(p PendingProcedure, t *ask.Transcript) error {
	switch p.Procedure {
	case preparationProcedure:
		return b.rollPreparation(t)
	case turnProcedure:
		return b.playTurn(t)
	case challengeProcedure:
		return b.playChallenge(p.Hero, p.Foe, t)
	case successionProcedure:
		return bothSides(func(s Side) error { return b.nameSuccessor(s, t) })
	case routProcedure:
		return b.rollRout(t)
	case aftermathProcedure:
		return b.rollAftermath(t)
	}
	return fmt.Errorf("the battle waits on an unknown procedure, %q", p.Procedure)
}
