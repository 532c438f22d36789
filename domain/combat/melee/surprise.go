package melee

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
)

// rollSurprise has each side that may be surprised roll. A low roll is the segments for which it is, less Dexterity's part.
func (a *action) rollSurprise() {
	var sides []Side
	if a.Setup.Surprise != SecondSurprised {
		sides = append(sides, 0)
	}
	if a.Setup.Surprise != FirstSurprised {
		sides = append(sides, 1)
	}
	var questions []ask.Question
	for _, s := range sides {
		hint := fmt.Sprintf("surprised on %d or under", a.surprisedOn(s).Total())
		questions = append(questions, a.sideDie(s, "surprise", hint, a.Rules.SurpriseDie))
	}
	var caught []entity.ID
	for i, roll := range a.Ask(questions...) {
		surprisedOn := a.surprisedOn(sides[i])
		if len(surprisedOn) > 1 {
			a.Log("Surprise for %s is on %s.", roll.Who, surprisedOn)
		}
		if roll.Total() > surprisedOn.Total() {
			a.Log("%s: %d, not surprised.", roll.Who, roll.Total())
			continue
		}
		for _, c := range a.standing(sides[i]) {
			segments := explain.Of("rolled", roll.Total()).Add("Dexterity", -c.Reaction).Clamp(0, segmentsARound)
			a.Log("Segments of surprise for %s: %s.", c.Name, segments)
			c.SurpriseSegments = segments.Total()
			if c.SurpriseSegments > 0 {
				c.Conditions = append(c.Conditions, d20.Condition{ID: d20.Surprised, Stacks: 1, Since: 1})
				caught = append(caught, c.ID)
			}
		}
	}
	if caught == nil {
		a.SetHeadline(event.Event{Kind: nobodySurprised})
		a.Stage = initiative
		return
	}
	a.SetHeadline(d20.GroupEvent(wereSurprised, caught, nil))
	a.Stage = acting
	a.State.Round = 1
	a.nextSurpriseSegment()
}

// surprisedOn is the highest roll on which a side is surprised. Its foes are as stealthy as the least so among them,
// and one who is alert warns the rest.
func (m *Melee) surprisedOn(s Side) explain.Sum {
	usual := m.Rules.SurprisedOn
	var stealth []int
	for _, c := range m.standing(s.foe()) {
		stealth = append(stealth, max(c.AsFoe.SurprisesOn, usual))
	}
	on := explain.Of("as usual", usual).AdjustTo("for a stealthy foe", slices.Min(stealth))
	if slices.ContainsFunc(m.standing(s), func(c *Combatant) bool { return c.AsFoe.Alert }) {
		on = on.Add("for being alert", -1)
	}
	return on
}

// nextSurpriseSegment gives a turn to whoever has a surprised foe and is not surprised.
// With nobody left surprised, the first round begins.
func (a *action) nextSurpriseSegment() {
	state := &a.State
	state.Ambush++
	var caught [2]bool
	for i := range state.Fighters {
		c := &state.Fighters[i]
		c.Tally = Tally{}
		if c.SurpriseSegments < state.Ambush || c.Fate != "" {
			c.SurpriseSegments = 0
			c.RemoveCondition(d20.Surprised)
		} else {
			caught[c.Side] = true
		}
	}
	for _, c := range a.fightersWhere(func(c *Combatant) bool { return c.CanAct(a.Core) && caught[c.Side.foe()] }) {
		state.Queue = append(state.Queue, Turn{Who: c.ID, Segment: state.Ambush})
	}
	if !caught[0] && !caught[1] {
		a.Stage = initiative
		return
	}
	a.resumeSpells()
}
