package d20

import (
	"cmp"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// dropHeavyObject sets something heavy moving, and aims it with one roll at the blow's target.
// Each of those beneath it who does not leap clear is crushed.
func (a *Action) dropHeavyObject(b *Blow, stunt Stunt, details StuntDetails, others []*Fighter) {
	f := b.By
	a.SetHeadline(f.Event(couldNotTopple))
	if !a.loosenHeavyObject(f, stunt) || !a.throwAtFoe(b, stunt) {
		return
	}
	var caught []entity.ID
	victims := append([]*Fighter{b.At}, others...)
	for _, victim := range victims {
		liesHelpless := victim.Fate == Senseless || victim.Fate == Dying
		if liesHelpless || !a.SaveVsParalysis(victim, "save to leap clear", nil) {
			caught = append(caught, victim.ID)
			a.crush(f, victim, details)
		}
	}
	if caught == nil {
		a.SetHeadline(b.Event(leaptClear))
		return
	}
	a.SetHeadline(GroupEvent(toppled, []entity.ID{f.ID}, caught))
	for _, victim := range victims {
		a.AddFate(victim)
	}
}

// crush hurts someone under a heavy object, who may then be pinned or stunned.
func (a *Action) crush(f, victim *Fighter, details StuntDetails) {
	if needed := f.NeedsToHurt(Hand{}, victim); needed != "" {
		a.Log("It does no harm without %s.", needed)
	} else {
		damage := a.Roll(f, "damage", "", cmp.Or(details.Damage, dice.D(8)))
		a.DealDamage(victim, explain.Of("from the fall", damage), false)
	}
	switch {
	case victim.Fate != "":
	case details.Stuns:
		if !a.SaveVsParalysis(victim, "save against being stunned", nil) {
			a.inflict(f, victim, rules.Stunned, a.roundsToSpoilTurn(victim))
		}
	case !a.SaveVsParalysis(victim, "save against being pinned", nil):
		a.inflict(f, victim, "buried", 0)
		a.hitGround(victim)
	}
}

// loosenHeavyObject makes the check, if any, to set something heavy moving.
func (a *Action) loosenHeavyObject(f *Fighter, stunt Stunt) bool {
	switch {
	case stunt == LetFall:
		return true
	case stunt == Topple:
		return a.CheckAbility(f, "str", "to topple it")
	case f.HasSkill("rope use"):
		return a.Check(f, "rope use", f.AbilityScore(a.Core, "dex"))
	case f.HasSkill("seamanship"):
		return a.Check(f, "seamanship", f.AbilityScore(a.Core, "dex"))
	}
	return a.Check(f, "finding the rope", explain.Of("half INT", f.Int/2).Join(f.CheckModifiers(a.Core)))
}
