package report

import (
	"fmt"
	"strconv"

	"muster/domain/explain"
	"muster/domain/odds"
)

// tenths writes a figure to one decimal place, or none if it is whole.
func tenths(figure float64) string {
	text := strconv.FormatFloat(figure, 'f', 1, 64)
	if text[len(text)-1] == '0' {
		return text[:len(text)-2]
	}
	return text
}

// StudySteps tabulates a plan's steps, with what the first try at each takes.
func StudySteps(plan odds.StudyPlan) Table {
	table := Table{Columns: append([]Column{{Title: "Step"}}, figures("From level", "Months", "Gold", "Chance")...)}
	level := plan.Level
	for _, step := range plan.Steps {
		from, months, chance := step.From, "–", "no roll"
		if !step.Meanwhile {
			from = max(level, step.From) + step.Wait
		}
		if step.Chances[0] < 1 {
			chance = explain.Percent(step.Chances[0])
		} else {
			from = max(from, step.Room)
		}
		if step.First.Months > 0 {
			months = tenths(step.First.Months)
		}
		level = max(level, from, step.Room)
		table.Rows = append(table.Rows, Row{Cells: []string{step.What, strconv.Itoa(from), months, dashed(step.First.Gold), chance}})
	}
	return table
}

// StudyCosts tabulates the least and the expected cost of a plan.
func StudyCosts(plan odds.StudyPlan) Table {
	row := func(name string, e odds.Effort) Row {
		return Row{Total: true, Cells: []string{name, tenths(e.Months), rounded(e.Gold), strconv.Itoa(plan.Slots), tenths(e.Levels)}}
	}
	return Table{
		Columns: append([]Column{{Title: "In all"}}, figures("Months", "Gold", "Slots", "Levels")...),
		Rows:    []Row{row("At the least", plan.Least), row("Expected", plan.Expected)},
	}
}

// StudyOutlook says how likely a plan is to go smoothly, and by when it should be done.
func StudyOutlook(plan odds.StudyPlan) string {
	switch {
	case plan.Finish == 0:
		return "The dice give it no chance."
	case plan.Smooth == 1:
		return "Nothing is left to the dice."
	}
	text := fmt.Sprintf("The chance of needing no more than the least is %s.", explain.Percent(plan.Smooth))
	for gained, chance := range plan.ByLevel {
		if chance >= 0.9 {
			return text + fmt.Sprintf(" The chance of mastery by level %d is %s.", plan.Level+gained, explain.Percent(chance))
		}
	}
	return text + fmt.Sprintf(" The chance of ever getting there is %s.", explain.Percent(plan.Finish))
}

// StudyAssumptions is what every plan takes for granted.
const StudyAssumptions = "A failed check is tried again at the next level, and a failed course is paid for again. " +
	"Months are those of study alone, and gold leaves out later years' dues."
