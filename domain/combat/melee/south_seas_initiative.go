package melee

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// laterAttack is added to a fighter's place in a South Seas round after each attack, so that further attacks follow
// once everyone has made their first.
const laterAttack = 1000

// Initiative gives the count on which the turn comes, and which of the fighter's attacks it is for, from 1.
func (t Turn) Initiative() (count, attack int) {
	made := explain.DivRound(t.Segment, laterAttack)
	return t.Segment - made*laterAttack, made + 1
}

// rollOwnInitiatives has each fighter roll and add their weapon's speed. The lowest acts first.
func (a *action) rollOwnInitiatives() {
	fighters := slices.Concat(a.standing(0), a.standing(1))
	var questions []ask.Question
	var throwers [][]entity.ID
	dieOf := map[entity.ID]int{}
	for i, c := range fighters {
		like := slices.IndexFunc(fighters[:i], func(other *Combatant) bool { return a.Setup.SharedDice && other.isLike(c) })
		if like >= 0 {
			die := dieOf[fighters[like].ID]
			dieOf[c.ID] = die
			throwers[die] = append(throwers[die], c.ID)
			continue
		}
		dieOf[c.ID] = len(questions)
		throwers = append(throwers, []entity.ID{c.ID})
		questions = append(questions, c.RollQuestion("initiative", "", dice.D(a.Rules.Duel.InitiativeDie)))
	}
	for i, sharers := range throwers {
		if a.Told() {
			questions[i].Who = d20.NameGroup(d20.GM(a.NameOf), sharers)
			questions[i].Hint = explain.Signed(a.Fighter(sharers[0]).initiativeModifiers(a.Rules).Total())
		}
	}
	rolls := a.Ask(questions...)
	a.openRound()

	counts := map[entity.ID]int{}
	for _, c := range fighters {
		total := explain.Of("", rolls[dieOf[c.ID]].Total()).Join(c.initiativeModifiers(a.Rules))
		counts[c.ID] = total.Total()
		if a.Told() {
			a.Log("%s: %s.", c.Name, total)
		}
	}
	a.queueTurns(func(c *Combatant) int { return counts[c.ID] })
	if a.Told() {
		a.SetHeadline(a.Fighter(a.State.Queue[0].Who).Event(actsFirst).With(d20.Round, a.State.Round))
	}
	for _, c := range fighters {
		a.CheckFooting(&c.Fighter)
	}
}

// isLike reports whether two of Muster's fighters are of a side, of a kind and armed alike.
func (c *Combatant) isLike(other *Combatant) bool {
	alike := c.Calling == other.Calling && c.LeadingHand().Weapon.Name == other.LeadingHand().Weapon.Name
	return alike && c.Side == other.Side && c.Auto && other.Auto
}

// naturalSpeed is the speed of a man-sized creature's own weapons, and what each further size adds.
const naturalSpeed = 3

// initiativeModifiers are what the fighter adds to a South Seas initiative die.
func (c *Combatant) initiativeModifiers(r *rules.Fight) explain.Sum {
	b := c.blow(r, d20.MainHand)
	speed := b.Speed
	if c.usesNaturalAttacks() {
		speed = naturalSpeed * (1 + max(d20.SizeDifference(c.Size, "M"), 0))
	}
	return c.AppendInitiativeModifiers(explain.Sum{}.Add(b.Weapon.Name, speed), r.D20).Join(c.KungFuInitiative(r))
}

// queueLaterAttack sends the actor, who has attacks left, behind those who have made fewer.
func (a *action) queueLaterAttack() {
	queue := a.State.Queue
	queue[0] = Turn{Who: a.actor.ID, Segment: queue[0].Segment + laterAttack}
	sortTurns(queue)
}
