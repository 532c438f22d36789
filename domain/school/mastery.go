package school

import (
	"cmp"
	"slices"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// roomRefusals lists what the pupil lacks to hold one more subject: a slot and, for a pass, a place on the ladder.
func (p *Pupil) roomRefusals(s Subject) Refusals {
	switch s.Kind {
	case Pass:
		return append(p.ladderRefusals(s.Tier), p.slotRefusals()...)
	case Style:
		return p.slotRefusals()
	}
	return nil
}

// setMastered records a subject as known outright.
func (p *Pupil) setMastered(s Subject, source Source, weapon string) *Study {
	if s.Kind != Technique {
		p.ensureFreeSlot()
	}
	study := p.putStudy(s, Study{State: Mastered, Source: source, Level: p.Sheet.EffectiveLevel()})
	if s.Kind == Pass {
		study.Weapon = weapon
	}
	return study
}

// masterOrWait follows a successful check: the subject is mastered, or waits for room.
func (p *Pupil) masterOrWait(study *Study) {
	study.State = AwaitingSlot
	if refusals := p.roomRefusals(p.SubjectOf(study)); len(refusals) > 0 {
		p.logLearning(fact(chronicle.MustWait, study.Name).Labelled(chronicle.Reason, explain.Capital(refusals.Error())))
	}
	p.UpdateStudies()
}

// UpdateStudies applies whatever follows from the sheet with no roll: locks lift at a
// new level, waiting passes take any room, only the active keep training, and those who are back resume.
func (p *Pupil) UpdateStudies() {
	for _, s := range slices.Clone(p.Studies) {
		if s.State == Locked && p.Sheet.EffectiveLevel() > s.Level {
			p.removeStudy(s.Name)
			p.logLearning(fact(chronicle.MayRetry, s.Name))
		}
	}
	hasRoom := func(s Study) bool { return s.State == AwaitingSlot && len(p.roomRefusals(p.SubjectOf(&s))) == 0 }
	for slices.ContainsFunc(p.Studies, hasRoom) {
		study := &p.Studies[slices.IndexFunc(p.Studies, hasRoom)]
		study.State = Mastered
		study.Level = p.Sheet.EffectiveLevel()
		p.logLearning(fact(chronicle.Mastered, study.Name))
	}
	if p.Sheet.Status != roster.Active {
		p.pauseAnyCourse()
	}
	p.resumeInterrupted()
}

// recordKnown records something already known. It waives time, fee, roll, school and
// level, but not the slot or the ladder.
func (p *Pupil) recordKnown(s Subject, r Request) error {
	if s.Name == "" {
		return entity.Refuse(entity.ErrNoName, "name the pass, technique or style")
	}
	if p.Knows(s.Name) {
		return entity.Refuse(ErrAlreadyDone, "%s already knows %s", p.Sheet.Name, s.Name)
	}
	if err := p.checkLearnedEarlier(r); err != nil {
		return err
	}
	weapon, _, err := p.chooseSword(r.Weapon)
	if err != nil {
		return err
	}
	if study := p.Study(s.Name); study != nil && r.Weapon == "" {
		weapon = cmp.Or(study.Weapon, weapon)
	}
	if w, _ := p.Rules.Weapons.Find(weapon); s.Kind == Pass && !w.OneHandedSword() {
		return entity.Refuse(ErrNotApplicable, notASword, explain.WithArticle(weapon))
	}
	if err := p.enforce(p.roomRefusals(s), r.Overrule); err != nil {
		return err
	}
	study := p.setMastered(s, fromRecord, weapon)
	if r.Level != nil {
		study.Level = *r.Level
	}
	if r.On == nil {
		p.logLearning(fact(chronicle.AlreadyKnew, s.Name))
		return nil
	}
	p.logLearning(fact(chronicle.Mastered, s.Name))
	p.Logged[len(p.Logged)-1].Day = *r.On
	return nil
}

// checkLearnedEarlier refuses a day or a level of learning that is still to come.
func (p *Pupil) checkLearnedEarlier(r Request) error {
	if r.On != nil && *r.On > p.Today {
		return entity.Refuse(entity.ErrOutOfRange, "%s is still to come: today is %s", p.Calendar.Format(*r.On), p.Calendar.Format(p.Today))
	}
	if r.Level == nil {
		return nil
	}
	return entity.CheckRange("the level at which it was learned", *r.Level, 0, p.Sheet.EffectiveLevel())
}

// LevelOn is the pupil's level at the end of an earlier day, by their entries in the chronicle.
func (p *Pupil) LevelOn(day calendar.Day, entries []*chronicle.Entry) int {
	level := p.Sheet.EffectiveLevel()
	// The levels of several classes do not say which was the highest.
	if p.Sheet.IsMultiClass() {
		return level
	}
	for _, e := range entries {
		if e.Day > day && len(e.Events) > 0 && e.Events[0].Kind == chronicle.ReachedLevel {
			level = min(level, e.Events[0].Figures[chronicle.Level]-1)
		}
	}
	return level
}

// CanStartWith reports whether the pupil has yet to take a free first subject of a
// kind: the pass of one who entered play as a full member, a monk's technique, or the style of their homeland.
func (p *Pupil) CanStartWith(kind Kind) bool {
	// A monk has the first technique by right, whatever else has been studied since.
	taken := func(s Study) bool {
		return s.Kind == kind && (kind != Technique || s.Source == fromStart || s.Source == fromRecord)
	}
	if slices.ContainsFunc(p.Studies, taken) {
		return false
	}
	switch kind {
	case Pass:
		return p.FirstPassFree && p.Rank != Novice
	case Technique:
		return p.Sheet.HasClass(p.Rules.KungFu.Monk) && p.Sheet.EffectiveLevel() > 0
	}
	return kind == Style
}

// MayStartOutKnowing reports whether a pass or technique could be the pupil's free first one.
func (p *Pupil) MayStartOutKnowing(s Subject) bool {
	taught := s.Kind == Technique || s.Kind == Pass && s.School == p.School
	return taught && s.Tier == 1 && p.CanStartWith(s.Kind) && p.Study(s.Name) == nil
}

// takeStartingSubject takes the one pass or technique that a character may begin play with.
func (p *Pupil) takeStartingSubject(s Subject, r Request, t *ask.Transcript) (err error) {
	if s.Name == "" && p.CanStartWith(Technique) && !p.CanStartWith(Pass) {
		return entity.Refuse(entity.ErrNoName, "name the technique of the first chamber that %s starts with", p.Sheet.Name)
	}
	var refusals Refusals
	if s.Kind == Technique {
		refusals.addIf(!p.CanStartWith(Technique), "No first technique", "only a kung-fu monk with no technique yet starts with one")
		refusals.addIf(s.Tier > 1, "First chamber only", "a monk's first technique is of the first chamber")
	} else {
		refusals = p.startingPassRefusals()
	}
	if r.SpendSlots && s.Kind != Technique {
		p.spendSlotOnSword(r.Weapon)
	}
	othersRolls := len(t.Answers())
	if s.Name == "" {
		r.Tier = 1
		s, err = p.rollMastersPick(r, refusals, t)
		if err != nil {
			return err
		}
	}
	weapon, noSword, err := p.chooseSword(r.Weapon)
	if s.Kind == Pass {
		refusals = slices.Concat(refusals, p.membershipRefusals(s.School), noSword, p.roomRefusals(s))
	}
	if s.Kind == Style {
		return entity.Refuse(ErrNotApplicable, "a style comes from a homeland or a tutor")
	}
	if err := entity.FirstError(err, p.checkNotBegun(s)); err != nil {
		return err
	}
	if err := p.enforce(refusals, r.Overrule); err != nil {
		return err
	}
	p.setMastered(s, fromStart, weapon)
	p.logLearning(fact(chronicle.StartedWith, s.Name), t.Answers()[othersRolls:]...)
	return nil
}

// startingPassRefusals refuses a free pass to all but those who enter play as full members. On the campaign's
// first day that is any full member, though the pass is proposed only to one who was entered as a veteran.
func (p *Pupil) startingPassRefusals() Refusals {
	switch {
	case p.School == "" || p.Rank == Novice || p.hasStudied(Pass):
		return refuse("No starting pass", "only a full member of a school with no pass yet starts with one")
	case !p.FirstPassFree && p.Today > 0:
		return refuse("Joined in play", "a first pass is free only on entering play as a full member, and %s is past that", p.Sheet.Name)
	}
	return nil
}

// learnStyle teaches a style at once, for a slot. Only the first, that of the pupil's homeland, needs no tutor.
func (p *Pupil) learnStyle(s Subject, r Request, tutor *Pupil) error {
	if err := p.checkNotBegun(s); err != nil {
		return err
	}
	refusals := p.slotRefusals()
	name := entity.Tidy(r.TeacherName)
	if tutor != nil {
		name = tutor.Sheet.Name
		refusals = append(refusals, tutor.teachingRefusals(s)...)
	}
	source := FromTeacher
	kind := chronicle.LearnedFromTutor
	if name == "" {
		source = FromHomeland
		kind = chronicle.LearnedAtHome
		refusals.addIf(!p.CanStartWith(Style), "Needs a tutor",
			"only the first style comes from the homeland: name a tutor who knows %s", s.Name)
	}
	if err := p.enforce(refusals, r.Overrule); err != nil {
		return err
	}
	p.setMastered(s, source, "").Teacher = name
	p.logLearning(taughtBy(fact(kind, s.Name), tutor, name))
	return nil
}

// strikeOut strikes a study out, unless other passes stand on it. Giving up
// retraining leaves the technique lapsed.
func (p *Pupil) strikeOut(s Subject, r Request) error {
	study := p.Study(s.Name)
	if study == nil {
		return entity.Refuse(ErrNotApplicable, "%s has no such study", p.Sheet.Name)
	}
	var refusals Refusals
	if f := p.Rules.Fencing; s.Kind == Pass && study.State == Mastered && s.Tier < len(f.Tiers) {
		above := p.countMastered(s.Tier + 1)
		left := p.countMastered(s.Tier) - 1
		needed := above > 0 && left < max(above, f.MasteredBelow)
		refusals.addIf(needed, "Others stand on it", "%s stand on %s: strike one of those out first", f.Tier(s.Tier+1).Plural, s.Name)
	}
	if err := p.enforce(append(refusals, p.lockRefusals(s)...), r.Overrule); err != nil {
		return err
	}
	p.logLearning(fact(chronicle.GaveUp, s.Name))
	if study.State == Retraining {
		study.State = Lapsed
		study.DaysLeft = 0
		study.Interrupted = false
	} else {
		p.removeStudy(s.Name)
	}
	return nil
}
