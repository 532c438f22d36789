package school

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Path is the shortest way from where a pupil stands to mastery of a subject.
type Path struct {
	Steps []Step
	Level int
	// MaxLevel is the highest level that the pupil can reach.
	MaxLevel int
	// Needs are what the path takes for granted, each a sentence.
	Needs []string
}

// Step is one thing on a path. A failed check is tried again a level later.
type Step struct {
	// What is the step in a few words.
	What string
	// First is the cost of the first try, which may be under way, and Again that of each later one.
	First, Again Cost
	// Chances has the chance of each try in turn; the last holds for all after it.
	Chances []float64
	// FirstTryLevel is the least level for the first try.
	FirstTryLevel int
	// SlotLevel is the least level with a slot for the subject.
	SlotLevel int
	// LevelsToWait is the levels that pass between starting and the first try.
	LevelsToWait int
	// Parallel marks tries that need not wait for the steps before.
	Parallel bool
	// TakesSlot marks a step that spends a proficiency slot.
	TakesSlot bool
}

// Cost is time and money.
type Cost struct {
	Months float64
	Gold   int
}

// planner walks a copy of a pupil along a path, as if every check succeeded.
type planner struct {
	*Pupil
	original *Pupil
	path     Path
}

// PathTo plans the way to a subject: any school to join, the passes that it
// stands on, and the levels that slots and chambers wait for.
func (p *Pupil) PathTo(s Subject) (Path, error) {
	if p.Knows(s.Name) {
		return Path{}, entity.Refuse(ErrAlreadyDone, "%s already knows %s", p.Sheet.Name, s.Name)
	}
	if err := p.checkActive(); err != nil {
		return Path{}, err
	}
	pl := &planner{Pupil: p.copy(), original: p, path: Path{Level: p.Sheet.EffectiveLevel(), MaxLevel: roster.MaxLevel}}
	if p.CheckCanLevelUp() != nil {
		pl.path.MaxLevel = pl.path.Level
	}
	if s.Kind == Pass {
		pl.joinIfNeeded(s)
	}
	if s.Kind == Style && !p.CanStartWith(Style) {
		pl.assume("a tutor who knows " + s.Name + " must be found")
	}
	if err := pl.addStepsTo(s); err != nil {
		return Path{}, err
	}
	if course := p.Course(); course != nil && s.Kind != Style && !pl.Knows(course.Name) {
		until := p.Calendar.Format(course.Due)
		pl.assume(fmt.Sprintf("the course in %s, which runs until %s, must be paused or waited out", course.Name, until))
	}
	return pl.path, nil
}

func (pl *planner) assume(what string) { pl.path.Needs = append(pl.path.Needs, explain.Sentence(what)) }

// notBegun reports whether the real pupil has no study of a subject, or only a failed one.
func (pl *planner) notBegun(name string) bool {
	study := pl.original.Study(name)
	return study == nil || study.State == Locked
}

// joinIfNeeded adds the step of joining a pass's school, for a pupil who has no school and is not already at work on it.
func (pl *planner) joinIfNeeded(pass Subject) {
	_, refusals, _ := pl.chooseSword("")
	underway := !pl.notBegun(pass.Name) && len(pl.ladderRefusals(pass.Tier)) == 0
	if school, err := pl.Rules.Fencing.School(pass.School); err == nil && pl.School == "" && !underway {
		refusals = append(refusals, pl.JoinRefusals(school)...)
		pl.School, pl.Rank = pass.School, Member
		dues := Cost{Gold: pl.Terms(pass.School).Dues}
		pl.path.Steps = append(pl.path.Steps, Step{What: "Join " + pass.School, First: dues, Chances: []float64{1}})
	}
	for _, refusal := range refusals {
		pl.assume(refusal.Why)
	}
}

// addStepsTo adds the steps to a subject, those to the passes below it first.
func (pl *planner) addStepsTo(s Subject) error {
	for s.Kind == Pass && len(pl.ladderRefusals(s.Tier)) > 0 {
		rung, found := pl.nearestPass(s.Tier - 1)
		if !found {
			return fmt.Errorf("%w; %s has none left to teach, so one must be stolen", pl.ladderRefusals(s.Tier), pl.School)
		}
		if err := pl.addStepsTo(rung); err != nil {
			return err
		}
	}
	step := pl.stepFor(s)
	if s.Kind == Technique && pl.notBegun(s.Name) {
		if !pl.chamberEverOpens(s.Tier) {
			return pl.chamberRefusals(s.Tier)
		}
		if err := pl.gainLevelsWhile(func() Refusals { return pl.chamberRefusals(s.Tier) }); err != nil {
			return err
		}
		step.FirstTryLevel = max(step.FirstTryLevel, pl.Sheet.EffectiveLevel())
	}
	lackOfRoom := func() Refusals {
		// A pass that was only waiting may take its slot by itself.
		if pl.Knows(s.Name) {
			return nil
		}
		return pl.roomRefusals(s)
	}
	if err := pl.gainLevelsWhile(lackOfRoom); err != nil {
		return err
	}
	// A new course needs its slot before it can begin; a theft does not.
	if step.LevelsToWait == 0 && pl.notBegun(s.Name) {
		step.FirstTryLevel = max(step.FirstTryLevel, pl.Sheet.EffectiveLevel())
	}
	step.SlotLevel = pl.Sheet.EffectiveLevel()
	step.TakesSlot = s.Kind != Technique
	pl.path.Steps = append(pl.path.Steps, step)
	if !pl.Knows(s.Name) {
		pl.setMastered(s, fromStart, "")
		pl.UpdateStudies()
	}
	return nil
}

