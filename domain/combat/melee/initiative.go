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
		Who: a.nameOfSide(s), What: what, Hint: hint, Dice: dice.D(sides),
		Player: slices.ContainsFunc(a.standing(s), func(c *Combatant) bool { return c.Player }),
	}
}

// nameOfSide is SideName, if anyone will read it.
func (a *action) nameOfSide(s Side) string {
	if !a.Told() {
		return ""
	}
	return a.SideName(s)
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
	sides := a.Rules.OSRIC.InitiativeDie
	rolls := a.RollBoth(dice.D(sides), func(i int) ask.Question { return a.sideDie(Side(i), "initiative", "high acts first", sides) })
	a.openRound()
	if a.Told() {
		a.Log("%s: %d. %s: %d.", a.SideName(0), rolls[0], a.SideName(1), rolls[1])
	}
	a.queueTurns(func(c *Combatant) int {
		modifiers := c.AppendInitiativeModifiers(nil, a.Core)
		if h := c.LeadingHand(); h.Holds() && h.Weapon.Missile() {
			modifiers = modifiers.Add("Dexterity", -c.Reaction)
		}
		modifiers = modifiers.Join(c.KungFuInitiative(a.Rules))
		rolled := rolls[c.Side.foe()]
		if len(modifiers) > 0 && a.Told() {
			a.Log("%s acts in segment %s.", c.Name, explain.Of("rolled by the foe", rolled).Join(modifiers))
		}
		return rolled + modifiers.Total()
	})
	if a.Told() {
		a.tellWhoActsFirst()
	}
}

func (a *action) tellWhoActsFirst() {
	state := &a.State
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

// queueTurns gives a turn, in some segment, to each fighter who is standing.
func (a *action) queueTurns(segmentOf func(*Combatant) int) {
	carried := len(a.State.Queue)
	turns := append(slices.Grow(a.turns[:0], carried+len(a.State.Fighters)), a.State.Queue...)
	for i := range a.State.Fighters {
		if c := &a.State.Fighters[i]; c.Fate == "" {
			turns = append(turns, Turn{Who: c.ID, Segment: segmentOf(c)})
		}
	}
	a.delayTheSlow(turns[carried:])
	a.spendWonInitiatives(turns[carried:])
	sortTurns(turns)
	a.turns = turns
	a.State.Queue = turns
}

// delayTheSlow moves those who always strike last, as zombies do, behind everyone else.
func (a *action) delayTheSlow(turns []Turn) {
	if !a.anyFighter(func(c *Combatant) bool { return c.AsFoe.StrikesLast }) {
		return
	}
	last := 0
	for _, turn := range turns {
		if !a.Fighter(turn.Who).AsFoe.StrikesLast {
			last = max(last, turn.Segment)
		}
	}
	for i, turn := range turns {
		if c := a.Fighter(turn.Who); c.AsFoe.StrikesLast && turn.Segment <= last {
			turns[i].Segment = last + 1
			a.Log("%s always strikes last.", c.Name)
		}
	}
}

// spendWonInitiatives moves each fighter who has gained the initiative with a pass ahead of that foe.
// If two have gained it from each other, neither has.
func (a *action) spendWonInitiatives(turns []Turn) {
	placeOf := func(who entity.ID) int { return slices.IndexFunc(turns, func(t Turn) bool { return t.Who == who }) }
	var winners []*Combatant
	for i := range a.State.Fighters {
		if c := &a.State.Fighters[i]; c.RemoveTrait(a.Core, rules.StrikesFirst) && c.Fate == "" && placeOf(c.Leads) >= 0 {
			winners = append(winners, c)
		}
	}
	// The foe may be moved ahead of a third in turn, so each is looked at again.
	for range winners {
		for _, c := range winners {
			foe := a.Fighter(c.Leads)
			mutual := foe.Leads == c.ID && slices.Contains(winners, foe)
			own, theirs := &turns[placeOf(c.ID)], turns[placeOf(foe.ID)]
			if !mutual && theirs.Segment <= own.Segment {
				own.Segment = theirs.Segment - 1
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
	a.keptCalm = true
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
