package d20

import (
	"fmt"
	"strings"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

const d20 = 20

// Action is one action of a fight being played. It keeps the first error, such
// as ask.ErrWaiting: from then on it asks and tells nothing, and its rolls
// mean nothing, so an action reads as a straight line and checks Err once, at
// its end. What the action did to its fighters must then be thrown away.
type Action struct {
	Round int
	// Lines tell what has happened.
	Lines []string
	Err   error

	rules      *rules.Melee
	transcript *ask.Transcript
	asked      int
}

// NewAction starts an action.
func NewAction(m *rules.Melee, round int, t *ask.Transcript) *Action {
	return &Action{rules: m, Round: round, transcript: t}
}

// Answers lists the dice and choices so far.
func (b *Action) Answers() []ask.Answer { return b.transcript.Answers() }

// Tell adds a line, as by fmt.Sprintf.
func (b *Action) Tell(format string, args ...any) {
	if b.Err == nil {
		b.Lines = append(b.Lines, fmt.Sprintf(format, args...))
		b.transcript.Note(b.Lines[len(b.Lines)-1])
	}
}

// Ask puts questions together. Each is keyed by its place in the action and its purpose.
func (b *Action) Ask(questions ...ask.Question) []ask.Answer {
	answers := make([]ask.Answer, len(questions))
	for i := range questions {
		b.asked++
		questions[i].Key = fmt.Sprintf("%d/%s", b.asked, questions[i].What)
	}
	if b.Err == nil {
		answers, b.Err = b.transcript.Ask(questions...)
	}
	if b.Err != nil {
		for i, q := range questions {
			answers[i] = ask.Answer{Question: q, Pips: q.Dice.Count, Choice: q.Proposal}
		}
	}
	return answers
}

// Die is a roll that a fighter makes.
func (f *Fighter) Die(what, hint string, d dice.Expr) ask.Question {
	return ask.Question{Who: f.Name, What: what, Hint: hint, Dice: d, Player: f.Player}
}

// Roll has a fighter roll, and gives the total.
func (b *Action) Roll(f *Fighter, what, hint string, d dice.Expr) int {
	return b.Ask(f.Die(what, hint, d))[0].Total()
}

// Score is what a fighter must roll at or under on an ability, given by its three letters.
func (f *Fighter) Score(m *rules.Melee, ability string) explain.Sum {
	score := explain.Of(strings.ToUpper(ability), map[string]int{"str": f.Str, "dex": f.Dex, "con": f.Con, "int": f.Int, "wis": f.Wis, "cha": f.Cha}[ability])
	if ability == "dex" {
		score = score.Join(f.Modifiers(m, func(c rules.Condition) int { return c.Dex }))
	}
	return score.Join(f.Hampered(m))
}

// Hampered is what the fighter's state takes from any ability or proficiency check.
func (f *Fighter) Hampered(m *rules.Melee) explain.Sum {
	return f.Modifiers(m, func(c rules.Condition) int { return c.Checks }).Add("heat", f.Heat)
}

func under(face int, score explain.Sum) bool { return face < d20 && face <= score.Total() }

func outcome(made bool) string {
	if made {
		return "made"
	}
	return "failed"
}

// Check rolls a d20 at or under a score. A 20 always fails.
func (b *Action) Check(f *Fighter, what string, score explain.Sum) bool {
	face := b.Roll(f, what, fmt.Sprintf("%d or under", score.Total()), dice.D(d20))
	b.Tell("%s, %s: %d against %s, %s.", f.Name, what, face, score, outcome(under(face, score)))
	return under(face, score)
}

// Contest is an opposed check, which the highest roll that is not over its
// score wins. It returns the winner, or nil; level tells a tie from two failures.
func (b *Action) Contest(what string, x, y *Fighter, xScore, yScore explain.Sum) (winner *Fighter, level bool) {
	hint := func(score explain.Sum) string { return fmt.Sprintf("high, but %d or under", score.Total()) }
	rolls := b.Ask(x.Die(what, hint(xScore), dice.D(d20)), y.Die(what, hint(yScore), dice.D(d20)))
	xFace, yFace := rolls[0].Total(), rolls[1].Total()
	b.Tell("%s: %s rolls %d against %s; %s rolls %d against %s.", explain.Capital(what), x.Name, xFace, xScore, y.Name, yFace, yScore)
	xMerit, yMerit := xFace*count(under(xFace, xScore)), yFace*count(under(yFace, yScore))
	switch {
	case xMerit > yMerit:
		return x, false
	case yMerit > xMerit:
		return y, false
	}
	return nil, xMerit > 0
}

// Paralysis indexes the save against paralysis, poison and death.
const Paralysis = 0

// Save rolls a saving throw against paralysis or death, with modifiers to the roll.
func (b *Action) Save(f *Fighter, what string, modifiers explain.Sum) bool {
	return b.SaveOf(f, Paralysis, what, modifiers)
}

// SaveOf rolls any of the fighter's saving throws.
func (b *Action) SaveOf(f *Fighter, kind int, what string, modifiers explain.Sum) bool {
	return b.reach(f, what, f.Saves[kind], modifiers.Add("heat", f.Heat), b.rules.Matrix)
}

// SaveAgainst rolls a d20 with modifiers, to reach a target.
func (b *Action) SaveAgainst(f *Fighter, what string, target int, modifiers explain.Sum) bool {
	return b.reach(f, what, target, modifiers, false)
}

func (b *Action) reach(f *Fighter, what string, target int, modifiers explain.Sum, oneFails bool) bool {
	face := b.Roll(f, what, fmt.Sprintf("%d or over", max(target-modifiers.Total(), 1+count(oneFails))), dice.D(d20))
	roll := explain.Of("", face).Join(modifiers)
	made := roll.Total() >= target && (face > 1 || !oneFails)
	b.Tell("%s, %s: %s, needing %d, %s.", f.Name, what, roll, target, outcome(made))
	return made
}

// Chance rolls a d100 at or under a percentage.
func (b *Action) Chance(f *Fighter, what string, percent int) bool {
	face := b.Roll(f, what, fmt.Sprintf("%d or under", percent), dice.D(100))
	b.Tell("%s, %s: %d against %d%%, %s.", f.Name, what, face, percent, outcome(face <= percent))
	return face <= percent
}
