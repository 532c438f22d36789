package battle

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/entity"
)

type procedure string

const (
	preparation procedure = "preparation"
	turn        procedure = "turn"
	challenge   procedure = "challenge"
	succession  procedure = "succession"
	rout        procedure = "rout"
	reckoning   procedure = "reckoning"
)

// PendingProcedure is a procedure that waits for the GM.
type PendingProcedure struct {
	Procedure procedure `json:"procedure"`
	// Hero and Foe are the parties to a challenge.
	Hero entity.ID `json:"hero,omitempty"`
	Foe  entity.ID `json:"foe,omitempty"`
	ask.Pending
}

// Replay is what it takes to play the last turn again with other dice.
type Replay struct {
	Before  State        `json:"before"`
	Answers []ask.Answer `json:"answers"`
}

// Doing names the pending procedure as an act, such as "Play turn 3".
func (b *Battle) Doing() string {
	if b.Pending == nil {
		return ""
	}
	return map[procedure]string{
		preparation: "Prepare for battle",
		turn:        fmt.Sprintf("Play turn %d", b.State.Turn+1),
		challenge:   "Make a challenge",
		succession:  "Name a successor",
		rout:        "Roll for those in support",
		reckoning:   "Roll the aftermath",
	}[b.Pending.Procedure]
}

// MidTurn reports whether a turn is part played.
func (b *Battle) MidTurn() bool { return b.Pending != nil && b.Pending.Procedure == turn }

func (b *Battle) expectNoQuestion() error {
	if b.Pending == nil {
		return nil
	}
	return fmt.Errorf("a question is waiting (%s): answer it or undo first", b.Doing())
}

// NextTurn calls for the next turn, which Proceed then plays.
func (b *Battle) NextTurn() error {
	if err := entity.FirstError(b.expectTurn(), b.expectNoQuestion()); err != nil {
		return err
	}
	b.Pending = &PendingProcedure{Procedure: turn}
	return nil
}

// Proceed plays the pending procedure and any that it makes due, until all
// are done or one waits for the GM.
func (b *Battle) Proceed(source ask.Source) error {
	waiting, err := ask.Play(source, func() *ask.Step {
		if b.Pending == nil {
			b.Pending = b.due()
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

func (b *Battle) due() *PendingProcedure {
	switch {
	case b.Phase == Fighting && b.State.Day == 0:
		return &PendingProcedure{Procedure: preparation}
	case b.Phase == Fighting && (b.Bereft(Attacker) || b.Bereft(Defender)):
		return &PendingProcedure{Procedure: succession}
	case b.Phase == Reckoning && b.Aftermath.Result == nil:
		return &PendingProcedure{Procedure: reckoning, Pending: ask.Pending{Answers: b.Aftermath.Answers}}
	}
	return nil
}

func (b *Battle) run(p PendingProcedure, t *ask.Transcript) error {
	switch p.Procedure {
	case preparation:
		return b.prepare(t)
	case turn:
		return b.playTurn(t)
	case challenge:
		return b.challenge(p.Hero, p.Foe, t)
	case succession:
		return b.succeed(t)
	case rout:
		return b.rout(t)
	case reckoning:
		return b.reckon(t)
	}
	return fmt.Errorf("the battle waits on an unknown procedure, %q", p.Procedure)
}

// Amendable lists the dice that can still be changed: the aftermath's, or
// the last turn's if nothing has happened since.
func (b *Battle) Amendable() []ask.Answer {
	var answers []ask.Answer
	switch {
	case b.Phase == Reckoning && b.Aftermath.Result != nil:
		answers = b.Aftermath.Result.Rolls
	case b.Phase == Fighting && b.Replay != nil && (b.Pending == nil || b.Pending.Procedure == succession):
		answers = b.Replay.Answers
	}
	return slices.DeleteFunc(slices.Clone(answers), ask.Answer.IsChoice)
}

// Amend calls for the last turn, or the aftermath, to be played again without
// the dice that changes names. Proceed takes the same changes as its replies.
func (b *Battle) Amend(changes ask.Replies, note string) error {
	changed := func(a ask.Answer) bool { _, is := changes[a.Key]; return is }
	e := Entry{Kind: Overruled, Note: note, Text: "The GM changes the aftermath's dice."}
	for _, a := range b.Amendable() {
		if changed(a) {
			e.Lines = append(e.Lines, "Set aside: "+a.String())
		}
	}
	if len(e.Lines) == 0 || len(e.Lines) < len(changes) {
		return errors.New("there is no such die to change")
	}
	if b.Phase == Reckoning {
		b.Aftermath.Answers = slices.DeleteFunc(slices.Clone(b.Aftermath.Answers), changed)
		return b.overrule(e)
	}
	kept := slices.DeleteFunc(slices.Clone(b.Replay.Answers), changed)
	e.Text = fmt.Sprintf("The GM has turn %d played again with other dice.", b.Replay.Before.Turn+1)
	b.State, b.Pending = b.Replay.Before.clone(), &PendingProcedure{Procedure: turn, Pending: ask.Pending{Answers: kept}}
	return b.overrule(e)
}
