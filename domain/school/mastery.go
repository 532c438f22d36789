package school

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// roomBars stand between the pupil and having one more subject: its slot and,
// for a pass, its place on the ladder.
func (p *Pupil) roomBars(s Subject) Refusals {
	switch s.Kind {
	case Pass:
		return append(p.ladderBars(s.Rank), p.slotBars()...)
	case Style:
		return p.slotBars()
	}
	return nil
}

// takeSlot has the GM, who has overruled the lack of one, supply a slot.
func (p *Pupil) takeSlot() { p.Sheet.Arms.ExtraSlots += max(1-p.FreeSlots().Total(), 0) }

// master records a subject as known outright.
func (p *Pupil) master(s Subject, source Source, weapon string) *Study {
	if s.Kind != Technique {
		p.takeSlot()
	}
	study := p.open(s)
	*study = Study{ID: study.ID, Character: p.Character, Kind: s.Kind, Name: s.Name, State: Mastered, Source: source, Level: p.Sheet.Rank()}
	if s.Kind == Pass {
		study.Weapon = weapon
	}
	return study
}

// earn follows a successful check: the subject is mastered, or waits for room.
func (p *Pupil) earn(study *Study) {
	study.State = AwaitingSlot
	if bars := p.roomBars(p.Subject(study)); len(bars) > 0 {
		p.tell(fmt.Sprintf("must wait to master %s. %s", study.Name, explain.Sentence(bars.Error())))
	}
	p.Settle()
}

// Settle makes whatever follows from the sheet with no roll: locks lift at a
// new level, waiting passes take any room, and only the active keep training.
func (p *Pupil) Settle() {
	for _, s := range slices.Clone(p.Studies) {
		if s.State == Locked && p.Sheet.Rank() > s.Level {
			p.drop(s.Name)
			p.tell("may try " + s.Name + " again.")
		}
	}
	for {
		i := slices.IndexFunc(p.Studies, func(s Study) bool { return s.State == AwaitingSlot && len(p.roomBars(p.Subject(&s))) == 0 })
		if i < 0 {
			break
		}
		study := &p.Studies[i]
		study.State, study.Level = Mastered, p.Sheet.Rank()
		p.tell("masters " + study.Name + ".")
	}
	if p.Sheet.Status != roster.Active && p.Course() != nil {
		p.halt()
	}
}

var errNoSubject = errors.New("name the pass, technique or style")

// grant records something already known. It waives time, fee, roll, school and
// level, but not the slot or the ladder.
func (p *Pupil) grant(s Subject, r Request) error {
	if s.Name == "" {
		return errNoSubject
	}
	if p.Knows(s.Name) {
		return fmt.Errorf("%s already knows %s", p.Sheet.Name, s.Name)
	}
	weapon, _, err := p.sword(r.Weapon)
	if err != nil {
		return err
	}
	if study := p.Study(s.Name); study != nil && r.Weapon == "" {
		weapon = cmp.Or(study.Weapon, weapon)
	}
	if w, _ := p.Rules.Weapons.Find(weapon); s.Kind == Pass && !w.OneHandedSword() {
		return errors.New(notASword(weapon))
	}
	if err := p.pass(p.roomBars(s), r.Overrule); err != nil {
		return err
	}
	p.master(s, fromRecord, weapon)
	p.tell("already knows " + s.Name + ".")
	return nil
}

// Owed reports whether the pupil has yet to take a free first subject of a
// kind: a full member's pass, a monk's technique, or the style of their homeland.
func (p *Pupil) Owed(kind Kind) bool {
	// A monk has the first technique by right, whatever else has been studied since.
	taken := func(s Study) bool {
		return s.Kind == kind && (kind != Technique || s.Source == fromStart || s.Source == fromRecord)
	}
	if slices.ContainsFunc(p.Studies, taken) {
		return false
	}
	return map[Kind]bool{
		Pass: p.School != "" && p.Rank != Novice, Style: true,
		Technique: p.Sheet.Kind != roster.Monster && p.Sheet.Class == p.Rules.KungFu.Monk && p.Sheet.Level > 0,
	}[kind]
}

