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

// Swing forecasts each day of a battle from its dawn and after each of its turns, with normal orders.
func Swing(b *battle.Battle, log []*battle.Entry) []Moment {
	var moments []Moment
	dusk := battle.Position{Outcome: battle.Nightfall}
	settle := func(p battle.Position) {
		if p.Rules = b.Rules; len(moments) > 0 && !unwinnable(p) {
			// Only cancelling makes a forecast fail.
			f, _ := Day(context.Background(), p.Plain())
			moments[len(moments)-1].Wins, moments[len(moments)-1].Estimated = f.Wins, f.Days > 0
		}
	}
	// Each entry's position is settled by what follows it, so that overrules in between count.
	for _, e := range battle.InForce(log) {
		switch e.Kind {
		case battle.Fought:
			settle(e.Record.From)
			// A day that the GM cut short has no victor in the log.
			if dusk.Outcome = e.Record.Outcome; dusk.Outcome == battle.Ongoing {
				dusk.Outcome = battle.Nightfall
			}
		case battle.Dawned:
			settle(dusk)
			dusk.Outcome = battle.Nightfall
		case battle.Opened:
		default:
			continue
		}
		moments = append(moments, Moment{Entry: e})
	}
	settle(b.Position())
	return moments
}

// unwinnable spares a summary the slowest forecasts: those of armies so large
// that neither could be destroyed if every turn went as badly as it can.
func unwinnable(p battle.Position) bool {
	if p.Outcome != battle.Ongoing || onRoll(p) {
		return false
	}
	a, d := p.Sides[battle.Attacker], p.Sides[battle.Defender]
	widest := widestGap + abs(a.Lasting-d.Lasting) + abs(a.Passing-d.Passing) + abs(p.Rules.Demoralised)
	for _, lead := range []int{widest, -widest} {
		worst := p.Plain()
		worst.Sides[battle.Attacker].Led, worst.Sides[battle.Defender].Led = false, false
		for worst.Outcome == battle.Ongoing {
			worst = worst.After(battle.Throw{Lead: lead})
		}
		if worst.Outcome != battle.Nightfall {
			return false
		}
	}
	return true
}
