package d20

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/rules"
)

// Action is one step of a fight being played, such as a blow. It keeps its first error, such as ask.ErrWaiting.
// From then on it asks and logs nothing and its rolls mean nothing, so a rule can be written as a straight line
// and Err checked once, at the end. What the action did to its fighters must then be thrown away.
type Action struct {
	Core  *rules.D20
	Round int
	// Title heads the action's entry in the log, and Lines tell the details. With no title, nothing is logged.
	Title string
	Lines []string
	Err   error

	transcript *ask.Transcript
	asked      int
}

// NewAction starts an action.
func NewAction(core *rules.D20, round int, t *ask.Transcript) *Action {
	return &Action{Core: core, Round: round, transcript: t}
}

// NewGMAction starts an action that rolls no dice, such as an overrule.
func NewGMAction(core *rules.D20, round int) *Action {
	return NewAction(core, round, ask.Resume(nil, ask.Source{}))
}

// Entry is the action as an entry in the fight's log.
func (a *Action) Entry() combat.LogEntry {
	return combat.LogEntry{Text: a.Title, Lines: a.Lines, Rolls: a.Answers()}
}

// Answers lists the dice and choices so far.
func (a *Action) Answers() []ask.Answer { return a.transcript.Answers() }

// SetTitle sets the title, as by fmt.Sprintf.
func (a *Action) SetTitle(format string, args ...any) { a.Title = fmt.Sprintf(format, args...) }

// Log adds a line, as by fmt.Sprintf.
func (a *Action) Log(format string, args ...any) {
	if a.Err == nil {
		line := fmt.Sprintf(format, args...)
		a.Lines = append(a.Lines, line)
		a.transcript.Note(line)
	}
}

// Ask puts questions together. Each is keyed by its place in the action and its wording.
func (a *Action) Ask(questions ...ask.Question) []ask.Answer {
	answers := make([]ask.Answer, len(questions))
	for i := range questions {
		a.asked++
		questions[i].Key = fmt.Sprintf("%d/%s", a.asked, questions[i].What)
	}
	if a.Err == nil {
		answers, a.Err = a.transcript.Ask(questions...)
	}
	if a.Err != nil {
		// Stand-in answers let the rule run on to its end.
		for i, q := range questions {
			answers[i] = ask.Answer{Question: q, Pips: q.Dice.Count, Choice: q.Proposal}
		}
	}
	return answers
}

// RollQuestion asks for a roll of the fighter's.
func (f *Fighter) RollQuestion(what, hint string, d dice.Expr) ask.Question {
	return ask.Question{Who: f.Name, What: what, Hint: hint, Dice: d, Player: f.Player}
}

// Roll has a fighter roll, and gives the total.
func (a *Action) Roll(f *Fighter, what, hint string, d dice.Expr) int {
	return a.Ask(f.RollQuestion(what, hint, d))[0].Total()
}
