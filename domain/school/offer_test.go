package school_test

import (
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
	p := classed(t, "cleric", 1)
	p.Sheet.Arms = roster.Arms{Weapon: "club", Proficient: []string{"club"}}
	p.Sheet.Str = 13
	p.Sheet.Gold = 120
	const rolls = "; the master rolls a Basic Pass"
	want := []string{"Join Carbold" + rolls, "Join Rhildric" + rolls, "Join Draysean" + rolls, "Join Mendacan" + rolls}
	must.Equal(t, "the offers", p.offers(), want)
	last := must.Have(p.Offers())[3]
	must.Equal(t, "the price", last.Price, school.Price{Dues: 100, Fee: 200, Slots: []string{"tumbling", "the rapier"}, Debt: 180})
	p.wantSlots(5)

	p.do(last.Request, "teaches=1")
	p.wantGold(-180)
	p.wantSlots(3)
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
