package duel

import (
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/event"
)

// Quit has a duelist yield or flee of their own accord.
func (d *Duel) Quit(who entity.ID, fate d20.Fate) error {
	s, err := d.SideOf(who)
	if err := entity.FirstError(err, d.requireStage(d.Fighting()), d20.CheckWayOut(fate)); err != nil {
		return err
	}
	if fate == d20.Fled && d.Setup.Cornered {
		return d20.Forbid("there is no room to flee")
	}
	f := d.Fighter(s)
	if f.Fate != "" {
		return d20.Forbid("%s is already out of the fight", f.Name)
	}
	f.Fate = fate
	d.State.Queue = nil
	d.endIfDecided()
	return nil
}

// Part ends the duel with no winner.
func (d *Duel) Part(why string) error {
	if err := d.requireStage(d.Fighting()); err != nil {
		return err
	}
	d.State.Outcome = Draw
	d.State.Queue = nil
	err := d.logOverrule("The GM parts the duelists.", nil, why)
	d.endIfDecided()
	return err
}

var verdicts = map[Outcome]event.Kind{
	Ongoing: stillFighting, Draw: drawn, yielded: d20.MadeYield, fled: d20.PutToFlight,
	fallen: d20.Felled, firstBlood: wonByBlood, disarmed: wonByDisarm,
}

// Verdict tells the GM in a sentence how the duel stands.
func (d *Duel) Verdict() string { return Wordings.Tell(d20.GM(d.NameOf), d.VerdictEvent()) }

// VerdictEvent is how the duel stands. Its actor is the winner, if there is one.
func (d *Duel) VerdictEvent() event.Event {
	winner, loser := d.pair(d.State.Winner)
	kind := verdicts[d.State.Outcome]
	switch {
	case d.State.Outcome == fallen && loser.Fate == d20.Dead:
		kind = wonByKilling
	case d.State.Outcome == fallen && loser.Fate == d20.Plunged:
		kind = wonByPlunge
	}
	return winner.Event(kind).To(loser.ID).With(d20.Round, d.State.Round)
}

// checkBreakingOff parts the duelists of a battle's encounter that Muster plays out, once either is badly hurt.
func (a *action) checkBreakingOff() {
	if !a.drawAtLimit || !a.Setup.InPress || a.nextIsSimultaneous() || a.defeatOf(0) != "" || a.defeatOf(1) != "" {
		return
	}
	if a.BreakOff(&a.Fighter(0).Fighter) || a.BreakOff(&a.Fighter(1).Fighter) {
		a.State.Outcome = Draw
	}
}

// endIfDecided ends the duel if its terms are met, unless a blow struck at the same moment is still to land.
func (d *Duel) endIfDecided() {
	if !d.Fighting() || d.Stage == striking && d.nextIsSimultaneous() {
		return
	}
	state := &d.State
	defeats := [2]Outcome{d.defeatOf(0), d.defeatOf(1)}
	switch {
	case state.Outcome != Ongoing:
	case defeats[0] != "" && defeats[1] != "":
		state.Outcome = Draw
	case defeats[0] != "":
		state.Outcome, state.Winner = defeats[0], 1
	case defeats[1] != "":
		state.Outcome, state.Winner = defeats[1], 0
	default:
		return
	}
	d.Stage = Over
	d.playbook = nil
	d.Pending = nil
	state.Queue = nil
	if !d.quiet {
		d.logEvent(d.VerdictEvent())
	}
	d.tendBleeding()
}

// defeatOf is how a side has lost, or nothing if it has not.
func (d *Duel) defeatOf(s Side) Outcome {
	switch f := d.Fighter(s); {
	case f.Fate == d20.Yielded:
		return yielded
	case f.Fate == d20.Fled:
		return fled
	case f.Fate != "":
		return fallen
	case d.Setup.Terms == d20.ToFirstBlood && d.Setup.LostByTerms(&f.Fighter):
		return firstBlood
	case d.Setup.LostByTerms(&f.Fighter):
		return disarmed
	}
	return ""
}
