package melee

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// action is one step of a round being played, on a copy of the melee.
type action struct {
	*Melee
	*d20.Action
	r *rules.OSRIC
	m *rules.Melee
	// me carries out order against foe, who may be nil.
	me, foe *Combatant
	order   Order
	// title heads the step's entry in the log. With none, nothing is logged.
	title string
}

func (f *Melee) act(t *ask.Transcript) *action {
	return &action{Melee: f, Action: d20.NewAction(f.Rules.Melee, f.State.Round, t), r: f.Rules, m: f.Rules.Melee}
}

// Proceed plays on until the melee needs an order, a die or a choice, or is decided.
func (f *Melee) Proceed(source ask.Source) (err error) {
	f.Pending, err = ask.Play(source, func() *ask.Step {
		step := f.step()
		if step == nil {
			return nil
		}
		thrown := f.State.Order != nil && f.State.Order.Thrown
		return &ask.Step{Earlier: f.Pending, Thrown: thrown, Run: func(t *ask.Transcript) error { return f.play(step, t) }}
	})
	f.until = 0
	f.endless = false
	return err
}

// play runs a step on a copy of the melee, and keeps the copy if the step comes to its end.
func (f *Melee) play(step func(*action), t *ask.Transcript) error {
	a := f.Clone().act(t)
	step(a)
	a.loosen()
	if a.Err != nil {
		return a.Err
	}
	if a.title != "" {
		a.log(combat.LogEntry{Text: a.title, Lines: a.Lines, Rolls: a.Answers()})
	}
	*f = *a.Melee
	f.Pending = nil
	f.judge()
	return nil
}

// UndoLabel names the action that is being played.
func (f *Melee) UndoLabel() string { return f.Doing() }

// automatic reports whether Muster chooses for a fighter.
func (f *Melee) automatic(c *Combatant) bool { return c.Auto || f.until > 0 }

func (f *Melee) step() func(*action) {
	s := &f.State
	switch {
	case s.Hazard != nil:
		return (*action).endure
	case f.Stage == Ready && s.Round < f.until:
		return (*action).open
	case f.Stage == surprise:
		return (*action).rollSurprise
	case f.Stage == initiative:
		return (*action).rollInitiative
	case f.Stage != acting:
		return nil
	case len(s.Queue) == 0 && s.Ambush > 0:
		return (*action).nextSegment
	case len(s.Queue) == 0:
		return (*action).close
	case !s.Queue[0].Begun:
		return (*action).beginSegment
	case s.Order != nil:
		return (*action).obey
	case !f.hasTurn():
		return func(a *action) { a.State.Queue = a.State.Queue[1:] }
	case f.automatic(f.Actor()):
		return func(a *action) { a.State.Order = new(a.tactic()) }
	}
	return nil
}

// hasTurn reports whether the fighter at the head of the queue has anything left to do.
func (f *Melee) hasTurn() bool {
	c := f.Actor()
	return f.State.Queue[0].Able && !c.Tally.Done && c.Fate != d20.Fled && c.Fate != d20.Yielded && len(f.standing(1-c.Side)) > 0
}

// Doing names the part of the round that is being played.
func (f *Melee) Doing() string {
	switch c := f.Actor(); {
	case f.State.Hazard != nil:
		return f.Fighter(f.State.Hazard.Who).Name + ": " + explain.Lower(f.State.Hazard.Kind.Label())
	case c != nil && f.State.Ambush > 0:
		return fmt.Sprintf("%s acts by surprise, in segment %d", c.Name, f.State.Ambush)
	case c != nil:
		return c.Name + " acts"
	}
	return map[Stage]string{surprise: "Surprise", initiative: "Initiative", acting: "The end of the round"}[f.Stage]
}

// PlayRound opens the next round.
func (f *Melee) PlayRound() error {
	if err := f.expect(f.Stage == Ready); err != nil {
		return err
	}
	f.open()
	return nil
}

func (f *Melee) open() {
	if f.Stage = initiative; f.State.Round == 0 && f.Setup.Surprise != "" {
		f.Stage = surprise
	}
}

