package army_test

import (
	"testing"

	"muster/domain/army"
	"muster/domain/must"
)

func TestTheWoundedReturnEvenlyAndNewCasualtiesStartTheCountAfresh(t *testing.T) {
	u := army.NewUnit("Foot", 100)
	rest := func(days int) []int {
		for range days {
			u.RestDay(28)
		}
		return []int{u.Present, u.Wounded, u.DaysToRecover(28)}
	}
	u.TakeCasualties(20, 10)
	must.Equal(t, "fit, wounded and days to go on day 2", rest(2), []int{70, 10, 26})
	must.Equal(t, "on day 3", rest(1), []int{71, 9, 25})
	must.Equal(t, "on day 14", rest(11), []int{75, 5, 14})
	u.TakeCasualties(0, 23)
	must.Equal(t, "27 days after another battle", rest(27), []int{79, 1, 1})
	must.Equal(t, "a day later", rest(1)[:2], []int{80, 0})
}
