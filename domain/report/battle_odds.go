package report

import (
	"cmp"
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
	if f.DaysPlayed > 0 {
		text = fmt.Sprintf("An estimate from %s days, within %.1f points 19 times in 20", explain.Number(f.DaysPlayed), 100*f.Margin())
	}
	ordered := slices.ContainsFunc(p.Sides[:], func(f battle.SidePosition) bool {
		return f.Order == battle.Desperate || f.Order == battle.Retreat || f.HasLeader && f.NoRally
	})
	text += ", to the day's end, assuming "
	if ordered {
		text += "this turn's orders as given, then "
	}
	text += "normal orders and that any leaders stay and rally."
	if p.Unprepared {
		text += " Preparation is not yet rolled."
	}
	return text
}

// Chance writes one of a forecast's chances. An estimate is never sure.
func Chance(f odds.Forecast, chance float64) string {
	if f.DaysPlayed > 0 {
		chance = min(max(chance, f.Margin()), 1-f.Margin())
	}
	return explain.Percent(chance)
}

// CircumstanceWorth says what a circumstance does to a side's odds, as in "+12%". It is empty if that is not known.
func CircumstanceWorth(worth odds.Worth, s battle.Side, id string) string {
	change, known := worth.Changes[s][id]
	points := 100 * change
	switch size := math.Abs(points); {
	case !known:
		return ""
	case size < 0.05:
		return "<0.1%"
	case size < 9.95:
		return fmt.Sprintf("%+.1f%%", points)
	}
	return fmt.Sprintf("%+.0f%%", points)
}

// WorthNote says what the figures of CircumstanceWorth are. It is empty if there are none.
func WorthNote(worth odds.Worth) string {
	switch {
	case len(worth.Changes[battle.Attacker]) == 0:
		return ""
	case worth.ToTheEnd:
		return "Beside each is what it adds to the chance of winning in the end (an estimate)."
	}
	return "Beside each is what it adds to the chance of winning today."
}

// ProspectChance writes one of a prospect's chances. An estimate is never sure.
func ProspectChance(p odds.Prospect, chance float64) string {
	if p.Played > 0 {
		const unseen = 0.001
		chance = min(max(chance, unseen), 1-unseen)
	}
	return explain.Percent(chance)
}

// ProspectWins gives each side's chance of winning in the end, as in "attacker 48%, defender 40%".
func ProspectWins(p odds.Prospect) string {
	attacker, defender := ProspectChance(p, p.Wins[battle.Attacker]), ProspectChance(p, p.Wins[battle.Defender])
	return "attacker " + attacker + ", defender " + defender
}

// ProspectDays gives a battle's mean length, as in "1.2 days".
func ProspectDays(p odds.Prospect) string {
	switch {
	case p.Played > 0 && p.Undecided > 0:
		return "over " + rounded(p.Days) + " days"
	case p.Days < 9.95:
		return fmt.Sprintf("%.1f days", p.Days)
	}
	return rounded(p.Days) + " days"
}

// ToTheEnd tells in a sentence how a battle will end if it is fought on.
func ToTheEnd(p odds.Prospect) string {
	text := fmt.Sprintf("To the end: %s, draw %s, in %s", ProspectWins(p), ProspectChance(p, p.Draw), ProspectDays(p))
	if p.Played > 0 {
		text += " (an estimate)"
	}
	return text + "."
}

// ProspectAssumptions says how sure a prospect is, and what it takes for granted.
func ProspectAssumptions(p odds.Prospect) string {
	const format = "An estimate from %s battles fought day after day, within %.1f points 19 times in 20, " +
		"assuming normal orders, no reinforcements, and that any leaders stay and rally."
	return fmt.Sprintf(format, explain.Number(p.Played), 100*p.Margin())
}

// StanceRiskCaveat says how the chances of StanceRiskTable are come by.
const StanceRiskCaveat = "Death and capture are exact, and come before any encounter. To fall adds an estimate of being killed or captured " +
	"in one, with the turn's wounds, as Muster would fight it."

// ForecastTable tabulates what each side can expect of the day.
func ForecastTable(b *battle.Battle, f odds.Forecast) Table {
	table := newTable(words("Army"), figures("Wins", "AP now", "Average left", "Loss, 8 times in 10"))
	for _, s := range battle.Sides() {
		losses := f.Losses[s]
		usual := explain.Number(losses.Percentile(0.1)) + " to " + explain.Number(losses.Percentile(0.9))
		table.addRow(b.ArmyName(s), Chance(f, f.Wins[s]), explain.Number(losses.AP), rounded(losses.MeanLeft()), usual)
	}
	return table
}

// OrdersTable tabulates the day's odds under each order that a side could give. The orders as they stand are in bold.
func OrdersTable(p battle.Position, gambits []odds.OrderForecast) Table {
	table := newTable(words("If this turn"), figures("Wins", "Loses", "Draw", "Nightfall", "AP left", "Enemy's"))
	for _, g := range gambits {
		// An order seldom moves the odds by a whole point.
		fine := func(chance float64) string {
			if g.DaysPlayed > 0 || chance < 0.001 || chance > 0.999 {
				return Chance(g.Forecast, chance)
			}
			return fmt.Sprintf("%.1f%%", 100*chance)
		}
		ours, theirs := g.Side, g.Side.Enemy()
		table.addRow(fmt.Sprintf("%s: %s", ours.Label(), g.Order),
			fine(g.Wins[ours]), fine(g.Wins[theirs]), fine(g.Draw), fine(g.Nightfall),
			rounded(g.Losses[ours].MeanLeft()), rounded(g.Losses[theirs].MeanLeft()))
		table.boldLastRowIf(g.Order == cmp.Or(p.Sides[ours].Order, battle.Attack))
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
	text := fmt.Sprintf("For an even fight, %s would need %s more AP", b.ArmyName(short.Side), explain.Number(short.AP))
	var extras []string
	for _, extra := range short.Units {
		extras = append(extras, explain.Number(extra.Men)+" more "+extra.Unit)
	}
	if len(extras) > 0 {
		text += ": " + explain.List(extras, "or")
	}
	return text + "."
}

// StanceRiskTable tabulates what the coming turn holds for some characters in each
// stance open to them. The stances that they have taken are in bold.
func StanceRiskTable(heroes []odds.HeroRisks) Table {
	table := newTable(words("Character", "Stance"), figures("To fall", "Death", "Capture", "Encounter", "Honours", "Wounds", "Foes"))
	for _, h := range heroes {
		name := h.Hero.Name
		for _, p := range h.Risks {
			table.addRow(name, p.Stance.Label(), ToFall(p), explain.Percent(p.Death), explain.Percent(p.Capture),
				explain.Percent(p.Encounter), explain.Percent(p.Honours), fmt.Sprintf("%.1f", p.Wounds), fmt.Sprintf("%.1f", p.Foes))
			table.boldLastRowIf(p.Stance == h.Hero.Stance)
			name = ""
		}
	}
	return table
}

// ToFall writes the chance to be killed or captured in a stance. Until its encounters are counted, a plus marks it as the least.
func ToFall(p odds.StanceRisk) string {
	switch {
	case !p.Counted:
		return explain.Percent(p.Falls()) + "+"
	case p.Encounter > 0:
		return Estimated(p.Falls())
	}
	return explain.Percent(p.Falls())
}
