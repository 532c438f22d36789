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

// DuelingSword is the sword that a pass is taken to be made with, where nothing says otherwise.
const DuelingSword = "rapier"

// UsualSword is the sword proposed for the pupil's passes: the first that they are proficient with, or else one that
// they merely wield, or else that of their class. It is empty for someone whose class uses none, and who has none.
func (p *Pupil) UsualSword() string {
	names := append(p.Swords(), p.Sheet.Arms.Weapon)
	for _, class := range p.Sheet.Classes(p.Rules.Characters) {
		names = append(names, class.FencingSword)
	}
	for _, name := range names {
		if w, exists := p.Rules.Weapons.Lookup(name); exists && w.OneHandedSword() {
			return w.Name
		}
	}
	return ""
}

// ClassRefusals refuses passes to someone with no usual sword.
func (p *Pupil) ClassRefusals() Refusals {
	if p.UsualSword() != "" {
		return nil
	}
	class := p.Sheet.Classes(p.Rules.Characters)[0]
	return refuse("Uses no sword", "every pass needs a sword, and %s is %s, who uses none", p.Sheet.Name, class.WithArticle())
}

// chooseSword settles which weapon a pass is learned on: the one named, or else the usual one.
func (p *Pupil) chooseSword(named string) (string, Refusals, error) {
	if named == "" {
		named = p.UsualSword()
		held, _ := p.Rules.Weapons.Find(p.Sheet.Arms.Weapon)
		switch {
		case named == "":
			return DuelingSword, p.ClassRefusals(), nil
		case len(p.Swords()) > 0:
			return named, nil, nil
		case named != held.Name:
			return named, refuse("Needs a sword", "%s is proficient with no one-handed sword, which takes a free slot", p.Sheet.Name), nil
		}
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
