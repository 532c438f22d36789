package army_test

import (
	"testing"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/must"
)

func TestAUnitIsReadFromALine(t *testing.T) {
	for line, want := range map[string]army.Unit{
		"20 pikemen":             {Name: "pikemen", Full: 20},
		"20 x pikemen":           {Name: "pikemen", Full: 20},
		"300 orcs, 450 AP":       {Name: "orcs", Full: 300, StatedAP: 450},
		"1,200 levies (2,000ap)": {Name: "levies", Full: 1200, StatedAP: 2000},
		"Dragon 90 AP":           {Name: "Dragon", Full: 1, StatedAP: 90},
		"3rd Foot":               {Name: "3rd Foot", Full: 1},
		"40":                     {Name: "Troops", Full: 40},
	} {
		unit := army.NewUnit(want.Name, want.Full)
		unit.StatedAP = want.StatedAP
		must.Equal(t, line, must.Have(army.ReadUnit(line)), unit)
	}
}

func TestABadUnitNamesItsFault(t *testing.T) {
	for line, want := range map[string]string{
		"": "how many", "-5 orcs": "headcount must be from 1 to 1,000,000, not -5", "0 orcs": "not 0",
		"5 orcs, -3 AP": "stated AP", "99999999999999999999 orcs": "too large",
	} {
		u, err := army.ReadUnit(line)
		if err == nil {
			err = u.Normalise(rulesWith("sum"))
		}
		must.Tell(t, err, want)
	}
}

func TestAUnitLosesNoMoreThanItHasAndOnlyTheWoundedRecover(t *testing.T) {
	u := army.NewUnit("Pikes", 20)
	u.TakeCasualties(15, 9)
	must.Equal(t, "fit and wounded", [2]int{u.Present, u.Wounded}, [2]int{0, 5})
	u.RecoverWounded()
	must.Equal(t, "fit, wounded and full", [3]int{u.Present, u.Wounded, u.Full}, [3]int{5, 0, 20})
}

func TestCastersAreLevelsFromOne(t *testing.T) {
	a := army.Army{Name: "Reds"}
	must.Succeed(t, a.SetCasters("3 2,2"))
	must.Equal(t, "levels", a.CasterLevels(), "3, 2, 2")
	must.Fail(t, a.SetCasters("3 wizards"), entity.ErrNotANumber)
	a.Casters = []int{0}
	must.Fail(t, a.Normalise(), entity.ErrOutOfRange)
}
