package army_test

import (
	"testing"

	"muster/domain/army"
	"muster/domain/must"
)

func TestTheWoundedOfTwoUnitsMadeOneAreBackWhenTheLaterWouldBe(t *testing.T) {
	const allDays = 28
	rested := func(wounded, days int) *army.Unit {
		u := army.NewUnit("Foot", 100)
		u.TakeCasualties(0, wounded)
		for range days {
			u.RestDay(allDays)
		}
		return &u
	}
	u := rested(28, 21)
	u.Absorb(rested(56, 14), allDays)
	must.Equal(t, "the wounded", u.Wounded, 7+28)
	must.Equal(t, "the days left", u.DaysToRecover(allDays), 14)
}

func TestRecruitsAreWorthTheirShareOfAStatedAP(t *testing.T) {
	u := army.NewUnit("Orcs", 300)
	u.StatedAP = 450
	must.Succeed(t, u.Recruit(100, 30))
	must.Equal(t, "the AP", u.StatedAP, 600)
}

func TestOnlyTheMenWhoTookTheFieldCountABattle(t *testing.T) {
	u := army.NewUnit("Foot", 100)
	u.SetBattles(2)
	u.CreditBattle(40, army.Honour{Name: "Ford"})
	must.Equal(t, "the men", army.SeasoningOf(0, &u), army.Seasoning{Men: 100, Veterans: 40})
	must.Equal(t, "the battles of most", u.Battles(), 2)
	must.Equal(t, "their standing", u.Standing(0), "blooded")
}
