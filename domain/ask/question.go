// Package ask lets a procedure be written as a straight line of questions.
//
// A procedure asks a Transcript for each die and choice under a stable key.
// What Muster can answer is answered on the spot. A question for the GM makes
// the procedure return ErrWaiting; the answers so far are stored as Pending,
// and once the GM has replied the procedure runs again from the top on a fresh
// copy of its subject. A procedure must therefore be repeatable: no map order,
// no clock, and no ErrWaiting swallowed.
package ask

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
)

// Question is a roll to make or, when it has options, a choice.
type Question struct {
	// Key names the question among all those that its procedure can ask.
	Key string `json:"key"`
	// Who rolls or is concerned, and what for.
	Who  string `json:"who,omitempty"`
	What string `json:"what"`
	// Hint says what is needed, such as "under 9".
	Hint string `json:"hint,omitempty"`
	// Player marks a die that a player would throw rather than the GM.
	Player bool      `json:"player,omitempty"`
	Dice   dice.Expr `json:"dice,omitzero"`

	Options []Option `json:"options,omitempty"`
	// Proposal is the value of the option that Muster suggests.
	Proposal string `json:"proposal,omitempty"`
}

// Option is one answer to a choice.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
	// About says what the option would do, where the label does not.
	About string `json:"about,omitempty"`
}

const yes, no = "yes", "no"

// YesNo is a choice between yes and no.
func YesNo(key, who, what string, proposal bool) Question {
	options := []Option{{Value: yes, Label: "Yes"}, {Value: no, Label: "No"}}
	q := Question{Key: key, Who: who, What: what, Options: options, Proposal: no}
	if proposal {
		q.Proposal = yes
	}
	return q
}

// IsChoice tells a choice from a roll.
func (q Question) IsChoice() bool { return len(q.Options) > 0 }

// Title names the question in a log or an error.
func (q Question) Title() string {
	if q.Who == "" {
		return q.What
	}
	return q.Who + ": " + q.What
}

// Check refuses a reply that cannot answer the question. An empty reply is
// always good: it leaves the answer to Muster.
func (q Question) Check(reply string) error {
	if strings.TrimSpace(reply) == "" {
		return nil
	}
	_, err := q.read(reply)
	return err
}

func (q Question) read(reply string) (Answer, error) {
	if q.IsChoice() {
		if q.label(reply) == "" {
			return Answer{}, entity.Refuse(entity.ErrNotOneOf, "%s: %q is not one of the choices", q.Title(), reply)
		}
		return Answer{Question: q, Choice: reply}, nil
	}
	pips, err := q.Dice.ReadThrow(reply)
	if err != nil {
		return Answer{}, fmt.Errorf("%s: %w", q.Title(), err)
	}
	return Answer{Question: q, Pips: pips, Thrown: true}, nil
}

func (q Question) label(value string) string {
	for _, o := range q.Options {
		if o.Value == value {
			return o.Label
		}
	}
	return ""
}

// sameAs reports whether an answer to q still answers other. Wording may change.
func (q Question) sameAs(other Question) bool {
	return q.Dice == other.Dice && slices.EqualFunc(q.Options, other.Options, func(a, b Option) bool { return a.Value == b.Value })
}

// Answer is a question with what came of it.
type Answer struct {
	Question
	// Pips is what the dice showed, before any bonus or multiplier.
	Pips int `json:"pips,omitempty"`
	// Thrown marks dice that were thrown at the table.
	Thrown bool   `json:"thrown,omitempty"`
	Choice string `json:"choice,omitempty"`
}

// Total is the result of a roll.
func (a Answer) Total() int { return a.Dice.Total(a.Pips) }

// Yes reports whether the answer is the yes of a YesNo.
func (a Answer) Yes() bool { return a.Choice == yes }

// String writes the answer as a line of a log.
func (a Answer) String() string {
	switch {
	case a.IsChoice():
		return a.Title() + " " + a.label(a.Choice)
	case a.Thrown:
		return fmt.Sprintf("%s, %s: %d (thrown)", a.Title(), a.Dice, a.Total())
	}
	return fmt.Sprintf("%s, %s: %d", a.Title(), a.Dice, a.Total())
}

// Pending is a procedure part played: data that survives a restart.
type Pending struct {
	Answers []Answer `json:"answers,omitempty"`
	// Open are the questions that wait for the GM.
	Open []Question `json:"open,omitempty"`
	// Notes tell what has happened so far.
	Notes []string `json:"notes,omitempty"`
}

// Replies are the GM's answers by question key: the faces thrown or the value
// of an option. An empty reply means "roll it", or takes the proposal.
type Replies map[string]string
