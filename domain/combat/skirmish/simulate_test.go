package skirmish

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/rules"
	"muster/domain/saga/sagatest"
)

// endsAlike requires that a skirmish's simulation ends as its telling does, with the same dice used, and leaves it alone.
func endsAlike(t *testing.T, s *Skirmish, seed uint64) {
	t.Helper()
	told := s.Clone()
	quietDice, toldDice := dice.Seeded(seed), dice.Seeded(seed)
	simulated := must.Have(s.Rehearsed().Simulate(&quietDice))
	must.SameJSON(t, "the skirmish that was simulated", s.State, told.State)
	must.Succeed(t, told.PlayOut())
	must.Succeed(t, told.Proceed(ask.Source{Dice: &toldDice, Script: new(ask.Script)}))
	must.SameJSON(t, fmt.Sprint("the end with seed ", seed), simulated.State, told.State)
	must.Hold(t, "it is over, with the same dice used", simulated.Phase == combat.Over && quietDice == toldDice)
	simulated.Recycle()
}

func TestASimulatedCrowdEndsAsAToldOneDoes(t *testing.T) {
	for seed := range uint64(12) {
		endsAlike(t, crowd(t, 2, int(seed)).Skirmish, seed)
	}
}

func TestASimulatedSkirmishEndsAsAToldOneDoesFromWhereverItStands(t *testing.T) {
	for seed := range uint64(40) {
		f := brawl(t)
		if seed%3 == 0 {
			f.Rules = sagatest.Rules(t, rules.LiveInitiative.Name(), rules.LiveInitiative.Value())
		}
		g := dice.Seeded(seed)
		r := rand.New(rand.NewPCG(seed, 2))
		answerAll(f, &g, r)
		for step := r.IntN(20); step > 0 && f.Phase == combat.Fighting; step-- {
			if f.GiveOrder(anyOrder(f.Skirmish, r)) == nil {
				answerAll(f, &g, r)
			}
		}
		if seed%2 == 0 && f.Phase == combat.Fighting {
			must.Succeed(t, f.GiveOrder(f.Proposal()))
			must.Succeed(t, f.Proceed(ask.Source{Mode: ask.AllThrown}))
		}
		if f.Phase == combat.Fighting {
			endsAlike(t, f.Skirmish, seed)
		}
	}
}

func TestOneSkirmishCanBeSimulatedOnSeveralGoroutinesAtOnce(t *testing.T) {
	s := brawl(t).Rehearsed()
	ends := make([]*Skirmish, 16)
	var workers sync.WaitGroup
	for i := range ends {
		workers.Go(func() {
			must.Have(s.Simulate(new(dice.Seeded(99)))).Recycle()
			ends[i] = must.Have(s.Simulate(new(dice.Seeded(1))))
		})
	}
	workers.Wait()
	for _, end := range ends {
		must.SameJSON(t, "the end", end.State, ends[0].State)
	}
}
