package school

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/rules"
)

// maxMasterRolls bounds the master's rolls for a pass, should table dice keep showing one that is already known.
const maxMasterRolls = 100

// rollMastersPick has the master pick a pass of the pupil's school by the tier's
// die, again whenever it shows one that the pupil has or is locked out of.
func (p *Pupil) rollMastersPick(r Request, refusals Refusals, t *ask.Transcript) (Subject, error) {
	fencing := p.Rules.Fencing
	if p.School == "" {
		return Subject{}, entity.Refuse(ErrNoSchool, "%s belongs to no school, so has no master to pick a pass", p.Sheet.Name)
	}
	if err := entity.CheckRange("the tier", r.Tier, 1, len(fencing.Tiers)); err != nil {
		return Subject{}, err
	}
	_, noSword, err := p.chooseSword(r.Weapon)
	if err != nil {
		return Subject{}, err
	}
	refusals = slices.Concat(p.ladderRefusals(r.Tier), noSword, p.slotRefusals(), refusals)
	if len(refusals) > 0 && r.Overrule == nil {
		return Subject{}, refusals
	}
	tier := fencing.Tier(r.Tier)
	open := slices.DeleteFunc(fencing.PassesOf(p.School, r.Tier), func(pass rules.Pass) bool { return p.Study(pass.Name) != nil })
	if len(open) == 0 {
		return Subject{}, entity.Refuse(ErrAlreadyDone, "%s has no %s left that %s can take up now", p.School, tier.Name, p.Sheet.Name)
	}
	// A pass with no face on the master's die is taught only when no other is left.
	onDie := slices.DeleteFunc(slices.Clone(open), func(pass rules.Pass) bool { return pass.UpTo == 0 })
	if len(onDie) > 0 {
		open = onDie
	}
	for n := 1; n <= maxMasterRolls && len(onDie) > 1; n++ {
		q := p.dieQuestion(fmt.Sprintf("pick/%d", n), "which "+tier.Name+" the master teaches", tier.Die)
		q.Player = false
		roll, err := t.AskOne(q)
		if err != nil {
			return Subject{}, err
		}
		picked := fencing.PassOnDie(p.School, r.Tier, roll.Total())
		if p.Study(picked.Name) == nil {
			return passSubject(p.Rules, picked), nil
		}
		t.Note(fmt.Sprintf("%d is %s, which is not open, so the master rolls again.", roll.Total(), picked.Name))
	}
	return passSubject(p.Rules, open[0]), nil
}
