package melee

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/event"
	"muster/domain/explain"
)

// action is one step of a round being played, on a copy of the melee.
type action struct {
	*Melee
	*d20.Action
	// actor carries out order against foe, who may be nil.
	actor, foe *Combatant
	order      Order
	// health is the hit points and defence pool that each fighter had as the step began.
	health []int
	// keptCalm is set by a step which knows that it has troubled nobody.
	keptCalm bool
	// hasPlayers is set in a simulation that has a PC in it.
	hasPlayers bool
	// blow is room for the blow of a plain attack in a simulation.
	blow d20.Blow
	// turns is room for a round's queue.
	turns []Turn
}

func (m *Melee) newAction(t *ask.Transcript) *action {
	a := &action{Melee: m}
	a.Action = d20.NewAction(a.setting(), m.State.Round, t)
	return a
}

func (a *action) setting() d20.Setting {
	return d20.Setting{Rules: a.Rules, Scene: &a.Setup.Scene, Traces: &a.State.Traces, Arena: arena{a}}
}

// combatant is the one whose fighter that is.
func (a *action) combatant(f *d20.Fighter) *Combatant {
	switch {
	case a.actor != nil && f == &a.actor.Fighter:
		return a.actor
	case a.foe != nil && f == &a.foe.Fighter:
		return a.foe
	}
	return a.Fighter(f.ID)
}

// Proceed plays on until the melee needs an order, a die or a choice, or is decided.
func (m *Melee) Proceed(source ask.Source) (err error) {
	m.Pending, err = ask.Play(source, func() *ask.Step {
		step := m.nextStep()
		if step == nil {
			return nil
		}
		thrown := m.State.Order != nil && m.State.Order.Thrown || m.Finishing() != nil && m.Finishing().Thrown
		return &ask.Step{Earlier: m.Pending, Thrown: thrown, Run: func(t *ask.Transcript) error { return m.playStep(step, t) }}
	})
	m.autoUntil = 0
	m.drawAtLimit = false
	return err
}

// playStep runs a step on a copy of the melee, and keeps the copy if the step comes to its end.
func (m *Melee) playStep(step func(*action), t *ask.Transcript) error {
	a := m.Clone().newAction(t)
	a.noteHealth()
	a.play(step)
	if a.Err != nil {
		return a.Err
	}
	if entry := a.Entry(Wordings, a.gm()); entry.Text != "" {
		a.addEntry(entry)
	}
	*m = *a.Melee
	m.Pending = nil
	m.endIfDecided()
	return nil
}

// play plays a step, and what follows every step.
func (a *action) play(step func(*action)) {
	a.keptCalm = false
	step(a)
	if !a.keptCalm || !a.calm {
		a.calm = a.quiet && !a.anyFighter((*Combatant).isTroubled)
	}
	if !a.calm {
		a.followConditions()
	}
	a.checkBreakingOff()
	a.checkTerms()
	if !a.calm {
		a.spoilSpells()
		a.endBrokenHolds()
	}
}

// UndoLabel names the action that is being played.
func (m *Melee) UndoLabel() string { return m.Doing() }

// musterChoosesFor reports whether Muster chooses for a fighter.
func (m *Melee) musterChoosesFor(c *Combatant) bool { return c.Auto || m.autoUntil > 0 }

// nextStep is what the melee plays next, or nil if it waits for the GM.
func (m *Melee) nextStep() func(*action) {
	s := &m.State
	switch {
	case s.Hazard != nil:
		return (*action).resolveHazard
	case !m.calm && m.Fighting() && m.Pending == nil && m.anyFighter(m.mustStopCasting):
		// The GM has stopped a caster out of turn, and the spell is spoiled as after any step.
		return func(*action) {}
	case m.ChecksMoraleNext():
		return (*action).checkMorale
	case m.Stage == Ready && s.Round < m.autoUntil:
		return (*action).startRound
	case m.Stage == surprise:
		return (*action).rollSurprise
	case m.Stage == initiative:
		return (*action).rollInitiative
	case m.Stage != acting:
		return nil
	case len(s.Queue) == 0 && s.Ambush > 0:
		return (*action).nextSurpriseSegment
	case len(s.Queue) == 0:
		return (*action).endRound
	case !s.Queue[0].Begun:
		return (*action).beginSegment
	case s.Queue[0].Spell:
		return (*action).finishSpell
	case s.Order != nil:
		return (*action).playOrder
	case !m.hasTurn():
		return (*action).passTurnOn
	case !m.calm && m.hindrance(m.Actor()) != "":
		return (*action).spendOnHindrance
	case m.musterChoosesFor(m.Actor()):
		return (*action).chooseForActor
	}
	return nil
}

