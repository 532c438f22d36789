package printout

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"muster/domain/report"
)

func TestTicksAreRoundAndIncludeZero(t *testing.T) {
	for _, c := range []struct {
		values []int
		want   []float64
	}{
		{[]int{0}, []float64{0, 1}},
		{[]int{3}, []float64{0, 1, 2, 3}},
		{[]int{940, 700}, []float64{0, 200, 400, 600, 800, 1000}},
		{[]int{-30, 120}, []float64{-50, 0, 50, 100, 150}},
	} {
		if got := roundTicks([]report.Series{{Values: c.values}}); !slices.Equal(got, c.want) {
			t.Errorf("%v: ticks %v, want %v", c.values, got, c.want)
		}
	}
}

func TestCrowdedChartThinsItsLabels(t *testing.T) {
	chart := report.Chart{Series: []report.Series{{Name: "Ours", Values: []int{math.MinInt, math.MaxInt}}}}
	for i := range 200 {
		chart.Labels = append(chart.Labels, fmt.Sprint("Turn ", i))
	}
	p := laid(t, holding(chart), A4)
	find(t, p, "Ours")
	find(t, p, "Turn 0")
	if n := strings.Count(bodyText(p), "Turn"); n < 6 || n > 20 {
		t.Errorf("%d labels", n)
	}
}

func TestTwentySeriesLookDifferent(t *testing.T) {
	for i := range 20 {
		for j := range i {
			if reflect.DeepEqual(penFor(i).sample(26), penFor(j).sample(26)) {
				t.Errorf("series %d and %d look alike", j, i)
			}
		}
	}
}
