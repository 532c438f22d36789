package army_test

import (
	"strings"
	"testing"

	"muster/domain/army"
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
		u, err := army.ReadUnit(line)
		if err != nil || u.Name != want.Name || u.Full != want.Full || u.Present != want.Full || u.StatedAP != want.StatedAP {
			t.Errorf("%q reads as %+v, %v", line, u, err)
		}
	}
}

func TestABadUnitNamesItsFault(t *testing.T) {
	for line, want := range map[string]string{
		"": "how many", "-5 orcs": "headcount must be from 1 to 1,000,000, not -5", "0 orcs": "not 0",
		"5 orcs, -3 AP": "stated AP", "99999999999999999999 orcs": "too large",
	} {
		u, err := army.ReadUnit(line)
		if err == nil {
			err = u.Settle(rulesWith(t, "sum"))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", line, err, want)
		}
	}
}

func TestAUnitLosesNoMoreThanItHasAndOnlyTheWoundedRecover(t *testing.T) {
	u := army.NewUnit("Pikes", 20)
	if u.Suffer(15, 9); u.Present != 0 || u.Wounded != 5 {
		t.Errorf("got %+v, want nobody fit and 5 wounded", u)
	}
	if u.Recover(); u.Present != 5 || u.Wounded != 0 || u.Full != 20 {
		t.Errorf("got %+v, want 5 of 20", u)
	}
}

func TestCastersAreLevelsFromOne(t *testing.T) {
	a := army.Army{Name: "Reds"}
	if err := a.SetCasters("3 2,2"); err != nil || a.CasterLevels() != "3, 2, 2" {
		t.Errorf("got %s, %v", a.CasterLevels(), err)
	}
	if a.SetCasters("3 wizards") == nil {
		t.Error("a word was taken for a level")
	}
	if a.Casters = []int{0}; a.Settle() == nil {
		t.Error("a caster of level 0 was accepted")
	}
}
