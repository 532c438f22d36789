package ask

import "muster/domain/dice"

// Quiet is a transcript for a fight that is played only for its result. It rolls every die, takes every proposal,
// never waits and keeps nothing, so one serves for any number of steps. It draws the same faces as an empty Script would.
func Quiet(g *dice.Generator) *Transcript { return &Transcript{source: Source{Dice: g}, quiet: true} }

// IsQuiet reports whether nobody will read the questions, or what is said of them. A nil transcript is not quiet.
func (t *Transcript) IsQuiet() bool { return t != nil && t.quiet }

// RollQuietly gives the pips of a roll with no question put. Only a quiet transcript may be asked for it.
func (t *Transcript) RollQuietly(d dice.Expr) (pips int) { return t.source.Dice.Throw(d) }

func (t *Transcript) answerQuietly(q Question) Answer {
	if q.IsChoice() {
		return Answer{Question: q, Choice: q.Proposal}
	}
	return Answer{Question: q, Pips: t.RollQuietly(q.Dice)}
}

// Finish is a transcript that finishes a part-played step without the GM. It keeps the answers so far, and so is not quiet.
func (p *Pending) Finish(g *dice.Generator) *Transcript {
	return Resume(p.Answers, Source{Dice: g, Script: new(Script)})
}
