package explain_test

import (
	"testing"

	"muster/domain/explain"
)

func TestAChanceIsNeverRoundedToCertainty(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1e-6: "<1%", 0.218: "22%", 0.9999: ">99%", 1 - 1e-15: "100%"} {
		if got := explain.Percent(chance); got != want {
			t.Errorf("%v reads %s, want %s", chance, got, want)
		}
	}
}
