package odds

import (
	"context"

	"muster/domain/battle"
)

// Moment is each side's chance of winning the day at one point in a battle's log.
type Moment struct {
	// Entry is the opening, a dawn or a turn, and the chances are of how things stood after it.
	Entry     *battle.Entry
	Wins      [2]float64
	Estimated bool
}

// BattleHistory forecasts each day of a battle from its dawn and after each of its turns, with normal orders.
func BattleHistory(b *battle.Battle, log []*battle.Entry) []Moment {
	var moments []Moment
	dayEnd := battle.Position{Outcome: battle.Nightfall}
	forecastLatest := func(p battle.Position) {
		p.Rules = b.Rules
		if len(moments) == 0 || unwinnable(p) {
			return
		}
		// Only cancelling makes a forecast fail.
		f, _ := ForecastDay(context.Background(), p.WithNormalOrders())
		latest := &moments[len(moments)-1]
		latest.Wins = f.Wins
		latest.Estimated = f.DaysPlayed > 0
	}
	// Each entry's position is taken from what follows it, so that overrules in between count.
	for _, e := range battle.EntriesInForce(log) {
		switch e.Kind {
		case battle.TurnEntry:
			forecastLatest(e.Record.From)
			dayEnd.Outcome = e.Record.Outcome
			if dayEnd.Outcome == battle.Ongoing {
				// A day that the GM cut short has no victor in the log.
				dayEnd.Outcome = battle.Nightfall
			}
		case battle.DawnEntry:
			forecastLatest(dayEnd)
			dayEnd.Outcome = battle.Nightfall
		case battle.OpeningEntry:
		default:
			continue
		}
		moments = append(moments, Moment{Entry: e})
	}
	forecastLatest(b.Position())
	return moments
}

// unwinnable reports whether both armies are so large that neither could be destroyed even if every
// turn went as badly as it can. It spares a summary the slowest forecasts.
func unwinnable(p battle.Position) bool {
	if p.Outcome != battle.Ongoing || apOnRoll(p) {
		return false
	}
	a, d := p.Sides[battle.Attacker], p.Sides[battle.Defender]
	widest := widestGap + abs(a.Lasting-d.Lasting) + abs(a.OneTurn-d.OneTurn) + abs(p.Rules.Demoralised)
	for _, lead := range []int{widest, -widest} {
		worst := p.WithNormalOrders()
		worst.Sides[battle.Attacker].HasLeader, worst.Sides[battle.Defender].HasLeader = false, false
		for worst.Outcome == battle.Ongoing {
			worst = worst.AfterTurn(battle.TurnDice{Lead: lead})
		}
		if worst.Outcome != battle.Nightfall {
			return false
		}
	}
	return true
}
