package school_test

import (
	"errors"
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

func (p *pupil) offers() (labels []string) {
	for _, offer := range must.Have(p.Offers()) {
		labels = append(labels, offer.Label)
	}
	return labels
}

func TestSchoolsAreOfferedNearestFirstWithAllThatTheyTake(t *testing.T) {
	p := classed(t, "fighter", 1)
	p.Sheet.Arms = roster.Arms{Weapon: "club", Proficient: []string{"club"}}
	p.Sheet.Str = 13
	p.Sheet.Gold = 120
	const rolls = "; the master rolls a Basic Pass"
	want := []string{"Join Carbold" + rolls, "Join Rhildric" + rolls, "Join Draysean" + rolls, "Join Mendacan" + rolls}
	must.Equal(t, "the offers", p.offers(), want)
	last := must.Have(p.Offers())[3]
	must.Equal(t, "the price", last.Price, school.Price{Dues: 100, Fee: 200, Slots: []string{"tumbling", "the rapier"}, Debt: 180})
	p.wantSlots(6)

	p.do(last.Request, "teaches=1")
	p.wantGold(-180)
	p.wantSlots(4)
	must.Equal(t, "the sword", p.Course().Weapon, "rapier")
	_, err := p.Offers()
	must.Tell(t, err, "one course at a time")
}

func TestAMemberIsOfferedWhatIsUnfinishedAndThenTheHighestTier(t *testing.T) {
	must.Equal(t, "a veteran's first", member(t).offers()[0], "Roll the free starting pass")
	p := member(t, handshake, reverence)
	p.do(on(school.Begin, force))
	p.do(on(school.Pause, ""))
	must.Equal(t, "the offers", p.offers(), []string{
		"Resume " + force, "The master rolls a Difficult Pass", "The master rolls a Basic Pass", slice + " (Basic Pass)",
		display + " (Difficult Pass)", accolade + " (Difficult Pass)", standoff + " (Difficult Pass)",
	})
}

func TestKungFuIsOfferedOnlyToThoseWhoHaveToDoWithIt(t *testing.T) {
	must.Equal(t, "a monk's first", classed(t, "kung-fu-monk", 1).offers()[0], "Iron Shirt (chamber 1, 1 month)")
	fighter := newPupil(t)
	must.Succeed(t, fighter.SetFreeSlots(0))
	_, err := fighter.Offers()
	must.Tell(t, err, "no free proficiency slot")
	fighter.knows(shirt)
	must.Contain(t, fighter.offers()[0], "chamber 1")
}

func TestTheLastSlotIsNotSpentOnASwordWithNoneLeftForThePass(t *testing.T) {
	p := member(t)
	p.Sheet.Arms = roster.Arms{}
	must.Succeed(t, p.SetFreeSlots(1))
	p.barred(school.Request{Act: school.Begin, Subject: force, SpendSlots: true}, "no one-handed sword")
}

func TestTheProposalIsTheFirstOfferThatLeavesNoDebt(t *testing.T) {
	p := member(t, handshake, reverence)
	p.Sheet.Gold = 400
	must.Equal(t, "with 400 gp", must.Have(p.Proposal()).Label, "The master rolls a Difficult Pass")
	p.Sheet.Gold = 399
	must.Equal(t, "with 399 gp", must.Have(p.Proposal()).Label, "The master rolls a Basic Pass")
	p.Sheet.Gold = 199
	_, err := p.Proposal()
	cannotPay, _ := errors.AsType[school.CannotPay](err)
	must.Equal(t, "with 199 gp", cannotPay, school.CannotPay{Least: 200})
	must.Contain(t, p.offers()[0], "Difficult Pass")
}

func TestNobodyIsProposedASwordThatTheirClassDoesNotUse(t *testing.T) {
	swords := map[string]string{
		"fighter": "rapier", "cavalier": "rapier", "thief": "rapier", "druid": "scimitar", "psionicist": "short sword",
		"cleric": "", "magic-user": "", "illusionist": "", "witch": "", "kung-fu-monk": "",
	}
	for class, sword := range swords {
		p := classed(t, class, 3)
		p.Sheet.Arms = roster.Arms{}
		must.Equal(t, "the sword for a slot of the "+class, p.SwordForASlot(""), sword)
	}
	cleric := classed(t, "cleric", 3)
	cleric.Sheet.Arms = roster.Arms{}
	_, err := cleric.Offers()
	must.Tell(t, err, "a cleric, who uses none")
	must.Equal(t, "a sword that the GM names", cleric.SwordForASlot("sabre"), "sabre")
	cleric.Sheet.Arms.OtherClasses = []roster.OtherClass{{Class: "fighter", Level: 3}}
	must.Equal(t, "a cleric who is also a fighter", cleric.UsualSword(), "rapier")
	cleric.Sheet.Arms = roster.Arms{Proficient: []string{"cutlass"}}
	must.Equal(t, "a cleric whom the GM has given one", cleric.UsualSword(), "cutlass")
}
