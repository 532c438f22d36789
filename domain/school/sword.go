package school

import (
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
)

// Swords lists the one-handed swords that the pupil is proficient with, the wielded one first.
func (p *Pupil) Swords() []string {
	var swords []string
	for _, name := range p.Sheet.Arms.Proficient {
		if w, err := p.Rules.Weapons.Find(name); err != nil || !w.OneHandedSword() {
			continue
		}
		if name == p.Sheet.Arms.Weapon {
			swords = append([]string{name}, swords...)
		} else {
			swords = append(swords, name)
		}
	}
	return swords
}

// chooseSword settles which weapon a pass is learned on: the one named, or else the
// first that the pupil is proficient with, or else one that they merely wield.
func (p *Pupil) chooseSword(named string) (string, Refusals, error) {
	if swords := p.Swords(); named == "" && len(swords) > 0 {
		return swords[0], nil, nil
	}
	if held, _ := p.Rules.Weapons.Find(p.Sheet.Arms.Weapon); named == "" && held.OneHandedSword() {
		named = held.Name
	}
	if named == "" {
		noSword := refuse("Needs a sword", "%s is proficient with no one-handed sword, which takes a free slot", p.Sheet.Name)
		return "rapier", noSword, nil
	}
	w, err := p.Rules.Weapons.Find(named)
	var refusals Refusals
	refusals.addIf(!w.OneHandedSword(), "Needs a sword", notASword, explain.WithArticle(w.Name))
	refusals.addIf(!p.Sheet.Arms.ProficientWith(w), "Not proficient",
		"%s is not proficient with the %s: add it on the Roster tab", p.Sheet.Name, w.Name)
	return w.Name, refusals, err
}

const notASword = "passes are made with a one-handed sword, and %s is not one"

func (p *Pupil) openToAnySword(s Subject, r Request) error {
	study := p.Study(s.Name)
	switch {
	case s.Kind != Pass || !p.Knows(s.Name):
		return entity.Refuse(ErrNotApplicable, "only a mastered pass can be opened to any sword")
	case study.AnySword:
		return entity.Refuse(ErrAlreadyDone, "%s can already make %s with any sword", p.Sheet.Name, s.Name)
	}
	if err := p.enforce(p.slotRefusals(), r.Overrule); err != nil {
		return err
	}
	p.ensureFreeSlot()
	study.AnySword = true
	p.logLearning(fact(chronicle.OpenedToAnySword, s.Name))
	return nil
}
