package ask

import "errors"

// MaxRerolls is how often a tie is rolled again. After that, whoever is listed first wins it.
const MaxRerolls = 20

// Step is a procedure that is played whole or not at all, such as one blow or one battle turn.
type Step struct {
	// Earlier is what the step had been told when it last had to wait. It is nil for a fresh step.
	Earlier *Pending
	// Thrown has the step's dice thrown at the table, whatever the campaign's dice mode.
	Thrown bool
	// Run plays the step from the top. If it returns an error, it must have changed nothing.
	Run func(*Transcript) error
}

// Play runs one step after another until next gives nil or a step has to wait for the GM.
// It returns what that step waits for, or nil if every step is done.
func Play(source Source, next func() *Step) (*Pending, error) {
	for step := next(); step != nil; step = next() {
		if source.BeforeStep != nil {
			source.BeforeStep(step)
		}
		if waiting, err := step.Try(source); waiting != nil || err != nil {
			return waiting, err
		}
		// The GM's replies were to the step that had waited.
		source.Replies = nil
	}
	return nil, nil
}

// Try runs the step once. It returns what the step waits for, or nil if it is done.
func (s Step) Try(source Source) (*Pending, error) {
	if s.Thrown {
		source.Mode = AllThrown
	}
	var earlier []Answer
	if s.Earlier != nil {
		earlier = s.Earlier.Answers
	}
	transcript := Resume(earlier, source)
	err := s.Run(transcript)
	if errors.Is(err, ErrWaiting) {
		return new(transcript.Pending()), nil
	}
	return nil, err
}