// start takes the one pass or technique that a character may begin play with.
func (p *Pupil) start(s Subject, r Request, t *ask.Transcript) (err error) {
	if s.Name == "" && p.Owed(Technique) && !p.Owed(Pass) {
		return errors.New("name the technique of the first chamber that " + p.Sheet.Name + " starts with")
	}
	var bars Refusals
	if s.Kind == Technique {
		bars.add(!p.Owed(Technique), "No first technique", "only a kung-fu monk with no technique yet starts with one")
		bars.add(s.Rank > 1, "First chamber only", "a monk's first technique is of the first chamber")
	} else {
		bars.add(!p.Owed(Pass), "No starting pass", "only a full member of a school with no pass yet starts with one")
	}
	if s.Name == "" {
		r.Tier = 1
		if s, err = p.masterRolls(r, bars, t); err != nil {
			return err
		}
	}
	weapon, noSword, err := p.sword(r.Weapon)
	if s.Kind == Pass {
		bars = slices.Concat(bars, p.memberBars(s.School), noSword, p.roomBars(s))
	}
	if s.Kind == Style {
		err = errors.New("a style comes from a homeland or a tutor")
	}
	if err := entity.FirstError(err, p.fresh(s)); err != nil {
		return err
	}
	if err := p.pass(bars, r.Overrule); err != nil {
		return err
	}
	p.master(s, fromStart, weapon)
	p.tell("starts out knowing "+s.Name+".", t.Answers()...)
	return nil
}

func (p *Pupil) learnStyle(s Subject, r Request, tutor *Pupil) error {
	if err := p.fresh(s); err != nil {
		return err
	}
	bars, source, name := p.slotBars(), FromTeacher, entity.Tidy(r.TeacherName)
	if tutor != nil {
		name, bars = tutor.Sheet.Name, append(bars, tutor.teachingBars(s)...)
	}
	how := " from " + name
	if name == "" {
		source, how = FromHomeland, ", as a style of their homeland"
		bars.add(!p.Owed(Style), "Needs a tutor", "only the first style comes from the homeland: name a tutor who knows "+s.Name)
	}
	if err := p.pass(bars, r.Overrule); err != nil {
		return err
	}
	p.master(s, source, "").Teacher = name
	p.tell("learns " + s.Name + how + ".")
	return nil
}

func (p *Pupil) widen(s Subject, r Request) error {
	study := p.Study(s.Name)
	switch {
	case s.Kind != Pass || !p.Knows(s.Name):
		return errors.New("only a mastered pass can be opened to any sword")
	case study.AnySword:
		return fmt.Errorf("%s can already make %s with any sword", p.Sheet.Name, s.Name)
	}
	if err := p.pass(p.slotBars(), r.Overrule); err != nil {
		return err
	}
	p.takeSlot()
	study.AnySword = true
	p.tell("spends a slot to make " + s.Name + " with any sword.")
	return nil
}

func (p *Pupil) lapse(s Subject) error {
	switch {
	case s.Kind != Technique:
		return errors.New("only a kung-fu technique lapses for want of practice")
	case !p.Knows(s.Name):
		return fmt.Errorf("%s has no mastery of %s to lose", p.Sheet.Name, s.Name)
	}
	p.Study(s.Name).State = Lapsed
	p.tell(fmt.Sprintf("lets %s lapse; retraining takes %s.", s.Name, explain.Count(p.Months(s), "month", "months")))
	return nil
}

// forget strikes a study out, unless other passes stand on it. Giving up
// retraining leaves the technique lapsed.
func (p *Pupil) forget(s Subject, r Request) error {
	study := p.Study(s.Name)
	if study == nil {
		return fmt.Errorf("%s has no such study", p.Sheet.Name)
	}
	var bars Refusals
	if f := p.Rules.Fencing; s.Kind == Pass && study.State == Mastered && s.Rank < len(f.Tiers) {
		above, left := p.mastered(s.Rank+1), p.mastered(s.Rank)-1
		bars.add(above > 0 && left < max(above, f.MasteredBelow), "Others stand on it", fmt.Sprintf("%s stand on %s: strike one of those out first", f.Tier(s.Rank+1).Plural, s.Name))
	}
	if err := p.pass(append(bars, p.lockBars(s)...), r.Overrule); err != nil {
		return err
	}
	p.tell("gives up " + s.Name + ".")
	if study.State == Retraining {
		study.State, study.Left = Lapsed, 0
	} else {
		p.drop(s.Name)
	}
	return nil
}
