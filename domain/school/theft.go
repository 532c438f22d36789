package school

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/roster"
)

// TheftBars stand between the pupil and stealing a pass seen made with a
// weapon, in a duel if one is named. The error is one that no overrule lifts.
func (p *Pupil) TheftBars(s Subject, weapon string, duel entity.ID) (Refusals, error) {
	if s.Kind != Pass {
		return nil, errors.New("only a secret pass can be stolen; a technique can be studied by observation")
	}
	_, unarmed, err := p.sword(weapon)
	bars := slices.Concat(p.lockBars(s), p.ladderBars(s.Rank), unarmed)
	bars.add(slices.Contains(p.Watched, Sighting{s.Name, duel}), "Has had a try", fmt.Sprintf("%s has had the one try at %s that this duel allows", p.Sheet.Name, s.Name))
	bars.add(p.Sheet.Status == roster.Dead, "Dead", p.Sheet.Name+" is dead")
	return bars, entity.FirstError(err, p.fresh(s))
}

// witness rolls to understand a pass. user is whoever was seen to make it, or nil.
func (p *Pupil) witness(s Subject, r Request, user *Pupil, t *ask.Transcript) error {
	bars, err := p.TheftBars(s, r.Weapon, r.Duel)
	if err != nil {
		return err
	}
	if err := p.pass(bars, r.Overrule); err != nil {
		return err
	}
	if r.Duel != 0 {
		p.Watched = append(p.Watched, Sighting{s.Name, r.Duel})
	}
	understood, err := p.roll(abilityCheck("INT", p.Sheet.Int), "understand", "understanding "+s.Name,
		fmt.Sprintf("sees how %s is done, and will practise it until level %d.", s.Name, p.Sheet.Rank()+1), "cannot make out how "+s.Name+" is done.", t)
	if !understood {
		return err
	}
	weapon, _, _ := p.sword(r.Weapon)
	study := p.open(s)
	*study = Study{ID: study.ID, Character: p.Character, Kind: Pass, Name: s.Name, State: Practising, Source: Stolen, Weapon: weapon, Level: p.Sheet.Rank()}
	study.Teacher = entity.Tidy(r.TeacherName)
	if !slices.Contains(p.Angered, s.School) {
		p.Angered = append(p.Angered, s.School)
		p.tell("earns the anger of " + s.School + " by the theft.")
	}
	if user != nil {
		study.Teacher, user.Disgraced = user.Sheet.Name, true
		user.tell(fmt.Sprintf("is in disgrace for letting %s steal %s.", p.Sheet.Name, s.Name))
	}
	return nil
}

// theftCheck is the next check to master a stolen pass.
func (p *Pupil) theftCheck(s *Study) Check {
	c := abilityCheck("INT", p.Sheet.Int)
	c.target = c.target.Add("stolen", min(p.Rules.Fencing.TheftPenalty+s.Failures, 0))
	return c
}

func (p *Pupil) checkDue(s Study) bool { return s.State == Practising && p.Sheet.Rank() > s.Level }

// practise makes a check for each stolen pass, for each level gained since its last.
func (p *Pupil) practise(t *ask.Transcript) error {
	due := slices.DeleteFunc(slices.Clone(p.Studies), func(s Study) bool { return !p.checkDue(s) })
	return ask.Each(len(due), func(i int) error {
		name := due[i].Name
		for study := p.Study(name); p.checkDue(*study); study.Failures++ {
			study.Level++
			made, err := p.roll(p.theftCheck(study), fmt.Sprintf("stolen/%s/%d", name, study.Level), "mastering "+name,
				"gets the stolen "+name+" right at last.", "has not got "+name+" right yet, and practises on.", t)
			if err != nil {
				return err
			}
			if made {
				p.earn(study)
				break
			}
		}
		return nil
	})
}
