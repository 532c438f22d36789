package duel

import (
	"cmp"
	"fmt"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/event"
	"muster/domain/explain"
)

// action is one step of a round being played, on a copy of the duel.
type action struct {
	*Duel
	*d20.Action
	// secretDice roll for Muster's plots. A step that uses them asks no question, so it is never run twice.
	secretDice *dice.Generator
	// blow is the one being struck.
	blow blow
	// queue is room for a round's attacks.
	queue []QueuedAttack
	// plots is room for each side's plots in a simulation, in even rounds and in odd.
	plots [2][2]Plot
}

func (d *Duel) newAction(t *ask.Transcript) *action {
	a := &action{Duel: d.Clone()}
	a.Action = d20.NewAction(a.setting(), d.State.Round, t)
	return a
}

// actionInPlace is an action that nobody is told of, and that changes the duel itself. It takes the place of any earlier one.
func (d *Duel) actionInPlace(t *ask.Transcript) *action {
	if d.reused == nil {
		d.reused = &action{Duel: d, Action: new(d20.Action)}
	}
	d.reused.Restart(d.reused.setting(), d.State.Round, t)
	return d.reused
}

func (a *action) setting() d20.Setting {
	return d20.Setting{Rules: a.Rules, Scene: &a.Setup.Scene, Traces: &a.State.Traces, Arena: arena{a}, OnPlot: true}
}

// Proceed plays on until the duel needs a plot, a die or a choice, or is decided.
func (d *Duel) Proceed(source ask.Source) (err error) {
	d.openPlaybook()
	secret := cmp.Or(source.Secret, source.Dice)
	d.Pending, err = ask.Play(source, func() *ask.Step {
		step := d.nextStep()
		if step == nil {
			return nil
		}
		run := func(t *ask.Transcript) error { return d.playStep(step, t, secret) }
		return &ask.Step{Earlier: d.Pending, Thrown: d.State.Thrown, Run: run}
	})
	d.autoUntil = 0
	d.drawAtLimit = false
	return err
}

// playStep runs a step on a copy of the duel, and keeps the copy if the step comes to its end.
func (d *Duel) playStep(step func(*action), t *ask.Transcript, secret *dice.Generator) error {
	a := d.newAction(t)
	a.secretDice = secret
	a.play(step)
	if a.Err != nil {
		return a.Err
	}
	if entry := a.Entry(Wordings, d20.GM(a.NameOf)); entry.Text != "" {
		a.addEntry(entry)
	}
	*d = *a.Duel
	d.Pending = nil
	d.endIfDecided()
	return nil
}

// play plays a step, and what follows every step.
func (a *action) play(step func(*action)) {
	step(a)
	a.checkBreakingOff()
	a.checkHeart()
}

// UndoLabel names the round, since all its steps are undone together.
func (d *Duel) UndoLabel() string { return fmt.Sprintf("Play round %d", d.State.Round) }

// playingOut reports whether Muster is playing this round for both sides.
func (d *Duel) playingOut() bool { return d.State.Round <= d.autoUntil }

// musterChoosesFor reports whether Muster chooses for a side.
func (d *Duel) musterChoosesFor(s Side) bool { return d.Fighter(s).Temperament != "" || d.playingOut() }

// nextStep is what the duel plays next, or nil if it waits for the GM.
func (d *Duel) nextStep() func(*action) {
	switch {
	case d.Stage == opening:
		return (*action).startRound
	case d.Stage == Plotting && d.playingOut():
		return (*action).plotForAll
	case d.Stage == reading:
		return (*action).readFoe
	case d.Stage == Adjusting && d.musterChoosesFor(d.State.Reading.Reader):
		return (*action).adjustByTemperament
	case d.Stage == revealing:
		return (*action).revealPlots
	case d.Stage == initiative:
		return (*action).rollInitiative
	case d.Stage == striking:
		return (*action).playNextAttack
	case d.Stage == closing:
		return (*action).endRound
	}
	return nil
}

var stageTitles = map[Stage]string{
	reading: "Reading the opponent", revealing: "The footing", initiative: "Initiative", closing: "The end of the round",
}

// Doing names the part of the round that is being played.
func (d *Duel) Doing() string {
	if d.attackDue() {
		return d.Fighter(d.State.Queue[0].Side).Name + " acts"
	}
	return stageTitles[d.Stage]
}

