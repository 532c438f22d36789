package battle

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/entity"
)

// Replay is what it takes to play the last turn again with other dice.
type Replay struct {
	Before  State        `json:"before"`
	Answers []ask.Answer `json:"answers"`
}

// AmendableDice lists the dice that can still be changed: the aftermath's, or
// the last turn's if nothing has happened since.
func (b *Battle) AmendableDice() []ask.Answer {
	var answers []ask.Answer
	switch {
	case b.Phase == InAftermath && b.Aftermath.Result != nil:
		answers = b.Aftermath.Result.Rolls
	case b.Phase == Fighting && b.Replay != nil && (b.Pending == nil || b.Pending.Procedure == successionProcedure):
		answers = b.Replay.Answers
	}
	return slices.DeleteFunc(slices.Clone(answers), ask.Answer.IsChoice)
}

// Amend calls for the last turn, or the aftermath, to be played again without
// the dice listed in changes. Proceed must then be given the same changes as its replies.
func (b *Battle) Amend(changes ask.Replies, note string) error {
	changed := func(a ask.Answer) bool {
		_, listed := changes[a.Key]
		return listed
	}
	e := Entry{Kind: OverruleEntry, Note: note, Text: "The GM changes the aftermath's dice."}
	for _, a := range b.AmendableDice() {
		if changed(a) {
			e.Lines = append(e.Lines, "Set aside: "+a.String())
		}
	}
	if len(e.Lines) == 0 || len(e.Lines) < len(changes) {
		return entity.Refuse(ErrForbidden, "there is no such die to change")
	}
	if b.Phase == InAftermath {
		b.Aftermath.Answers = slices.DeleteFunc(slices.Clone(b.Aftermath.Answers), changed)
		return b.overrule(e)
	}
	kept := slices.DeleteFunc(slices.Clone(b.Replay.Answers), changed)
	e.Text = fmt.Sprintf("The GM has turn %d played again with other dice.", b.Replay.Before.Turn+1)
	b.State = b.Replay.Before.clone()
	b.Pending = &PendingProcedure{Procedure: turnProcedure, Pending: ask.Pending{Answers: kept}}
	return b.overrule(e)
}
