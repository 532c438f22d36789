package duel

import (
	"cmp"
	"fmt"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// action is one step of a round being played, on a copy of the duel.
type action struct {
	*Duel
	*d20.Action
	r *rules.Duel
	// secret rolls for Muster's plots. A step that uses it asks no question, so it is never run twice.
	secret *dice.Generator
	// title heads the step's entry in the log. With none, nothing is logged.
	title string
	// watcher is set only for an attack whose odds are being worked out.
	watcher *foresight
}

// Proceed plays on until the duel needs a plot, a die or a choice, or is decided.
func (d *Duel) Proceed(source ask.Source) (err error) {
	secret := cmp.Or(source.Secret, source.Dice)
	d.Pending, err = ask.Play(source, func() *ask.Step {
		step := d.step()
		if step == nil {
			return nil
		}
		run := func(t *ask.Transcript) error { return d.play(step, t, secret) }
		return &ask.Step{Earlier: d.Pending, Thrown: d.State.Thrown, Run: run}
	})
	d.until = 0
	return err
}

// play runs a step on a copy of the duel, and keeps the copy if the step comes to its end.
func (d *Duel) play(step func(*action), t *ask.Transcript, secret *dice.Generator) error {
	a := &action{Duel: d.Clone(), Action: d20.NewAction(d.Rules.Melee, d.State.Round, t), r: d.Rules, secret: secret}
	step(a)
	if a.Err != nil {
		return a.Err
	}
	if a.title != "" {
		a.log(combat.LogEntry{Text: a.title, Lines: a.Lines, Rolls: a.Answers()})
	}
	*d = *a.Duel
	d.Pending = nil
	d.judge()
	return nil
}

// UndoLabel names the round, since all its steps are undone together.
func (d *Duel) UndoLabel() string { return fmt.Sprintf("Play round %d", d.State.Round) }

// unattended reports whether Muster is playing this round for both sides.
func (d *Duel) unattended() bool { return d.State.Round <= d.until }

// automatic reports whether Muster chooses for a side.
func (d *Duel) automatic(s Side) bool { return d.Fighter(s).Temperament != "" || d.unattended() }

func (d *Duel) step() func(*action) {
	switch {
	case d.Stage == Plotting && d.unattended():
		return (*action).plotForAll
	case d.Stage == Adjusting && d.automatic(d.State.Reading.Reader):
		return (*action).adjustByTemperament
	}
	return map[Stage]func(*action){
		opening: (*action).open, reading: (*action).read, revealing: (*action).reveal,
		initiative: (*action).rollInitiative, striking: (*action).strike, closing: (*action).close,
	}[d.Stage]
}

// Doing names the part of the round that is being played.
func (d *Duel) Doing() string {
	if d.Stage == striking && len(d.State.Queue) > 0 {
		return d.Fighter(d.State.Queue[0].Side).Name + " acts"
	}
	return map[Stage]string{reading: "Reading the opponent", revealing: "The footing", initiative: "Initiative", closing: "The end of the round"}[d.Stage]
}

// choose puts a choice to a duelist, unless Muster chooses for them. The first option is proposed.
func (a *action) choose(s Side, what string, options ...ask.Option) string {
	if a.automatic(s) || len(options) == 1 {
		return options[0].Value
	}
	return a.Ask(ask.Question{Who: a.Fighter(s).Name, What: what, Options: options, Proposal: options[0].Value})[0].Choice
}

// prefers is choose between two things, and reports whether it was the first.
func (a *action) prefers(s Side, what, first, second string) bool {
	return a.choose(s, what, ask.Option{Value: "first", Label: first}, ask.Option{Value: "second", Label: second}) == "first"
}

// open starts a round. Muster plots now, before any person has, so there is nothing for it to peek at.
func (a *action) open() {
	a.State.Round++
	a.Stage, a.State.Reading, a.State.Thrown = Plotting, nil, false
	for _, s := range Sides() {
		f := a.Fighter(s)
		f.Declared, f.Plot, f.Acted, f.Guarded = Declaration{}, nil, 0, false
	}
	for _, s := range Sides() {
		if a.Fighter(s).Temperament != "" {
			a.scheme(s)
		}
	}
}

func (a *action) plotForAll() {
	for _, s := range a.Unplotted() {
		a.scheme(s)
	}
	a.Stage = reading
}

func (a *action) reveal() {
	a.title, a.Stage = fmt.Sprintf("Round %d: the plots are revealed.", a.State.Round), initiative
	for _, s := range Sides() {
		f := a.Fighter(s)
		line := f.Name + ": " + f.Plot.Describe(a.r)
		if f.Plot.Defence != Parry {
			line += fmt.Sprintf(" (%s to hit)", explain.Signed(a.edge(s, a.weapon(s, mainHand)).Total()))
		}
		if declared := f.Declared.Describe(a.r); declared != "" {
			line += "; " + declared
		}
		f.Last = f.Plot
		a.Tell("%s.", line)
	}
	if r := a.State.Reading; r != nil {
		a.Tell("%s had read the foe's %s, and %s.", a.Fighter(r.Reader).Name, r.Aspect, cmp.Or(r.Change, "changed nothing"))
	}
	for _, s := range Sides() {
		a.keepFooting(s)
	}
}

// close ends a round: trapped weapons are fought over, conditions run out, and Muster's fighters may lose heart.
func (a *action) close() {
	for _, s := range Sides() {
		a.wrest(s)
	}
	for _, s := range Sides() {
		f := a.Fighter(s)
		a.Tick(&f.Fighter)
		temperament, _ := a.r.Temperament(f.Temperament)
		beaten := f.HP*a.r.YieldAt <= f.MaxHP && f.HP < f.StartHP && a.Fighter(s.Foe()).Fate == ""
		if f.Temperament != "" && !temperament.NeverYields && !f.Stubborn && a.Setup.Terms != ToDeath && beaten {
			f.Fate = d20.Yielded
			a.Tell("%s has had enough, and yields.", f.Name)
		}
	}
	a.Stage = opening
	if len(a.Lines) > 0 {
		a.title = fmt.Sprintf("Round %d ends.", a.State.Round)
	}
	if a.until == a.State.Round && a.until >= a.r.MostRounds && a.Fighter(0).Fate+a.Fighter(1).Fate == "" {
		a.State.Outcome, a.title = Draw, fmt.Sprintf("After %d rounds neither can beat the other.", a.State.Round)
	}
}

// judge ends the duel if its terms are met, unless a blow struck at the same moment is still to land.
func (d *Duel) judge() {
	s := &d.State
	if !d.Fighting() || d.Stage == striking && len(s.Queue) > 0 && s.Queue[0].Together {
		return
	}
	beaten := [2]Outcome{d.beaten(0), d.beaten(1)}
	switch {
	case s.Outcome != Ongoing:
	case beaten[0] != "" && beaten[1] != "":
		s.Outcome = Draw
	case beaten[0] != "":
		s.Outcome, s.Winner = beaten[0], 1
	case beaten[1] != "":
		s.Outcome, s.Winner = beaten[1], 0
	default:
		return
	}
	for _, side := range Sides() {
		if f := d.Fighter(side); d.Setup.Terms == ToDeath && f.Fate == d20.Senseless && d.Fighter(side.Foe()).Fate == "" {
			f.Fate, f.Countdown = d20.Dead, nil
		}
	}
	d.Stage, d.Pending, s.Queue = Over, nil, nil
	d.log(combat.LogEntry{Text: d.Verdict()})
}

// beaten is how a side has lost, if it has.
func (d *Duel) beaten(s Side) Outcome {
	switch f := d.Fighter(s); {
	case f.Fate == d20.Yielded:
		return yielded
	case f.Fate == d20.Fled:
		return fled
	case f.Fate != "":
		return fallen
	case d.Setup.Terms == ToFirstBlood && f.StartHP-f.HP > f.Excused:
		return firstBlood
	case d.Setup.Terms == ToDisarming && f.Bested:
		return disarmed
	}
	return ""
}
