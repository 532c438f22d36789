package duel_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/combat/duel"
	"muster/domain/must"
)

func TestASimulatedDuelEndsAsAToldOneDoes(t *testing.T) {
	t.Parallel()
	for seed := range uint64(120) {
		d := randomDuel(t, 20_000+seed)
		for _, s := range duel.Sides() {
			for range d.dice.Roll(4) - 1 {
				d.entered[s].Techniques = append(d.entered[s].Techniques, pick(d, d.set.KungFu.Techniques).Name)
			}
		}
		d.Setup.Sides[ann].Temperament = ""
		d.succeed(d.Begin(d.entered, d.set, ""))
		// The simulation takes over at the start, or after some plots and dice of the GM's.
		d.succeed(d.Proceed(ask.Source{Dice: &d.dice, Mode: ask.AllThrown}))
		for step := seed % 12; step > 0 && d.Fighting(); step-- {
			replies := d.act()
			d.succeed(d.Proceed(ask.Source{Dice: &d.dice, Mode: ask.AllThrown, Replies: replies}))
		}
		if !d.Fighting() {
			continue
		}
		before := d.Clone()
		quietDice := d.dice
		simulated := must.Have(d.Simulate(&quietDice))
		must.SameJSON(t, "the duel that was simulated", d.State, before.State)
		d.succeed(d.PlayOut())
		d.succeed(d.Proceed(ask.Source{Dice: &d.dice, Script: new(ask.Script)}))
		must.SameJSON(t, d.log, simulated.State, d.State)
		must.Hold(t, "it is over, with the same dice used", simulated.Stage == duel.Over && quietDice == d.dice)
		simulated.Recycle()
	}
}
