package school

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Path is the shortest way from where a pupil stands to mastery of a subject.
type Path struct {
	Steps []Step
	// Level is the pupil's now, and Top the highest that they can reach.
	Level, Top int
	// Needs are what the path takes for granted, each a sentence.
	Needs []string
}

// Step is one thing on a path. A failed check is tried again a level later.
type Step struct {
	// What is the step in a few words.
	What string
	// First is the cost of the first try, which may be under way, and Again that of each later one.
	First, Again Outlay
	// Chances has that of each try in turn; the last holds for all after it.
	Chances []float64
	// From is the least level for the first try, and Room the least with a slot for it.
	From, Room int
	// Wait is the levels that pass between starting and the first try.
	Wait int
	// Meanwhile marks tries that need not wait for the steps before.
	Meanwhile bool
	Slot      bool
}

// Outlay is time and money.
type Outlay struct {
	Months float64
	Gold   int
}

// planner walks a copy of a pupil along a path, making every check.
type planner struct {
	*Pupil
	now  *Pupil
	path Path
}

// PathTo plans the way to a subject: any school to join, the passes that it
// stands on, and the levels that slots and chambers wait for.
func (p *Pupil) PathTo(s Subject) (Path, error) {
	if p.Knows(s.Name) {
		return Path{}, fmt.Errorf("%s already knows %s", p.Sheet.Name, s.Name)
	}
	walker := *p
	walker.Sheet, walker.Student, walker.Studies, walker.Logged = p.Sheet.Clone(), p.clone(), slices.Clone(p.Studies), nil
	pl := &planner{Pupil: &walker, now: p, path: Path{Level: p.Sheet.Rank(), Top: roster.MaxLevel}}
	if p.LevelBar() != nil {
		pl.path.Top = pl.path.Level
	}
	if s.Kind == Pass {
		pl.enterSchool(s)
	}
	if s.Kind == Style && !p.Owed(Style) {
		pl.need("a tutor who knows " + s.Name + " must be found")
	}
	if err := cmp.Or(p.active(), pl.reach(s)); err != nil {
		return Path{}, err
	}
	if course := p.Course(); course != nil && s.Kind != Style && !pl.Knows(course.Name) {
		pl.need(fmt.Sprintf("the course in %s, which runs until %s, must be paused or waited out", course.Name, p.Calendar.Format(course.Due)))
	}
	return pl.path, nil
}

func (pl *planner) need(what string) { pl.path.Needs = append(pl.path.Needs, explain.Sentence(what)) }

func (pl *planner) enterSchool(s Subject) {
	_, bars, _ := pl.sword("")
	study := pl.Study(s.Name)
	underway := study != nil && study.State != Locked && len(pl.ladderBars(s.Rank)) == 0
	if school, err := pl.Rules.Fencing.School(s.School); err == nil && pl.School == "" && !underway {
		bars = append(bars, pl.JoinBars(school)...)
		pl.School, pl.Rank = s.School, Member
		pl.path.Steps = append(pl.path.Steps, Step{What: "Join " + s.School, First: Outlay{Gold: pl.Terms(s.School).Dues}, Chances: []float64{1}})
	}
	for _, bar := range bars {
		pl.need(bar.Why)
	}
}

// reach adds the steps to a subject, those to the passes below it first.
func (pl *planner) reach(s Subject) error {
	for s.Kind == Pass && len(pl.ladderBars(s.Rank)) > 0 {
		rung, found := pl.rung(s.Rank - 1)
		if !found {
			return fmt.Errorf("%w; %s has none left to teach, so one must be stolen", pl.ladderBars(s.Rank), pl.School)
		}
		if err := pl.reach(rung); err != nil {
			return err
		}
	}
	step := pl.step(s)
	if study := pl.now.Study(s.Name); s.Kind == Technique && (study == nil || study.State == Locked) {
		if _, ever := pl.chambers().Reaches(s.Rank); !ever {
			return pl.chamberBars(s.Rank)
		}
		if err := pl.rise(func() Refusals { return pl.chamberBars(s.Rank) }); err != nil {
			return err
		}
		step.From = max(step.From, pl.Sheet.Rank())
	}
	// A pass that was only waiting may take its slot by itself.
	if err := pl.rise(func() Refusals {
		if pl.Knows(s.Name) {
			return nil
		}
		return pl.roomBars(s)
	}); err != nil {
		return err
	}
	// A new course needs its slot before it can begin; a theft does not.
	if study := pl.now.Study(s.Name); step.Wait == 0 && (study == nil || study.State == Locked) {
		step.From = max(step.From, pl.Sheet.Rank())
	}
	step.Room, step.Slot = pl.Sheet.Rank(), s.Kind != Technique
	pl.path.Steps = append(pl.path.Steps, step)
	if !pl.Knows(s.Name) {
		pl.master(s, fromStart, "")
		pl.Settle()
	}
	return nil
}

