package melee

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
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

// rollInitiative opens a round.
func (a *action) rollInitiative() {
	if a.Rules.SouthSeas {
		a.rollOwnInitiatives()
	} else {
		a.rollSidesInitiatives()
	}
	a.resumeSpells()
}

// rollSidesInitiatives has each side act in the segment that the other rolled, as in OSRIC.
func (a *action) rollSidesInitiatives() {
	state := &a.State
	die := func(s Side) ask.Question {
		return a.sideDie(s, "initiative", "high acts first", a.Rules.OSRIC.InitiativeDie)
	}
	rolls := a.Ask(die(0), die(1))
	a.openRound()
	a.Log("%s: %d. %s: %d.", rolls[0].Who, rolls[0].Total(), rolls[1].Who, rolls[1].Total())

	segments := map[entity.ID]int{}
	for _, c := range a.fightersWhere(func(c *Combatant) bool { return c.Fate == "" }) {
		segment := explain.Of("rolled by the foe", rolls[c.Side.foe()].Total()).Join(c.InitiativeModifiers(a.Core))
		if h := c.LeadingHand(); h.Holds() && h.Weapon.Missile() {
			segment = segment.Add("Dexterity", -c.Reaction)
		}
		segment = segment.Join(c.KungFuInitiative(a.Rules))
		if len(segment) > 1 {
			a.Log("%s acts in segment %s.", c.Name, segment)
		}
		segments[c.ID] = segment.Total()
	}
	a.queueTurns(segments)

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

// openRound begins the next round, once its dice are in.
func (a *action) openRound() {
	state := &a.State
	state.Round = a.NextRound()
	state.Ambush = 0
	state.Ordered = false
	a.Stage = acting
	a.Round = state.Round
	for i := range state.Fighters {
		state.Fighters[i].Tally = Tally{}
	}
}

// queueTurns gives a turn to each fighter who has a segment.
func (a *action) queueTurns(segments map[entity.ID]int) {
	a.delayTheSlow(segments)
	a.spendWonInitiatives(segments)
	for _, c := range a.State.Fighters {
		if segment, acts := segments[c.ID]; acts {
			a.State.Queue = append(a.State.Queue, Turn{Who: c.ID, Segment: segment})
		}
	}
	sortTurns(a.State.Queue)
}

// delayTheSlow moves those who always strike last, as zombies do, behind everyone else.
func (a *action) delayTheSlow(segments map[entity.ID]int) {
	last := 0
	for id, segment := range segments {
		if !a.Fighter(id).AsFoe.StrikesLast {
			last = max(last, segment)
		}
	}
	for _, c := range a.State.Fighters {
		if segment, acts := segments[c.ID]; acts && c.AsFoe.StrikesLast && segment <= last {
			segments[c.ID] = last + 1
			a.Log("%s always strikes last.", c.Name)
		}
	}
}

// spendWonInitiatives moves each fighter who has gained the initiative with a pass ahead of that foe.
// If two have gained it from each other, neither has.
func (a *action) spendWonInitiatives(segments map[entity.ID]int) {
	var winners []*Combatant
	for _, c := range a.fightersWhere(func(c *Combatant) bool { return c.HasTrait(a.Core, rules.StrikesFirst) }) {
		c.RemoveTrait(a.Core, rules.StrikesFirst)
		_, foeActs := segments[c.Leads]
		if c.Fate == "" && foeActs {
			winners = append(winners, c)
		}
	}
	// The foe may be moved ahead of a third in turn, so each is looked at again.
	for range winners {
		for _, c := range winners {
			foe := a.Fighter(c.Leads)
			mutual := foe.Leads == c.ID && slices.Contains(winners, foe)
			if !mutual && segments[foe.ID] <= segments[c.ID] {
				segments[c.ID] = segments[foe.ID] - 1
				a.Log("%s acts before %s, by a pass.", c.Name, foe.Name)
			}
		}
	}
}

func sortTurns(queue []Turn) {
	slices.SortStableFunc(queue, func(x, y Turn) int { return x.Segment - y.Segment })
}

// beginSegment notes who can act as the next segment begins, since blows of one segment cannot stop one another.
func (a *action) beginSegment() {
	queue := a.State.Queue
	for i := range queue {
		if turn := &queue[i]; turn.Segment == queue[0].Segment {
			turn.Begun = true
			c := a.Fighter(turn.Who)
			turn.Able = c.CanAct(a.Core)
			c.Tally.Initiative, _ = turn.Initiative()
			if c.Tally.attacks() == 0 && !c.Tally.Waited {
				c.Guard = d20.Guard{}
				c.HoldsCloakOver = 0
			}
		}
	}
}
