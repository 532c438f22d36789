package melee

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// A spell of one segment takes effect at once. A longer one is Underway, and gets a turn of its own in its last segment.

// beginSpell has the actor begin the spell of the order.
func (a *action) beginSpell(spell roster.KnownSpell) {
	actor := a.actor
	if spell.Segments == 1 {
		a.takeEffect(actor, spell, a.order.Targets)
		return
	}
	actor.Underway = &d20.Underway{Spell: spell.Name, CasterLevel: spell.CasterLevel, Targets: a.order.Targets, Thrown: a.order.Thrown}
	a.BeginSpell(&actor.Fighter, spell)
	last, finishes := a.scheduleSpell(actor, a.State.Queue[0].Segment, spell.Segments)
	if count, _ := (Turn{Segment: last}).Initiative(); finishes {
		a.Log("It takes %d segments, and so takes effect on %d.", spell.Segments, count)
	} else {
		a.Log("It takes %d segments, of which %d are still to come after this.", spell.Segments, actor.Underway.SegmentsLeft)
	}
}

// scheduleSpell has a caster spend some segments on a spell, from one of this round on. If it is then finished,
// it gets its turn, before any other of that last segment. Otherwise the rest is carried over.
func (a *action) scheduleSpell(c *Combatant, first, segments int) (last int, finishes bool) {
	available := max(segmentsARound-first+1, 1)
	switch {
	case a.State.Ambush > 0:
		available = 1
	case a.Rules.SouthSeas:
		// The count of a South Seas round has no end.
		available = segmentsARound
	}
	underway := *c.Underway
	underway.SegmentsLeft = max(segments-available, 0)
	c.Underway = &underway
	if underway.SegmentsLeft > 0 {
		return 0, false
	}
	last = first + segments - 1
	a.State.Queue = slices.Insert(a.State.Queue, 0, Turn{Who: c.ID, Segment: last, Spell: true})
	sortTurns(a.State.Queue)
	return last, true
}

// resumeSpells goes on with the spells that have been carried over into a round or a segment of surprise.
// In a round, their casters act only once they are finished, and in a segment not at all.
func (a *action) resumeSpells() {
	state := &a.State
	for _, c := range a.fightersWhere(func(c *Combatant) bool { return c.Underway != nil }) {
		own := a.placeInQueue(c.ID)
		var turn Turn
		if own >= 0 {
			turn = state.Queue[own]
			state.Queue = slices.Delete(state.Queue, own, own+1)
		}
		last, finishes := a.scheduleSpell(c, max(state.Ambush, 1), c.Underway.SegmentsLeft)
		if finishes && own >= 0 && state.Ambush == 0 {
			turn.Segment = max(turn.Segment, last+1)
			state.Queue = append(state.Queue, turn)
			sortTurns(state.Queue)
		}
	}
}

// finishSpell plays a spell's own turn.
func (a *action) finishSpell() {
	caster := a.Actor()
	underway := caster.Underway
	a.State.Queue = a.State.Queue[1:]
	if underway == nil {
		return
	}
	caster.Underway = nil
	spell, err := a.spellOf(caster, underway.Spell, underway.CasterLevel)
	if err != nil {
		a.Err = err
		return
	}
	a.takeEffect(caster, spell, a.aimAfresh(caster, spell, underway.Targets))
}

// aimAfresh lets a caster turn a harmful spell on other foes, if all whom it was meant for have gone down or away.
func (a *action) aimAfresh(caster *Combatant, spell roster.KnownSpell, targets []entity.ID) []entity.ID {
	isUp := func(id entity.ID) bool { return a.Fighter(id).Fate == "" || a.Fighter(id).Fate.IsSpellbound() }
	if !spell.Hostile() || slices.ContainsFunc(targets, isUp) {
		return targets
	}
	others := idsOf(a.proposeTargets(caster, spell, true))
	question := "its targets are gone: cast " + spell.Title() + " at " + d20.NameGroup(d20.GM(a.NameOf), others) + "?"
	if others != nil && a.Decide(&caster.Fighter, ask.YesNo("", caster.Name, question, true)).Yes() {
		return others
	}
	return targets
}

func (a *action) noteHealth() {
	a.health = a.health[:0]
	for i := range a.State.Fighters {
		c := &a.State.Fighters[i]
		a.health = append(a.health, c.HP+c.DP)
	}
}

// spoilSpells follows every step. A wound in that step ends concentration, and spoils a spell that
// is being cast, as does whatever stops its caster. Nothing in a spell's last segment can.
func (a *action) spoilSpells() {
	for i := range a.State.Fighters {
		c := &a.State.Fighters[i]
		hurt := c.HP+c.DP < a.health[i]
		if hurt {
			a.endConcentration(c)
		}
		if c.Underway == nil || a.finishesSpellNow(c) {
			continue
		}
		if hurt {
			a.SpoilSpell(&c.Fighter, "is hurt")
		} else if a.mustStopCasting(c) {
			a.SpoilSpell(&c.Fighter, "cannot go on casting")
		}
	}
}

func (m *Melee) finishesSpellNow(c *Combatant) bool {
	return slices.ContainsFunc(m.State.Queue, func(t Turn) bool { return t.Who == c.ID && t.Spell && t.Begun })
}

// mustStopCasting reports whether a fighter has a spell under way that they are in no state to finish.
func (m *Melee) mustStopCasting(c *Combatant) bool {
	if c.Underway == nil || m.finishesSpellNow(c) {
		return false
	}
	return !c.CanAct(m.Rules.D20) || len(c.Holders) > 0 || c.HasTrait(m.Rules.D20, rules.Silenced)
}

// Finishing is the spell whose own turn it is, or nil.
func (m *Melee) Finishing() *d20.Underway {
	if caster := m.Actor(); caster != nil && m.State.Queue[0].Spell && m.State.Queue[0].Begun {
		return caster.Underway
	}
	return nil
}