// PlayOut has Muster choose for everyone until the melee is decided.
func (f *Melee) PlayOut() error {
	if !f.Fighting() {
		return f.expect(false)
	}
	f.until = f.NextRound() - 1 + f.Rules.MostRounds
	f.endless = true
	return nil
}

// PlayOutRound has Muster choose for everyone until the round is over.
func (f *Melee) PlayOutRound() error {
	if !f.Fighting() {
		return f.expect(false)
	}
	f.until = f.NextRound()
	return nil
}

// close ends a round: oil burns, the fallen bleed and conditions run out.
func (a *action) close() {
	s := &a.State
	for _, c := range a.where((*Combatant).present) {
		a.burn(c)
		a.fade(c)
		if c.Tally.Spent && c.Fate == "" {
			a.Suffer(&c.Fighter, stunned, 1, 1)
		}
		c.Tally.Spent = false
		if c.Fate != d20.Dead {
			a.Tick(&c.Fighter)
		}
	}
	if len(a.Lines) > 0 {
		a.title = fmt.Sprintf("Round %d ends.", s.Round)
	}
	// A round that needed no order stops for the GM to read it.
	if a.Stage = Ready; s.Ordered && a.until == 0 {
		a.Stage = initiative
	}
	if a.endless && s.Round == a.until && len(a.standing(0)) > 0 && len(a.standing(1)) > 0 {
		s.Outcome, a.title = Draw, fmt.Sprintf("After %d rounds neither side can beat the other.", s.Round)
	}
}

// fade brings someone who is dying a round nearer to death. Binding their wounds stops only the bleeding.
func (a *action) fade(c *Combatant) {
	if c.Fate == d20.Dead || !c.Doomed() {
		return
	}
	if c.bleeding() && !c.Aided {
		c.HP, c.Subdual = max(c.HP-1, a.m.DeadAt), c.Lasting()-1-max(c.HP-1, a.m.DeadAt)
		a.Tell("%s bleeds, and has %s.", c.Name, c.Health())
	}
	left := c.Countdown
	if left != nil && left.Unit == "round" {
		c.Countdown = &d20.Countdown{Left: left.Left - 1, Unit: left.Unit}
	}
	if c.Lasting() <= a.m.DeadAt || left != nil && c.Countdown.Left <= 0 {
		c.Fate, c.Countdown = d20.Dead, nil
		a.Tell("%s dies.", c.Name)
	}
}

// judge ends the melee if a side has nobody standing, unless a blow of the same segment is still to land.
func (f *Melee) judge() {
	s := &f.State
	if !f.Fighting() {
		return
	}
	beaten := [2]bool{len(f.standing(0)) == 0, len(f.standing(1)) == 0}
	if s.Outcome == Ongoing && slices.ContainsFunc(s.Queue, func(t Turn) bool {
		c := f.Fighter(t.Who)
		return t.Able && !c.Tally.Done && beaten[c.Side] && !beaten[1-c.Side] && c.Fate != d20.Fled && c.Fate != d20.Yielded
	}) {
		return
	}
	switch {
	case s.Outcome != Ongoing:
	case beaten[0] && beaten[1]:
		s.Outcome = Draw
	case beaten[0]:
		s.Outcome, s.Winner = f.defeat(0), 1
	case beaten[1]:
		s.Outcome, s.Winner = f.defeat(1), 0
	default:
		return
	}
	for _, c := range f.where((*Combatant).Doomed) {
		c.Aided = c.Countdown == nil && (c.Aided || c.Player || s.Outcome == Draw || c.Side == s.Winner)
	}
	f.Stage, s.Queue, s.Order = Over, nil, nil
	f.log(combat.LogEntry{Text: f.Verdict()})
}

// defeat is how a side has lost.
func (f *Melee) defeat(s Side) Outcome {
	for _, way := range []d20.Fate{d20.Yielded, d20.Fled} {
		if slices.ContainsFunc(f.On(s), func(c *Combatant) bool { return c.Fate == way }) {
			return Outcome(way)
		}
	}
	return fallen
}
