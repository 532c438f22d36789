package odds

import (
	"context"

	"muster/domain/battle"
	"muster/domain/dice"
)

const (
	// mostTurns bounds the time that an estimate takes: of long battles, fewer are played.
	mostTurns = 400_000
	// longestBattle is the turns after which a battle is given up as undecided. It takes house rules to make one so long.
	longestBattle = 20_000
)

// Prospect is how a battle will end if it is fought day after day, with no reinforcements.
type Prospect struct {
	Wins [2]float64
	// Undecided is the chance that it never ends, or that it has already ended at nightfall.
	Draw, Undecided float64
	// MeanAP is what each side has at the end, on average.
	MeanAP [2]float64
	// Days is the battle's mean length, with the days already fought.
	Days float64
	// Played is how many battles were played to estimate it. It is 0 for a battle that is over.
	Played int
}

// Margin is how far from the truth any of the chances may lie, 19 times in 20.
func (p Prospect) Margin() float64 {
	if p.Played == 0 {
		return 0
	}
	return marginOfError(0.5, p.Played)
}

// ForecastToEnd estimates how a battle will end, on the assumptions of ForecastDay. It has a fixed seed, so that
// one course always has one prospect. It fails only if ctx is cancelled.
func ForecastToEnd(ctx context.Context, from battle.Course) (Prospect, error) {
	return estimateEnd(ctx, from, usualFights, mostTurns)
}

// estimateEnd plays so many battles, or fewer if the turns run out. Each battle has the same dice in every estimate,
// so that the difference between two like courses is far surer than either.
func estimateEnd(ctx context.Context, from battle.Course, battles, turnLimit int) (Prospect, error) {
	var p Prospect
	if from.Over {
		p.count(&from)
		return p, nil
	}
	g := dice.Seeded(0)
	days := newTypicalDays(from, &g)
	for turns := 0; p.Played < battles && turns < turnLimit; p.Played++ {
		if err := ctx.Err(); err != nil {
			return Prospect{}, err
		}
		g = dice.Seeded(mixSeed(uint64(p.Played)))
		c := from
		turns += playToEnd(&c, days, &g)
		p.count(&c)
	}
	for _, total := range []*float64{&p.Wins[0], &p.Wins[1], &p.Draw, &p.Undecided, &p.MeanAP[0], &p.MeanAP[1], &p.Days} {
		*total /= float64(p.Played)
	}
	return p, nil
}

// count adds one battle's end to the totals.
func (p *Prospect) count(end *battle.Course) {
	switch {
	case !end.Over || end.Outcome == battle.Nightfall:
		p.Undecided++
	case end.Outcome == battle.AttackerWins:
		p.Wins[battle.Attacker]++
	case end.Outcome == battle.DefenderWins:
		p.Wins[battle.Defender]++
	default:
		p.Draw++
	}
	for s, side := range end.Sides {
		p.MeanAP[s] += float64(side.AP)
	}
	p.Days += float64(end.Day)
}

// playToEnd fights a battle out, and returns how many turns it had to play. days may be nil.
func playToEnd(c *battle.Course, days *typicalDays, g *dice.Generator) (turns int) {
	if c.Unprepared {
		c.Position = c.AfterPreparation(rollDice(c.Rules.Preparation, g))
	}
	for !c.Over && turns < longestBattle {
		if c.Outcome == battle.Ongoing {
			c.PlayTurn(rollTurn(&c.Position, g))
			turns++
			continue
		}
		c.PassNight()
		for days != nil && days.leap(c, g) {
			turns++
		}
	}
	return turns
}
