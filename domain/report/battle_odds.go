package report

import (
	"fmt"
	"math"
	"slices"

	"muster/domain/battle"
	"muster/domain/explain"
	"muster/domain/odds"
)

// Assumptions says how sure a forecast from a position is, and what it takes for granted.
func Assumptions(p battle.Position, f odds.Forecast) string {
	text := "Exact"
	if f.Days > 0 {
		text = fmt.Sprintf("An estimate from %s days, within %.1f points 19 times in 20", explain.Number(f.Days), 100*f.Margin())
	}
	ordered := slices.ContainsFunc(p.Sides[:], func(f battle.Footing) bool {
		return f.Order == battle.Desperate || f.Order == battle.Retreat || f.Led && f.NoRally
	})
	text += ", to the day's end, assuming "
	if ordered {
		text += "this turn's orders as given, then "
	}
	text += "normal orders and that both leaders stay and rally."
	if p.Unprepared {
		text += " Preparation is not yet rolled."
	}
	return text
}

// Chance writes one of a forecast's chances. An estimate is never sure.
func Chance(f odds.Forecast, chance float64) string {
	if f.Days > 0 {
		chance = min(max(chance, f.Margin()), 1-f.Margin())
	}
	return explain.Percent(chance)
}

func rounded(figure float64) string { return explain.Number(int(math.Round(figure))) }

func figures(titles ...string) []Column {
	columns := make([]Column, len(titles))
	for i, title := range titles {
		columns[i] = Column{title, true}
	}
	return columns
}

// Prospects tabulates what each side can expect of the day.
func Prospects(b *battle.Battle, f odds.Forecast) Table {
	table := Table{Columns: append([]Column{{Title: "Army"}}, figures("Wins", "AP now", "Mean left", "Loss, 8 times in 10")...)}
	for _, s := range battle.Sides() {
		losses := f.Losses[s]
		table.Rows = append(table.Rows, Row{Cells: []string{b.Army(s), Chance(f, f.Wins[s]), explain.Number(losses.AP), rounded(losses.MeanLeft()),
			explain.Number(losses.Within(0.1)) + " to " + explain.Number(losses.Within(0.9))}})
	}
	return table
}

// Losses charts each side's chance of losing at least so much AP.
func Losses(b *battle.Battle, f odds.Forecast) Chart {
	const points = 12
	chart := Chart{Title: "% to lose at least this AP", Series: []Series{{Name: b.Army(battle.Attacker)}, {Name: b.Army(battle.Defender)}}}
	most, step := max(f.Losses[0].Within(0.995), f.Losses[1].Within(0.995), 1), 1
	for i := 0; step*points < most; i++ {
		step = []int{2, 5, 10}[i%3] * int(math.Pow10(i/3))
	}
	for ap := 0; ap < most+step; ap += step {
		chart.Labels = append(chart.Labels, explain.Number(ap))
		for s, losses := range f.Losses {
			chart.Series[s].Values = append(chart.Series[s].Values, percent(losses.AtLeast(ap)))
		}
	}
	return chart
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }

// Gambits tabulates the day's odds under each order that a side could give. The orders as they stand are in bold.
func Gambits(p battle.Position, gambits []odds.Gambit) Table {
	table := Table{Columns: append([]Column{{Title: "If this turn"}}, figures("Wins", "Loses", "Draw", "Nightfall", "AP left", "Enemy's")...)}
	for _, g := range gambits {
		// An order seldom moves the odds by a whole point.
		fine := func(chance float64) string {
			if g.Days > 0 || chance < 0.001 || chance > 0.999 {
				return Chance(g.Forecast, chance)
			}
			return fmt.Sprintf("%.1f%%", 100*chance)
		}
		given := p.Sides[g.Side].Order
		table.Rows = append(table.Rows, Row{Total: given == g.Order || given == battle.NoOrder && g.Order == battle.Attack, Cells: []string{
			fmt.Sprintf("%s: %s", g.Side.Label(), g.Order), fine(g.Wins[g.Side]), fine(g.Wins[g.Side.Enemy()]),
			fine(g.Draw), fine(g.Nightfall), rounded(g.Losses[g.Side].MeanLeft()), rounded(g.Losses[g.Side.Enemy()].MeanLeft()),
		}})
	}
	return table
}

// Shortfall says what would make a fight even.
func Shortfall(b *battle.Battle, short odds.Shortfall) string {
	switch {
	case short.Stalemate:
		return "Neither side has more than the slightest chance of winning today, so the odds cannot say which is the stronger."
	case short.AP == 0:
		return "The fight is even: the two chances of winning the day are within half a point."
	case short.AP < 0:
		return "No number of men would make this an even fight."
	}
	text := fmt.Sprintf("For an even fight, %s would need %s more AP", b.Army(short.Side), explain.Number(short.AP))
	var levies []string
	for _, levy := range short.Units {
		levies = append(levies, explain.Number(levy.Men)+" more "+levy.Unit)
	}
	if len(levies) > 0 {
		text += ": " + explain.List(levies, "or")
	}
	return text + "."
}

// Perils tabulates what the coming turn holds for some characters in each
// stance open to them. The stances that they have taken are in bold.
func Perils(b *battle.Battle, heroes ...battle.Hero) Table {
	table := Table{Columns: append([]Column{{Title: "Character"}, {Title: "Stance"}}, figures("Death", "Capture", "Encounter", "Honours", "Wounds", "Foes")...)}
	for _, h := range heroes {
		name := h.Name
		for _, p := range odds.Perils(b, h) {
			table.Rows = append(table.Rows, Row{Total: p.Stance == h.Stance, Cells: []string{
				name, p.Stance.Label(), explain.Percent(p.Death), explain.Percent(p.Capture), explain.Percent(p.Encounter), explain.Percent(p.Honours),
				fmt.Sprintf("%.1f", p.Wounds), fmt.Sprintf("%.1f", p.Foes),
			}})
			name = ""
		}
	}
	return table
}

// Swing charts each side's chance of winning the day, from dawn and after each turn.
func Swing(b *battle.Battle, log []*battle.Entry) Chart {
	chart := Chart{Title: "% to win the day, by turn", Series: []Series{{Name: b.Army(battle.Attacker)}, {Name: b.Army(battle.Defender)}}}
	moments := odds.Swing(b, log)
	if slices.ContainsFunc(moments, func(m odds.Moment) bool { return m.Estimated }) {
		chart.Title += " (estimated)"
	}
	for _, m := range moments {
		chart.Labels = append(chart.Labels, milestone(m.Entry))
		for s, chance := range m.Wins {
			chart.Series[s].Values = append(chart.Series[s].Values, percent(chance))
		}
	}
	return chart
}
