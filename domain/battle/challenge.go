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
	switch {
	case h.Stance != Heroic:
		return fmt.Errorf("%s must take a heroic stance to make a challenge", h.Name)
	case h.Challenged:
		return fmt.Errorf("%s has already made a challenge this turn", h.Name)
	}
	return nil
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
// champion. Proceed then rolls for it.
func (b *Battle) Challenge(hero, foe entity.ID) error {
	if err := b.ChallengeBar(hero); err != nil {
		return err
	}
	b.Pending = &Pending{Procedure: challenge, Hero: hero, Foe: foe}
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
	answer, joined, err := b.answerChallenge(h, foe, t)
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
	b.record(Entry{Kind: Happened, Text: explain.Sentence(text + answer), Rolls: t.Answers()})
	return nil
}

func (b *Battle) answerChallenge(h, foe *Hero, t *ask.Transcript) (answer string, joined bool, err error) {
	q := h.chance("accepted", "challenge accepted", b.Rules.ChallengeAccepted)
	q.Player = false
	if foe != nil && foe.Player {
		q = ask.YesNo(q.Key, foe.Name, "accept the challenge?", true)
	}
	accepted, err := t.One(q)
	if err != nil || accepted.Yes() || !q.IsChoice() && accepted.Total() <= b.Rules.ChallengeAccepted {
		return "who accepts", true, err
	}
	t.Note("The challenge is refused.")
	press, err := t.One(ask.YesNo("press", h.Name, "try to force the fight?", true))
	if err != nil || !press.Yes() {
		return "who refuses", false, err
	}
	forced, err := t.One(h.chance("forced", "forcing the fight", b.Rules.ChallengeForced))
	if forced.Total() <= b.Rules.ChallengeForced {
		return "who refuses but is forced to fight", true, err
	}
	return "who refuses and cannot be reached", false, err
}
