package school

import (
	"cmp"
	"fmt"

	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

func (p *Pupil) highestChamber() int {
	if table := p.chambersByLevel(); table != nil {
		return table.At(p.Sheet.Level)
	}
	return 0
}

func (p *Pupil) chambersByLevel() rules.Thresholds {
	if p.Sheet.Kind == roster.Monster {
		return nil
	}
	return p.Rules.KungFu.Chambers(p.Sheet.EffectiveClass(p.Rules.Characters))
}

func (p *Pupil) chamberRefusals(chamber int) Refusals {
	if chamber <= p.highestChamber() {
		return nil
	}
	class := withArticle(explain.Lower(cmp.Or(p.Sheet.ClassName(p.Rules.Characters), "monster")))
	if p.chambersByLevel() == nil {
		return refuse("Not for this class", "kung-fu is for monks and fighters, and %s is %s", p.Sheet.Name, class)
	}
	if level, ever := p.chambersByLevel().FirstReaching(chamber); ever {
		return refuse(fmt.Sprintf("From level %d", level),
			"chamber %d opens to %s at level %d, and %s is level %d", chamber, class, level, p.Sheet.Name, p.Sheet.Level)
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
