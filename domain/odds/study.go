package odds

import "muster/domain/school"

// Effort is what it takes to follow a path of study.
type Effort struct {
	Months, Gold float64
	// Levels is how many must be gained on the way.
	Levels float64
}

// StudyPlan is a path with what it will cost.
type StudyPlan struct {
	school.Path
	// Least is the cost if every check is made at the first try that can succeed. Expected is the mean cost.
	Least, Expected Effort
	// ChanceOfLeast is the chance of paying no more than the least.
	ChanceOfLeast float64
	// Slots are the same however the dice fall.
	Slots int
	// ChanceToFinish is the chance of getting there before the levels run out.
	ChanceToFinish float64
	// ByLevel has the chance of having finished by each level, from the present one.
	ByLevel []float64
}

// PlanStudy works out a path exactly, as the chance of standing at each level after each step.
func PlanStudy(path school.Path) StudyPlan {
	plan := StudyPlan{Path: path, ChanceOfLeast: 1}
	soonest := path.Level
	levels := make([]float64, path.MaxLevel+1)
	levels[path.Level] = 1
	for _, step := range path.Steps {
		if step.TakesSlot {
			plan.Slots++
		}
		next := make([]float64, len(levels))
		for level, chance := range levels {
			for try, at := 0, firstTry(step, level); at <= path.MaxLevel && chance > 0; try, at = try+1, at+1 {
				plan.Expected.spend(step, try, chance)
				next[max(at, level, step.SlotLevel)] += chance * chanceOf(step, try)
				chance *= 1 - chanceOf(step, try)
			}
		}
		levels = next
		try := 0
		for ; try < len(step.Chances)-1 && step.Chances[try] == 0; try++ {
			plan.Least.spend(step, try, 1)
		}
		plan.Least.spend(step, try, 1)
		plan.ChanceOfLeast *= step.Chances[try]
		soonest = max(firstTry(step, soonest)+try, soonest, step.SlotLevel)
	}
	for gained, chance := range levels[path.Level:] {
		plan.ChanceToFinish += chance
		plan.Expected.Levels += chance * float64(gained)
		plan.ByLevel = append(plan.ByLevel, snapChance(plan.ChanceToFinish))
	}
	plan.ChanceToFinish = snapChance(plan.ChanceToFinish)
	if plan.ChanceToFinish > 0 {
		plan.Expected.Levels /= plan.ChanceToFinish
	}
	plan.Least.Levels = float64(soonest - path.Level)
	return plan
}

func firstTry(step school.Step, level int) int {
	if step.Parallel {
		return step.FirstTryLevel
	}
	return max(level, step.FirstTryLevel) + step.LevelsToWait
}

func chanceOf(step school.Step, try int) float64 { return step.Chances[min(try, len(step.Chances)-1)] }

func (e *Effort) spend(step school.Step, try int, chance float64) {
	outlay := step.Again
	if try == 0 {
		outlay = step.First
	}
	e.Months += chance * outlay.Months
	e.Gold += chance * float64(outlay.Gold)
}
