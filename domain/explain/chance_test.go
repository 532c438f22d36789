package explain_test

import (
	"testing"

	"muster/domain/explain"
	"muster/domain/must"
)

func TestAChanceIsNeverRoundedToCertainty(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1e-6: "<1%", 0.218: "22%", 0.9999: ">99%", 1 - 1e-15: "100%"} {
		must.Equal(t, "the chance", explain.Percent(chance), want)
	}
}
