package melee

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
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

func (a *action) rollSurprise() {
	var sides []Side
	var questions []ask.Question
	for s, spared := range [2]Surprise{SecondSurprised, FirstSurprised} {
		if a.Setup.Surprise != spared {
			sides = append(sides, Side(s))
			questions = append(questions, a.sideDie(Side(s), "surprise", fmt.Sprintf("surprised on %d or under", a.r.SurprisedOn), a.r.SurpriseDie))
		}
	}
	var caught []string
	for i, roll := range a.Ask(questions...) {
		if roll.Total() > a.r.SurprisedOn {
			a.Tell("%s: %d, not surprised.", roll.Who, roll.Total())
			continue
		}
		for _, c := range a.standing(sides[i]) {
			segments := explain.Of("rolled", roll.Total()).Add("Dexterity", -c.Reaction)
			segments = segments.Within(0, segmentsARound)
			a.Tell("Segments of surprise for %s: %s.", c.Name, segments)
			if c.Startled = segments.Total(); c.Startled > 0 {
				c.Conditions, caught = append(c.Conditions, d20.Condition{ID: surprised, Stacks: 1, Since: 1}), append(caught, c.Name)
			}
		}
	}
	if a.title, a.Stage = "Nobody is surprised.", initiative; caught != nil {
		a.title, a.Stage, a.State.Round = "Surprised: "+band(caught)+".", acting, 1
		a.nextSegment()
	}
}

// nextSegment gives a turn to whoever has a surprised foe and is not surprised. With nobody left surprised, the first round begins.
func (a *action) nextSegment() {
	s := &a.State
	s.Ambush++
	var caught [2]bool
	for i := range s.Fighters {
		c := &s.Fighters[i]
		if c.Tally = (Tally{}); c.Startled < s.Ambush || c.Fate != "" {
			c.Startled = 0
			c.Remove(surprised)
		}
		caught[c.Side] = caught[c.Side] || c.Startled > 0
	}
	for _, c := range a.where(func(c *Combatant) bool { return c.able(a.m) && caught[1-c.Side] }) {
		s.Queue = append(s.Queue, Turn{Who: c.ID, Segment: s.Ambush})
	}
	if !caught[0] && !caught[1] {
		a.Stage = initiative
	}
}

// rollInitiative has each side act in the segment that the other rolled.
func (a *action) rollInitiative() {
	s := &a.State
	rolls := a.Ask(a.sideDie(0, "initiative", "high acts first", a.r.InitiativeDie), a.sideDie(1, "initiative", "high acts first", a.r.InitiativeDie))
	s.Round, s.Ambush, s.Ordered, a.Stage = a.NextRound(), 0, false, acting
	a.Tell("%s: %d. %s: %d.", rolls[0].Who, rolls[0].Total(), rolls[1].Who, rolls[1].Total())
	for i := range s.Fighters {
		c := &s.Fighters[i]
		if c.Tally = (Tally{}); c.Fate != "" {
			continue
		}
		segment := explain.Of("rolled by the foe", rolls[1-c.Side].Total()).Join(c.Modifiers(a.m, func(c rules.Condition) int { return c.Initiative }))
		if h := c.Foremost(); h.Holds() && h.Weapon.Missile() {
			segment = segment.Add("Dexterity", -c.Reaction)
		}
		if t, works := c.adept(a.r, rules.Poise); works {
			segment = segment.Add(t.Name, -t.Initiative)
		}
		if len(segment) > 1 {
			a.Tell("%s acts in segment %s.", c.Name, segment)
		}
		s.Queue = append(s.Queue, Turn{Who: c.ID, Segment: segment.Total()})
	}
	slices.SortStableFunc(s.Queue, func(x, y Turn) int { return x.Segment - y.Segment })
	first := a.Fighter(s.Queue[0].Who)
	a.title = fmt.Sprintf("Round %d: the initiative goes to %s.", s.Round, first.Name)
	switch rivals := slices.IndexFunc(s.Queue, func(t Turn) bool { return a.Fighter(t.Who).Side != first.Side }); {
	case s.Queue[rivals].Segment == s.Queue[0].Segment:
		a.title = fmt.Sprintf("Round %d: both sides act at once.", s.Round)
	case rivals == len(a.standing(first.Side)):
		a.title = fmt.Sprintf("Round %d: the initiative goes to %s.", s.Round, a.SideName(first.Side))
	}
}

func (a *action) beginSegment() {
	queue := a.State.Queue
	for i := range queue {
		if turn := &queue[i]; turn.Segment == queue[0].Segment {
			turn.Begun, turn.Able = true, a.Fighter(turn.Who).able(a.m)
		}
	}
}
