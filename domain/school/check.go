package school

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/dice"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/roster"
)

// Check is a roll that succeeds at or under a target.
type Check struct {
	sides  int
	target explain.Sum
}

const abilityDie = 20

func abilityCheck(ability string, score int) Check {
	return Check{abilityDie, explain.Of(ability, score)}
}

// highestSuccess is the highest face that succeeds. A 20 always fails an ability check.
func (c Check) highestSuccess() int {
	if c.sides == abilityDie {
		return min(max(c.target.Total(), 0), abilityDie-1)
	}
	return c.target.Total()
}

// chance is the chance of success, from 0 to 1.
func (c Check) chance() float64 { return min(max(float64(c.highestSuccess())/float64(c.sides), 0), 1) }

// Percent is the chance of success in a hundred.
func (c Check) Percent() int { return 100 * c.highestSuccess() / c.sides }

// String writes the check with its chance: "d20, needing 11 or under (15 INT - 4 stolen = 11): 55%".
func (c Check) String() string {
	return fmt.Sprintf("d%d, needing %d or under (%s): %d%%", c.sides, c.highestSuccess(), c.target, c.Percent())
}

func (p *Pupil) dieQuestion(key, what string, sides int) ask.Question {
	return ask.Question{
		Key: fmt.Sprintf("pupil/%d/%s", p.Character, key), Who: p.Sheet.Name, What: what,
		Dice: dice.D(sides), Player: p.Sheet.Kind == roster.PC,
	}
}

// checkWording is the key and title of a check's question, and the chronicle's events for either result.
type checkWording struct {
	key, what        string
	success, failure event.Event
	// publicFailure, if set, is what the players are told in place of failure.
	publicFailure *event.Event
}

// rollCheck rolls a check, logs it, and reports whether it succeeded.
func (p *Pupil) rollCheck(c Check, t *ask.Transcript, wording checkWording) (bool, error) {
	question := p.dieQuestion(wording.key, wording.what, c.sides)
	question.Hint = fmt.Sprintf("%d or under", c.highestSuccess())
	roll, err := t.AskOne(question)
	if err != nil {
		return false, err
	}
	succeeded := roll.Total() <= c.highestSuccess()
	events := []event.Event{wording.failure}
	switch {
	case succeeded:
		events = []event.Event{wording.success}
	case wording.publicFailure != nil:
		events = append(events, *wording.publicFailure)
	}
	working := fmt.Sprintf("Rolled %d on %s.", roll.Total(), c)
	p.log(chronicle.Entry{Kind: chronicle.Learning, Events: events, Lines: []string{working}, Rolls: []ask.Answer{roll}})
	return succeeded, nil
}
