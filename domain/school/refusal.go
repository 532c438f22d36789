package school

import (
	"errors"
	"fmt"
	"strings"

	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
)

// The kinds of error that no overrule lifts.
var (
	ErrAlreadyDone   = errors.New("the pupil already has that")
	ErrNotApplicable = errors.New("that does not apply to the pupil or the subject")
	ErrNoSchool      = errors.New("the pupil belongs to no school")
	ErrOutOfPlay     = errors.New("the pupil is out of play")
	ErrNoNextLevel   = errors.New("the pupil can gain no level")
)

// Refusal is a rule that stands in the way of something. Why also says what would
// lift it, and Short is the gist in a few words.
type Refusal struct{ Short, Why string }

// Refusals is the error for rules that the GM can overrule.
type Refusals []Refusal

func (r Refusals) Error() string {
	whys := make([]string, len(r))
	for i, refusal := range r {
		whys[i] = refusal.Why
	}
	return strings.Join(whys, "; and ")
}

// refuse makes one refusal, whose Why is written as by fmt.Sprintf.
func refuse(short, format string, args ...any) Refusals {
	return Refusals{{Short: short, Why: fmt.Sprintf(format, args...)}}
}

func (r *Refusals) addIf(applies bool, short, format string, args ...any) {
	if applies {
		*r = append(*r, refuse(short, format, args...)...)
	}
}

// enforce returns any refusals as an error, unless the GM has overruled them. An overrule is logged with its note.
func (p *Pupil) enforce(refusals Refusals, overrule *string) error {
	if len(refusals) == 0 {
		return nil
	}
	if overrule == nil {
		return refusals
	}
	e := chronicle.Entry{Kind: chronicle.Overrule, Text: p.Sheet.Name + " is let past a bar by the GM.", Note: *overrule}
	for _, refusal := range refusals {
		e.Lines = append(e.Lines, explain.Sentence(refusal.Why))
	}
	p.log(e)
	return entity.CheckText("a note", *overrule)
}