// startRound clears the last round away. Muster plots now, before any person has, so there is nothing for it to peek at.
func (a *action) startRound() {
	a.Stage = Plotting
	a.State.Round++
	a.State.Reading = nil
	a.State.Thrown = false
	for _, s := range Sides() {
		f := a.Fighter(s)
		f.Declared = Declaration{}
		f.DeclaredByMuster = false
		f.Plot = nil
		f.AttacksMade = 0
		f.DefenceUsed = false
	}
	a.plotWhere(func(f *Duelist) bool { return f.Temperament != "" })
}

// plotWhere has Muster plot for the duelists who pass a test.
func (a *action) plotWhere(isMusters func(*Duelist) bool) {
	if !isMusters(a.Fighter(0)) && !isMusters(a.Fighter(1)) {
		return
	}
	p := a.plan()
	for _, s := range Sides() {
		if isMusters(a.Fighter(s)) {
			a.plotByTemperament(p, s)
		}
	}
}

func (a *action) plotForAll() {
	a.plotWhere(func(f *Duelist) bool { return f.Plot == nil })
	a.Stage = reading
}

func (a *action) revealPlots() {
	a.Stage = initiative
	if a.Told() {
		a.tellPlots()
	}
	a.recordPlots()
	for _, s := range Sides() {
		f := a.Fighter(s)
		a.CheckFooting(&f.Fighter)
		if f.Declared.WeakSpot {
			a.CheckBridge(&f.Fighter)
		}
	}
}

func (a *action) tellPlots() {
	a.SetHeadline(event.Event{Kind: PlotsRevealed}.With(d20.Round, a.State.Round))
	for _, s := range Sides() {
		f := a.Fighter(s)
		plotted := f.Event(Plotted).About(f.Plot.Describe(a.Rules))
		line := f.Name + ": " + plotted.What
		if f.Plot.Defence != d20.Parry {
			toHit := a.appendPlotModifiers(nil, s, new(f.blow(a.Rules, d20.MainHand).Hand)).Total()
			plotted = plotted.With(d20.ToHit, toHit)
			line += fmt.Sprintf(" (%s to hit)", explain.Signed(toHit))
		}
		if declared := f.Declared.Describe(a.Rules); declared != "" {
			line += "; " + declared
		}
		a.Log("%s.", line)
		a.Show(plotted)
		if declared := f.Declared.DescribeAloud(a.Rules); declared != "" {
			a.Show(f.Event(Declared).About(declared))
		}
	}
	a.tellHabits()
	if r := a.State.Reading; r != nil {
		a.Log("%s had read the foe's %s, and %s.", a.Fighter(r.Reader).Name, r.Aspect, cmp.Or(r.Change, "changed nothing"))
	}
}

// endRound has trapped weapons fought over and conditions run out.
func (a *action) endRound() {
	for _, s := range Sides() {
		a.endBrokenBinds()
		a.WrestTrappedWeapon(&a.Fighter(s).Fighter)
	}
	for _, s := range Sides() {
		f := a.Fighter(s)
		if f.Flurried {
			a.StunAfterFlurry(&f.Fighter)
		}
		f.Flurried = false
		a.CountDown(&f.Fighter)
		a.ExpireConditions(&f.Fighter)
	}
	a.Stage = opening
	if len(a.Lines) > 0 {
		a.SetHeadline(a.Fighter(0).Event(roundEnded).To(a.Fighter(1).ID).With(d20.Round, a.State.Round))
	}
	lastRound := a.drawAtLimit && a.autoUntil == a.State.Round
	if lastRound && a.Fighter(0).Fate == "" && a.Fighter(1).Fate == "" {
		a.State.Outcome = Draw
		a.SetHeadline(event.Event{Kind: outOfRounds}.With(d20.Round, a.State.Round))
	}
}

// PlayRound plays the round with any plots given. Muster plots for whoever is still without one, and makes both sides' choices.
func (d *Duel) PlayRound(plots map[Side]Plot) error {
	for _, s := range Sides() {
		if p, given := plots[s]; given {
			if err := d.storePlot(s, p); err != nil {
				return err
			}
		}
	}
	d.autoUntil = d.State.Round
	return d.requireStage(d.Stage == Plotting || d.Stage == Adjusting)
}

// PlayOut has Muster plot and choose for both sides until the duel is decided.
func (d *Duel) PlayOut() error {
	if err := d.requireStage(d.Fighting()); err != nil {
		return err
	}
	d.autoUntil = max(d.State.Round, 1) - 1 + d.Rules.RoundLimit()
	d.drawAtLimit = true
	return nil
}

// Revealed reports whether this round's plots are in the open.
func (d *Duel) Revealed() bool {
	return d.Stage == initiative || d.Stage == striking || d.Stage == closing
}
