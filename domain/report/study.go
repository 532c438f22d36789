package report

import (
	"fmt"
	"strconv"
	"strings"

	"muster/domain/explain"
	"muster/domain/odds"
)

// tenths writes a figure to one decimal place, or none if it is whole.
func tenths(figure float64) string {
	return strings.TrimSuffix(fmt.Sprintf("%.1f", figure), ".0")
}

// StudySteps tabulates a plan's steps, with what the first try at each takes.
func StudySteps(plan odds.StudyPlan) Table {
	table := newTable(words("Step"), figures("From level", "Months", "Gold", "Chance"))
	level := plan.Level
	for _, step := range plan.Steps {
		from := step.FirstTryLevel
		if !step.Parallel {
			from = max(level, step.FirstTryLevel) + step.LevelsToWait
		}
		chance := "no roll"
		if step.Chances[0] < 1 {
			chance = explain.Percent(step.Chances[0])
		} else {
			from = max(from, step.SlotLevel)
		}
		months := dash
		if step.First.Months > 0 {
			months = tenths(step.First.Months)
		}
		level = max(level, from, step.SlotLevel)
		table.addRow(step.What, strconv.Itoa(from), months, numberOrDash(step.First.Gold), chance)
	}
	return table
}

// StudyCosts tabulates the least and the expected cost of a plan.
func StudyCosts(plan odds.StudyPlan) Table {
	table := newTable(words("In all"), figures("Months", "Gold", "Slots", "Levels"))
	add := func(name string, e odds.Effort) {
		table.addTotal(name, tenths(e.Months), rounded(e.Gold), strconv.Itoa(plan.Slots), tenths(e.Levels))
	}
	add("At the least", plan.Least)
	add("Expected", plan.Expected)
	return table
}

// StudyOutlook says how likely a plan is to go smoothly, and by when it should be done.
func StudyOutlook(plan odds.StudyPlan) string {
	switch {
	case plan.ChanceToFinish == 0:
		return "The dice give it no chance."
	case plan.ChanceOfLeast == 1:
		return "Nothing is left to the dice."
	}
	text := fmt.Sprintf("The chance of needing no more than the least is %s.", explain.Percent(plan.ChanceOfLeast))
	for gained, chance := range plan.ByLevel {
		if chance >= 0.9 {
			return text + fmt.Sprintf(" The chance of mastery by level %d is %s.", plan.Level+gained, explain.Percent(chance))
		}
	}
	return text + fmt.Sprintf(" The chance of ever getting there is %s.", explain.Percent(plan.ChanceToFinish))
}

// StudyAssumptions is what every plan takes for granted.
const StudyAssumptions = "A failed check is tried again at the next level, and a failed course is paid for again. " +
	"Months are those of study alone, and gold leaves out later years' dues."
