package ask

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/domain/dice"
)

// ErrNoSuchDie refuses a change to a die that is not on the tape.
var ErrNoSuchDie = errors.New("there is no such die to change")

// Tape records the answers to a run of procedures, such as the steps of a
// round, so that they can be played again with some dice changed.
//
// Another die can add steps and questions or take them away, so the tape does
// not go by position. It knows a step by its first question, and an answer by
// its step and title: the damage of a second attack stays with that attack
// whatever becomes of the first. Played is appended to, so a copy that is to record must be a Clone.
type Tape struct {
	// Played holds the answers so far, under the tape's own keys.
	Played []Answer `json:"played,omitempty"`
	// Cued holds those of an earlier playing that this one has not come to.
	Cued []Answer `json:"cued,omitempty"`
}

// tapeLength is how many answers a tape holds before it is worth starting another.
const tapeLength = 300

// IsSpent reports whether a new tape should start with a step. The best place is where the GM gives a step its first
// answers, since the new tape then has those dice at once. Twice the length is too long to wait for such a place.
func (t Tape) IsSpent(next *Step) bool {
	firstAnswers := next.Earlier != nil && len(next.Earlier.Answers) == 0
	if firstAnswers && len(t.Cued) == 0 {
		return len(t.Played) >= tapeLength
	}
	return len(t.Played) >= 2*tapeLength
}

// Clone returns a copy that is safe to record on.
func (t Tape) Clone() Tape { return Tape{Played: slices.Clone(t.Played), Cued: t.Cued} }

// Dice lists the rolls that have been played.
func (t Tape) Dice() []Answer { return slices.DeleteFunc(slices.Clone(t.Played), Answer.IsChoice) }

// ChangeDice cues all that has been played, with some dice changed, and says what
// each was and now is. A blank change is rolled afresh.
func (t *Tape) ChangeDice(changes Replies, generator *dice.Generator) ([]string, error) {
	var lines []string
	cued := slices.Concat(t.Played, t.Cued)
	left := maps.Clone(changes)
	for i, old := range t.Played {
		reply, changed := changes[old.Key]
		if !changed || old.IsChoice() {
			continue
		}
		delete(left, old.Key)
		a, _, err := Source{Dice: generator, Replies: Replies{old.Key: reply}}.answer(old.Question)
		if err != nil {
			return nil, err
		}
		how := "rolled again"
		if a.Thrown {
			how = "thrown"
		}
		cued[i] = a
		lines = append(lines, fmt.Sprintf("%s, %s: %d becomes %d (%s).", old.Title(), old.Dice, old.Total(), a.Total(), how))
	}
	if len(lines) == 0 || len(left) > 0 {
		return nil, ErrNoSuchDie
	}
	*t = Tape{Cued: cued}
	return lines, nil
}

func stepName(title string, n int) string { return fmt.Sprintf("%s#%d/", title, n) }

// stepsCalled counts the steps played whose first question had a title.
func (t Tape) stepsCalled(title string) (n int) {
	next := stepName(title, 1)
	for _, a := range t.Played {
		if strings.HasPrefix(a.Key, next) {
			n++
			next = stepName(title, n+1)
		}
	}
	return n
}

// tapePosition is where one run of a procedure is on a tape. With no tape it does nothing.
type tapePosition struct {
	tape *Tape
	// resumed marks a run that carries on the tape's last step.
	resumed bool
	step    string
	asked   []string
}

// key names the run's next question on the tape.
func (p *tapePosition) key(q Question) string {
	if p.tape == nil {
		return ""
	}
	title := q.Title()
	if p.step == "" {
		n := p.tape.stepsCalled(title)
		if !p.resumed || n == 0 {
			n++
		}
		p.step = stepName(title, n)
	}
	n := 1
	for _, earlier := range p.asked {
		if earlier == title {
			n++
		}
	}
	p.asked = append(p.asked, title)
	return fmt.Sprintf("%s%s#%d", p.step, title, n)
}

// cued takes the answer that an earlier playing had for a question, if it still fits.
func (p *tapePosition) cued(key string, q Question) (Answer, bool) {
	if p.tape == nil {
		return Answer{}, false
	}
	i := slices.IndexFunc(p.tape.Cued, func(a Answer) bool { return a.Key == key })
	if i < 0 {
		return Answer{}, false
	}
	a := p.tape.Cued[i]
	p.tape.Cued = slices.Concat(p.tape.Cued[:i], p.tape.Cued[i+1:])
	if !a.sameAs(q) {
		return Answer{}, false
	}
	a.Question = q
	return a, true
}

func (p *tapePosition) record(key string, a Answer) {
	if p.tape != nil {
		a.Key = key
		p.tape.Played = append(p.tape.Played, a)
	}
}
