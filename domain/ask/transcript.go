package ask

import (
	"errors"
	"slices"
)

// ErrWaiting says that a procedure cannot go on until the GM answers.
var ErrWaiting = errors.New("waiting for the GM")

// Transcript answers one run of a procedure.
type Transcript struct {
	source   Source
	earlier  []Answer
	pending  Pending
	position tapePosition
	quiet    bool
}

// Resume starts a run that reuses earlier answers wherever they still fit.
func Resume(earlier []Answer, source Source) *Transcript {
	start := tapePosition{tape: source.Tape, resumed: len(earlier) > 0}
	return &Transcript{source: source, earlier: slices.Clone(earlier), position: start}
}

// Ask puts independent questions together and returns their answers in order.
func (t *Transcript) Ask(questions ...Question) ([]Answer, error) {
	answers := make([]Answer, len(questions))
	err := Each(len(questions), func(i int) (err error) {
		answers[i], err = t.AskOne(questions[i])
		return err
	})
	return answers, err
}

// AskOne puts a single question. A roll of no dice is answered without asking.
func (t *Transcript) AskOne(q Question) (Answer, error) {
	if t.quiet {
		return t.answerQuietly(q), nil
	}
	if !q.IsChoice() && q.Dice.Count == 0 {
		return Answer{Question: q}, nil
	}
	key := t.position.key(q)
	a, known := t.recall(q)
	if !known {
		var err error
		a, known = t.position.cued(key, q)
		if !known {
			a, known, err = t.source.answer(q)
		}
		if err != nil {
			return Answer{}, err
		}
		if !known {
			t.pending.Open = append(t.pending.Open, q)
			return Answer{}, ErrWaiting
		}
		t.position.record(key, a)
		t.source.keepSecretInStep(a)
	}
	t.pending.Answers = append(t.pending.Answers, a)
	return a, nil
}

// recall takes the answer that an earlier run had for a question, if it still fits.
func (t *Transcript) recall(q Question) (Answer, bool) {
	i := slices.IndexFunc(t.earlier, func(a Answer) bool { return a.Key == q.Key })
	if i < 0 {
		return Answer{}, false
	}
	a := t.earlier[i]
	t.earlier = slices.Delete(t.earlier, i, i+1)
	if !a.sameAs(q) {
		t.Note("Things have changed, so this is asked again: " + q.Title() + ".")
		return Answer{}, false
	}
	a.Question = q
	return a, true
}

// CanWait reports whether a question may be left for the GM. Under a script or in quiet, none is.
func (t *Transcript) CanWait() bool { return t.source.Script == nil && !t.quiet }

// Note tells the GM what has happened so far, should the procedure have to wait.
func (t *Transcript) Note(text string) {
	if !t.quiet {
		t.pending.Notes = append(t.pending.Notes, text)
	}
}

// Answers lists what this run has used, in the order asked.
func (t *Transcript) Answers() []Answer { return slices.Clip(t.pending.Answers) }

// Pending is the run as it stands. It keeps earlier answers that the run did
// not reach, so that no die is rolled twice for the same question.
func (t *Transcript) Pending() Pending {
	s := t.pending
	s.Answers = slices.Concat(s.Answers, t.earlier)
	return s
}

// Each runs n independent parts of a procedure. One that has to wait does not
// hold up the rest, so their questions reach the GM together.
func Each(n int, part func(i int) error) error {
	var waiting error
	for i := range n {
		switch err := part(i); {
		case errors.Is(err, ErrWaiting):
			waiting = err
		case err != nil:
			return err
		}
	}
	return waiting
}