// gainLevelsWhile gains levels until no refusal is left, or no level.
func (pl *planner) gainLevelsWhile(refusals func() Refusals) error {
	for len(refusals()) > 0 {
		if pl.CheckCanLevelUp() != nil {
			return refusals()
		}
		pl.Sheet.GainLevel(pl.Rules.Characters)
		pl.UpdateStudies()
	}
	return nil
}

// nearestPass picks the pass of a tier that is nearest to being mastered.
func (pl *planner) nearestPass(tier int) (Subject, bool) {
	// The blank state is that of a pass never touched.
	nearestFirst := []State{AwaitingSlot, Training, "", Locked, Practising}
	distance := func(pass rules.Pass) int {
		study := cmp.Or(pl.original.Study(pass.Name), &Study{})
		return slices.Index(nearestFirst, study.State)
	}
	open := slices.DeleteFunc(slices.Clone(pl.Rules.Fencing.Passes), func(pass rules.Pass) bool {
		return pass.Tier != tier || pl.Knows(pass.Name) || pass.School != pl.School && pl.notBegun(pass.Name)
	})
	if len(open) == 0 {
		return Subject{}, false
	}
	nearest := slices.MinFunc(open, func(a, b rules.Pass) int { return distance(a) - distance(b) })
	return passSubject(pl.Rules, nearest), true
}

// stepFor says how a subject is tried for, from where the pupil stands with it today.
func (pl *planner) stepFor(s Subject) Step {
	course := Cost{float64(pl.Months(s)), pl.Fee(s)}
	sure := []float64{1}
	study := cmp.Or(pl.original.Study(s.Name), &Study{})
	step := Step{What: "Study " + s.Name, First: course, Again: course, Chances: []float64{pl.Exam(s).chance()}}
	if study.IsCourse() {
		step.What = "Finish " + s.Name
		daysLeft := max(study.Days-study.DaysDone(pl.Today), 0)
		step.First = Cost{Months: float64(study.Months*daysLeft) / float64(max(study.Days, 1))}
	}
	firstTry := 0
	if study.State == Locked || study.State == Practising {
		firstTry = study.Level + 1
	}
	switch {
	case s.Kind == Style:
		return Step{What: "Learn " + s.Name, Chances: sure}
	case study.State == AwaitingSlot:
		return Step{What: "Find room for " + s.Name, Chances: sure}
	case study.State == Lapsed || study.State == Retraining:
		return Step{What: "Retrain " + s.Name, First: step.First, Chances: sure}
	case study.State == Practising:
		chances := pl.stolenPassChances(*study)
		return Step{What: "Practise the stolen " + s.Name, Chances: chances, FirstTryLevel: firstTry, Parallel: true}
	case study.IsCourse():
	case s.Kind == Pass && s.School != pl.School:
		pl.assume(fmt.Sprintf("%s must see %s used and understand it, on %s",
			pl.Sheet.Name, s.Name, abilityCheck("INT", pl.Sheet.Int)))
		// It can be understood only once it has a place on the ladder.
		return Step{What: "Steal " + s.Name, Chances: pl.stolenPassChances(Study{}), LevelsToWait: 1, FirstTryLevel: firstTry}
	case pl.MayStartOutKnowing(s):
		return Step{What: "Start out knowing " + s.Name, Chances: sure}
	}
	step.FirstTryLevel = firstTry
	return step
}

// stolenPassChances lists the chance of each check in turn, until the penalty is gone.
func (pl *planner) stolenPassChances(study Study) (chances []float64) {
	penaltyLeft := max(-pl.Rules.Fencing.TheftPenalty-study.Failures, 0)
	for range 1 + min(penaltyLeft, roster.MaxLevel) {
		chances = append(chances, pl.stolenPassCheck(&study).chance())
		study.Failures++
	}
	return chances
}
