package melee

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
)

// OtherActors lists who could act now in place of the fighter whose turn it is: those of the same side and segment.
func (m *Melee) OtherActors() []*Combatant {
	actor := m.Actor()
	return m.fightersWhere(func(c *Combatant) bool { return actor != nil && c != actor && m.turnRefusal(c) == nil })
}

// turnRefusal says why a fighter cannot take the present turn from its actor, or nothing if they can.
func (m *Melee) turnRefusal(c *Combatant) error {
	actor, queue := m.Actor(), m.State.Queue
	i := m.placeInQueue(c.ID)
	switch {
	case c.Side != actor.Side:
		return d20.Forbid("it is the turn of %s, and %s is on the other side", actor.Name, c.Name)
	case i < 0 || c.Tally.Done:
		return d20.Forbid("%s has no turn left in this round", c.Name)
	case queue[i].Segment != queue[0].Segment || !queue[i].Begun:
		return d20.Forbid("%s acts in a later segment than %s", c.Name, actor.Name)
	case !queue[i].Able || c.gaveUp():
		return d20.Forbid("%s cannot act", c.Name)
	case c != actor && actor.Tally.Granted > 0:
		return d20.Forbid("%s must first make the attacks that a pass has granted", actor.Name)
	}
	return nil
}

// placeInQueue is where a fighter's turn is among those to come, or -1.
func (m *Melee) placeInQueue(who entity.ID) int {
	return slices.IndexFunc(m.State.Queue, func(t Turn) bool { return t.Who == who })
}

// ChooseActor has one of the OtherActors go first. Whoever's turn it was follows, with whatever attacks they have left.
func (m *Melee) ChooseActor(who entity.ID) error {
	c, err := m.fighterForRuling(who, m.Actor() != nil)
	if err != nil {
		return err
	}
	if err := m.turnRefusal(c); err != nil {
		return err
	}
	queue, i := m.State.Queue, m.placeInQueue(who)
	m.State.Queue = slices.Concat(queue[i:i+1], queue[:i], queue[i+1:])
	return nil
}