// rise gains levels until nothing bars the way.
func (pl *planner) rise(bars func() Refusals) error {
	for len(bars()) > 0 {
		if pl.LevelBar() != nil {
			return bars()
		}
		pl.Sheet.Level++
		pl.Settle()
	}
	return nil
}

// rung picks the pass of a tier that is nearest to being mastered.
func (pl *planner) rung(tier int) (Subject, bool) {
	distance := func(pass rules.Pass) int {
		if study := pl.now.Study(pass.Name); study != nil {
			return map[State]int{AwaitingSlot: 0, Training: 1, Locked: 3, Practising: 4}[study.State]
		}
		return 2
	}
	open := slices.DeleteFunc(slices.Clone(pl.Rules.Fencing.Passes), func(pass rules.Pass) bool {
		study := pl.now.Study(pass.Name)
		return pass.Tier != tier || pl.Knows(pass.Name) || pass.School != pl.School && (study == nil || study.State == Locked)
	})
	if len(open) == 0 {
		return Subject{}, false
	}
	return passSubject(pl.Rules, slices.MinFunc(open, func(a, b rules.Pass) int { return distance(a) - distance(b) })), true
}

// step says how a subject is tried for, from where the pupil stands with it today.
func (pl *planner) step(s Subject) Step {
	course := Outlay{float64(pl.Months(s)), pl.Fee(s)}
	sure, study := []float64{1}, cmp.Or(pl.now.Study(s.Name), &Study{})
	step := Step{What: "Study " + s.Name, First: course, Again: course, Chances: []float64{pl.Exam(s).chance()}}
	if study.IsCourse() {
		step.What = "Finish " + s.Name
		step.First = Outlay{Months: float64(study.Months*max(study.Days-study.DaysDone(pl.Today), 0)) / float64(max(study.Days, 1))}
	}
	switch {
	case s.Kind == Style:
		return Step{What: "Learn " + s.Name, Chances: sure}
	case study.State == AwaitingSlot:
		return Step{What: "Find room for " + s.Name, Chances: sure}
	case study.State == Lapsed || study.State == Retraining:
		return Step{What: "Retrain " + s.Name, First: step.First, Chances: sure}
	case study.State == Practising:
		return pl.theft("Practise the stolen "+s.Name, *study)
	case study.IsCourse():
	case s.Kind == Pass && s.School != pl.School:
		pl.need(fmt.Sprintf("%s must see %s used and understand it, on %s", pl.Sheet.Name, s.Name, abilityCheck("INT", pl.Sheet.Int)))
		// It can be understood only once it has a place on the ladder.
		step = pl.theft("Steal "+s.Name, Study{})
		step.Meanwhile, step.From, step.Wait = false, 0, 1
	case s.Rank == 1 && pl.Owed(s.Kind):
		return Step{What: "Start out knowing " + s.Name, Chances: sure}
	}
	if study.State == Locked {
		step.From = study.Level + 1
	}
	return step
}

// theft is a check at each level after the study's last, growing easier until the penalty is gone.
func (pl *planner) theft(what string, study Study) Step {
	step := Step{What: what, From: study.Level + 1, Meanwhile: true}
	for range 1 + min(max(-pl.Rules.Fencing.TheftPenalty-study.Failures, 0), roster.MaxLevel) {
		step.Chances = append(step.Chances, pl.theftCheck(&study).chance())
		study.Failures++
	}
	return step
}
