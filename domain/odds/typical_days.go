package odds

import (
	"math"

	"muster/domain/battle"
	"muster/domain/dice"
)

const (
	// leapOver is the AP, after dividing by the scale, that both sides need before days are leapt over.
	leapOver = 1000
	// sampleTurns is how many turns are played to learn how days differ from the mean.
	sampleTurns = 30_000
	// leastLeap is the fewest days in a leap, and how many of the sample stand for them all.
	leastLeap = 8
	// safetyMargin is how many standard deviations a leap stays short of destroying a side.
	safetyMargin = 5
)

// typicalDays is what a day and its night cost vast armies. While neither is near its end every day is like any other,
// so that many of them can be played at once.
type typicalDays struct {
	// mean is each side's mean loss, and spread its standard deviation.
	mean, spread [2]float64
	// deviations has how far the two losses of each day in a sample were from those of the sample's mean.
	deviations [][2]float64
}

// newTypicalDays gives nil for armies that are small enough to be played turn by turn, or whose rolls depend on their size.
func newTypicalDays(from battle.Course, g *dice.Generator) *typicalDays {
	fatal := fatalLosses(from.Position)
	if min(fatal[0], fatal[1]) <= leapOver || apOnRoll(from.Position) {
		return nil
	}
	dawn := from
	dawn.Unprepared = false
	dawn.PassNight()
	const manyAP = 1_000_000
	returningShare := float64(dawn.Returning(manyAP)) / manyAP
	d := &typicalDays{}
	var sampleMean [2]float64
	var roundedUp float64
	for turns := 0; turns < sampleTurns; {
		c := dawn
		for ; c.Outcome == battle.Ongoing; turns++ {
			c.PlayTurn(rollTurn(&c.Position, g))
		}
		var net [2]float64
		for s, side := range c.Sides {
			lost := c.DawnAP[s] - side.AP
			net[s] = float64(lost - c.Returning(lost))
			sampleMean[s] += net[s]
			roundedUp += float64(c.Returning(lost)) - returningShare*float64(lost)
		}
		d.deviations = append(d.deviations, net)
	}
	sampled := float64(len(d.deviations))
	// A million days would magnify any error in the mean, so only its rounding is sampled, and alike for both sides.
	for s, lost := range meanLossOfDay(dawn.Position) {
		d.mean[s] = lost*(1-returningShare) - roundedUp/(2*sampled)
		for i := range d.deviations {
			d.deviations[i][s] -= sampleMean[s] / sampled
			d.spread[s] += d.deviations[i][s] * d.deviations[i][s] / sampled
		}
		d.spread[s] = math.Sqrt(d.spread[s])
	}
	return d
}

// leap passes at once, from one dawn to another, as many days as both sides are sure to outlast. It reports false if those are too few.
func (d *typicalDays) leap(c *battle.Course, g *dice.Generator) bool {
	days := math.Inf(1)
	for s, side := range c.Sides {
		if d.mean[s] > 0 {
			meanDays := float64(side.AP) / d.mean[s]
			days = min(days, math.Floor(meanDays-safetyMargin*math.Sqrt(meanDays)*d.spread[s]/d.mean[s]-1))
		}
	}
	if days < leastLeap || math.IsInf(days, 1) {
		return false
	}
	var deviation [2]float64
	for range leastLeap {
		day := d.deviations[g.Roll(len(d.deviations))-1]
		deviation[0] += day[0]
		deviation[1] += day[1]
	}
	for s := range c.Sides {
		lost := math.Round(days*d.mean[s] + deviation[s]*math.Sqrt(days/leastLeap))
		c.Sides[s].AP = max(c.Sides[s].AP-int(lost), 1)
		c.DawnAP[s] = c.Sides[s].AP
	}
	c.Day += int(days)
	return true
}

// meanLossOfDay works out exactly what each side loses on average in a day that is too short to destroy either.
func meanLossOfDay(dawn battle.Position) (mean [2]float64) {
	type state struct {
		battle.Position
		chance float64
	}
	const negligible = 1e-9
	for states := []state{{dawn, 1}}; len(states) > 0; {
		var next []state
		for _, from := range states {
			forEachThrow(&from.Position, func(t battle.TurnDice, chance float64) {
				chance *= from.chance
				after := from.AfterTurn(t)
				for s := range mean {
					mean[s] += chance * float64(from.Sides[s].AP-after.Sides[s].AP)
					after.Sides[s].AP = from.Sides[s].AP
				}
				if after.Outcome != battle.Ongoing || from.chance < negligible {
					return
				}
				for i := range next {
					if next[i].Position == after {
						next[i].chance += chance
						return
					}
				}
				next = append(next, state{after, chance})
			})
		}
		states = next
	}
	return mean
}

// forEachThrow visits every way that a turn with normal orders can fall, with its chance.
func forEachThrow(p *battle.Position, visit func(t battle.TurnDice, chance float64)) {
	edge := p.Edge()
	for _, first := range rallyOutcomes(p.Sides[0]) {
		for _, second := range rallyOutcomes(p.Sides[1]) {
			for gap := -widestGap; gap <= widestGap; gap++ {
				t := battle.TurnDice{Lead: edge + gap, Rally: [2]int{first.total, second.total}}
				visit(t, first.chance*second.chance*float64(ways(gap))/throws)
			}
		}
	}
}
