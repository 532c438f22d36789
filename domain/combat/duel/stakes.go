package duel

import (
	"slices"

	"muster/domain/combat/d20"
)

// The worth of a blow is what it adds to the chance of winning the duel. That chance comes from a simpler duel: a race in which
// each side either wears the other down, a hit at a time, or tries for a knockout or the like, whichever serves it better.
// As in package tactics, each product that is added to something is first converted, so that no processor fuses the two.

const (
	// mostHits is the most hits into which the race divides a duelist's stamina.
	mostHits = 12
	// slowest is the hits a round of someone who can hardly hurt the foe.
	slowest = 0.01
	// pride is what winning is still worth to a side that is all but sure to win or lose, so that it keeps fencing sensibly.
	pride = 0.01
)

// pace is what one way of fighting does in a round.
type pace struct{ damage, outright float64 }

// racer is one side of the race.
type racer struct {
	// paces are the option that does the most damage, and the one likeliest to win outright.
	paces [2]pace
	// hits is how many the foe can take, and hit the damage of each.
	hits int
	hit  float64
}

// newRacer enters a side, with its repertoire in a rested matchup, in some straits.
func (d *Duel) newRacer(s Side, r *repertoire, now straits) racer {
	foeStamina := d.staminaOfBand(s.Foe(), now.bands[s.Foe()])
	var runner racer
	f, unguarded := d.Fighter(s), d.Rules.DefenceNumber(d20.NoDefence)
	hit := 1.0
	for i := range r.options {
		o := &r.options[i]
		if o.plot.Defence != d20.NoDefence || len(o.blows) == 0 || !now.allow(o) {
			continue
		}
		var all outcome
		for _, b := range o.blows {
			all.add(b.plain[unguarded], 1)
		}
		// An odd half attack makes this round better or worse than the usual one.
		usual := float64(2*(len(o.blows)-f.AttacksInRound(d.State.Round))+f.HalfAttacks) / float64(2*len(o.blows))
		p := pace{all.damage * usual, all.outright}
		if p.damage > runner.paces[0].damage {
			runner.paces[0] = p
			hit = all.damage / max(all.lands, 1/float64(faces))
		}
		if p.outright > runner.paces[1].outright {
			runner.paces[1] = p
		}
	}
	runner.hits = max(int(min(float64(foeStamina)/hit+0.5, mostHits)), 1)
	runner.hit = float64(foeStamina) / float64(runner.hits)
	return runner
}

func (r *racer) hitsARound(p pace) float64 { return max(p.damage/r.hit, slowest) }

// race is the first side's chance of winning, by the hits that it has still to land and those that the second has.
func race(racers *[2]racer) (wins [mostHits + 1][mostHits + 1]float64) {
	x, y := &racers[0], &racers[1]
	for j := range wins[0] {
		wins[0][j] = 1
	}
	for i := 1; i <= x.hits; i++ {
		for j := 1; j <= y.hits; j++ {
			for _, mine := range x.paces {
				worst := 1.0
				for _, theirs := range y.paces {
					lands, takes := x.hitsARound(mine), y.hitsARound(theirs)
					won := float64(lands*wins[i-1][j]) + mine.outright + float64(takes*wins[i][j-1])
					worst = min(worst, won/(lands+mine.outright+takes+theirs.outright))
				}
				wins[i][j] = max(wins[i][j], worst)
			}
		}
	}
	return wins
}

// stakes are what each thing that a blow can do is worth to one side.
type stakes struct {
	// victory is the worth of winning now, point that of a point of damage, and round that of a round of the side's blows.
	victory, point, round float64
	// defeat is what losing now costs.
	defeat float64
	// foeBand is the band of the foe's wounds.
	foeBand int
	// easing and hampering are the worth of doubling the side's blows at each horizon, and of stopping the foe's.
	easing, hampering [len(horizons)]float64
}

// stakesIn works out both sides' stakes from a rested matchup, its repertoires and the straits that they are in.
func (d *Duel) stakesIn(repertoires *[2]repertoire, now straits) (both [2]stakes) {
	var racers [2]racer
	for _, s := range Sides() {
		racers[s] = d.newRacer(s, &repertoires[s], now)
	}
	wins := race(&racers)
	i, j := racers[0].hits, racers[1].hits
	victories := [2]float64{1 - wins[i][j], wins[i][j]}
	hits := [2]float64{wins[i-1][j] - wins[i][j], wins[i][j] - wins[i][j-1]}
	var ending []float64
	for s := range both {
		r, own := &racers[s], &both[s]
		own.foeBand = now.bands[1-s]
		own.victory = victories[s] + pride
		own.defeat = victories[1-s] + pride
		own.point = (hits[s] + pride/float64(r.hits)) / r.hit
		for _, p := range r.paces {
			own.round = max(own.round, float64(r.hitsARound(p)*r.hit*own.point)+float64(p.outright*own.victory))
			ending = append(ending, r.hitsARound(p)/float64(r.hits)+p.outright)
		}
	}
	roundsToCome := max(1/slices.Max(ending)-1, 0.5)
	for s := range both {
		own := &both[s]
		own.easing = overHorizons(own.round, roundsToCome, own.victory)
		own.hampering = overHorizons(both[1-s].round, roundsToCome, own.victory)
	}
	return both
}

// overHorizons spreads the worth of the rounds to come over the horizons. All together are worth no more than a limit.
func overHorizons(round, roundsToCome, limit float64) (worths [len(horizons)]float64) {
	for h, horizon := range horizons {
		rounds := min(float64(horizon.length), roundsToCome)
		worths[h] = min(float64(rounds*round), limit)
		roundsToCome -= rounds
		limit -= worths[h]
	}
	return worths
}

// gain is the worth of all that an outcome does short of winning.
func (s *stakes) gain(o *outcome) float64 {
	gain := float64(o.wounds[s.foeBand]*s.point) - float64(o.backfires*s.defeat)
	for h := range horizons {
		gain += float64(o.eases[h]*s.easing[h]) + float64(o.hampers[h]*s.hampering[h])
	}
	return gain
}
