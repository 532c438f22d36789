package school

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// highestChamber is the highest chamber that any of the pupil's classes opens.
func (p *Pupil) highestChamber() int {
	highest := 0
	for _, class := range p.kungFuClasses() {
		highest = max(highest, p.Rules.KungFu.Chambers(class.Class).At(class.Level))
	}
	return highest
}

// kungFuClasses lists the pupil's classes that can learn kung-fu.
func (p *Pupil) kungFuClasses() []roster.ClassLevel {
	if p.Sheet.Kind == roster.Monster {
		return nil
	}
	cannotLearn := func(class roster.ClassLevel) bool { return p.Rules.KungFu.Chambers(class.Class) == nil }
	return slices.DeleteFunc(p.Sheet.Classes(p.Rules.Characters), cannotLearn)
}

// chamberEverOpens reports whether any of the pupil's classes opens a chamber, at some level.
func (p *Pupil) chamberEverOpens(chamber int) bool {
	return slices.ContainsFunc(p.kungFuClasses(), func(class roster.ClassLevel) bool {
		_, ever := p.Rules.KungFu.Chambers(class.Class).FirstReaching(chamber)
		return ever
	})
}

// DoesKungFu reports whether the pupil has to do with kung-fu: a monk, or anyone who has taken up a technique.
// Where OSRIC is played without South Seas it is all that there is to learn, and concerns everyone.
func (p *Pupil) DoesKungFu() bool {
	drawnToIt := p.Sheet.HasClass(p.Rules.KungFu.Monk) || !p.Games.Plays(combat.SouthSeas)
	return p.hasStudied(Technique) || drawnToIt && p.Games.Plays(combat.OSRIC)
}

func (p *Pupil) chamberRefusals(chamber int) Refusals {
	if chamber <= p.highestChamber() {
		return nil
	}
	if len(p.kungFuClasses()) == 0 {
		class := explain.WithArticle(explain.Lower(cmp.Or(p.Sheet.ClassName(p.Rules.Characters), "monster")))
		return refuse("Not for this class", "kung-fu is for monks and fighters, and %s is %s", p.Sheet.Name, class)
	}
	opensAt := func(class roster.ClassLevel) (int, bool) {
		return p.Rules.KungFu.Chambers(class.Class).FirstReaching(chamber)
	}
	nearest := p.Sheet.BestClass(p.Rules.Characters, func(class roster.ClassLevel) int {
		if level, ever := opensAt(class); ever {
			return class.Level - level
		}
		return math.MinInt
	})
	if level, ever := opensAt(nearest); ever {
		return refuse(fmt.Sprintf("From level %d", level),
			"chamber %d opens to %s at level %d, and %s is level %d", chamber, nearest.WithArticle(), level, p.Sheet.Name, nearest.Level)
	}
	return refuse("Monks only", "chamber %d is open only to a kung-fu monk", chamber)
}

// PracticeMinutes is the minutes a day that the pupil's techniques take.
func (p *Pupil) PracticeMinutes() explain.Sum {
	var minutes explain.Sum
	for _, s := range p.StudiesIn(Technique, Mastered) {
		minutes = minutes.Add(s.Name, p.SubjectOf(&s).Tier*p.Rules.KungFu.MinutesAChamber)
	}
	return minutes
}

func (p *Pupil) lapseTechnique(s Subject) error {
	switch {
	case s.Kind != Technique:
		return entity.Refuse(ErrNotApplicable, "only a kung-fu technique lapses for want of practice")
	case !p.Knows(s.Name):
		return entity.Refuse(ErrNotApplicable, "%s has no mastery of %s to lose", p.Sheet.Name, s.Name)
	}
	p.Study(s.Name).State = Lapsed
	p.logLearning(fact(chronicle.Lapsed, s.Name).With(chronicle.Months, p.Months(s)))
	return nil
}
