package army_test

import (
	"testing"

	"muster/domain/army"
)

func TestTheAbsentAreWoundedOrLost(t *testing.T) {
	f := force(army.Unit{Full: 100, Present: 70, Wounded: 10}, army.Unit{Full: 20, Present: 15, Wounded: 5}, army.NewUnit("Fresh", 9))
	if wounded, lost := f.Absent(); wounded != 15 || lost != 20 {
		t.Errorf("%d are wounded and %d lost, want 15 and 20", wounded, lost)
	}
}
