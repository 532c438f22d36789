package battle

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/event"
)

// unnamedChampion is whom a character challenges who names nobody.
const unnamedChampion = "an enemy champion"

// CheckChallenge refuses a character who cannot make a challenge now.
func (b *Battle) CheckChallenge(id entity.ID) error {
	h, err := b.findFighter(id)
	if err := entity.FirstError(b.expectTurn(), err, b.expectNoQuestion()); err != nil {
		return err
	}
	if h.Challenged {
		return entity.Refuse(ErrForbidden, "%s has already made a challenge this turn", h.Name)
	}
	return h.CheckStance(Heroic)
}

func (h *Hero) isRivalOf(s Side) bool {
	return h.Side != s && h.Condition == Present && h.Role != Support
}

// Rivals lists the named characters whom a side can challenge.
func (b *Battle) Rivals(s Side) []Hero {
	var rivals []Hero
	for _, h := range b.State.Heroes {
		if h.isRivalOf(s) {
			rivals = append(rivals, h)
		}
	}
	return rivals
}

// Challenge calls out one of the Rivals or, with no foe named, an enemy
// champion. The character takes a heroic stance, and Proceed then rolls for it.
func (b *Battle) Challenge(hero, foe entity.ID) error {
	if err := b.CheckChallenge(hero); err != nil {
		return err
	}
	b.Hero(hero).Stance = Heroic
	b.Pending = &PendingProcedure{Procedure: challengeProcedure, Hero: hero, Foe: foe}
	return nil
}

func (b *Battle) playChallenge(hero, foeID entity.ID, t *ask.Transcript) error {
	if err := b.CheckChallenge(hero); err != nil {
		return err
	}
	h, foe := b.Hero(hero), b.Hero(foeID)
	var fight Fight
	if foeID != 0 {
		if foe == nil || !foe.isRivalOf(h.Side) {
			return entity.Refuse(ErrForbidden, "only someone fighting on the other side can be challenged")
		}
		fight = Fight{Foe: foe.Name, FoeID: foe.ID, Level: foe.Level}
	}
	answer, err := b.answerChallenge(h, foe, t)
	if err != nil {
		return err
	}
	if answer != declined && answer != eluded {
		if foe == nil {
			fight, err = b.rollChampion(h, t)
			if err != nil {
				return err
			}
		}
		fight.Challenge = true
		b.addFight(h, fight)
	}
	h.Challenged = true
	challenge := h.deed(challengeEvents[answer], nil)
	challenge.Target = foeID
	e := b.entryOf(EventEntry, challenge)
	e.Rolls = t.Answers()
	if answer == acceptedByRuling {
		e.Text = fmt.Sprintf("%s %s, by the GM's ruling.", h.Name, b.Phrase(TrueNames, challenge))
		return b.overrule(e)
	}
	b.record(e)
	return nil
}

// challengeReply is how a challenge is met.
type challengeReply int

const (
	accepted challengeReply = iota
	acceptedByRuling
	forced
	declined
	eluded
)

// challengeEvents has the event of each reply. The players cannot tell a ruling from a willing foe.
var challengeEvents = map[challengeReply]event.Kind{
	accepted: ChallengeAccepted, acceptedByRuling: ChallengeAccepted,
	forced: ChallengeForced, declined: ChallengeRefused, eluded: ChallengeEluded,
}

// answerChallenge finds whether the foe accepts. A PC chooses, and anyone else rolls.
func (b *Battle) answerChallenge(h, foe *Hero, t *ask.Transcript) (challengeReply, error) {
	if foe != nil && foe.Player {
		answer, err := t.AskOne(ask.YesNo(h.questionKey("accepted"), foe.Name, "accept the challenge?", true))
		if err != nil || answer.Yes() {
			return accepted, err
		}
		t.Note("The challenge is refused.")
		return b.forceFight(h, t)
	}
	q := h.chance("accepted", "challenge accepted", b.Rules.ChallengeAccepted)
	q.Player = false
	roll, err := t.AskOne(q)
	if err != nil || roll.Total() <= b.Rules.ChallengeAccepted {
		return accepted, err
	}
	t.Note(fmt.Sprintf("The challenge is refused: %d, where %d or under accepts.", roll.Total(), b.Rules.ChallengeAccepted))
	return b.forceFight(h, t)
}

// forceFight lets a challenger who was refused try to force the fight, or the GM overrule the refusal.
func (b *Battle) forceFight(h *Hero, t *ask.Transcript) (challengeReply, error) {
	const overrule = "overrule"
	q := ask.YesNo("press", h.Name, "try to force the fight?", true)
	q.Options[0].About = fmt.Sprintf("It works %d times in 100.", b.Rules.ChallengeForced)
	q.Options[1].About = "The challenge is spent for this turn."
	q.Options = append(q.Options, ask.Option{Value: overrule, Label: "Overrule", About: "The foe accepts after all."})
	answer, err := t.AskOne(q)
	switch {
	case answer.Choice == overrule:
		return acceptedByRuling, err
	case err != nil || !answer.Yes():
		return declined, err
	}
	roll, err := t.AskOne(h.chance("forced", "forcing the fight", b.Rules.ChallengeForced))
	if roll.Total() <= b.Rules.ChallengeForced {
		return forced, err
	}
	return eluded, err
}
