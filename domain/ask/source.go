package ask

import (
	"fmt"
	"strings"

	"muster/domain/dice"
	"muster/domain/explain"
)

// Mode says whose dice are thrown at the table.
type Mode string

// The dice modes.
const (
	MusterRolls  Mode = "muster"
	PlayersThrow Mode = "players"
	AllThrown    Mode = "table"
)

// Modes lists the dice modes.
func Modes() []Mode { return []Mode{MusterRolls, PlayersThrow, AllThrown} }

// Label is the mode as the GM reads it.
func (m Mode) Label() string {
	return map[Mode]string{
		MusterRolls:  "Muster rolls all dice",
		PlayersThrow: "Players throw their own",
		AllThrown:    "All dice are thrown",
	}[m]
}

// Script answers in the GM's place, so that nothing waits: dice come from its
// faces in the order asked and then from Muster, and choices take the proposal.
type Script struct {
	Faces []string
	// Proposed collects the choices that took the proposal.
	Proposed []Answer
	// OnFace, if set, is told of the question that each face answers.
	OnFace func(Question)
}

// Source is where a transcript gets new answers.
type Source struct {
	Dice    *dice.Generator
	Mode    Mode
	Replies Replies
	// Script, if set, answers whatever Replies does not.
	Script *Script
	// Tape, if set, records every answer, and gives those that it has cued before any other.
	Tape *Tape
	// BeforeStep, if set, is called by Play between steps, when nothing is half done.
	BeforeStep func(next *Step)
	// Secret, if set, stands in for Dice in what Muster decides without asking, so that a replay decides the same.
	Secret *dice.Generator
}

// answer gets the answer to a question. It reports false if the question must wait for the GM.
func (s Source) answer(q Question) (Answer, bool, error) {
	reply, replied := s.Replies[q.Key]
	if strings.TrimSpace(reply) != "" {
		a, err := q.read(reply)
		return a, true, err
	}
	forGM := q.IsChoice() || s.Mode == AllThrown || s.Mode == PlayersThrow && q.Player
	if forGM && !replied && s.Script == nil {
		return Answer{}, false, nil
	}
	if q.IsChoice() {
		a := Answer{Question: q, Choice: q.Proposal}
		if s.Script != nil {
			s.Script.Proposed = append(s.Script.Proposed, a)
		}
		return a, true, nil
	}
	a, err := s.roll(q)
	return a, true, err
}

func (s Source) roll(q Question) (Answer, error) {
	a := Answer{Question: q}
	if s.Script == nil || len(s.Script.Faces) == 0 {
		a.Pips = s.Dice.Throw(q.Dice)
		return a, nil
	}
	var faces []int
	for sides := range q.Dice.Each {
		if len(s.Script.Faces) == 0 {
			faces = append(faces, s.Dice.Roll(sides))
			continue
		}
		if s.Script.OnFace != nil {
			s.Script.OnFace(q)
		}
		face, err := dice.ReadFace(s.Script.Faces[0], sides)
		if err != nil {
			return a, fmt.Errorf("%s: %w", q.Title(), err)
		}
		s.Script.Faces = s.Script.Faces[1:]
		faces = append(faces, face)
		a.Thrown = true
	}
	a.Pips = q.Dice.Pips(faces)
	return a, nil
}

// keepSecretInStep takes from Secret what an answer took from Dice when it was first rolled, so that
// the decisions of a replay's later rounds draw on the same numbers as they did then.
func (s Source) keepSecretInStep(a Answer) {
	if s.Secret == nil || a.Thrown {
		return
	}
	s.Secret.Throw(a.Dice)
}

// Spent refuses a script that was given more faces than were asked for.
func (s *Script) Spent() error {
	if len(s.Faces) == 0 {
		return nil
	}
	return fmt.Errorf("%s unused: %s", explain.Count(len(s.Faces), "die was", "dice were"), strings.Join(s.Faces, ", "))
}
