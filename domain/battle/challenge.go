package battle

import (
	"errors"
	"fmt"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/explain"
)

// ChallengeBar says why a character cannot make a challenge now, or nothing if they can.
func (b *Battle) ChallengeBar(id entity.ID) error {
	h, err := b.fighter(id)
	if err := entity.FirstError(b.expectTurn(), err, b.expectNoQuestion()); err != nil {
		return err
	}
	if h.Challenged {
		return fmt.Errorf("%s has already made a challenge this turn", h.Name)
	}
	return h.StanceBar(Heroic)
}

// Rivals lists the named characters whom a side can challenge.
func (b *Battle) Rivals(s Side) []Hero {
	var rivals []Hero
	for _, h := range b.State.Heroes {
		if h.Side != s && h.Condition == Present && h.Role != Support {
			rivals = append(rivals, h)
		}
	}
	return rivals
}

// Challenge calls out one of the Rivals or, with no foe named, an enemy
// champion. The character takes a heroic stance, and Proceed then rolls for it.
func (b *Battle) Challenge(hero, foe entity.ID) error {
	if err := b.ChallengeBar(hero); err != nil {
		return err
	}
	b.Hero(hero).Stance = Heroic
	b.Pending = &PendingProcedure{Procedure: challenge, Hero: hero, Foe: foe}
	return nil
}

func (b *Battle) challenge(hero, foeID entity.ID, t *ask.Transcript) error {
	if err := b.ChallengeBar(hero); err != nil {
		return err
	}
	h, foe := b.Hero(hero), b.Hero(foeID)
	fight := Fight{Foe: "an enemy champion"}
	if foeID != 0 {
		if foe == nil || foe.Side == h.Side || foe.Condition != Present || foe.Role == Support {
			return errors.New("only someone fighting on the other side can be challenged")
		}
		fight = Fight{Foe: foe.Name, FoeID: foe.ID, Level: foe.Level}
	}
	text := fmt.Sprintf("%s challenges %s, ", h.Name, fight.Foe)
	answer, err := b.answerChallenge(h, foe, t)
	joined := answer != declined && answer != eluded
	if err == nil && joined && foe == nil {
		fight, err = b.meetChampion(h, t)
	}
	if err != nil {
		return err
	}
	if joined {
		fight.Challenge = true
		b.addFight(h, fight)
	}
	h.Challenged = true
	e := Entry{Kind: Happened, Text: explain.Sentence(text + string(answer)), Rolls: t.Answers()}
	if answer == ruledIn {
		return b.overrule(e)
	}
	b.record(e)
	return nil
}

// reply is how a challenge is met, in the words of the log.
type reply string

const (
	accepted reply = "who accepts"
	ruledIn  reply = "who accepts, by the GM's ruling"
	forced   reply = "who refuses but is forced to fight"
	declined reply = "who refuses"
	eluded   reply = "who refuses and cannot be reached"
)

func (b *Battle) answerChallenge(h, foe *Hero, t *ask.Transcript) (reply, error) {
	q := h.chance("accepted", "challenge accepted", b.Rules.ChallengeAccepted)
	q.Player = false
	if foe != nil && foe.Player {
		q = ask.YesNo(q.Key, foe.Name, "accept the challenge?", true)
	}
	answer, err := t.One(q)
	switch {
	case err != nil || answer.Yes() || !q.IsChoice() && answer.Total() <= b.Rules.ChallengeAccepted:
		return accepted, err
	case q.IsChoice():
		t.Note("The challenge is refused.")
	default:
		t.Note(fmt.Sprintf("The challenge is refused: %d, where %d or under accepts.", answer.Total(), b.Rules.ChallengeAccepted))
	}
	const overrule = "overrule"
	q = ask.YesNo("press", h.Name, "try to force the fight?", true)
	q.Options[0].About = fmt.Sprintf("It works %d times in 100.", b.Rules.ChallengeForced)
	q.Options[1].About = "The challenge is spent for this turn."
	q.Options = append(q.Options, ask.Option{Value: overrule, Label: "Overrule", About: "The foe accepts after all."})
	switch answer, err = t.One(q); {
	case answer.Choice == overrule:
		return ruledIn, err
	case err != nil || !answer.Yes():
		return declined, err
	}
	if answer, err = t.One(h.chance("forced", "forcing the fight", b.Rules.ChallengeForced)); answer.Total() <= b.Rules.ChallengeForced {
		return forced, err
	}
	return eluded, err
}
