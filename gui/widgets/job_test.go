package widgets_test

import (
	"context"
	"testing"

	"muster/domain/must"
	"muster/gui/widgets"
)

func TestOnlyTheLatestAnswerIsShown(t *testing.T) {
	await := widgets.HoldJobs()
	var shown []int
	live := widgets.NewLive(func(ctx context.Context, n int) (int, error) {
		if n == 1 {
			<-ctx.Done()
		}
		return n * n, nil
	}, func(square int, _ error) { shown = append(shown, square) })
	for _, questions := range [][]int{{1, 2, 3}, {3}, {4}} {
		for _, n := range questions {
			live.Ask(n)
		}
		await()
	}
	live.Ask(5)
	live.Drop()
	await()
	must.Equal(t, "the answers shown", shown, []int{9, 16})
}
