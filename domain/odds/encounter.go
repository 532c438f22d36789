package odds

import (
	"context"
	"slices"

	"muster/domain/battle"
	"muster/domain/dice"
)

// fallMargin is how near the estimated part of a chance to fall comes to the truth, 19 times in 20.
const fallMargin = 0.01

// Encounter fights one of a battle's single combats to its end, after its character has taken some further wounds.
// It is called from several goroutines at once.
type Encounter func(wounds int, g *dice.Generator) (battle.FightResult, error)

// EncounterRisk is the estimated chances of a single combat, for the battle's character.
type EncounterRisk struct{ Victory, Parting, Capture, Death float64 }

// The outcomes of an encounter's trial.
const (
	parted = iota
	victory
	capture
	death
	encounterOutcomes
)

var outcomeOfResult = map[battle.FightResult]int{
	battle.Parted: parted, battle.FoeSlain: victory, battle.FoeCaptured: victory, battle.HeroCaptured: capture, battle.HeroKilled: death,
}

// Risk plays the encounter until each chance is within two points, or so many times.
func (e Encounter) Risk(ctx context.Context, playings int) (EncounterRisk, error) {
	trial := Trial{Outcomes: make([]string, encounterOutcomes), Fights: Playings, Seed: 1}
	trial.Play = func(g *dice.Generator) (Ending, error) {
		result, err := e(0, g)
		return Ending{Outcome: outcomeOfResult[result]}, err
	}
	tally, err := Contest{Trial: trial}.Forecast(ctx, playings, nil)
	return EncounterRisk{
		Victory: tally.Chance(victory), Parting: tally.Chance(parted), Capture: tally.Chance(capture), Death: tally.Chance(death),
	}, err
}

// HeroRisks are the risks of a character's stances, with the encounter that any of them may bring.
type HeroRisks struct {
	Hero      battle.Hero
	Risks     []StanceRisk
	Encounter Encounter
}

// InStanceTaken leaves out the stances that the character has not taken.
func (h HeroRisks) InStanceTaken() HeroRisks {
	h.Risks = slices.DeleteFunc(slices.Clone(h.Risks), func(p StanceRisk) bool { return p.Stance != h.Hero.Stance })
	return h
}

// CountEncounters gives the risks with each stance's InEncounter, from at most so many playings each.
func (h HeroRisks) CountEncounters(ctx context.Context, playings int) (HeroRisks, error) {
	h.Risks = slices.Clone(h.Risks)
	for i := range h.Risks {
		if err := h.Risks[i].count(ctx, h.Encounter, playings); err != nil {
			return HeroRisks{}, err
		}
	}
	return h, nil
}

// count plays encounters, each after wounds drawn as the stance would bring them.
func (p *StanceRisk) count(ctx context.Context, fight Encounter, playings int) error {
	if p.Counted {
		return nil
	}
	const stands, falls = 0, 1
	meets := 0.0
	for _, m := range p.meetings {
		meets += m.chance
	}
	tally, err := Estimate(ctx, Trial{
		Outcomes: []string{stands: "stands", falls: "falls"}, Fights: playings, Seed: 1,
		Enough: func(t Tally) bool { return meets*t.Margin(falls) <= fallMargin },
		Play: func(g *dice.Generator) (Ending, error) {
			result, err := fight(drawTotal(p.meetings, meets, g), g)
			if result == battle.HeroKilled || result == battle.HeroCaptured {
				return Ending{Outcome: falls}, err
			}
			return Ending{Outcome: stands}, err
		},
	}, nil)
	p.InEncounter = meets * tally.Chance(falls)
	p.Counted = true
	return err
}

// drawTotal picks one of some totals by their chances, which come to sum.
func drawTotal(totals []roll, sum float64, g *dice.Generator) int {
	const grain = 1 << 20
	left := sum * float64(g.Roll(grain)) / grain
	for _, r := range totals {
		left -= r.chance
		if left <= 0 {
			return r.total
		}
	}
	return totals[len(totals)-1].total
}
