package school

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/roster"
)

// Stealing a pass takes two steps. An onlooker who sees it made rolls to understand it, in tryToStealPass.
// They then practise it, and roll to master it at each new level, in rollToMasterStolenPass.

// StealPassRefusals lists the rules against stealing a pass seen made with a weapon, in a duel unless that is 0.
// The error is one that no overrule lifts.
func (p *Pupil) StealPassRefusals(pass Subject, weapon string, duel entity.ID) (Refusals, error) {
	if pass.Kind != Pass {
		return nil, entity.Refuse(ErrNotApplicable, "only a secret pass can be stolen; a technique can be studied by observation")
	}
	_, noSword, err := p.chooseSword(weapon)
	refusals := slices.Concat(p.lockRefusals(pass), p.ladderRefusals(pass.Tier), noSword)
	tried := slices.Contains(p.Sightings, Sighting{pass.Name, duel})
	refusals.addIf(tried, "Has had a try", "%s has had the one try at %s that this duel allows", p.Sheet.Name, pass.Name)
	refusals.addIf(p.Sheet.Status == roster.Dead, "Dead", "%s is dead", p.Sheet.Name)
	return refusals, entity.FirstError(err, p.checkNotBegun(pass))
}

// tryToStealPass rolls Intelligence to understand a pass that the pupil has seen. On a success the pupil starts to
// practise it, its school is angered, and whoever showed it is disgraced. shownBy is nil for someone not on the roster.
func (p *Pupil) tryToStealPass(pass Subject, r Request, shownBy *Pupil, t *ask.Transcript) error {
	refusals, err := p.StealPassRefusals(pass, r.Weapon, r.Duel)
	if err != nil {
		return err
	}
	if err := p.enforce(refusals, r.Overrule); err != nil {
		return err
	}
	if r.Duel != 0 {
		p.Sightings = append(p.Sightings, Sighting{pass.Name, r.Duel})
	}
	seen := fact(chronicle.UnderstoodPass, pass.Name).With(chronicle.Level, p.Sheet.EffectiveLevel()+1)
	maker := entity.Tidy(r.TeacherName)
	if shownBy != nil {
		maker = shownBy.Sheet.Name
	}
	understood, err := p.rollCheck(abilityCheck("INT", p.Sheet.Int), t, checkWording{
		key:     "understand",
		what:    "understanding " + pass.Name,
		success: taughtBy(seen, shownBy, maker),
		// Someone who has not understood a pass does not learn its name.
		failure:       event.Event{Kind: chronicle.MissedPass, What: pass.Name},
		publicFailure: new(chronicle.Public(chronicle.MissedSomePass)),
	})
	if err != nil || !understood {
		return err
	}
	sword, _, _ := p.chooseSword(r.Weapon)
	study := p.putStudy(pass, Study{State: Practising, Source: Stolen, Weapon: sword, Level: p.Sheet.EffectiveLevel()})
	study.Teacher = maker
	if !slices.Contains(p.Angered, pass.School) {
		p.Angered = append(p.Angered, pass.School)
		p.logLearning(fact(chronicle.AngeredSchool, pass.School))
	}
	if shownBy != nil {
		shownBy.Disgraced = true
		// What the thief has learned is the thief's own secret.
		theft := event.Event{Kind: chronicle.LetPassBeStolen, What: pass.Name, Target: p.Character}
		theft = theft.Labelled(chronicle.TargetName, p.Sheet.Name)
		shownBy.log(chronicle.NewEntry(chronicle.Learning, theft, chronicle.Public(chronicle.DisgracedByTheft)))
	}
	return nil
}

// stolenPassCheck is the next check to master a stolen pass: Intelligence, at a penalty that each failure eases by one.
func (p *Pupil) stolenPassCheck(study *Study) Check {
	penalty := min(p.Rules.Fencing.TheftPenalty+study.Failures, 0)
	check := abilityCheck("INT", p.Sheet.Int)
	check.target = check.target.Add("stolen", penalty)
	return check
}

// stolenPassCheckDue reports whether the pupil has gained a level since stealing a pass, or since its last check.
func (p *Pupil) stolenPassCheckDue(study Study) bool {
	return study.State == Practising && p.Sheet.EffectiveLevel() > study.Level
}

// rollForStolenPasses makes every check that is due, and asks for the dice of different passes together.
func (p *Pupil) rollForStolenPasses(t *ask.Transcript) error {
	due := slices.DeleteFunc(slices.Clone(p.Studies), func(s Study) bool { return !p.stolenPassCheckDue(s) })
	return ask.Each(len(due), func(i int) error { return p.rollToMasterStolenPass(p.Study(due[i].Name), t) })
}

// rollToMasterStolenPass makes one check for each level gained since the last check, until one succeeds.
func (p *Pupil) rollToMasterStolenPass(study *Study, t *ask.Transcript) error {
	for p.stolenPassCheckDue(*study) {
		study.Level++
		succeeded, err := p.rollCheck(p.stolenPassCheck(study), t, checkWording{
			key:     fmt.Sprintf("stolen/%s/%d", study.Name, study.Level),
			what:    "mastering " + study.Name,
			success: fact(chronicle.GotStolenPass, study.Name),
			failure: fact(chronicle.PractisedOn, study.Name),
		})
		if err != nil {
			return err
		}
		if succeeded {
			p.masterOrWait(study)
			return nil
		}
		study.Failures++
	}
	return nil
}
