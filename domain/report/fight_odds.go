package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/explain"
	"muster/domain/odds"
)

// Estimated writes a chance that comes of playing fights, and so is never sure.
func Estimated(chance float64) string { return explain.Percent(min(max(chance, 0.001), 0.999)) }

// Margin writes an estimate's margin in points, as in "±2".
func Margin(margin float64) string { return fmt.Sprintf("±%.0f", max(100*margin, 1)) }

// Deaths gives each PC's chance of dying in a fight, the likeliest first. It is empty if the fight has no PC.
func Deaths(c odds.Contest, t odds.Tally) string {
	if len(c.AtRisk) == 0 {
		return ""
	}
	order := make([]int, len(c.AtRisk))
	for who := range order {
		order[who] = who
	}
	slices.SortStableFunc(order, func(x, y int) int { return cmp.Compare(t.Death(y), t.Death(x)) })
	if likeliest := Estimated(t.Death(order[0])); len(order) > 2 && likeliest == Estimated(0) {
		return "Risk of death: each PC " + likeliest + "."
	}
	var chances []string
	for _, who := range order {
		chances = append(chances, c.AtRisk[who]+" "+Estimated(t.Death(who)))
	}
	return "Risk of death: " + strings.Join(chances, ", ") + "."
}

// EvenFight says how many like foes would make a fight even.
func EvenFight(even odds.EvenFight) string {
	foes := explain.Count(even.Count, strings.ToLower(even.Kind), strings.ToLower(explain.Several(even.Kind)))
	switch {
	case even.TooMany:
		return "Even " + foes + " is too many."
	case even.TooFew:
		return "Even " + foes + " are too few."
	}
	return "An even fight is " + foes + "."
}

// ContestTable tabulates the chances of a fight's outcomes, and of each PC's death.
func ContestTable(c odds.Contest, t odds.Tally) Table {
	table := newTable(words("Outcome"), figures("Chance"))
	for outcome, name := range c.Outcomes {
		table.addRow("Won by "+combat.InSentence(name), Estimated(t.Chance(outcome)))
	}
	table.Rows[len(c.Outcomes)-1].Cells[0] = "A draw"
	for who, name := range c.AtRisk {
		table.addRow(name+" dies", Estimated(t.Death(who)))
	}
	return table
}

// ContestAssumptions says how a fight's odds were come by.
func ContestAssumptions(t odds.Tally) string {
	const format = "An estimate from %s of %.1f more rounds on average, within %.1f points 19 times in 20. " +
		"Muster makes every choice, as when it plays a fight out, and reads no secret plot."
	return fmt.Sprintf(format, explain.Count(t.Played, "playing", "playings"), t.Rounds(), 100*t.WidestMargin())
}

// EncounterRisk gives the chances of a battle's single combat, for its character.
func EncounterRisk(r odds.EncounterRisk) string {
	return fmt.Sprintf("Wins %s, they part %s, captured %s, killed %s, if Muster fights it.",
		Estimated(r.Victory), Estimated(r.Parting), Estimated(r.Capture), Estimated(r.Death))
}

// StudyWorth says what a subject does to a pupil's chance against a rival.
func StudyWorth(r odds.Rivalry, gain odds.Gain) string {
	without, with := Estimated(gain.Without), Estimated(gain.With)
	verb := "becomes"
	if with == without {
		verb = "stays"
	}
	return fmt.Sprintf("Against %s, %s %s %s (%s).", r.Rival, without, verb, with, Margin(gain.Margin))
}

// RivalryAssumptions says how the worth of a subject is measured.
func RivalryAssumptions(r odds.Rivalry) string {
	const format = "%s's chance to win %s to the death, as Muster would fight it, both unhurt and at today's levels: " +
		"as things are, and on the same dice with %s alone added."
	text := fmt.Sprintf(format, r.Pupil, explain.WithArticle(r.Fight), r.Subject)
	return strings.Join(append([]string{text}, r.Warnings...), " ")
}
