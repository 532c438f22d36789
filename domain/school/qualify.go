package school

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/rules"
)

// EntryForASlot names the skill or style on which a free slot would get the pupil into a school.
// It is empty if they need none, or if none would do.
func (p *Pupil) EntryForASlot(s rules.School) string {
	switch {
	case p.admittedBy(s) || p.FreeSlots().Total() <= 0:
		return ""
	case len(s.Entry.Skills) > 0:
		return s.Entry.Skills[0]
	case len(s.Entry.Styles) > 0 && p.CanStartWith(Style):
		return s.Entry.Styles[0]
	}
	return ""
}

// spendSlotOnEntry spends a free slot on what a school asks, if that gets the pupil in.
func (p *Pupil) spendSlotOnEntry(s rules.School) error {
	entry := p.EntryForASlot(s)
	if entry == "" {
		return nil
	}
	if slices.Contains(s.Entry.Skills, entry) {
		p.Sheet.Arms.Skills = append(p.Sheet.Arms.Skills, entry)
		p.logLearning(fact(chronicle.SpentSlot, entry))
		return nil
	}
	style, err := FindSubject(p.Rules, entry)
	if err != nil {
		return err
	}
	p.setMastered(style, FromHomeland, "")
	p.logLearning(fact(chronicle.SpentSlot, entry))
	return nil
}

// SwordForASlot names the sword on which a free slot would let the pupil study a pass: the one named, or else the usual
// one. It is empty if they need none or use none, or if no slot would then be left for the pass.
func (p *Pupil) SwordForASlot(named string) string {
	if named == "" && p.UsualSword() == "" {
		return ""
	}
	sword, refusals, err := p.chooseSword(named)
	weapon, _ := p.Rules.Weapons.Find(sword)
	if err != nil || len(refusals) == 0 || !weapon.OneHandedSword() || p.FreeSlots().Total() < 2 {
		return ""
	}
	return weapon.Proficiency()
}

func (p *Pupil) spendSlotOnSword(named string) {
	if sword := p.SwordForASlot(named); sword != "" {
		p.Sheet.Arms.Proficient = append(p.Sheet.Arms.Proficient, sword)
		p.logLearning(fact(chronicle.SpentSlot, "the "+sword))
	}
}

// SlotSpentIn names what an entry of the chronicle spent a slot on, to meet a requirement. It is empty for any other entry.
func SlotSpentIn(e *chronicle.Entry) string {
	if len(e.Events) == 0 || e.Events[0].Kind != chronicle.SpentSlot {
		return ""
	}
	return e.Events[0].What
}

// qualifyForPass does what a request allows towards a course in a pass: it joins the school, and spends a slot on a sword.
func (p *Pupil) qualifyForPass(r Request, t *ask.Transcript) error {
	if r.School != "" {
		if err := p.joinSchool(r, t); err != nil {
			return err
		}
	}
	if r.SpendSlots {
		p.spendSlotOnSword(r.Weapon)
	}
	return nil
}
