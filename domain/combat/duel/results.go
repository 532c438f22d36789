package duel

import (
	"fmt"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
)

// Close lets the unaided die and marks the results as applied, which can happen only once.
func (d *Duel) Close() error {
	if d.Fighting() {
		return entity.Refuse(combat.ErrWrongStage, "%s is still being fought", d.Name)
	}
	if err := d.requireStage(d.Stage == Over); err != nil {
		return err
	}
	for _, f := range d.Unaided() {
		f.Die()
		d.logEvent(f.Event(diedUnaided))
	}
	for i := range d.State.Fallen {
		d.State.Fallen[i].Countdown = nil
	}
	d.Stage = Applied
	d.addEntry(combat.LogEntry{Text: "The results are applied to the roster."})
	return nil
}

// Results are how the duel came out.
func (d *Duel) Results() d20.Results {
	core := d.Rules.D20
	results := d20.Results{Verdict: d.Verdict(), Drawn: d.State.Outcome == Draw, Round: d.State.Round}
	results.Ending = string(d.State.Outcome)
	if d.Fighter(d.State.Winner.Foe()).Fate == d20.Dead {
		results.Ending = string(d20.Dead)
	}
	foesOf := func(s Side) string { return d20.NameGroup(d20.GM(d.NameOf), d.IDsOn(s.Foe())) }
	for _, s := range Sides() {
		results.Fighters = append(results.Fighters, d20.Result{
			Fighter: &d.Fighter(s).Fighter,
			Won:     s == d.State.Winner,
			Foes:    foesOf(s),
			Toll:    d.Losses(s),
			Apply:   func(sheet *roster.Character) { d.Fighter(s).ApplyResults(core, sheet) },
		})
	}
	for i := range d.State.Fallen {
		f := &d.State.Fallen[i]
		results.Fighters = append(results.Fighters, d20.Result{
			Fighter: &f.Fighter,
			Won:     Side(f.Side) == d.State.Winner,
			Foes:    foesOf(Side(f.Side)),
			Toll:    d.LossesOfFallen(&f.Fighter),
			Apply:   func(sheet *roster.Character) { f.ApplyResults(core, sheet) },
		})
	}
	return results
}

// Losses lists what the duel has cost a side.
func (d *Duel) Losses(s Side) []string {
	f := d.Fighter(s)
	lines := f.Losses(d.Rules.D20)
	if f.Cloak.Rents > 0 || d.Setup.Sides[s].Cloak && !f.Cloak.Whole {
		lines = append(lines, "The cloak is spoiled or lost.")
	}
	if f.Countdown != nil {
		lines = append(lines, fmt.Sprintf("Dies in %s unless healed.", f.Countdown))
	}
	if f.Fate == d20.Dead {
		lines = append(lines, "Dead.")
	}
	return lines
}

// LossesOfFallen lists what the fight has cost someone who was out of it before it took to the plot.
func (d *Duel) LossesOfFallen(f *d20.Fighter) []string {
	lines := f.Losses(d.Rules.D20)
	switch {
	case f.Fate == d20.Dead:
		lines = append(lines, "Dead.")
	case f.Doomed() && !f.Aided:
		lines = append(lines, "Dies unless saved.")
	}
	return lines
}
