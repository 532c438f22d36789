package report

import (
	"fmt"
	"math"
	"slices"

	"muster/domain/battle"
	"muster/domain/explain"
	"muster/domain/odds"
)

// chartLabel labels an entry that has a point of its own on a chart. For any other entry it is empty.
func chartLabel(e *battle.Entry) string {
	switch e.Kind {
	case battle.OpeningEntry:
		return "Start"
	case battle.DawnEntry:
		return fmt.Sprintf("Day %d", e.Day)
	case battle.TurnEntry:
		return fmt.Sprint(e.Turn)
	}
	return ""
}

// APChart charts the AP of some sides through a battle.
func APChart(b *battle.Battle, log []*battle.Entry, sides ...battle.Side) Chart {
	log = battle.EntriesInForce(log)
	chart := Chart{Title: "Army Points by turn"}
	for _, e := range log {
		if label := chartLabel(e); label != "" {
			chart.Labels = append(chart.Labels, label)
		}
	}
	for _, side := range sides {
		chart.Series = append(chart.Series, Series{b.ArmyName(side), apByPoint(log, side)})
	}
	return chart
}

// apByPoint is a side's AP at each point of a chart. An overrule moves the point before it.
func apByPoint(log []*battle.Entry, side battle.Side) (values []int) {
	for _, e := range log {
		switch {
		case chartLabel(e) != "":
			values = append(values, e.AP[side])
		case len(values) > 0:
			values[len(values)-1] = e.AP[side]
		}
	}
	return values
}

// OddsChart charts each side's chance of winning the day, from dawn and after each turn.
func OddsChart(b *battle.Battle, log []*battle.Entry) Chart {
	chart := Chart{Title: "% to win the day, by turn", Series: armySeries(b)}
	moments := odds.BattleHistory(b, log)
	if slices.ContainsFunc(moments, func(m odds.Moment) bool { return m.Estimated }) {
		chart.Title += " (estimated)"
	}
	for _, m := range moments {
		chart.Labels = append(chart.Labels, chartLabel(m.Entry))
		for s, chance := range m.Wins {
			chart.Series[s].Values = append(chart.Series[s].Values, percent(chance))
		}
	}
	return chart
}

// LossChart charts each side's chance of losing at least so much AP.
func LossChart(b *battle.Battle, f odds.Forecast) Chart {
	const points = 12
	chart := Chart{Title: "% to lose at least this AP", Series: armySeries(b)}
	most := max(f.Losses[0].Percentile(0.995), f.Losses[1].Percentile(0.995), 1)
	step := roundStep(explain.DivUp(most, points))
	for ap := 0; ap < most+step; ap += step {
		chart.Labels = append(chart.Labels, explain.Number(ap))
		for s, losses := range f.Losses {
			chart.Series[s].Values = append(chart.Series[s].Values, percent(losses.AtLeast(ap)))
		}
	}
	return chart
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }

// roundStep is the first of 1, 2, 5, 10, 20, 50 and so on that is not under least.
func roundStep(least int) int {
	for power := 1; ; power *= 10 {
		for _, digit := range []int{1, 2, 5} {
			if digit*power >= least {
				return digit * power
			}
		}
	}
}

func armySeries(b *battle.Battle) []Series {
	return []Series{{Name: b.ArmyName(battle.Attacker)}, {Name: b.ArmyName(battle.Defender)}}
}
