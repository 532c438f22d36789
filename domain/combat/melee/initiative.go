package melee

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/rules"
)

const segmentsARound = 10

// sideDie is a die that a whole side shares. A player throws it if one is on that side.
func (a *action) sideDie(s Side, what, hint string, sides int) ask.Question {
	return ask.Question{
		Who: a.SideName(s), What: what, Hint: hint, Dice: dice.D(sides),
		Player: slices.ContainsFunc(a.standing(s), func(c *Combatant) bool { return c.Player }),
	}
}

// rollInitiative has each side act in the segment that the other rolled.
func (a *action) rollInitiative() {
	state := &a.State
	die := func(s Side) ask.Question { return a.sideDie(s, "initiative", "high acts first", a.Rules.InitiativeDie) }
	rolls := a.Ask(die(0), die(1))
	state.Round = a.NextRound()
	state.Ambush = 0
	state.Ordered = false
	a.Stage = acting
	a.Log("%s: %d. %s: %d.", rolls[0].Who, rolls[0].Total(), rolls[1].Who, rolls[1].Total())
	for i := range state.Fighters {
		c := &state.Fighters[i]
		c.Tally = Tally{}
		if c.Fate != "" {
			continue
		}
		segment := explain.Of("rolled by the foe", rolls[c.Side.foe()].Total()).Join(c.InitiativeModifiers(a.Core))
		if h := c.LeadingHand(); h.Holds() && h.Weapon.Missile() {
			segment = segment.Add("Dexterity", -c.Reaction)
		}
		if t, works := c.usableTechnique(a.Rules, rules.UsePoise); works {
			segment = segment.Add(t.Name, -t.Initiative)
		}
		if len(segment) > 1 {
			a.Log("%s acts in segment %s.", c.Name, segment)
		}
		state.Queue = append(state.Queue, Turn{Who: c.ID, Segment: segment.Total()})
	}
	slices.SortStableFunc(state.Queue, func(x, y Turn) int { return x.Segment - y.Segment })
	first := a.Fighter(state.Queue[0].Who)
	firstFoe := slices.IndexFunc(state.Queue, func(t Turn) bool { return a.Fighter(t.Who).Side != first.Side })
	outcome := first.Event(wonInitiative)
	switch {
	case state.Queue[firstFoe].Segment == state.Queue[0].Segment:
		outcome = event.Event{Kind: tiedInitiative}
	case firstFoe == len(a.standing(first.Side)):
		outcome = d20.GroupEvent(wonInitiative, a.IDsOn(first.Side), nil)
	}
	a.SetHeadline(outcome.With(d20.Round, state.Round))
}

// beginSegment notes who can act as the next segment begins, since blows of one segment cannot stop one another.
func (a *action) beginSegment() {
	queue := a.State.Queue
	for i := range queue {
		if turn := &queue[i]; turn.Segment == queue[0].Segment {
			turn.Begun = true
			turn.Able = a.Fighter(turn.Who).canAct(a.Core)
		}
	}
}
