package printout

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"muster/domain/must"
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
		must.Equal(t, "the ticks", roundTicks([]report.Series{{Values: c.values}}), c.want)
	}
}

func TestCrowdedChartThinsItsLabels(t *testing.T) {
	chart := report.Chart{Series: []report.Series{{Name: "Ours", Values: []int{math.MinInt, math.MaxInt}}}}
	for i := range 200 {
		chart.Labels = append(chart.Labels, fmt.Sprint("Turn ", i))
	}
	p := layOut(t, documentOf(chart), A4)
	find(t, p, "Ours")
	find(t, p, "Turn 0")
	labels := strings.Count(bodyText(p), "Turn")
	must.Hold(t, "there are 6 to 20 labels", labels >= 6 && labels <= 20)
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
