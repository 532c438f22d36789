package army_test

import (
	"testing"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/must"
)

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