func (a *action) passTurnOn() {
	a.keptCalm = true
	a.State.Queue = a.State.Queue[1:]
}

// chooseForActor has Muster give the next order.
func (a *action) chooseForActor() {
	if !a.quiet || !a.attackIfPlain() {
		a.State.Order = new(a.chooseOrder())
	}
}

// hasTurn reports whether the fighter at the head of the queue has anything left to do.
func (m *Melee) hasTurn() bool {
	c := m.Actor()
	return m.State.Queue[0].Able && !c.Tally.Done && !c.gaveUp() && m.anyStanding(c.Side.foe())
}

// Doing names the part of the round that is being played.
func (m *Melee) Doing() string {
	switch c := m.Actor(); {
	case m.State.Hazard != nil:
		return d20.NameGroup(d20.GM(m.NameOf), m.State.Hazard.victims()) + ": " + explain.Lower(m.State.Hazard.Kind.Label())
	case m.Finishing() != nil:
		return c.Name + " casts " + m.Finishing().Spell
	case m.ChecksMoraleNext():
		return "Morale"
	case c != nil && m.State.Ambush > 0:
		return fmt.Sprintf("%s acts by surprise, in segment %d", c.Name, m.State.Ambush)
	case c != nil:
		return c.Name + " acts"
	}
	return map[Stage]string{surprise: "Surprise", initiative: "Initiative", acting: "The end of the round"}[m.Stage]
}

// PlayRound opens the next round.
func (m *Melee) PlayRound() error {
	if err := m.requireStage(m.Stage == Ready); err != nil {
		return err
	}
	m.startRound()
	return nil
}

func (m *Melee) startRound() {
	m.Stage = initiative
	if m.State.Round == 0 && m.Setup.Surprise != "" {
		m.Stage = surprise
	}
}

// PlayOut has Muster choose for everyone until the melee is decided.
func (m *Melee) PlayOut() error {
	if !m.Fighting() {
		return m.requireStage(false)
	}
	m.autoUntil = m.NextRound() - 1 + m.Rules.RoundLimit()
	m.drawAtLimit = true
	return nil
}

// PlayOutRound has Muster choose for everyone until the round is over.
func (m *Melee) PlayOutRound() error {
	if !m.Fighting() {
		return m.requireStage(false)
	}
	m.autoUntil = m.NextRound()
	return nil
}

// endRound ends a round: oil burns, trolls mend, the fallen bleed, trapped weapons are fought over and conditions run out.
func (a *action) endRound() {
	state := &a.State
	for i := range state.Fighters {
		a.ReturnFromFlight(&state.Fighters[i].Fighter)
	}
	for i := range state.Fighters {
		c := &state.Fighters[i]
		if !c.onField() {
			continue
		}
		a.applyBurningOil(c)
		if !a.Regenerate(&c.Fighter) {
			a.Bleed(&c.Fighter)
		}
		a.CountDown(&c.Fighter)
		a.WakeFromSap(&c.Fighter)
		a.WrestTrappedWeapon(&c.Fighter)
		if c.Tally.Flurried {
			a.StunAfterFlurry(&c.Fighter)
		}
		c.Tally.Flurried = false
		c.Tally.Withdrew = false
		if c.Fate != d20.Dead {
			a.ExpireConditions(&c.Fighter)
		}
	}
	a.followConditions()
	a.finishWithdrawals()
	if len(a.Lines) > 0 && a.Headline == nil {
		a.SetTitle("Round %d ends.", state.Round)
	}
	// A round that needed no order stops for the GM to read it, and one that leaves two of a crowd for them to take to the plot.
	a.Stage = Ready
	downToTwo := func() bool { return len(state.Fighters) > 2 && a.HandoverRefusal() == nil }
	if state.Ordered && a.autoUntil == 0 && !downToTwo() {
		a.Stage = initiative
	}
	if a.drawAtLimit && state.Round == a.autoUntil && a.anyStanding(0) && a.anyStanding(1) {
		state.Outcome = Draw
		a.SetHeadline(event.Event{Kind: outOfRounds}.With(d20.Round, state.Round))
	}
}
